// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/boot/notices.h"

namespace mitibench::notices {

// clang-format off
inline const NoticeOf<> noQuestion{"no-question", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "Choose a mitigation, another kernel, or both.")};
inline const NoticeOf<> tooManyQuestions{"too-many-questions", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "An itemised bill, or a list of parameters, is measured on one kernel and by itself.")};
inline const NoticeOf<QString> notAParameter{"not-a-parameter", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "“%1” is not one boot parameter that a guest can be measured with.")};
inline const NoticeOf<> bootNotDue{"boot-not-due", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "This boot is not the one that the experiment is waiting for.")};
inline const NoticeOf<> nothingToTurnOff{"nothing-to-turn-off", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The kernel reports no mitigation that is on, so there is nothing to turn off.")};
inline const NoticeOf<QString> notMitigated{"not-mitigated", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "No mitigation for %1 is on in this boot, so there is nothing to turn off.")};
inline const NoticeOf<QString> noOwnParameter{"no-own-parameter", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "On this machine, no boot parameter turns off the mitigation for %1 alone.")};
inline const NoticeOf<QString> alreadyOff{"already-off", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "This boot has %1 already, so both sides would be the same. Boot without that, and start again.")};
inline const NoticeOf<QString> cannotDiffer{"cannot-differ", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The kernel reports “%1”, which no parameter for that flaw changes. Both sides would be the same.")};
inline const NoticeOf<> noOlderKernel{"no-older-kernel", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "No older kernel was found. If there is one, name its release.")};
inline const NoticeOf<QString> notAnotherKernel{"not-another-kernel", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "“%1” is not the release of another kernel than the running one, as uname -r prints it.")};
inline const NoticeOf<> bootTooLong{"boot-too-long", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "One boot would measure for over an hour, which is the limit of the automatic way.")};
inline const NoticeOf<> storeNeedsLogin{"store-needs-login", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "Your saved runs are in a folder that may be locked until you log in.")};
inline const NoticeOf<qint64, QString> otherSideBooted{"other-side-booted", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "Boot %1 came up with another kernel or other parameters than planned: %2.")};
inline const NoticeOf<QString, QString> notInEffect{"not-in-effect", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The kernel %1 got %2, but does not report the mitigation as off. Measuring it would show nothing.")};
inline const NoticeOf<QString> protectionLost{"protection-lost", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The mitigation for %1 should be on in this boot, but the kernel reports it as off.")};
inline const NoticeOf<FactKeys> changedBetweenBoots{"changed-between-boots", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The machine is no longer as it was at the start: %1.")};
inline const NoticeOf<> plannedInOtherBoot{"planned-in-other-boot", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The machine has rebooted since this plan was made. Make it again.")};
inline const NoticeOf<> noExperiment{"no-experiment", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "No experiment is under way.")};
inline const NoticeOf<> bootNotMeasured{"boot-not-measured", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "No test gave a result in this boot.")};
inline const NoticeOf<QString> damagedExperiment{"damaged-experiment", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "%1 is damaged, or of a later Mitibench. Cancel the experiment to remove it; its runs stay.")};
// clang-format on

}
