// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/boot/notices.h"
#include "engine/boot/systemtool.h"
#include "engine/storage/files.h"
#include "loader.h"

#include <QFile>

namespace mitibench::boot {
namespace {

constexpr QLatin1StringView grubEntryId{"mitibench-once"};
constexpr QByteArrayView blockStart{"\n### BEGIN mitibench ###\n"};
constexpr QByteArrayView blockEnd{"### END mitibench ###\n"};

// The entry exists only in the boot that was requested, so it moves no other entry's number. It also needs the request
// to be gone from the disk: where GRUB could not clear it, the first ordinary entry boots. If the kernel cannot be
// loaded, GRUB would wait at its menu for ever, so the entry ends in a reboot.
constexpr QLatin1StringView grubEntry{R"(if [ "${default}" = %1 ]; then
  load_env next_entry
  if [ -z "${next_entry}" ]; then
    menuentry 'Mitibench: one boot' --id %1 --unrestricted {
      insmod all_video
      search --no-floppy --fs-uuid --set=root %2
      linux %3
      %4
      boot
      sleep 10
      reboot
    }
  fi
fi
)"};

QString quotedForGrub(const QStringList &words)
{
    QStringList quoted;
    for (QString word : words) {
        // GRUB puts the double quotes back around a word with a space.
        quoted << u'\'' + word.remove(u'"').replace(u'\'', "'\\''"_L1) + u'\'';
    }
    return quoted.join(u' ');
}

class Grub : public Loader
{
public:
    Status checkFree() const override
    {
        const QString path = m_folder + "/grub.cfg"_L1;
        const QString menu = SystemRoot().text(path).value_or(QString());
        if (!menu.contains("save_env next_entry"_L1) || !menu.contains("/custom.cfg"_L1)) {
            return notices::grubLacksOneShot(path);
        }
        return nextEntry().value_or(QString()).isEmpty() ? Status() : notices::otherBootRequested();
    }

    Status stage(const InstalledKernel &kernel, const QStringList &commandLine) const override
    {
        QStringList paths;
        for (const QString &file : QStringList{kernel.image} + initrdsOf(kernel)) {
            const Result<QString> path = runSystemTool(tool("mkrelpath"), {file});
            if (!path) {
                return path.error();
            }
            paths << *path;
        }
        const Result<QString> uuid = runSystemTool(tool("probe"), {u"--target=fs_uuid"_s, kernel.image});
        if (!uuid) {
            return uuid.error();
        }
        const QString initrd = paths.size() > 1 ? "initrd "_L1 + quotedForGrub(paths.sliced(1)) : QString();
        const QString entry =
            grubEntry.arg(grubEntryId, quotedForGrub({*uuid}), quotedForGrub(paths.first(1) + commandLine), initrd);
        return replaceBlock(blockStart.toByteArray() + entry.toUtf8() + blockEnd.toByteArray());
    }

    Status request() const override { return editEnvironment({u"set"_s, "next_entry="_L1 + grubEntryId}); }

    Status clear() const override
    {
        // GRUB leaves the variable there, empty.
        const bool isOurs = nextEntry() == grubEntryId || nextEntry() == QString();
        const Status withdrawn = isOurs ? editEnvironment({u"unset"_s, u"next_entry"_s}) : Status();
        return withdrawn ? replaceBlock({}) : withdrawn;
    }

private:
    /// With the microcode that some distributions keep in files of its own.
    static QStringList initrdsOf(const InstalledKernel &kernel)
    {
        QStringList files{u"/boot/intel-uc.img"_s,          u"/boot/intel-ucode.img"_s,  u"/boot/amd-uc.img"_s,
                          u"/boot/amd-ucode.img"_s,         u"/boot/early_ucode.cpio"_s, u"/boot/microcode.cpio"_s,
                          kernel.initrd.value_or(QString())};
        files.removeIf([](const QString &file) { return !QFile::exists(file); });
        return files;
    }

    /// Its programs are named like its folder: grub-probe or grub2-probe.
    [[nodiscard]] QString tool(const char *name) const
    {
        return m_folder.section(u'/', -1) + u'-' + QLatin1StringView(name);
    }

    [[nodiscard]] QString environmentFile() const { return m_folder + "/grubenv"_L1; }

    Status editEnvironment(const QStringList &arguments) const
    {
        return useSystemTool(tool("editenv"), QStringList{environmentFile()} + arguments);
    }

    [[nodiscard]] std::optional<QString> nextEntry() const
    {
        for (const QString &line : SystemRoot().text(environmentFile()).value_or(QString()).split(u'\n')) {
            if (line.startsWith("next_entry="_L1)) {
                return line.section(u'=', 1);
            }
        }
        return std::nullopt;
    }

    /// The rest of custom.cfg is the administrator's, and stays byte for byte.
    Status replaceBlock(const QByteArray &block) const
    {
        QFile file(m_folder + "/custom.cfg"_L1);
        if (file.exists() && !file.open(QIODevice::ReadOnly)) {
            return notices::cannotRead(file.fileName(), file.errorString());
        }
        const QByteArray before = file.isOpen() ? file.readAll() : QByteArray();
        QByteArray after = before;
        const qsizetype start = after.indexOf(blockStart);
        if (const qsizetype end = after.indexOf(blockEnd); start >= 0 && end > start) {
            after.remove(start, end + blockEnd.size() - start);
        }
        after += block;
        if (after == before) {
            return {};
        }
        if (after.isEmpty()) {
            return file.remove() ? Status() : notices::cannotWrite(file.fileName(), file.errorString());
        }
        return writeAtomically(file.fileName(), after, LockedFolder::Fail);
    }

    QString m_folder = grubFolder(SystemRoot()).value_or(u"/boot/grub"_s);
};

}

std::unique_ptr<Loader> makeGrub()
{
    return std::make_unique<Grub>();
}

}
