// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/notices.h"

namespace mitibench::notices {

// clang-format off
inline const NoticeOf<QString, QString> programMissing{"program-missing", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "Cannot start %1: %2")};
inline const NoticeOf<> alreadyMeasuring{"already-measuring", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "Another Mitibench is measuring. A second run would spoil both, so wait for it or cancel it.")};
inline const NoticeOf<QString> rescued{"rescued", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "What was finished is saved in %1 instead. Import it from there.")};
inline const NoticeOf<QString> notRescued{"not-rescued", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "What was finished could not be saved in %1 either. The last samples are not saved.")};
inline const NoticeOf<QString> workloadFailed{"workload-failed", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The test stopped on an error: %1")};
inline const NoticeOf<QString> wrongResult{"wrong-result", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The test computed a wrong result (%1).")};
inline const NoticeOf<QString, QString> noResult{"no-result", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "%1 ended without a result: %2")};
inline const NoticeOf<qint64> timedOut{"timed-out", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The test gave no answer within %1 s and was stopped.")};
inline const NoticeOf<QString> killed{"killed", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "%1 was killed, by somebody or by the kernel for lack of memory.")};
inline const NoticeOf<QString> stopped{"stopped", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "%1 was paused by a signal, which spoils the sample.")};
inline const NoticeOf<qint64, qint64, qint64> doesNotFit{"does-not-fit", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "N = %1 needs %2 MiB of memory, but only %3 MiB is free. Choose a smaller size.")};
inline const NoticeOf<QString> notSwitched{"not-switched", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The mitigation did not switch (%1).")};
inline const NoticeOf<QString, QString> switchFailed{"switch-failed", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The command of %1 failed, so check which state the machine is in: %2")};
inline const NoticeOf<QString, FactKeys> switchedUnalike{"switched-unalike", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The command of %1 did not bring the machine back to the state of its first time: %2.")};
inline const NoticeOf<QString> needsKvm{"needs-kvm", Concern::Skip, QT_TRANSLATE_NOOP("Notice",
    "It needs a virtual machine of its own, which KVM did not give (%1).")};
inline const NoticeOf<qint64, QString> commandFailed{"command-failed", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The command exited with status %1. The end of its output: “%2”")};
inline const NoticeOf<qint64, QString> commandTimedOut{"command-timed-out", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The command was stopped at its time limit of %1 s. The end of its output: “%2”")};
inline const NoticeOf<QString> lacksInstruction{"lacks-instruction", Concern::Skip, QT_TRANSLATE_NOOP("Notice",
    "This CPU does not have %1, or it is turned off.")};
inline const NoticeOf<> needsTwoCpus{"needs-two-cpus", Concern::Skip, QT_TRANSLATE_NOOP("Notice",
    "It needs two CPUs, but only one can be used.")};
inline const NoticeOf<> sanitized{"sanitized", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The tests were built with a sanitizer, so these numbers are invalid.")};
inline const NoticeOf<> samplesShortened{"samples-shortened", Concern::Missing, QT_TRANSLATE_NOOP("Notice",
    "Samples were cut to under a third of their length to keep the time limit. A longer preset avoids that.")};
inline const NoticeOf<TestNames> suspendDiscarded{"suspend-discarded", Concern::Aside, QT_TRANSLATE_NOOP("Notice",
    "The machine was suspended during a sample of %1. That sample was discarded and taken again.")};
inline const NoticeOf<qint64> sizeSkipped{"size-skipped", Concern::Aside, QT_TRANSLATE_NOOP("Notice",
    "LINPACK at N = %1 was left out: it would not fit the preset's time on this machine.")};
inline const NoticeOf<qint64, qint64> blasHasFewThreads{"blas-has-few-threads", Concern::Unlike, QT_TRANSLATE_NOOP("Notice",
    "LINPACK uses only %1 of %2 CPUs, because this OpenBLAS is built for no more threads. Install its threaded build, "
    "such as libopenblas0-pthread or openblas-threads.")};
inline const NoticeOf<qint64, qint64> threadsConfined{"threads-confined", Concern::Unlike, QT_TRANSLATE_NOOP("Notice",
    "In a LINPACK trial, %1 threads got only %2 of the CPUs, so its score is too low. Other programs were in the way, or "
    "something bound the threads.")};
inline const NoticeOf<> sleepNotHeldOff{"sleep-not-held-off", Concern::Aside, QT_TRANSLATE_NOOP("Notice",
    "Sleep could not be held off: neither the desktop portal nor logind granted it. If this machine suspends by itself, "
    "turn that off while it measures.")};
inline const NoticeOf<> runVanished{"run-vanished", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The run has ended, but its file is gone. Something removed it while it was measured.")};
inline const NoticeOf<> procHidden{"proc-hidden", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "/proc is not mounted, or is hidden from Mitibench. Measuring needs it.")};
inline const NoticeOf<> commandInSandbox{"command-in-sandbox", Concern::Aside, QT_TRANSLATE_NOOP("Notice",
    "Your commands run inside the Flatpak sandbox, with its programs and files and not the host's.")};
inline const NoticeOf<QString> nothingToResume{"nothing-to-resume", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "“%1” was not interrupted, so there is nothing to finish.")};
inline const NoticeOf<QString> resumedWithoutPlan{"resumed-without-plan", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "“%1” was saved without its plan, so it cannot be finished. Measure again.")};
inline const NoticeOf<QString> resumedInOtherBoot{"resumed-in-other-boot", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "“%1” is of another boot or machine, so it cannot be finished here. Measure again.")};
inline const NoticeOf<QString, FactKeys> changedSinceStart{"changed-since-start", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "“%1” cannot be finished, because this has changed since it started: %2.")};
inline const NoticeOf<QString> testsChangedSinceStart{"tests-changed-since-start", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "“%1” cannot be finished, because another version of Mitibench started it. Measure again.")};
inline const NoticeOf<TestNames> commandLeftWork{"command-left-work", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The command “%1” ended while work that it had started went on, and that work is not timed. /bin/sh takes "
    "“&>” for “&”: write “>FILE 2>&1”, or end the command with “wait”.")};
