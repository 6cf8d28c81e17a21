// SPDX-License-Identifier: GPL-3.0-or-later
#include "measuringlock.h"

#include <QFile>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace mitibench {

MeasuringLock::MeasuringLock(const RunStore &store)
    : m_folder(open(QFile::encodeName(store.folder()).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC))
{
    m_isTaken = m_folder >= 0 && flock(m_folder, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

MeasuringLock::~MeasuringLock()
{
    if (m_folder >= 0) {
        close(m_folder);
    }
}

Status MeasuringLock::status() const
{
    return m_isTaken ? Notice{NoticeCode::AlreadyMeasuring} : Status();
}

}
