// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/notices.h"

namespace mitibench::notices {

// clang-format off
inline const NoticeOf<QString> badDestination{"bad-destination", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "“%1” is no destination for ssh. Give HOST, USER@HOST, ssh://USER@HOST:PORT, or a name from your ssh configuration.")};
inline const NoticeOf<> remoteInSandbox{"remote-in-sandbox", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The Flatpak has no network access. Measuring another machine needs Mitibench from a native package.")};
inline const NoticeOf<QString> unknownHostKey{"unknown-host-key", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "ssh does not know the host key of %1 yet. Run “ssh %1” once in a terminal, and check the fingerprint.")};
inline const NoticeOf<QString> changedHostKey{"changed-host-key", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The host key of %1 has changed, so it may be another machine. Ask its operator; “ssh %1” shows the details.")};
inline const NoticeOf<QString> loginRefused{"login-refused", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "%1 refused the login. Mitibench asks for no password: use a key that is in your agent, or a shared connection of ssh.")};
inline const NoticeOf<QString> hostTimedOut{"host-timed-out", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "%1 did not answer in time.")};
inline const NoticeOf<QString, QString> cannotConnect{"cannot-connect", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "Cannot connect to %1: %2")};
inline const NoticeOf<QString, QString> missingThere{"missing-there", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "Mitibench is not installed on %1. Install the package mitibench-cli %2 or later there.")};
inline const NoticeOf<QString, QString> tooOldThere{"too-old-there", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "Mitibench on %1 is too old for this. Install the package mitibench-cli %2 or later there.")};
inline const NoticeOf<QString> tooOldForPlan{"too-old-for-plan", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "Mitibench on %1 is too old for one of these tests, or for a workload's options. Update it there.")};
inline const NoticeOf<QString, QString> tooOldHere{"too-old-here", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "Mitibench on %1 is too new for this one. Install version %2 here too.")};
inline const NoticeOf<QString> linkLost{"link-lost", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The connection to %1 was lost.")};
inline const NoticeOf<QString, QString> linkLostInRun{"link-lost-in-run", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The connection to %1 was lost. The finished samples of the run %2 are saved there, and are fetched when you connect "
    "again. Until that machine reboots, the run can be resumed.")};
inline const NoticeOf<QString> badMessage{"bad-message", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The other end sent something that is damaged or beyond the limits (%1).")};
// clang-format on

}
