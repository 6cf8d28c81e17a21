// SPDX-License-Identifier: GPL-3.0-or-later
#include "bootsetup.h"

#include "bootrequest.h"
#include "notices.h"

#include <QRegularExpression>

#include <cstring>

namespace mitibench {
namespace {

std::optional<QString> firstExisting(const SystemRoot &root, const QStringList &paths)
{
    const auto found = std::ranges::find_if(paths, [&](const QString &path) { return root.exists(path); });
    return found == paths.end() ? std::nullopt : std::optional(u'/' + *found);
}

/// GRUB writes its environment in place, block by block. That works only on a plain file system of a plain partition.
std::optional<QString> unwritableForGrub(const SystemRoot &root, const QString &folder)
{
    enum Column { Device = 2, MountPoint = 4 };
    QStringList holder;
    for (const QString &line : root.text(u"proc/self/mountinfo"_s).value_or(QString()).split(u'\n')) {
        const QStringList columns = line.split(u' ');
        const QString point = columns.value(MountPoint);
        if ((point == u'/' || QString(folder + u'/').startsWith(point + u'/'))
            && point.size() >= holder.value(MountPoint).size()) {
            holder = columns;
        }
    }
    const QString fileSystem = holder.value(holder.indexOf(u"-"_s) + 1, u"?"_s);
    const QString device = "sys/dev/block/"_L1 + holder.value(Device);
    if (root.exists(device + "/dm"_L1)) {
        return u"LVM/LUKS"_s;
    }
    if (root.exists(device + "/md"_L1) || root.exists(device + "/../md"_L1)) {
        return u"RAID"_s;
    }
    static const QStringList plain{u"ext2"_s, u"ext3"_s, u"ext4"_s, u"xfs"_s, u"vfat"_s};
    return plain.contains(fileSystem) ? std::nullopt : std::optional(fileSystem);
}

std::optional<BootWay> loaderOf(const SystemRoot &root)
{
    if (loaderVariable(root, u"LoaderInfo"_s).value_or(QString()).startsWith("systemd-boot"_L1)) {
        return BootWay::SystemdBoot;
    }
    const bool isByGrub = root.text(u"proc/cmdline"_s).value_or(QString()).startsWith("BOOT_IMAGE="_L1);
    return isByGrub && grubFolder(root) ? std::optional(BootWay::Grub) : std::nullopt;
}

/// Its library is named after the release, and has since moved to another folder on some systems.
bool hasSystemdBefore(int release, const SystemRoot &root)
{
    const QStringList libraries = root.entries(u"lib/systemd"_s, u"libsystemd-shared-*.so"_s);
    return !libraries.isEmpty() && libraries.last().section(u'-', 2).left(3).toInt() < release;
}

/// As Pop!_OS. It writes the entries from a file of its own.
bool usesKernelstub(const SystemRoot &root)
{
    return root.exists(u"etc/kernelstub"_s);
}

Status checkWay(BootWay way, const SystemRoot &root, std::optional<BootWay> loader)
{
    if (const Status systemd = checkRunsSystemd(root); !systemd) {
        return systemd;
    }
    if (numberOfOneShotBoot(root)) {
        return notices::inOneShotBoot();
    }
    if (root.exists(u"run/ostree-booted"_s)) {
        return notices::ostreeSystem();
    }
    if (way == BootWay::Kexec) {
        const bool isAllowed = root.number(u"proc/sys/kernel/kexec_load_disabled"_s) == 0;
        return isAllowed && systemProgram(root, u"kexec"_s) ? Status() : notices::kexecUnavailable();
    }
    if (way != loader) {
        return notices::otherLoader(way == BootWay::Grub ? u"GRUB"_s : idOf(way));
    }
    if (way == BootWay::SystemdBoot && hasSystemdBefore(251, root)) {
        return notices::oldSystemd();
    }
    // Only root could see that in /boot.
    if (way == BootWay::Grub && root.exists(u"sys/firmware/efi"_s)
        && root.text(u"etc/os-release"_s).value_or(QString()).contains("platform:el8"_L1)) {
        return notices::grubOnEfiPartition();
    }
    const auto unwritable = way == BootWay::Grub ? unwritableForGrub(root, *grubFolder(root)) : std::nullopt;
    return unwritable ? notices::grubCannotRevert(*unwritable) : Status();
}

std::optional<Notice> whyCommandLineIsFixed(const SystemRoot &root, std::optional<BootWay> loader)
{
    const auto secureBoot = root.text(u"sys/firmware/efi/efivars/SecureBoot-8be4df61-93ca-11d2-aa0d-00e098032b8c"_s);
    if (loaderVariable(root, u"StubInfo"_s) && secureBoot.value_or(QString()).endsWith(QChar(1))) {
        return notices::sealedCommandLine();
    }
    static const QRegularExpression noEditor(uR"(^\h*editor\h+(?:no?|0|f|false|off)\s*$)"_s,
                                             QRegularExpression::MultilineOption);
    for (const QLatin1StringView partition : loaderPartitions) {
        const QString settings = partition + "/loader/loader.conf"_L1;
        if (loader == BootWay::SystemdBoot && root.text(settings).value_or(QString()).contains(noEditor)) {
            return notices::editorDisabled(settings);
        }
    }
    // The automatic way writes that file itself.
    const bool hasEntries =
        loader == BootWay::SystemdBoot || loaderVariable(root, u"StubInfo"_s) || root.exists(u"boot/loader"_s);
    if (hasEntries && !isCommandLineInAFile(root) && !usesKernelstub(root) && !root.exists(u"run/ostree-booted"_s)) {
        return notices::wouldBeInherited(
            uR"(sed -E 's/(BOOT_IMAGE|initrd)=\S+ //g' /proc/cmdline | sudo install -Dm644 /dev/stdin /etc/kernel/cmdline)"_s);
    }
    return std::nullopt;
}

bool hasEncryptedDisk(const SystemRoot &root)
{
    return std::ranges::any_of(root.entries(u"sys/block"_s, u"dm-*"_s), [&](const QString &device) {
        return root.text(device + "/dm/uuid"_L1).value_or(QString()).startsWith("CRYPT-"_L1);
    });
}

}

Status BootSetup::check(BootWay way) const
{
    return obstacles.contains(idOf(way)) ? obstacles[idOf(way)] : Status();
}

BootSetup readBootSetup(const SystemRoot &root)
{
    BootSetup setup{.loader = loaderOf(root),
                    .hasEncryptedDisk = hasEncryptedDisk(root),
                    .unprotectedBoot = offInOneShotBoot(root).isEmpty() ? std::nullopt : numberOfOneShotBoot(root)};
    setup.fixedCommandLine = whyCommandLineIsFixed(root, setup.loader);
    for (const InstalledKernel &kernel : readKernels(root)) {
        setup.kernels << kernel.release;
        setup.images[kernel.release] = kernel.image;
    }
    setup.kernelsOutsideMenu = usesKernelstub(root) ? setup.kernels.mid(2) : QStringList();
    for (const BootWay way : automaticWays) {
        if (const Status usable = checkWay(way, root, setup.loader); !usable) {
            setup.obstacles[idOf(way)] = usable.error();
        }
    }
    return setup;
}

QList<InstalledKernel> readKernels(const SystemRoot &root)
{
    QList<InstalledKernel> kernels;
    for (const QString &folder : root.entries(u"lib/modules"_s)) {
        const QString release = folder.section(u'/', -1);
        // Arch names its files after the package, and Manjaro after the series.
        const QString name =
            root.word(folder + "/kernelbase"_L1).value_or(root.word(folder + "/pkgbase"_L1).value_or(release));
        const auto image = firstExisting(
            root,
            {"boot/vmlinuz-"_L1 + name, "boot/Image-"_L1 + name, "boot/vmlinux-"_L1 + name, folder + "/vmlinuz"_L1});
        if (image && isKernelRelease(release)) {
            kernels << InstalledKernel{
                release, *image,
                firstExisting(
                    root,
                    {"boot/initrd.img-"_L1 + name, "boot/initramfs-"_L1 + name + ".img"_L1, "boot/initrd-"_L1 + name})};
        }
    }
    std::ranges::sort(kernels, [](const auto &a, const auto &b) { return isOlderKernel(b.release, a.release); });
    return kernels;
}

bool isOlderKernel(const QString &release, const QString &than)
{
    return strverscmp(release.toUtf8().constData(), than.toUtf8().constData()) < 0;
}

bool isKernelRelease(const QString &text)
{
    static const QRegularExpression form(uR"(\A[0-9][\w.+~-]{0,63}\z)"_s);
    return text.contains(form);
}

std::optional<QString> grubFolder(const SystemRoot &root)
{
    return firstExisting(root, {u"boot/grub2"_s, u"boot/grub"_s});
}

std::optional<QString> loaderVariable(const SystemRoot &root, const QString &name)
{
    // The text is ASCII in UTF-16 and so reads without its NULs. One byte of the attributes before it is left.
    const auto text = root.text("sys/firmware/efi/efivars/"_L1 + name + "-4a67b082-0a4c-41cf-b6c7-440b29bb8c4f"_L1);
    return text ? std::optional(text->sliced(1)) : std::nullopt;
}

std::optional<QString> systemProgram(const SystemRoot &root, const QString &name)
{
    return firstExisting(root, {"usr/sbin/"_L1 + name, "usr/bin/"_L1 + name, "sbin/"_L1 + name, "bin/"_L1 + name});
}

bool isCommandLineInAFile(const SystemRoot &root)
{
    return root.exists(u"etc/kernel/cmdline"_s) || root.exists(u"usr/lib/kernel/cmdline"_s);
}

Status checkRunsSystemd(const SystemRoot &root)
{
    return root.exists(u"run/systemd/system"_s) ? Status() : notices::needsSystemd();
}

}
