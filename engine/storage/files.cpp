// SPDX-License-Identifier: GPL-3.0-or-later
#include "files.h"

#include <QSaveFile>
#include <QTemporaryFile>

namespace mitibench {

Status writeAtomically(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    // A sandbox's file portal grants the file, but not its folder.
    file.setDirectWriteFallback(true);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
        return Notice{NoticeCode::CannotWrite, {path, file.errorString()}};
    }
    return {};
}

Status checkWritable(const QString &folder)
{
    QTemporaryFile probe(folder + "/mitibench-probe-XXXXXX"_L1);
    if (!probe.open()) {
        return Notice{NoticeCode::CannotWrite, {folder, probe.errorString()}};
    }
    return {};
}

}
