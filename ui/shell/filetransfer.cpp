// SPDX-License-Identifier: GPL-3.0-or-later
#include "filetransfer.h"

#include "engine/model/ids.h"

#include <QDBusMessage>
#include <QDBusReply>
#include <QMimeData>
#include <QUrl>

namespace mitibench {
namespace {

/// Waits for the answer, because the sender may withdraw its offer once the drop is over.
QStringList retrieveFromPortal(QByteArray key, const QDBusConnection &bus)
{
    constexpr int patienceMilliseconds = 5000;
    QDBusMessage call =
        QDBusMessage::createMethodCall(u"org.freedesktop.portal.Documents"_s, u"/org/freedesktop/portal/documents"_s,
                                       u"org.freedesktop.portal.FileTransfer"_s, u"RetrieveFiles"_s);
    call << QString::fromUtf8(key.replace('\0', "")) << QVariantMap();
    return QDBusReply<QStringList>(bus.call(call, QDBus::Block, patienceMilliseconds)).value();
}

}

QStringList transferredFiles(const QMimeData &content, const QDBusConnection &bus)
{
    const QByteArray key = content.data(u"application/vnd.portal.filetransfer"_s);
    QStringList paths = key.isEmpty() ? QStringList() : retrieveFromPortal(key, bus);
    for (const QUrl &url : paths.isEmpty() ? content.urls() : QList<QUrl>()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

}
