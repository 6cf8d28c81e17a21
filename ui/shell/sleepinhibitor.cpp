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
    // Idle too: a screen saver that starts halfway would disturb the tests.
    constexpr uint suspendAndIdle = 4U | 8U;
    m_isWanted = true;
    QDBusMessage call = portalCall(u"Inhibit"_s, u"Inhibit"_s);
    call << QString() << suspendAndIdle << QVariantMap{{u"reason"_s, reason}};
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
    for (const QString &request : std::exchange(m_requests, {})) {
        m_bus().send(portalCall(u"Request"_s, u"Close"_s, request));
    }
}

}
