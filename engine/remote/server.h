// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/result.h"

namespace mitibench {

/// The far end of an SshLink, on standard input and output. It answers one request. The end of its input, a hang-up or
/// a termination cancels, and the finished samples stay in this machine's store.
Status serve();

}
