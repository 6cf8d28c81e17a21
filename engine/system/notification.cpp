// SPDX-License-Identifier: GPL-3.0-or-later
#include "notification.h"

#include "portal.h"

namespace mitibench {

QDBusPendingCall notifyDesktop(const QDBusConnection &bus, bool isSandboxed, const QString &title, const QString &body)
{
    QDBusMessage call;
    if (isSandboxed) {
        call = portalCall(u"Notification"_s, u"AddNotification"_s);
        call << u"run"_s << QVariantMap{{u"title"_s, title}, {u"body"_s, body}};
    } else {
        const QString service = u"org.freedesktop.Notifications"_s;
        const QString id = QStringLiteral(MITIBENCH_APP_ID);
        call = QDBusMessage::createMethodCall(service, u"/org/freedesktop/Notifications"_s, service, u"Notify"_s);
        call << u"Mitibench"_s << 0U << id << title << body << QStringList() << QVariantMap{{u"desktop-entry"_s, id}}
             << -1;
    }
    return bus.asyncCall(call);
}

}
