// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/notices.h"

namespace mitibench::notices {

// clang-format off
inline const NoticeOf<> needsTwo{"needs-two", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "A comparison needs two configurations. Runs with the same label count as one.")};
inline const NoticeOf<> nothingEarlier{"nothing-earlier", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The machine has been measured in fewer than two configurations. Measure before and after an update, or name the "
    "runs to compare.")};
inline const NoticeOf<qint64> needsFour{"needs-four", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "A 2 × 2 needs four configurations, not %1.")};
inline const NoticeOf<> nothingInCommon{"nothing-in-common", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The runs share no test with the same copy count or LINPACK size. If a copy count is unknown, set it first.")};
inline const NoticeOf<TestNames> versionsDiffer{"versions-differ", Concern::Unlike, QT_TRANSLATE_NOOP("Notice",
    "Not comparable, because the test itself changed between two versions of Mitibench: %1.")};
inline const NoticeOf<TestNames> figuresDiffer{"figures-differ", Concern::Unlike, QT_TRANSLATE_NOOP("Notice",
    "Not comparable, because the sides scored it by different figures, such as its time and its rate: %1. Measure the "
    "earlier side again.")};
inline const NoticeOf<TestNames> commandsDiffer{"commands-differ", Concern::Unlike, QT_TRANSLATE_NOOP("Notice",
    "These commands have one name, but differ between the sides in their text or their folder: %1.")};
inline const NoticeOf<qint64, qint64> threadsDiffer{"threads-differ", Concern::Unlike, QT_TRANSLATE_NOOP("Notice",
    "LINPACK ran on %1 threads on one side and on %2 on the other.")};
inline const NoticeOf<QString> labelSplit{"label-split", Concern::Unlike, QT_TRANSLATE_NOOP("Notice",
    "The runs labelled “%1” differ in kernel, mitigations, notes, machine or method, or their copy count is "
    "unknown, so they are not pooled.")};
inline const NoticeOf<TestNames> missingTests{"missing-tests", Concern::Missing, QT_TRANSLATE_NOOP("Notice",
    "Left out, also from the overall figure, because a side has no result: %1.")};
inline const NoticeOf<QString> missingCopies{"missing-copies", Concern::Missing, QT_TRANSLATE_NOOP("Notice",
    "Left out because only one side has them: the results with copy count %1.")};
inline const NoticeOf<TestNames> failedInPool{"failed-in-pool", Concern::Missing, QT_TRANSLATE_NOOP("Notice",
    "Failed in some of the runs, which are left out for it: %1.")};
inline const NoticeOf<TestNames> fragmentLeftOut{"fragment-left-out", Concern::Missing, QT_TRANSLATE_NOOP("Notice",
    "A run that was cancelled early has too few samples, and is left out for: %1.")};
inline const NoticeOf<QString> unpairedHosts{"unpaired-hosts", Concern::Missing, QT_TRANSLATE_NOOP("Notice",
    "Left out because only one side has them: the machines %1.")};
inline const NoticeOf<> otherMachines{"other-machines", Concern::Unlike, QT_TRANSLATE_NOOP("Notice",
    "The sides have no machine in common, so each machine counts as a boot. A loss on one of them can be missed.")};
inline const NoticeOf<> differentMachines{"different-machines", Concern::Unlike, QT_TRANSLATE_NOOP("Notice",
    "The sides have different host names. Two machines can differ by more than any update costs.")};
inline const NoticeOf<QString> sharedHostName{"shared-host-name", Concern::Unlike, QT_TRANSLATE_NOOP("Notice",
    "Several machines were measured at the same time under the name %1, so a loss on one of them can be missed. "
    "Give each a host name of its own.")};
inline const NoticeOf<QString, qint64> labelReused{"label-reused", Concern::Missing, QT_TRANSLATE_NOOP("Notice",
    "The label “%1” stands for its runs of the latest pair. Its other runs, which differ from those, are left out: %2.")};
inline const NoticeOf<QString> newerRunsLeftOut{"newer-runs-left-out", Concern::Unlike, QT_TRANSLATE_NOOP("Notice",
    "“%1” has been measured again on another kernel or firmware, and the other side has not. This is the answer for "
    "the update before that.")};
inline const NoticeOf<TestNames> skippedOnBothSides{"skipped-on-both-sides", Concern::Aside, QT_TRANSLATE_NOOP("Notice",
    "Cannot run on either side: %1.")};
inline const NoticeOf<> noQuietPeak{"no-quiet-peak", Concern::Missing, QT_TRANSLATE_NOOP("Notice",
    "A run never had a CPU core to itself for long enough, as under an emulator or on a crowded host. Its tests "
    "have no steady figure, so they are judged by their plain averages.")};
inline const NoticeOf<> peaksDiffer{"peaks-differ", Concern::Unexpected, QT_TRANSLATE_NOOP("Notice",
    "The reference loops themselves ran at another speed on the two sides, as with another CPU or a change to "
    "SMT, STIBP or SSBD. So the tests are judged by their plain averages.")};
inline const NoticeOf<> noReferenceLoops{"no-reference-loops", Concern::Missing, QT_TRANSLATE_NOOP("Notice",
    "Mitibench has no reference loops for this kind of CPU, so the tests are judged by their plain averages.")};
// clang-format on

}
