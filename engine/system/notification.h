// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QDBusConnection>
#include <QDBusPendingCall>

namespace mitibench {

/// Shows a desktop notification, if the desktop has such. A sandbox has to go through the portal. The texts must not
/// be a user's, since some desktops read them as markup.
QDBusPendingCall notifyDesktop(const QDBusConnection &bus, bool isSandboxed, const QString &title, const QString &body);

}
