// SPDX-License-Identifier: GPL-3.0-or-later
#include "announcement.h"

#include "engine/model/threads.h"
#include "engine/system/notification.h"
#include "terminal.h"

namespace mitibench::cli {

bool announce(const QString &title, const QString &body)
{
    tell(title);
    tell(body);
    if (!canStartThread()) {
        return false;
    }
    // A connection of its own, since the user may have logged in after the first was tried.
    const QString name = u"announcement"_s;
    const QDBusPendingCall call = notifyDesktop(QDBusConnection::connectToBus(QDBusConnection::SessionBus, name), false,
                                                title, body.toHtmlEscaped());
    QDBusPendingCall(call).waitForFinished();
    QDBusConnection::disconnectFromBus(name);
    return !call.isError();
}

}
