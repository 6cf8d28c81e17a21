// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/notice.h"

namespace mitibench {

/// The file has its old content or all of the new, whatever happens.
Status writeAtomically(const QString &path, const QByteArray &bytes);
/// Tries it, because permissions alone say nothing about root or a read-only mount.
Status checkWritable(const QString &folder);

}
