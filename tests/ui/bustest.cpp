// SPDX-License-Identifier: GPL-3.0-or-later
// Notifications and dropped files, against a mock portal on a bus of the test's own.
#include "engine/system/notification.h"
#include "tests/support/fixtures.h"
#include "tests/support/ownbus.h"
#include "ui/shell/filetransfer.h"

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
        return bus.send(call.createReply());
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

    OwnBus m_bus;
    QString m_address = m_bus.address();

private Q_SLOTS:

    void notifiesDirectlyOrThroughThePortal()
    {
        MockPortal desktop;
        QDBusConnection bus = QDBusConnection::connectToBus(m_address, "portal");
        QVERIFY(bus.registerVirtualObject("/", &desktop, QDBusConnection::SubPath));
        QVERIFY(bus.registerService("org.freedesktop.Notifications"));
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
        QVERIFY(bus.registerVirtualObject("/", &portal, QDBusConnection::SubPath));
        QVERIFY(bus.registerService("org.freedesktop.portal.Documents"));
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
