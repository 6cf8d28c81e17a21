// SPDX-License-Identifier: GPL-3.0-or-later
#include "initramfs.h"

#include "engine/boot/bootsetup.h"
#include "engine/protocol/guestfiles.h"
#include "engine/run/childprocess.h"
#include "engine/run/notices.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

#include <sys/stat.h>
#include <unistd.h>

namespace mitibench {
namespace {

/// cpio's "newc", as the kernel's Documentation/driver-api/early-userspace/buffer-format.rst has it.
class Archive
{
public:
    explicit Archive(QIODevice &target)
        : m_target(target)
    {
    }

    void add(const QString &path, mode_t mode, const QByteArray &content = {})
    {
        const QString place = QDir::cleanPath(path);
        if (place == u'/' || m_places.contains(place)) {
            return;
        }
        add(place + "/.."_L1, S_IFDIR | 0755);
        m_places << place;
        writeEntry(QFile::encodeName(place).sliced(1), mode, content);
    }

    /// What a link leads to.
    void copy(const QString &source, const QString &place)
    {
        QFile file(source);
        if (!m_places.contains(QDir::cleanPath(place)) && m_status) {
            m_status = file.open(QIODevice::ReadOnly) ? Status() : notices::programMissing(source, file.errorString());
            add(place, S_IFREG | 0755, m_status ? file.readAll() : QByteArray());
        }
    }

    void copyProgram(const QString &source, const QString &place)
    {
        static const QRegularExpression library(uR"((?:^\t|=> )(/.*) \(0x)"_s, QRegularExpression::MultilineOption);
        copy(source, place);
        QProcess ldd;
        ldd.start(u"ldd"_s, {source});
        m_status = ldd.waitForFinished() ? m_status : notices::programMissing(ldd.program(), ldd.errorString());
        for (const auto &match : library.globalMatch(QFile::decodeName(ldd.readAllStandardOutput()))) {
            copy(match.captured(1), match.captured(1));
        }
    }

    Status finish()
    {
        writeEntry("TRAILER!!!", 0, {});
        return m_status;
    }

private:
    void writeEntry(const QByteArray &name, mode_t mode, const QByteArray &content)
    {
        QByteArray header = "070701";
        for (const qsizetype field : std::array<qsizetype, 13>{m_places.size(), mode, 0, 0, 1, 0, content.size(), 0, 0,
                                                               0, 0, name.size() + 1, 0}) {
            header += QByteArray::number(field, 16).rightJustified(8, '0');
        }
        for (const QByteArray &part : {QByteArray(header + name + '\0'), content}) {
            if (m_target.write(part) != part.size() || m_target.write(QByteArray(-part.size() & 3, '\0')) < 0) {
                m_status = notices::cannotWrite(u"initramfs"_s, m_target.errorString());
            }
        }
    }

    QIODevice &m_target;
    QSet<QString> m_places;
    Status m_status;
};

void addMeasuringPrograms(Archive &archive, const RunPlan &plan)
{
    const QDir folder = QFileInfo(companionPath(u"mitibench-workload"_s)).dir();
    QStringList names{u"mitibench-workload"_s, u"mitibench-exec"_s, u"mitibench-spawn"_s, u"mitibench-compute-*"_s};
    names << (plan.uses(Program::Apps) ? QStringList{u"mitibench-apps"_s} : QStringList())
          << (plan.uses(Program::Linpack) ? QStringList{u"mitibench-linpack"_s} : QStringList());
    for (const QString &name : folder.entryList(names, QDir::Files)) {
        archive.copyProgram(folder.filePath(name), folder.filePath(name));
    }
    // For the shell tests.
    for (const char *name : {"sh", "sort", "od", "grep", "tee", "wc", "rm"}) {
        const QString utility = QString::fromLatin1(name);
        archive.copyProgram(QStandardPaths::findExecutable(utility), "/bin/"_L1 + utility);
    }
}

Status addModules(Archive &archive, const KernelImage &kernel)
{
    const Result<QStringList> modules = kernel.modulesForHostFiles();
    if (!modules) {
        return modules.error();
    }
    const QString folder = QString::fromLatin1(protocol::guestModules);
    archive.add(folder, S_IFDIR | 0755);
    for (qsizetype i = 0; i < modules->size(); ++i) {
        archive.copy(modules->at(i),
                     u"%1/%2-%3"_s.arg(folder, QString::number(100 + i), QFileInfo(modules->at(i)).fileName()));
    }
    if (const auto loader = systemProgram(SystemRoot(), u"insmod"_s); loader && !modules->isEmpty()) {
        archive.copyProgram(*loader, QString::fromLatin1(protocol::guestModuleLoader));
    }
    return {};
}

}

Status writeInitramfs(QIODevice &target, const RunPlan &plan, const KernelImage &kernel)
{
    const QString init = companionPath(u"mitibench-init"_s);
    const QString server = QCoreApplication::applicationDirPath() + "/mitibench-cli"_L1;
    Archive archive(target);
    archive.copyProgram(init, u"/init"_s);
    archive.add(QString::fromLatin1(protocol::guestServer), S_IFLNK | 0777, QFile::encodeName(server));
    archive.add(QString::fromLatin1(protocol::guestUser), S_IFREG | 0644,
                QByteArray::number(getuid()) + ' ' + QByteArray::number(getgid()));
    if (const QString libraryIndex = u"/etc/ld.so.cache"_s; QFileInfo::exists(libraryIndex)) {
        archive.copy(libraryIndex, libraryIndex);
    }
    if (plan.commands.isEmpty()) {
        archive.copyProgram(server, server);
        addMeasuringPrograms(archive, plan);
    } else if (const Status added = addModules(archive, kernel); !added) {
        return added;
    }
    return archive.finish();
}

}
