// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/ids.h"

#include <QDBusMessage>

namespace mitibench {

inline constexpr QLatin1StringView portalService{"org.freedesktop.portal.Desktop"};

/// A call to the desktop portal. `interface` is the last part of its name.
inline QDBusMessage portalCall(const QString &interface, const QString &method,
                               const QString &path = u"/org/freedesktop/portal/desktop"_s)
{
    return QDBusMessage::createMethodCall(portalService, path, "org.freedesktop.portal."_L1 + interface, method);
}

/// For the system bus.
inline QDBusMessage logindCall(const QString &method)
{
    return QDBusMessage::createMethodCall(u"org.freedesktop.login1"_s, u"/org/freedesktop/login1"_s,
                                          u"org.freedesktop.login1.Manager"_s, method);
}

}
