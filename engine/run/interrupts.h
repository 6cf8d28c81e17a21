// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace mitibench {

/// Has SIGINT, SIGTERM and SIGHUP call the handler. The tests are in process groups of their own, which a terminal's
/// signals do not reach, so a run has to be cancelled. Also turns a file size limit and a closed pipe from signals
/// into errors.
void handleInterrupts(void (*handler)(int));

}
