// SPDX-License-Identifier: GPL-3.0-or-later
#include "files.h"

#include "engine/model/notices.h"
#include "notices.h"

#include <QFile>
#include <QSaveFile>
#include <QTemporaryFile>

#include <fcntl.h>
#include <filesystem>
#include <sys/stat.h>
#include <unistd.h>

namespace mitibench {
namespace {

Status writeWhole(QFileDevice &file, const QByteArray &bytes, const QString &shownPath)
{
    if (file.write(bytes) == bytes.size() && file.flush()) {
        return {};
    }
    // Qt records no cause for a write that ends halfway, as on a disk that fills up.
    const QString cause = qt_error_string(errno);
    return notices::cannotWrite(shownPath, cause);
}

Status replace(QSaveFile &file, const Content &content)
{
    if (file.open(QIODevice::WriteOnly)) {
        const Status written =
            content([&](const QByteArray &bytes) { return writeWhole(file, bytes, file.fileName()); });
        if (!written || file.commit()) {
            return written;
        }
    }
    return notices::cannotWrite(file.fileName(), file.errorString());
}

}

Status writeAtomically(const QString &path, const QByteArray &bytes, LockedFolder locked)
{
    return writeAtomically(
        path, [&](const Sink &write) { return write(bytes); }, locked);
}

Status writeAtomically(const QString &path, const Content &content, LockedFolder locked)
{
    QSaveFile file(path);
    file.setDirectWriteFallback(locked == LockedFolder::WriteInPlace);
    return replace(file, content);
}

Status writePrivately(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    return replace(file, [&](const Sink &write) {
        fchmod(file.handle(), S_IRUSR | S_IWUSR);
        return write(bytes);
    });
}

Status appendDurably(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::Append, QFile::ReadOwner | QFile::WriteOwner)) {
        return notices::cannotWrite(path, file.errorString());
    }
    const Status written = writeWhole(file, bytes, path);
    return written && fdatasync(file.handle()) != 0 ? notices::cannotWrite(path, qt_error_string(errno)) : written;
}

Status writeInto(const QString &path, const Content &content)
{
    // Not by QFile::open, which would seek in a pipe, or else empty a file behind /dev/stdout.
    const int descriptor = open(QFile::encodeName(path).constData(), O_WRONLY | O_APPEND | O_CLOEXEC);
    QFile file;
    if (descriptor < 0 || !file.open(descriptor, QIODevice::WriteOnly, QFile::AutoCloseHandle)) {
        return notices::cannotWrite(path, qt_error_string(errno));
    }
    return content([&](const QByteArray &bytes) { return writeWhole(file, bytes, path); });
}

Result<QByteArray> readRunBytes(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return notices::cannotRead(path, file.errorString());
    }
    return file.size() > largestRunBytes ? Result<QByteArray>(notices::runTooLarge(path)) : file.readAll();
}

Status createFolder(const QString &path)
{
    // QDir::mkpath does not say why it failed.
    std::error_code error;
    std::filesystem::create_directories(QFile::encodeName(path).toStdString(), error);
    return error ? notices::cannotWrite(path, qt_error_string(error.value())) : Status();
}

void closeToOthers(const QString &path)
{
    namespace fs = std::filesystem;
    const fs::perms ofOthers = fs::perms::group_all | fs::perms::others_all;
    const fs::path top = QFile::encodeName(path).toStdString();
    std::error_code error;
    if ((fs::status(top, error).permissions() & ofOthers) == fs::perms::none) {
        return;
    }
    fs::permissions(top, ofOthers, fs::perm_options::remove, error);
    for (fs::recursive_directory_iterator entry(top, error); !error && entry != fs::recursive_directory_iterator();
         entry.increment(error)) {
        if (std::error_code ignored; !entry->is_symlink(ignored)) {
            fs::permissions(entry->path(), ofOthers, fs::perm_options::remove, ignored);
        }
    }
}

Status checkWritable(const QString &folder)
{
    QTemporaryFile probe(folder + "/mitibench-probe-XXXXXX"_L1);
    if (!probe.open()) {
        return notices::cannotWrite(folder, probe.errorString());
    }
    // A full disk still takes an empty file.
    return writeWhole(probe, QByteArray(4096, 'x'), folder);
}

}
