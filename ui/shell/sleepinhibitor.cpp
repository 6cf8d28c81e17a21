// SPDX-License-Identifier: GPL-3.0-or-later
#include "sleepinhibitor.h"

#include "portal.h"

#include <QDBusObjectPath>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>

namespace mitibench {

SleepInhibitor::SleepInhibitor(BusSource bus)
    : m_bus(std::move(bus))
{
}

void SleepInhibitor::inhibit(const QString &reason)
{
    m_isWanted = true;
    // Idle too: a screen saver that starts halfway would disturb the tests. They go apart, because outside GNOME the
    // GTK portal grants idle alone and refuses a request for both.
    request(Inhibited::Suspend, reason);
    request(Inhibited::Idle, reason);
}

void SleepInhibitor::request(Inhibited what, const QString &reason)
{
    QDBusMessage call = portalCall(u"Inhibit"_s, u"Inhibit"_s);
    call << QString() << static_cast<uint>(what) << QVariantMap{{u"reason"_s, reason}};
    auto *watcher = new QDBusPendingCallWatcher(m_bus().asyncCall(call), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
        watcher->deleteLater();
        if (const QDBusPendingReply<QDBusObjectPath> reply = *watcher; reply.isValid()) {
            m_requests << reply.value().path();
        }
        // The run may have ended before the portal answered.
        if (!m_isWanted) {
            release();
        }
    });
}

void SleepInhibitor::release()
{
    m_isWanted = false;
    for (const QString &granted : std::exchange(m_requests, {})) {
        m_bus().send(portalCall(u"Request"_s, u"Close"_s, granted));
    }
}

}
