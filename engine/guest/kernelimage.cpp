// SPDX-License-Identifier: GPL-3.0-or-later
#include "kernelimage.h"

#include "engine/boot/bootsetup.h"
#include "engine/boot/systemtool.h"
#include "notices.h"

#include <QDataStream>
#include <QDir>

namespace mitibench {

QStringList KernelImage::configurationFiles() const
{
    const QDir folder = QFileInfo(path).dir();
    return {folder.filePath("config-"_L1 + release), folder.filePath(u"config"_s),
            folder.filePath(u"../../../.config"_s), u"/lib/modules/%1/config"_s.arg(release)};
}

Result<QStringList> KernelImage::modulesForHostFiles() const
{
    const QString top = QDir::cleanPath(path + "/../.."_L1);
    for (const QString &root : {top, QString(top + "/usr"_L1), u"/"_s}) {
        if (!QFileInfo::exists(root + "/lib/modules/"_L1 + release)) {
            continue;
        }
        const Result<QString> steps = runSystemTool(u"modprobe"_s,
                                                    {u"--show-depends"_s, u"--config=/dev/null"_s,
                                                     "--dirname="_L1 + root, "--set-version="_L1 + release, u"--all"_s,
                                                     u"virtio_pci"_s, u"9pnet_virtio"_s, u"9p"_s, u"overlay"_s});
        if (!steps) {
            return notices::guestLacksHostFiles(release, steps.error().texts().constLast());
        }
        QStringList files;
        for (const QString &step : steps->split(u'\n')) {
            files << (step.startsWith("insmod "_L1) ? QStringList{step.section(u' ', 1).trimmed()} : QStringList());
        }
        files.removeDuplicates();
        return files;
    }
    // They may be built in.
    return QStringList();
}

Result<KernelImage> readKernelImage(const QString &path)
{
    // The kernel's Documentation/arch/x86/boot.rst has these.
    constexpr qsizetype setupStart = 0x200;
    constexpr qsizetype magicPlace = 0x202;
    constexpr qsizetype versionPointerPlace = 0x20e;
    constexpr qsizetype longestSetup = 0x10300;

    const QFileInfo info(path);
    QFile file(path);
    if (!info.isFile() || !file.open(QIODevice::ReadOnly)) {
        return info.isFile() && !info.isReadable() ? notices::imageOnlyForRoot(path) : notices::notAKernelImage(path);
    }
    const QByteArray setup = file.read(longestSetup);
    QDataStream pointer(setup.mid(versionPointerPlace, 2));
    quint16 version = 0;
    pointer.setByteOrder(QDataStream::LittleEndian);
    pointer >> version;
    const QString release = QString::fromLatin1(setup.mid(setupStart + version, 100)).section(u' ', 0, 0);
    if (setup.mid(magicPlace, 4) != "HdrS" || !isKernelRelease(release)) {
        return notices::notAKernelImage(path);
    }
    return KernelImage{info.canonicalFilePath(), release};
}

}
