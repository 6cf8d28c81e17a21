// SPDX-License-Identifier: GPL-3.0-or-later
#include "newkernels.h"

#include "engine/storage/files.h"
#include "service.h"

#include <QFile>
#include <QFileInfo>

namespace mitibench::boot {
namespace {

constexpr QLatin1StringView commandLineFile{"/etc/kernel/cmdline"};

}

Status pinCommandLine(const QString &normalCommandLine)
{
    const Status created = createFolder(QFileInfo(commandLineFile).path());
    return created ? writeAtomically(commandLineFile, ownWordsOf(normalCommandLine).join(u' ').toUtf8() + '\n')
                   : created;
}

void unpinCommandLine(const QString &normalCommandLine)
{
    if (SystemRoot().text(commandLineFile) != ownWordsOf(normalCommandLine).join(u' ')) {
        return;
    }
    if (!numberOfOneShotBoot(SystemRoot())) {
        QFile::remove(commandLineFile);
        return;
    }
    // If this fails the file stays, and names the command line that a new kernel would get anyway.
    static_cast<void>(runAtShutdown("mitibench-unpin.service"_L1, "/bin/rm -f "_L1 + commandLineFile, u"/etc"_s));
}

Status mendEntries(const QList<Boot> &boots)
{
    QStringList paths{commandLineFile, u"/etc/default/grub"_s, u"/boot/grub/grub.cfg"_s, u"/boot/grub2/grub.cfg"_s};
    for (const QLatin1StringView partition : loaderPartitions) {
        paths << SystemRoot().entries(partition + "/loader/entries"_L1, u"*.conf"_s);
    }
    Status status;
    for (const QString &path : std::as_const(paths)) {
        const Result<QByteArray> before = readRunBytes(path);
        QByteArray after = before ? *before : QByteArray();
        // From the last, since the words of boot 1 are the start of those of boot 10.
        for (int number = static_cast<int>(boots.size()); number > 0; --number) {
            after.replace(addedWordsOf(boots[number - 1], number).join(u' ').toUtf8().prepend(' '), "");
        }
        if (before && after != *before) {
            const Status written = writeAtomically(path, after, LockedFolder::Fail);
            status = written ? status : written;
        }
    }
    return status;
}

}