inline const NoticeOf<TestNames> commandAsShortAsShell{"command-as-short-as-shell", Concern::Unlike, QT_TRANSLATE_NOOP("Notice",
    "The command “%1” takes hardly longer than the start of /bin/sh, which is timed with it. Give it more work.")};
inline const NoticeOf<QString, qint64, QString> hookFailed{"hook-failed", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "Its %1 command exited with status %2. The end of its output: “%3”")};
inline const NoticeOf<TestNames, QString> cleanupFailed{"cleanup-failed", Concern::Aside, QT_TRANSLATE_NOOP("Notice",
    "The cleanup of “%1” failed, so its server may still run. The end of its output: “%2”")};
inline const NoticeOf<QString> figureNotPrinted{"figure-not-printed", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The pattern of the figure matches nothing in the output, which ends: “%1”")};
inline const NoticeOf<QString> figureNotANumber{"figure-not-a-number", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The pattern of the figure found “%1”, which is no positive number such as 1234.5.")};
inline const NoticeOf<> figuresChanged{"figures-changed", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The command did not print the same kind of figure each time.")};
inline const NoticeOf<QString> figureIdTaken{"figure-id-taken", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "One of its figures would have the id %1, which another command has. Rename that one.")};
inline const NoticeOf<QString, QString> badPattern{"bad-pattern", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "“%1” is no regular expression: %2")};
inline const NoticeOf<QString> patternWithoutGroup{"pattern-without-group", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The pattern “%1” needs parentheses around the figure, as in “([0-9.]+) orders”.")};
inline const NoticeOf<QString> noSuchService{"no-such-service", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "“%1” is neither the pid nor the systemd unit of a running program.")};
inline const NoticeOf<TestNames> serviceNotSwitched{"service-not-switched", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The toggle does not reach the running service of “%1”, so its cost there is not measured. Start the service in "
    "the set-up.")};
inline const NoticeOf<QString> endedWhileWatched{"ended-while-watched", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "“%1” ended while it was watched. Watch it for fewer seconds.")};
inline const NoticeOf<> idleWhileWatched{"idle-while-watched", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "It used next to no CPU time while it was watched. Watch it under its usual load, or for longer.")};
// clang-format on

}
