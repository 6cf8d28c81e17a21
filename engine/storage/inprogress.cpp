// SPDX-License-Identifier: GPL-3.0-or-later
#include "inprogress.h"

#include <QCryptographicHash>
#include <QFile>
#include <QtEndian>

#include <fcntl.h>
#include <unistd.h>

namespace mitibench {
namespace {

struct flock lockFor(const QString &id, short type)
{
    // qHash may differ between two installations that share a store.
    const QByteArray hash = QCryptographicHash::hash(id.toUtf8(), QCryptographicHash::Sha1);
    const auto offset = static_cast<off_t>(qFromBigEndian<quint32>(hash.constData()) / 2);
    return {.l_type = type, .l_whence = SEEK_SET, .l_start = offset, .l_len = 1};
}

}

InProgressMark::InProgressMark(const QString &folder, const QStringList &ids)
    : m_folder(open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC))
{
    for (const QString &id : ids) {
        struct flock lock = lockFor(id, F_RDLCK);
        fcntl(m_folder, F_OFD_SETLK, &lock);
    }
}

InProgressMark::~InProgressMark()
{
    if (m_folder >= 0) {
        close(m_folder);
    }
}

bool InProgressMark::isMarkedElsewhere(const QString &id) const
{
    struct flock lock = lockFor(id, F_WRLCK);
    return fcntl(m_folder, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

}
