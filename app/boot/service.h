// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/result.h"

#include <sys/types.h>

/// The privileged program's dealings with systemd and with the user's processes.
namespace mitibench::boot {

/// Has `mitibench-boot continue` run at every boot, and a one-shot boot reboot in emergency mode or at its deadline.
Status installService();
Status startService();
/// Ends it, with the measuring that it started.
void stopService();
Status removeService();

/// Late in the next shutdown, while those paths are still mounted.
Status runAtShutdown(QLatin1StringView unit, const QString &command, const QString &paths);
/// Has `mitibench-boot request` run then.
Status requestAtShutdown();
void withdrawRequestAtShutdown();
bool isShuttingDown();
void awaitEndOfStartup();

/// Runs `mitibench-cli experiment` as that user, with no way back to root. Returns its exit status, or -1.
int runAsUser(uid_t user, const QString &dataFolder, const QString &action, const QByteArray &input,
              std::chrono::minutes timeLimit);

}
