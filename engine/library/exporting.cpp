// SPDX-License-Identifier: GPL-3.0-or-later
#include "exporting.h"

#include "engine/storage/files.h"
#include "notices.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace mitibench {
namespace {

QByteArray sealed(const QByteArray &page)
{
    return page + "\n<!-- Mitibench " + QCryptographicHash::hash(page, QCryptographicHash::Md5).toHex().first(12)
        + " -->\n";
}

/// What is there, if it may be replaced.
Result<QByteArray> replaceablePage(const QString &path)
{
    const Result<QByteArray> page = QFileInfo(path).isFile() ? readRunBytes(path) : QByteArray();
    const bool isOurs = !page || page->isEmpty() || sealed(page->left(page->size() - sealed({}).size())) == *page;
    return isOurs ? page : notices::wouldReplaceText(path);
}

}

Status writePage(const QString &path, const QByteArray &page)
{
    const Result<QByteArray> older = replaceablePage(path);
    return older ? writeExport(path, sealed(page)) : older.error();
}

Status writeExport(const QString &path, const QByteArray &bytes, const RunStore &store)
{
    return writeExport(
        path, [&](const Sink &write) { return write(bytes); }, store);
}

Status writeExport(const QString &path, const Content &content, const RunStore &store)
{
    if (store.owns(path)) {
        return notices::wouldReplaceRun(path);
    }
    const QFileInfo file(path);
    // Behind these there may be a plain file that the shell has opened.
    const bool isDescriptor = path.startsWith("/dev/std"_L1) || path.startsWith("/dev/fd/"_L1);
    return isDescriptor || (file.exists() && !file.isFile()) ? writeInto(path, content)
                                                             : writeAtomically(path, content);
}

Status writeExport(const QString &path, const ExportFolder &folder)
{
    const QDir place(path);
    const QString pagePath = place.filePath(folder.pageName);
    // First, since an edited text also needs its charts as they are.
    const Result<QByteArray> older = replaceablePage(pagePath);
    if (!older) {
        return older.error();
    }
    const QString olderPage = QString::fromUtf8(*older);
    Status status = createFolder(QFileInfo(pagePath).path());
    for (const auto &[name, image] : folder.images.asKeyValueRange()) {
        status = status ? createFolder(QFileInfo(place.filePath(name)).path()) : status;
        status = status ? writeExport(place.filePath(name), image) : status;
    }
    status = status ? writePage(pagePath, folder.page) : status;
    for (const QRegularExpressionMatch &link : folder.imageLink.globalMatch(olderPage)) {
        if (status && !folder.images.contains(link.captured(1))) {
            QFile::remove(place.filePath(link.captured(1)));
        }
    }
    return status;
}

}
