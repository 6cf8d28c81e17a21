// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "notice.h"

namespace mitibench::notices {

// clang-format off
inline const NoticeOf<QString, QString> cannotRead{"cannot-read", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "Cannot read %1: %2")};
inline const NoticeOf<QString, QString> cannotWrite{"cannot-write", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "Cannot write to %1: %2")};
inline const NoticeOf<QString> badNote{"bad-note", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "A note must have the form KEY=VALUE, not “%1”.")};
inline const NoticeOf<QString> switchAbsent{"switch-absent", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "%1 cannot be switched: this kernel, or the sandbox, offers no control for it. On x86 it came with Linux 4.17 "
    "for SSBD and 4.20 for IBPB.")};
inline const NoticeOf<QString> switchNotAffected{"switch-not-affected", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "%1 cannot be switched: this CPU does not need it, so it costs nothing here.")};
inline const NoticeOf<QString, QString> switchAlwaysOff{"switch-always-off", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "%1 cannot be switched: it is off for all processes, by a boot parameter or because the CPU, its microcode or "
    "the hypervisor does not offer it. Where it is offered, booting with %2 makes it switchable.")};
inline const NoticeOf<QString, QString> switchAlwaysOn{"switch-always-on", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "%1 cannot be switched: it is on for all processes. Booting with %2 makes it switchable, but leaves programs "
    "unprotected unless they ask for it.")};
inline const NoticeOf<QString, QString> switchForced{"switch-forced", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "%1 cannot be switched: it is locked on for this process, as by the seccomp filter of a container or Flatpak. "
    "Start Mitibench outside that, or boot with %2.")};
inline const NoticeOf<qint64> residualFailed{"residual-failed", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The solution at N = %1 failed its residual check, so its speed is not scored.")};
inline const NoticeOf<> onlyStibp{"only-stibp", Concern::Unlike, QT_TRANSLATE_NOOP("Notice",
    "IBPB is fixed on this machine, so only STIBP is switched.")};
inline const NoticeOf<QString> failedRequests{"failed-requests", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The output reports failed requests, so its speed is no result: “%1”")};
inline const NoticeOf<QString> pidDoesNotLast{"pid-does-not-last", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "“%1” names its service by a pid, which a reboot changes. Give the name of its systemd unit.")};
// clang-format on

}
