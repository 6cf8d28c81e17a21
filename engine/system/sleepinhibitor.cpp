// SPDX-License-Identifier: GPL-3.0-or-later
#include "sleepinhibitor.h"

#include "engine/model/threads.h"
#include "portal.h"

#include <QDBusConnection>
#include <QDBusReply>
#include <QTimer>

namespace mitibench {

namespace {

constexpr int patienceMilliseconds = 2000;

}

bool maySleepByItself(const SystemRoot &root, bool isInDesktopSession)
{
    return isInDesktopSession || root.exists(u"etc/systemd/system/display-manager.service"_s)
        || root.exists(u"proc/acpi/button/lid"_s) || root.exists(u"sys/class/power_supply/BAT0"_s);
}

SleepInhibitor::SleepInhibitor(const QString &reason)
{
    if (!canStartThread()) {
        return;
    }
    // Without an address, D-Bus would start a session bus and leave it running.
    const Answer answer = qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS") ? askPortal(reason) : Answer::Refused;
    // Early portals took the request and never answered.
    m_isGranted = answer == Answer::Granted || askLogind(reason) || answer == Answer::Silent;
}

SleepInhibitor::~SleepInhibitor()
{
    for (const QString &path : std::as_const(m_requests)) {
        QDBusConnection::sessionBus().send(portalCall(u"Request"_s, u"Close"_s, path));
    }
}

SleepInhibitor::Answer SleepInhibitor::askPortal(const QString &reason)
{
    // For any path, because the answer can come before the reply that names the request.
    QDBusConnection::sessionBus().connect(portalService, {}, u"org.freedesktop.portal.Request"_s, u"Response"_s, this,
                                          SLOT(takeResponse(QDBusMessage)));
    const QString path = request(Inhibited::Suspend, reason);
    if (path.isEmpty()) {
        return Answer::Refused;
    }
    // Idle too: a screen saver that starts halfway would disturb the tests. They go apart, because outside GNOME the
    // GTK portal grants idle alone and refuses a request for both.
    request(Inhibited::Idle, reason);
    QTimer::singleShot(patienceMilliseconds, &m_waiting, &QEventLoop::quit);
    m_waiting.exec();
    return m_answers.value(path, Answer::Silent);
}

QString SleepInhibitor::request(Inhibited what, const QString &reason)
{
    QDBusMessage call = portalCall(u"Inhibit"_s, u"Inhibit"_s);
    call << QString() << static_cast<uint>(what) << QVariantMap{{u"reason"_s, reason}};
    // A login over SSH has a session bus too, where a portal that is started finds no desktop.
    call.setAutoStartService(qEnvironmentVariableIsSet("DISPLAY") || qEnvironmentVariableIsSet("WAYLAND_DISPLAY"));
    const QDBusReply<QDBusObjectPath> reply =
        QDBusConnection::sessionBus().call(call, QDBus::Block, patienceMilliseconds);
    return reply.isValid() ? m_requests.emplace_back(reply.value().path()) : QString();
}

void SleepInhibitor::takeResponse(const QDBusMessage &response)
{
    m_answers[response.path()] = response.arguments().value(0) == 0U ? Answer::Granted : Answer::Refused;
    if (m_answers.contains(m_requests.value(0))) {
        m_waiting.quit();
    }
}

bool SleepInhibitor::askLogind(const QString &reason)
{
    // Where policy allows only the second, as for remote users, that still stops logind's own idle action.
    for (const QString &what : {u"sleep:idle"_s, u"idle"_s}) {
        QDBusMessage call = logindCall(u"Inhibit"_s);
        call << what << u"Mitibench"_s << reason << u"block"_s;
        const QDBusReply<QDBusUnixFileDescriptor> reply =
            QDBusConnection::systemBus().call(call, QDBus::Block, patienceMilliseconds);
        if (reply.isValid()) {
            m_lock = reply.value();
            return what.startsWith("sleep"_L1);
        }
    }
    return false;
}

}
