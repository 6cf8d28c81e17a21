// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace mitibench::workloads {

/// Runs a command's set-up, and its cleanup when the engine has finished or died. Meanwhile it is the parent of the
/// servers that the set-up started, by which the engine knows them. Returns the exit status.
int keep(const char *folder, long timeLimitSeconds, const char *setup, const char *cleanup);
/// Runs a toggle's commands when told to, and one of them when the engine has finished or died. What they start stays.
int switchWhenTold(const char *folder, long timeLimitSeconds, const char *off, const char *on, bool endsOn);

}
