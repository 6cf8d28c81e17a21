// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace mitibench::workloads {

/// Runs a command's set-up, and its cleanup when the engine has finished or died. Meanwhile it is the parent of the
/// servers that the set-up started, by which the engine knows them. Returns the exit status.
int keep(const char *folder, long timeLimitSeconds, const char *setup, const char *cleanup);

}
