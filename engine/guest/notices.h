// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/notices.h"

namespace mitibench::notices {

// clang-format off
inline const NoticeOf<> guestsNotHere{"guests-not-here", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "Guests need an x86-64 machine, with Mitibench started on it and outside the Flatpak. Measure across reboots instead.")};
inline const NoticeOf<> qemuMissing{"qemu-missing", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "Guests need QEMU. Install qemu-system-x86 or qemu-kvm, or measure across reboots instead.")};
inline const NoticeOf<> kvmMissing{"kvm-missing", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "Guests need /dev/kvm, which is missing. Turn virtualisation on in the BIOS, or measure across reboots instead.")};
inline const NoticeOf<> kvmNotPermitted{"kvm-not-permitted", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "You may not use /dev/kvm. Run “sudo usermod -aG kvm $USER” and log in again, or measure across reboots instead.")};
inline const NoticeOf<QString, qint64> guestTooSlow{"guest-too-slow", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "Linux %1 did not come up in a guest within %2 s, as happens inside some virtual machines. Measure across reboots "
    "instead.")};
inline const NoticeOf<QString, QString> guestDidNotBoot{"guest-did-not-boot", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "Linux %1 did not come up in a guest, so measure across reboots instead. The last words were: “%2”")};
inline const NoticeOf<QString> guestDied{"guest-died", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The guest stopped answering. Its last words were: “%1”")};
inline const NoticeOf<QString> imageMissing{"image-missing", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "No image of the running kernel, %1, was found. Name one with --kernel, or measure across reboots instead.")};
inline const NoticeOf<QString> imageOnlyForRoot{"image-only-for-root", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "Only root can read %1. Allow yourself that with “sudo setfacl -m u:$USER:r %1”, or measure across reboots instead.")};
inline const NoticeOf<QString> notAKernelImage{"not-a-kernel-image", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "%1 is no image of an x86 kernel, such as vmlinuz or bzImage.")};
inline const NoticeOf<QString, QString> guestLacksHostFiles{"guest-lacks-host-files", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "A workload needs your files, which a guest with Linux %1 cannot mount (%2). Measure it across reboots instead.")};
inline const NoticeOf<QString> serviceNotInGuest{"service-not-in-guest", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "“%1” uses a running service, which a guest cannot reach. Start the service in the set-up.")};
// clang-format on

}
