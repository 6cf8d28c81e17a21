// SPDX-License-Identifier: GPL-3.0-or-later
#include "files.h"

#include <QSaveFile>
#include <QTemporaryFile>

#include <filesystem>

namespace mitibench {

Status writeAtomically(const QString &path, const QByteArray &bytes, LockedFolder locked)
{
    QSaveFile file(path);
    file.setDirectWriteFallback(locked == LockedFolder::WriteInPlace);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit()) {
        // Qt records no error for a write that ends halfway, as on a disk that fills up.
        return Notice{NoticeCode::CannotWrite,
                      {path, file.error() == QFile::NoError ? qt_error_string(errno) : file.errorString()}};
    }
    return {};
}

Status createFolder(const QString &path)
{
    // QDir::mkpath does not say why it failed.
    std::error_code error;
    std::filesystem::create_directories(QFile::encodeName(path).toStdString(), error);
    return error ? Notice{NoticeCode::CannotWrite, {path, qt_error_string(error.value())}} : Status();
}

Status checkWritable(const QString &folder)
{
    QTemporaryFile probe(folder + "/mitibench-probe-XXXXXX"_L1);
    // A full disk still takes an empty file.
    if (!probe.open() || probe.write(QByteArray(4096, 'x')) < 0 || !probe.flush()) {
        return Notice{NoticeCode::CannotWrite, {folder, probe.errorString()}};
    }
    return {};
}

}
