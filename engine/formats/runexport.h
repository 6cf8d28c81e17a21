// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/secrets.h"
#include "engine/storage/files.h"

namespace mitibench {

/// A run file of `count` runs, each of which is loaded only when its turn comes.
Content exportOf(qsizetype count, const std::function<Result<Run>(qsizetype)> &load, Secrets secrets);

}
