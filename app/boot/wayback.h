// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/result.h"

/// What gets a machine out of an unprotected boot, and tells the people on it. Both ways back are shell commands of
/// their own, so they work when the service has died, and when the package has been removed.
namespace mitibench::boot {

inline constexpr QLatin1StringView deadlineName{"mitibench-deadline.service"};

/// It reboots an unprotected boot of an experiment that lasts too long, whatever holds it up.
QByteArray deadlineUnit();
/// Reboots after the usual countdown, once nothing inhibits that.
Status startReturn();
void stopWaysBack();

/// By a lock with logind, as during a package upgrade. Before systemd 257, root's reboot would ignore it.
bool isRebootInhibited();

/// On their terminals.
void tellEveryone(const QList<Notice> &news);
/// Until the next boot. Without news, the message goes.
void tellAtLogin(const QList<Notice> &news);

}
