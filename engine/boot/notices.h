// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/notices.h"

namespace mitibench::notices {

// clang-format off
inline const NoticeOf<> needsNativePackage{"needs-native-package", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "This needs Mitibench installed from a native package, not the Flatpak or a build folder.")};
inline const NoticeOf<> needsSystemd{"needs-systemd", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "This needs a machine that runs systemd.")};
inline const NoticeOf<QString> otherLoader{"other-loader", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "This machine was not started by %1.")};
inline const NoticeOf<QString> grubCannotRevert{"grub-cannot-revert", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "GRUB's folder is on %1, where GRUB cannot clear a request for one boot. The machine would not return to its "
    "normal boot by itself.")};
inline const NoticeOf<QString> grubLacksOneShot{"grub-lacks-one-shot", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "%1 does not read custom.cfg, or does not clear a request for one boot.")};
inline const NoticeOf<> kexecUnavailable{"kexec-unavailable", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "kexec is not installed, or this kernel forbids it.")};
inline const NoticeOf<QString> noPlainEntry{"no-plain-entry", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "systemd-boot has no entry for %1 that takes another command line. A unified kernel image may ignore one.")};
inline const NoticeOf<> wouldBecomeDefault{"would-become-default", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "An added boot entry would become the default. Set a default in loader.conf that names your own entries only.")};
inline const NoticeOf<> otherBootRequested{"other-boot-requested", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "Something else has already chosen the next boot. Reboot first.")};
inline const NoticeOf<> inOneShotBoot{"in-one-shot-boot", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "This boot was made for an experiment. Reboot first, to get the normal one.")};
inline const NoticeOf<> experimentUnderWay{"experiment-under-way", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "An experiment is already under way on this machine. Let it finish, or cancel it.")};
inline const NoticeOf<QString, QString> kernelNotInstalled{"kernel-not-installed", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The kernel “%1” is not installed. These are: %2.")};
inline const NoticeOf<QString> refusedArgument{"refused-argument", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "mitibench-boot does not accept “%1”.")};
inline const NoticeOf<qint64> tooManyBoots{"too-many-boots", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "An experiment has from 1 to %1 boots.")};
inline const NoticeOf<QString> unsafeInstallation{"unsafe-installation", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "Others than root can change %1, so the program in it must not run as root at each boot.")};
inline const NoticeOf<QString> unsafeStore{"unsafe-store", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "Others than root can change %1, so root must not run an experiment from it. Run Mitibench as yourself, or with "
    "root's own home.")};
inline const NoticeOf<> ostreeSystem{"ostree-system", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "This system's boot entries belong to ostree, so Mitibench adds none.")};
inline const NoticeOf<> grubOnEfiPartition{"grub-on-efi-partition", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "This system keeps GRUB's menu on the EFI partition, where Mitibench adds no entry.")};
inline const NoticeOf<> sealedCommandLine{"sealed-command-line", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "This machine boots a unified kernel image under Secure Boot, which ignores parameters from the boot menu.")};
inline const NoticeOf<QString> editorDisabled{"editor-disabled", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "%1 turns off the editor of the boot menu, so no parameter can be typed there.")};
inline const NoticeOf<QString> wouldBeInherited{"would-be-inherited", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "A kernel that an update installs in a boot with mitigations off would keep them off for good here. Save your normal "
    "command line first: %1")};
inline const NoticeOf<QString> notInBootMenu{"not-in-boot-menu", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "This system's boot menu has only its two newest kernels, and not %1.")};
inline const NoticeOf<> oldSystemd{"old-systemd", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The entries of systemd-boot can be read only with systemd 251 or later.")};
inline const NoticeOf<QString> rebootRefused{"reboot-refused", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The experiment is cancelled, but mitigations are off until you reboot, and the system would not do that: %1")};
inline const NoticeOf<> experimentHere{"experiment-here", Concern::Aside, QT_TRANSLATE_NOOP("Notice",
    "A Mitibench experiment is under way. This machine reboots by itself, so keep no unsaved work on it.")};
inline const NoticeOf<> rebootIsNear{"reboot-is-near", Concern::Aside, QT_TRANSLATE_NOOP("Notice",
    "Mitibench is about to reboot this machine. Save your work.")};
inline const NoticeOf<QString> notAuthorized{"not-authorized", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "This needs an administrator's rights, which were not given. %1")};
inline const NoticeOf<QString, QString> toolFailed{"tool-failed", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "%1 failed: %2")};
inline const NoticeOf<qint64, QString> bootFailed{"boot-failed", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "Boot %1, of the kernel %2, did not come up. It is not tried again.")};
inline const NoticeOf<> experimentInterrupted{"experiment-interrupted", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "It was interrupted from outside, as by a power cut, a crash or another reboot.")};
inline const NoticeOf<QString> mitigationsAreOff{"mitigations-are-off", Concern::Aside, QT_TRANSLATE_NOOP("Notice",
    "Mitigations are OFF in this boot (%1). Run nothing that you do not trust until the machine has booted without that.")};
// clang-format on

}
