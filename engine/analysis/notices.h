// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/notices.h"

namespace mitibench::notices {

// clang-format off
inline const NoticeOf<FactKeys> confounded{"confounded", Concern::Unlike, QT_TRANSLATE_NOOP("Notice",
    "The sides also differ in: %1. That alone can change the scores.")};
inline const NoticeOf<QString, QString> kernelJump{"kernel-jump", Concern::Unlike, QT_TRANSLATE_NOOP("Notice",
    "The kernel jumps from the %1 series to %2, so much more than mitigations changed.")};
inline const NoticeOf<TestNames, Decimal, Percent, Percent> erraticSamples{"erratic-samples", Concern::Erratic, QT_TRANSLATE_NOOP("Notice",
    "Samples of %1 differ %2-fold within one run. The overall figure is %3 with it and %4 without.")};
inline const NoticeOf<TestNames, Decimal> erraticSamplesAlone{"erratic-test", Concern::Erratic, QT_TRANSLATE_NOOP("Notice",
    "Samples of %1 differ %2-fold within one run, so their mean says little.")};
inline const NoticeOf<TestNames, Percent, Percent> oneRowDominates{"one-row-dominates", Concern::Erratic, QT_TRANSLATE_NOOP("Notice",
    "%1 dominates the overall figure: %2 with it, %3 without.")};
inline const NoticeOf<Decimal, qint64> busyWhileMeasuring{"busy-while-measuring", Concern::Disturbed, QT_TRANSLATE_NOOP("Notice",
    "The machine was busy: other programs used %1 of %2 CPUs during the run.")};
inline const NoticeOf<Decimal, QString> highLoad{"high-load", Concern::Disturbed, QT_TRANSLATE_NOOP("Notice",
    "The machine was busy at the start: load average %1 on %2 CPUs.")};
inline const NoticeOf<Percent> stealTime{"steal-time", Concern::Disturbed, QT_TRANSLATE_NOOP("Notice",
    "The hypervisor gave %1 of the CPU time to others during the run.")};
inline const NoticeOf<TestNames, Percent> controlsMoved{"controls-moved", Concern::Unexpected, QT_TRANSLATE_NOOP("Notice",
    "%1 hardly enters the kernel, yet is at %2. The machine drifted, or its clock or microcode changed.")};
inline const NoticeOf<Percent, Percent> interaction{"interaction", Concern::Unexpected, QT_TRANSLATE_NOOP("Notice",
    "The two changes interact: %1 is expected overall if they are independent, but %2 was measured.")};
inline const NoticeOf<QString, QString> nothingDiffers{"nothing-differs", Concern::Unexpected, QT_TRANSLATE_NOOP("Notice",
    "“%1” and “%2” have the same kernel, and nothing else that was recorded differs. Was the update applied?")};
inline const NoticeOf<QString, QString> nothingDiffersInVm{"nothing-differs-inside", Concern::Unexpected, QT_TRANSLATE_NOOP("Notice",
    "“%1” and “%2” have the same kernel, and nothing else that was recorded differs. If the change was outside, "
    "as on the host of a virtual machine, record it as a note, such as host-kernel=6.12.")};
inline const NoticeOf<> emulated{"emulated", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The guest was emulated. Its figures test Mitibench, and are no cost on any machine.")};
inline const NoticeOf<QString> guestDiffers{"guest-differs", Concern::Unexpected, QT_TRANSLATE_NOOP("Notice",
    "The guest has other mitigations than its host for %1, so it does not show what the host pays for that.")};
inline const NoticeOf<> incomplete{"incomplete", Concern::Missing, QT_TRANSLATE_NOOP("Notice",
    "The run did not finish, so it has fewer samples.")};
inline const NoticeOf<Percent> gateUndecided{"gate-undecided", Concern::Aside, QT_TRANSLATE_NOOP("Notice",
    "No slowdown of %1 or more is confirmed, but the runs cannot rule one out either.")};
inline const NoticeOf<Percent> gateTripped{"gate-tripped", Concern::Aside, QT_TRANSLATE_NOOP("Notice",
    "A slowdown of %1 or more is confirmed.")};
inline const NoticeOf<TestNames> gateFailed{"gate-failed-test", Concern::Aside, QT_TRANSLATE_NOOP("Notice",
    "The gate trips, because these tests fail only on the new side: %1.")};
inline const NoticeOf<QString> gateOpenOn{"gate-open-on-hosts", Concern::Aside, QT_TRANSLATE_NOOP("Notice",
    "The loss is not ruled out on these machines: %1.")};
inline const NoticeOf<Percent, TestNames> gateUnjudged{"gate-unjudged", Concern::Aside, QT_TRANSLATE_NOOP("Notice",
    "The gate passes, since no area lost %1. These tests are too noisy to rule that out one by one: %2.")};
inline const NoticeOf<QString> notOnNewKernel{"not-on-new-kernel", Concern::Aside, QT_TRANSLATE_NOOP("Notice",
    "These machines were not measured on the new kernel: %1.")};
inline const NoticeOf<QString> runningKernelNotCompared{"running-kernel-not-compared", Concern::Aside, QT_TRANSLATE_NOOP("Notice",
    "This machine now runs Linux %1, which is on neither side. Measure again to see what that costs.")};
inline const NoticeOf<QString> ofAnotherMachine{"of-another-machine", Concern::Aside, QT_TRANSLATE_NOOP("Notice",
    "This is the answer for %1, which was measured last, and not for this machine.")};
inline const NoticeOf<QString> newerRunUnreadable{"newer-run-unreadable", Concern::Misread, QT_TRANSLATE_NOOP("Notice",
    "The saved run %1 cannot be read, so this may not be the latest change. Repair or delete it, and measure again.")};
inline const NoticeOf<QString> hostsStandOut{"hosts-stand-out", Concern::Erratic, QT_TRANSLATE_NOOP("Notice",
    "These machines stand out from the others: %1.")};
inline const NoticeOf<TestNames> valueMismatch{"value-mismatch", Concern::Misread, QT_TRANSLATE_NOOP("Notice",
    "The saved value is used, but its samples give another: %1.")};
inline const NoticeOf<Percent> clockChanged{"clock-changed", Concern::Unlike, QT_TRANSLATE_NOOP("Notice",
    "The CPU ran at %1 of the baseline's clock. That is a change of its own, which new microcode or a power "
    "setting can cause.")};
inline const NoticeOf<Percent> guestClockChanged{"guest-clock-changed", Concern::Unexpected, QT_TRANSLATE_NOOP("Notice",
    "The CPU ran at %1 of the baseline's clock. A virtual machine's clock follows the load of its host, so steady "
    "results leave that out.")};
inline const NoticeOf<TestNames> rareCost{"rare-cost", Concern::Erratic, QT_TRANSLATE_NOOP("Notice",
    "These tests pay a cost that comes only now and then, more on one side than on the other. A steady figure "
    "leaves that out, so their intervals were widened: %1.")};
inline const NoticeOf<TestNames> lostTime{"lost-time", Concern::Erratic, QT_TRANSLATE_NOOP("Notice",
    "These tests stalled more on one side than on the other, and other programs and the hypervisor do not explain "
    "it. So their intervals were widened: %1.")};
inline const NoticeOf<TestNames> meanDisagrees{"mean-disagrees", Concern::Erratic, QT_TRANSLATE_NOOP("Notice",
    "The means of these tests changed by more than their steady figures did, so their intervals were widened: %1.")};
inline const NoticeOf<TestNames> fixedDuration{"fixed-duration", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "“%1” seems to run for a fixed time, whatever the machine does, so that time is not judged. Name the figure that "
    "it prints with --figure, or confirm with --timed that its time is the work.")};
inline const NoticeOf<TestNames> seemsFixed{"seems-fixed-duration", Concern::Aside, fixedDuration.text};
// clang-format on

}
