// SPDX-License-Identifier: GPL-3.0-or-later
#include "files.h"

#include <QSaveFile>
#include <QTemporaryFile>

#include <filesystem>

namespace mitibench {
namespace {

Status writeWhole(QFileDevice &file, const QByteArray &bytes, const QString &shownPath)
{
    if (file.write(bytes) == bytes.size() && file.flush()) {
        return {};
    }
    // Qt records no cause for a write that ends halfway, as on a disk that fills up.
    const QString cause = qt_error_string(errno);
    return Notice{NoticeCode::CannotWrite, {shownPath, cause}};
}

}

Status writeAtomically(const QString &path, const QByteArray &bytes, LockedFolder locked)
{
    QSaveFile file(path);
    file.setDirectWriteFallback(locked == LockedFolder::WriteInPlace);
    if (file.open(QIODevice::WriteOnly)) {
        if (const Status written = writeWhole(file, bytes, path); !written || file.commit()) {
            return written;
        }
    }
    return Notice{NoticeCode::CannotWrite, {path, file.errorString()}};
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
    if (!probe.open()) {
        return Notice{NoticeCode::CannotWrite, {folder, probe.errorString()}};
    }
    // A full disk still takes an empty file.
    return writeWhole(probe, QByteArray(4096, 'x'), folder);
}

}
