// SPDX-License-Identifier: GPL-3.0-or-later
// The real command line holds sleep off through a mock portal or a mock logind, on a bus of the test's own.
#include "engine/system/sleepinhibitor.h"
#include "tests/support/clidriver.h"
#include "tests/support/ownbus.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusObjectPath>
#include <QDBusUnixFileDescriptor>
#include <QDBusVirtualObject>
#include <QMutex>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

using namespace mitibench;
using namespace mitibench::testing;

enum class Service { Absent, Grants, Refuses, Silent };

/// Answers on D-Bus's own thread.
class MockServices : public QDBusVirtualObject
{
public:
    MockServices(Service portal, Service logind)
        : m_portal(portal)
        , m_logind(logind)
    {
    }

    ~MockServices() override { close(m_lock); }

    [[nodiscard]] QString introspect(const QString & /*path*/) const override { return {}; }

    bool handleMessage(const QDBusMessage &call, const QDBusConnection &bus) override
    {
        const QMutexLocker lock(&m_mutex);
        if (call.interface() == "org.freedesktop.login1.Manager" && call.signature() == "ssss") {
            m_calls << "logind " + call.arguments()[0].toString() + ' ' + call.arguments()[3].toString();
            return bus.send(m_logind == Service::Grants ? call.createReply(newLock())
                                                        : call.createErrorReply(QDBusError::AccessDenied, "No."));
        }
        if (call.interface() == "org.freedesktop.portal.Inhibit" && call.signature() == "sua{sv}") {
            const QString request = "/request/" + call.arguments()[1].toString();
            m_calls << "portal " + request;
            // The answer goes first, which is the harder order for a client.
            QDBusMessage answer = QDBusMessage::createTargetedSignal(call.service(), request,
                                                                     "org.freedesktop.portal.Request", "Response");
            return (m_portal == Service::Silent
                    || bus.send(answer << (m_portal == Service::Grants ? 0U : 2U) << QVariantMap()))
                && bus.send(call.createReply(QVariant::fromValue(QDBusObjectPath(request))));
        }
        m_calls << call.member() + ' ' + call.path();
        return bus.send(call.createReply());
    }

    QStringList calls()
    {
        const QMutexLocker lock(&m_mutex);
        return m_calls;
    }

    bool isLockHeld()
    {
        const QMutexLocker lock(&m_mutex);
        pollfd lockEnd{m_lock, 0, 0};
        return m_lock >= 0 && poll(&lockEnd, 1, 0) == 0;
    }

private:
    QVariant newLock()
    {
        std::array<int, 2> ends{-1, -1};
        QDBusUnixFileDescriptor given;
        if (pipe2(ends.data(), O_CLOEXEC) == 0) {
            given.giveFileDescriptor(ends[1]);
        }
        m_lock = ends[0];
        return QVariant::fromValue(given);
    }

    Service m_portal;
    Service m_logind;
    QMutex m_mutex;
    QStringList m_calls;
    int m_lock = -1;
};

class SleepTest : public CliDriver
{
    Q_OBJECT

    OwnBus m_bus;

    QDBusConnection offer(MockServices &services, Service portal, Service logind)
    {
        setUpHome();
        extraEnvironment << "XDG_CURRENT_DESKTOP=KDE"
                         << "DBUS_SESSION_BUS_ADDRESS=" + m_bus.address()
                         << "DBUS_SYSTEM_BUS_ADDRESS=" + m_bus.address();
        QDBusConnection bus = QDBusConnection::connectToBus(m_bus.address(), "services");
        bus.registerVirtualObject("/", &services, QDBusConnection::SubPath);
        for (const auto &[name, service] : {std::pair("portal.Desktop", portal), std::pair("login1", logind)}) {
            const QString whole = "org.freedesktop."_L1 + name;
            service == Service::Absent ? bus.unregisterService(whole) : bus.registerService(whole);
        }
        return bus;
    }

private Q_SLOTS:
    void asksThePortalAndThenLogind_data()
    {
        QTest::addColumn<Service>("portal");
        QTest::addColumn<Service>("logind");
        QTest::addColumn<QStringList>("calls");
        QTest::addColumn<bool>("warns");
        using enum Service;
        const QStringList asked{"portal /request/4", "portal /request/8"};
        const QStringList closed{"Close /request/4", "Close /request/8"};
        const QStringList granted{"logind sleep:idle block"};
        const QStringList refused{"logind sleep:idle block", "logind idle block"};
        QTest::newRow("the portal grants") << Grants << Grants << asked + closed << false;
        QTest::newRow("the portal refuses") << Refuses << Grants << asked + granted + closed << false;
        QTest::newRow("the portal is silent") << Silent << Grants << asked + granted + closed << false;
        QTest::newRow("no portal") << Absent << Grants << granted << false;
        QTest::newRow("both refuse") << Refuses << Refuses << asked + refused + closed << true;
        QTest::newRow("neither is there") << Absent << Absent << QStringList() << true;
    }

    void asksThePortalAndThenLogind()
    {
        QFETCH(Service, portal);
        QFETCH(Service, logind);
        QFETCH(QStringList, calls);
        MockServices services(portal, logind);
        QDBusConnection bus = offer(services, portal, logind);
        const auto withdraw = qScopeGuard([&] { bus.unregisterObject("/"); });
        QProcess process;
        start(process, QProcess::splitCommand(u"run pipe -c 1 -i 2 --seconds 0.05"));
        QTRY_COMPARE_WITH_TIMEOUT(process.state(), QProcess::NotRunning, 60000);
        const Answer answer = finish(process);
        QCOMPARE(answer.status, 0);
        QTEST(answer.errors.contains("Sleep could not be held off"), "warns");
        QTRY_COMPARE(services.calls(), calls);
    }

    void aServerDoesNotSleepByItself()
    {
        const Folder server;
        QVERIFY(!maySleepByItself(server.root(), false));
        QVERIFY(maySleepByItself(server.root(), true));
        server.write("etc/systemd/system/display-manager.service", "");
        QVERIFY(maySleepByItself(server.root(), false));
    }

    void theLockLastsAsLongAsTheRun()
    {
        MockServices services(Service::Absent, Service::Grants);
        QDBusConnection bus = offer(services, Service::Absent, Service::Grants);
        const auto withdraw = qScopeGuard([&] { bus.unregisterObject("/"); });
        QProcess process;
        start(process, QProcess::splitCommand(u"run pipe -c 1 -i 1000 --seconds 0.1"));
        QTRY_VERIFY_WITH_TIMEOUT(!store().ids().isEmpty(), 60000);
        QVERIFY(services.isLockHeld());
        process.terminate();
        QCOMPARE(finish(process).status, 130);
        QTRY_VERIFY(!services.isLockHeld());
    }
};

QTEST_GUILESS_MAIN(SleepTest)
#include "sleeptest.moc"
