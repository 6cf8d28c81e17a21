// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/result.h"
#include "engine/system/systemroot.h"

#include <QMap>

namespace mitibench {

/// How an experiment gets its boots. In the guided way the user makes them, and guests leave the machine running.
enum class BootWay { Guided, Grub, SystemdBoot, Kexec, Guest };
constexpr auto idsOf(BootWay /*overload*/)
{
    return std::array{"guided", "grub", "systemd-boot", "kexec", "guest"};
}
inline constexpr std::array automaticWays{BootWay::Grub, BootWay::SystemdBoot, BootWay::Kexec};

/// Where the partition with loader/entries may be mounted.
inline constexpr std::array loaderPartitions{"/boot"_L1, "/efi"_L1, "/boot/efi"_L1};

struct InstalledKernel {
    QString release;
    QString image; ///< From the root, as is the initrd.
    std::optional<QString> initrd;
};

/// What anyone can read of how a machine boots.
struct BootSetup {
    QStringList kernels; ///< The newest first. Empty where they cannot be seen, as in a sandbox.
    std::optional<BootWay> loader; ///< The one that started it, of those that we know.
    QMap<QString, Notice> obstacles; ///< By the id of each way that cannot be used.
    bool hasEncryptedDisk = false;
    std::optional<int> unprotectedBoot; ///< Its number, if an automatic experiment has mitigations off now.
    std::optional<Notice> fixedCommandLine; ///< Why no parameter can, or may, be added at the boot menu.
    QStringList kernelsOutsideMenu;
    QMap<QString, QString> images; ///< By release. Only of this machine.

    [[nodiscard]] Status check(BootWay way) const;
    /// Never kexec, which skips the firmware and so has to be asked for.
    [[nodiscard]] BootWay usualWay() const { return loader.value_or(BootWay::Grub); }
};

BootSetup readBootSetup(const SystemRoot &root);
/// The newest first.
QList<InstalledKernel> readKernels(const SystemRoot &root);
bool isOlderKernel(const QString &release, const QString &than);
/// Whether it is a name that a kernel can have, which no boot loader reads as anything else.
bool isKernelRelease(const QString &text);

/// From the root. Absent without GRUB.
std::optional<QString> grubFolder(const SystemRoot &root);
/// The value of one of systemd-boot's EFI variables.
std::optional<QString> loaderVariable(const SystemRoot &root, const QString &name);
/// System programs are in folders that a user's PATH may lack. Absent if it is not installed.
std::optional<QString> systemProgram(const SystemRoot &root, const QString &name);
/// Unless it is, kernel-install and its kin give a new kernel the command line of the running boot.
bool isCommandLineInAFile(const SystemRoot &root);
Status checkRunsSystemd(const SystemRoot &root);

}
