// SPDX-License-Identifier: GPL-3.0-or-later
#include "awaitedruns.h"

#include "engine/storage/files.h"
#include "engine/storage/plausibility.h"

#include <QCryptographicHash>
#include <QDir>

namespace mitibench {

AwaitedRuns::AwaitedRuns(const RunStore &store, const QString &destination)
    : m_folder(store.parentFolder() + "/awaited/"_L1
               + QString::fromLatin1(QCryptographicHash::hash(destination.toUtf8(), QCryptographicHash::Sha1).toHex()))
{
}

QStringList AwaitedRuns::ids() const
{
    QStringList names = QDir(m_folder).entryList(QDir::Files);
    names.removeIf(std::not_fn(isValidRunId));
    return names;
}

Status AwaitedRuns::add(const QString &id) const
{
    const Status created = createFolder(m_folder);
    return created ? writeAtomically(m_folder + u'/' + id, QByteArray()) : created;
}

void AwaitedRuns::remove(const QString &id) const
{
    QFile::remove(m_folder + u'/' + id);
    QDir().rmdir(m_folder);
}

}
