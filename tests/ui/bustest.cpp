// SPDX-License-Identifier: GPL-3.0-or-later
// The sleep inhibitor, notifications and dropped files, against a mock portal on a bus of the test's own.
#include "tests/support/fixtures.h"
#include "ui/shell/filetransfer.h"
#include "ui/shell/notification.h"
#include "ui/shell/sleepinhibitor.h"

#include <QDBusMessage>
#include <QDBusObjectPath>
#include <QDBusVirtualObject>
#include <QMimeData>
#include <QMutex>
#include <QProcess>
#include <QTest>
#include <QThread>
#include <QUrl>

using namespace mitibench;
using namespace mitibench::testing;

class MockPortal : public QDBusVirtualObject
{
public:
    [[nodiscard]] QString introspect(const QString & /*path*/) const override { return {}; }

    bool handleMessage(const QDBusMessage &call, const QDBusConnection &bus) override
    {
        const QMutexLocker lock(&m_mutex);
        m_calls << u"%1 %2.%3(%4) %5"_s.arg(call.path(), call.interface(), call.member(), call.signature(),
                                            call.arguments().value(1).toString());
        if (call.member() == "RetrieveFiles") {
            return bus.send(call.createReply(QStringList{"/granted/" + call.arguments().at(0).toString()}));
        }
        const QDBusObjectPath request("/request/" + QString::number(call.arguments().value(1).toUInt()));
        return bus.send(call.createReply(QVariant::fromValue(request)));
    }

    QStringList calls()
    {
        const QMutexLocker lock(&m_mutex);
        return m_calls;
    }

private:
    QMutex m_mutex;
    QStringList m_calls;
};

class BusTest : public QObject
{
    Q_OBJECT

    Folder m_folder;
    QProcess m_daemon;
    QString m_address;

private Q_SLOTS:
    void initTestCase()
    {
        // With no service folders, so that the bus cannot start a real portal.
        const QString configuration = m_folder.write(
            "bus.conf",
            "<busconfig><type>session</type><listen>unix:path=" + m_folder.path("bus").toUtf8()
                + R"(</listen><policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>)");
        m_daemon.start("dbus-daemon", {"--config-file=" + configuration, "--nofork", "--print-address"});
        QVERIFY(m_daemon.waitForReadyRead());
        m_address = m_daemon.readLine().trimmed();
    }

    void cleanupTestCase()
    {
        m_daemon.terminate();
        m_daemon.waitForFinished();
    }

    void inhibitsUntilReleased()
    {
        SleepInhibitor inhibitor([this] { return QDBusConnection::connectToBus(m_address, "application"); });
        // A portal that is not there must not get in the way of the next attempt.
        inhibitor.inhibit("nobody listens");
        QTRY_VERIFY(inhibitor.children().isEmpty());
        inhibitor.release();

        MockPortal portal;
        QDBusConnection bus = QDBusConnection::connectToBus(m_address, "portal");
        QVERIFY(bus.registerVirtualObject("/", &portal, QDBusConnection::SubPath)
                && bus.registerService("org.freedesktop.portal.Desktop"));
        const QStringList exchange{"/org/freedesktop/portal/desktop org.freedesktop.portal.Inhibit.Inhibit(sua{sv}) 4",
                                   "/org/freedesktop/portal/desktop org.freedesktop.portal.Inhibit.Inhibit(sua{sv}) 8",
                                   "/request/4 org.freedesktop.portal.Request.Close() ",
                                   "/request/8 org.freedesktop.portal.Request.Close() "};
        inhibitor.inhibit("measuring");
        QTRY_VERIFY(inhibitor.children().isEmpty());
        QCOMPARE(portal.calls(), exchange.first(2));
        inhibitor.release();
        QTRY_COMPARE(portal.calls(), exchange);

        inhibitor.inhibit("a run that ends before the answer");
        inhibitor.release();
        QTRY_COMPARE(portal.calls(), exchange + exchange);
        bus.unregisterObject("/");
    }

    void notifiesDirectlyOrThroughThePortal()
    {
        MockPortal desktop;
        QDBusConnection bus = QDBusConnection::connectToBus(m_address, "portal");
        QVERIFY(bus.registerVirtualObject("/", &desktop, QDBusConnection::SubPath)
                && bus.registerService("org.freedesktop.Notifications"));
        bus.registerService("org.freedesktop.portal.Desktop");
        for (const bool isSandboxed : {false, true}) {
            notifyDesktop(QDBusConnection::connectToBus(m_address, "application"), isSandboxed, "title", "body");
        }
        const QStringList calls{
            "/org/freedesktop/Notifications org.freedesktop.Notifications.Notify(susssasa{sv}i) 0",
            "/org/freedesktop/portal/desktop org.freedesktop.portal.Notification.AddNotification(sa{sv}) "};
        QTRY_COMPARE(desktop.calls(), calls);
        bus.unregisterObject("/");
    }

    void droppedFilesComeThroughThePortalIfThereIsOne()
    {
        QMimeData drop;
        drop.setUrls({QUrl::fromLocalFile("/host/log.txt"), QUrl("https://example.org/")});
        drop.setData("application/vnd.portal.filetransfer", "key\0"_ba);
        const QDBusConnection application = QDBusConnection::connectToBus(m_address, "application");
        QCOMPARE(transferredFiles(drop, application), {"/host/log.txt"});

        MockPortal portal;
        QDBusConnection bus = QDBusConnection::connectToBus(m_address, "portal");
        QVERIFY(bus.registerVirtualObject("/", &portal, QDBusConnection::SubPath)
                && bus.registerService("org.freedesktop.portal.Documents"));
        // Moved only now, because registering gives it a child.
        QThread answering;
        portal.moveToThread(&answering);
        answering.start();
        const QStringList paths = transferredFiles(drop, application);
        bus.unregisterObject("/");
        answering.quit();
        answering.wait();
        QCOMPARE(paths, {"/granted/key"});
        QCOMPARE(portal.calls(),
                 {"/org/freedesktop/portal/documents org.freedesktop.portal.FileTransfer.RetrieveFiles(sa{sv}) "});
    }
};

QTEST_GUILESS_MAIN(BusTest)
#include "bustest.moc"
