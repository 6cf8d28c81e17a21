// SPDX-License-Identifier: GPL-3.0-or-later
#include "notice.h"

#include <algorithm>

namespace mitibench {
namespace {

struct NoticeEntry {
    NoticeCode code;
    const char *id;
    const char *text;
};

using enum NoticeCode;

// clang-format off
constexpr std::array<NoticeEntry, static_cast<std::size_t>(Count)> noticeEntries{{
    {CannotRead, "cannot-read", QT_TRANSLATE_NOOP("Notice", "Cannot read %1: %2")},
    {CannotWrite, "cannot-write", QT_TRANSLATE_NOOP("Notice", "Cannot write to %1: %2")},
    {DamagedRun, "damaged-run", QT_TRANSLATE_NOOP("Notice", "%1 is a damaged Mitibench run file (%2).")},
    {NewerFormat, "newer-format", QT_TRANSLATE_NOOP("Notice",
        "%1 has format version %2, which is newer than this Mitibench reads. Update Mitibench.")},
    {MisplacedRun, "misplaced-run", QT_TRANSLATE_NOOP("Notice",
        "%1 is not named after the run in it. Import it instead of copying it here.")},
    {NoSuchRun, "no-such-run", QT_TRANSLATE_NOOP("Notice",
        "“%1” is not the id or label of a saved run, nor a file. “mitibench-cli list” shows the saved runs.")},
    {NoSuchSavedRun, "no-such-saved-run", QT_TRANSLATE_NOOP("Notice",
        "“%1” is not the id or label of a saved run. “mitibench-cli list” shows the saved runs.")},
    {ProgramMissing, "program-missing", QT_TRANSLATE_NOOP("Notice", "Cannot start %1: %2")},
    {NeedsTwo, "needs-two", QT_TRANSLATE_NOOP("Notice",
        "A comparison needs two configurations. Runs with the same label count as one.")},
    {NeedsFour, "needs-four", QT_TRANSLATE_NOOP("Notice", "A 2 × 2 needs four configurations, not %1.")},
    {NothingInCommon, "nothing-in-common", QT_TRANSLATE_NOOP("Notice",
        "The runs share no test with the same copy count or LINPACK size. If a copy count is unknown, set it first.")},
    {BadNote, "bad-note", QT_TRANSLATE_NOOP("Notice", "A note must have the form KEY=VALUE, not “%1”.")},
    {ChartNeedsDesktop, "chart-needs-desktop", QT_TRANSLATE_NOOP("Notice",
        "Charts are drawn by the desktop program, but %1 did not run: %2")},
    {NothingToChart, "nothing-to-chart", QT_TRANSLATE_NOOP("Notice",
        "The runs have nothing to show in this chart. Choose another kind, test or panel.")},
    {ImageTooSmall, "image-too-small", QT_TRANSLATE_NOOP("Notice",
        "%1 × %2 is too small to keep every row readable. That takes %3 × %4. Choose a larger size, the height to "
        "fit, or a single chart.")},
    {ImageTooLarge, "image-too-large", QT_TRANSLATE_NOOP("Notice",
        "A PNG of %1 × %2 pixels is too large. Choose a single chart, 1×, or SVG.")},
    {NoJapaneseFont, "no-japanese-font", QT_TRANSLATE_NOOP("Notice",
        "No Japanese font is installed. Install fonts-noto-cjk (Debian, Ubuntu), google-noto-sans-cjk-fonts (Fedora) "
        "or noto-fonts-cjk (Arch), and start Mitibench again.")},
    {AlreadyMeasuring, "already-measuring", QT_TRANSLATE_NOOP("Notice",
        "Another Mitibench is measuring. A second run would spoil both, so wait for it or cancel it.")},
    {StillMeasured, "still-measured", QT_TRANSLATE_NOOP("Notice",
        "The run %1 is still being measured. Try again when it has ended.")},
    {FileInTheWay, "file-in-the-way", QT_TRANSLATE_NOOP("Notice",
        "The run would replace %1, which cannot be opened. Move that file away, and import again.")},
    {Rescued, "rescued", QT_TRANSLATE_NOOP("Notice",
        "What was finished is saved in %1 instead. Import it from there.")},
    {NotRescued, "not-rescued", QT_TRANSLATE_NOOP("Notice",
        "What was finished could not be saved in %1 either. The last samples are not saved.")},
    {BeyondLimits, "beyond-limits", QT_TRANSLATE_NOOP("Notice",
        "The run is too large to be saved (%1). The limits are 1,000 notes, 256 different copy counts, 10,000 results, "
        "and 10,000 characters in a label, name or comment.")},
    {IdTaken, "id-taken", QT_TRANSLATE_NOOP("Notice",
        "The saved run “%1” has the same id, %2, but other results. Both are left as they are. To keep this one too, "
        "change the id in its file.")},
    {RunTooLarge, "run-too-large", QT_TRANSLATE_NOOP("Notice",
        "%1 is too large for a run: the limit is 256 MiB.")},
    {TooLarge, "too-large", QT_TRANSLATE_NOOP("Notice", "The input is too large: the limit is 64 MiB.")},
    {NotText, "not-text", QT_TRANSLATE_NOOP("Notice",
        "This is not a text file. Unpack it, or save it as text or CSV, to import its UnixBench or LINPACK results.")},
    {NothingUsable, "nothing-usable", QT_TRANSLATE_NOOP("Notice",
        "No results found. Looked for UnixBench reports, Intel LINPACK and HPL logs, tables with UnixBench test "
        "names, and Mitibench run files.")},
    {NoResults, "no-results", QT_TRANSLATE_NOOP("Notice",
        "This looks like a UnixBench, LINPACK or HPL log, but it is cut off or damaged: no result row can be read.")},
    {UnsupportedVersion, "unsupported-version", QT_TRANSLATE_NOOP("Notice",
        "%1 cannot be imported: its tests and baselines are not those of version 5.")},
    {AmbiguousTable, "ambiguous-table", QT_TRANSLATE_NOOP("Notice",
        "Cannot tell whether the table holds results or index values. Say which with --values results or "
        "--values index.")},
    {AmbiguousNumber, "ambiguous-number", QT_TRANSLATE_NOOP("Notice",
        "Cannot tell whether “%1” has decimals or thousands. Write the table without thousands separators, or "
        "give one number one decimal place.")},
    {OnlyEvidence, "only-evidence", QT_TRANSLATE_NOOP("Notice",
        "This holds mitigation evidence, but no UnixBench or LINPACK results. Attach it to a run: on the Saved runs "
        "page, or with “mitibench-cli edit RUN --attach FILE”.")},
    {NoEvidence, "no-evidence", QT_TRANSLATE_NOOP("Notice",
        "No separate mitigation evidence found. Looked for the output of spectre-meltdown-checker, lscpu, uname -a "
        "and grep over the vulnerabilities folder.")},
    {SeveralStates, "several-states", QT_TRANSLATE_NOOP("Notice",
        "The evidence describes more than one state of a machine. Attach only the part that belongs to the run.")},
    {OtherKernel, "other-kernel", QT_TRANSLATE_NOOP("Notice",
        "The evidence is from kernel %1, but the run is from %2.")},
    {CopiesTaken, "copies-taken", QT_TRANSLATE_NOOP("Notice",
        "The run already has results with copy count %1, so the unknown one must be another.")},
    {CopiesKnown, "copies-known", QT_TRANSLATE_NOOP("Notice", "The copy counts are known, and cannot be changed.")},
    {SwitchAbsent, "switch-absent", QT_TRANSLATE_NOOP("Notice",
        "%1 cannot be switched: this kernel, or the sandbox, offers no control for it. On x86 it came with Linux 4.17 "
        "for SSBD and 4.20 for IBPB.")},
    {SwitchNotAffected, "switch-not-affected", QT_TRANSLATE_NOOP("Notice",
        "%1 cannot be switched: this CPU does not need it, so it costs nothing here.")},
    {SwitchAlwaysOff, "switch-always-off", QT_TRANSLATE_NOOP("Notice",
        "%1 cannot be switched: it is off for all processes, by a boot parameter or because the CPU, its microcode or "
        "the hypervisor does not offer it. Where it is offered, booting with %2 makes it switchable.")},
    {SwitchAlwaysOn, "switch-always-on", QT_TRANSLATE_NOOP("Notice",
        "%1 cannot be switched: it is on for all processes. Booting with %2 makes it switchable, but leaves programs "
        "unprotected unless they ask for it.")},
    {SwitchForced, "switch-forced", QT_TRANSLATE_NOOP("Notice",
        "%1 cannot be switched: it is locked on for this process, as by the seccomp filter of a container or Flatpak. "
        "Start Mitibench outside that, or boot with %2.")},

    {WorkloadFailed, "workload-failed", QT_TRANSLATE_NOOP("Notice", "The test stopped on an error: %1")},
    {WrongResult, "wrong-result", QT_TRANSLATE_NOOP("Notice", "The test computed a wrong result (%1).")},
    {NoResult, "no-result", QT_TRANSLATE_NOOP("Notice", "%1 ended without a result: %2")},
    {TimedOut, "timed-out", QT_TRANSLATE_NOOP("Notice", "The test gave no answer within %1 s and was stopped.")},
    {Killed, "killed", QT_TRANSLATE_NOOP("Notice",
        "%1 was killed, by somebody or by the kernel for lack of memory.")},
    {Stopped, "stopped", QT_TRANSLATE_NOOP("Notice", "%1 was paused by a signal, which spoils the sample.")},
    {ResidualFailed, "residual-failed", QT_TRANSLATE_NOOP("Notice",
        "The solution at N = %1 failed its residual check, so its speed is not scored.")},
    {DoesNotFit, "does-not-fit", QT_TRANSLATE_NOOP("Notice",
        "N = %1 needs %2 MiB of memory, but only %3 MiB is free. Choose a smaller size.")},
    {ZeroResult, "zero-result", QT_TRANSLATE_NOOP("Notice", "%1 has a result of 0, which is not scored.")},
    {NotSwitched, "not-switched", QT_TRANSLATE_NOOP("Notice", "The mitigation did not switch (%1).")},
    {CommandFailed, "command-failed", QT_TRANSLATE_NOOP("Notice",
        "The command exited with status %1. The end of its output: “%2”")},
    {CommandTimedOut, "command-timed-out", QT_TRANSLATE_NOOP("Notice",
        "The command was stopped at its time limit of %1 s. The end of its output: “%2”")},
    {LacksInstruction, "lacks-instruction", QT_TRANSLATE_NOOP("Notice",
        "This CPU does not have %1, or it is turned off.")},
    {NeedsTwoCpus, "needs-two-cpus", QT_TRANSLATE_NOOP("Notice", "It needs two CPUs, but only one can be used.")},

    {Sanitized, "sanitized", QT_TRANSLATE_NOOP("Notice",
        "The tests were built with a sanitizer, so these numbers are invalid.")},
    {LegacyVersion, "not-comparable", QT_TRANSLATE_NOOP("Notice",
        "UnixBench %1 has its own tests and index, and is not comparable with version 5 or later.")},
    {IndexMismatch, "index-mismatch", QT_TRANSLATE_NOOP("Notice",
        "The index of %1 is printed as %2, but its result gives %3, which is used.")},
    {ResultMismatch, "result-mismatch", QT_TRANSLATE_NOOP("Notice",
        "%1 is %2 in the index table, but %3 in the results above it, which is used.")},
    {ScoreMismatch, "score-mismatch", QT_TRANSLATE_NOOP("Notice",
        "The score is printed as %1, but the results give %2, which is used.")},
    {RateMismatch, "rate-mismatch", QT_TRANSLATE_NOOP("Notice",
        "At N = %1 the log prints %2 GFLOPS, but its other figures give %3.")},
    {VersionsDiffer, "versions-differ", QT_TRANSLATE_NOOP("Notice",
        "Not comparable, because the test itself changed between two versions of Mitibench: %1.")},
    {CommandsDiffer, "commands-differ", QT_TRANSLATE_NOOP("Notice",
        "The sides ran another command, or in another folder, under one name: %1.")},
    {OnlyStibp, "only-stibp", QT_TRANSLATE_NOOP("Notice",
        "IBPB is fixed on this machine, so only STIBP is switched.")},
    {Confounded, "confounded", QT_TRANSLATE_NOOP("Notice",
        "The sides also differ in: %1. That alone can change the scores.")},
    {ThreadsDiffer, "threads-differ", QT_TRANSLATE_NOOP("Notice",
        "LINPACK ran on %1 threads on one side and on %2 on the other.")},
    {KernelJump, "kernel-jump", QT_TRANSLATE_NOOP("Notice",
        "The kernel jumps from the %1 series to %2, so much more than mitigations changed.")},
    {LabelSplit, "label-split", QT_TRANSLATE_NOOP("Notice",
        "The runs labelled “%1” differ in kernel, mitigations, notes, machine or method, or their copy count is "
        "unknown, so they are not pooled.")},
    {ErraticSamples, "erratic-samples", QT_TRANSLATE_NOOP("Notice",
        "Samples of %1 differ %2-fold within one run. The overall figure is %3 with it and %4 without.")},
    {ErraticSamplesAlone, "erratic-test", QT_TRANSLATE_NOOP("Notice",
        "Samples of %1 differ %2-fold within one run, so their mean says little.")},
    {OneRowDominates, "one-row-dominates", QT_TRANSLATE_NOOP("Notice",
        "%1 dominates the overall figure: %2 with it, %3 without. Measure that test again.")},
    {BusyWhileMeasuring, "busy-while-measuring", QT_TRANSLATE_NOOP("Notice",
        "The machine was busy: other programs used %1 of %2 CPUs during the run.")},
    {HighLoad, "high-load", QT_TRANSLATE_NOOP("Notice",
        "The machine was busy at the start: load average %1 on %2 CPUs.")},
    {StealTime, "steal-time", QT_TRANSLATE_NOOP("Notice",
        "The hypervisor gave %1 of the CPU time to others during the run.")},
    {OnBattery, "on-battery", QT_TRANSLATE_NOOP("Notice", "Running on battery power can lower the speed.")},
    {ControlsMoved, "controls-moved", QT_TRANSLATE_NOOP("Notice",
        "%1 hardly enters the kernel, yet is at %2. The machine drifted, or its clock or microcode changed.")},
    {Interaction, "interaction", QT_TRANSLATE_NOOP("Notice",
        "The two changes interact: %1 is expected overall if they are independent, but %2 was measured.")},
    {NothingDiffers, "nothing-differs", QT_TRANSLATE_NOOP("Notice",
        "“%1” and “%2” have the same kernel, and nothing else that was recorded differs. Was the update applied?")},
    {NothingDiffersInVm, "nothing-differs-inside", QT_TRANSLATE_NOOP("Notice",
        "“%1” and “%2” have the same kernel, and nothing else that was recorded differs. If the change was outside, "
        "as on the host of a virtual machine, record it as a note (--note host-kernel=…).")},
    {EmptyBlock, "empty-block", QT_TRANSLATE_NOOP("Notice",
        "The block with copy count %1 is empty. UnixBench 5.1.3 silently skips all tests if it exceeds 16.")},
    {CutOff, "cut-off", QT_TRANSLATE_NOOP("Notice", "The table is cut off here, so results may be missing.")},
    {SkippedLine, "skipped-line", QT_TRANSLATE_NOOP("Notice", "Skipped, though it looks like a result: “%1”")},
    {TuningSweep, "tuning-sweep", QT_TRANSLATE_NOOP("Notice",
        "The trials of one size have different settings. The value is their average, not the best.")},
    {TakenAsResults, "taken-as-results", QT_TRANSLATE_NOOP("Notice",
        "The table does not say what its numbers are. By their sizes they are results, and were read so.")},
    {TakenAsIndices, "taken-as-index", QT_TRANSLATE_NOOP("Notice",
        "The table does not say what its numbers are. By their sizes they are index values, and were read so.")},
    {MissingTests, "missing-tests", QT_TRANSLATE_NOOP("Notice",
        "Left out, also from the overall figure, because a side has no result: %1.")},
    {MissingCopies, "missing-copies", QT_TRANSLATE_NOOP("Notice",
        "Left out because only one side has them: the results with copy count %1.")},
    {Incomplete, "incomplete", QT_TRANSLATE_NOOP("Notice", "The run did not finish, so it has fewer samples.")},
    {SamplesShortened, "samples-shortened", QT_TRANSLATE_NOOP("Notice",
        "Samples were cut to under a third of their length to keep the time limit. A longer preset avoids that.")},

    {BusyAtStart, "busy-at-start", QT_TRANSLATE_NOOP("Notice",
        "The machine is busy at the start: other programs use %1 of %2 CPUs.")},
    {SuspendDiscarded, "suspend-discarded", QT_TRANSLATE_NOOP("Notice",
        "The machine was suspended during a sample of %1. That sample was discarded and taken again.")},
    {SizeSkipped, "size-skipped", QT_TRANSLATE_NOOP("Notice",
        "LINPACK at N = %1 was left out: it would not fit the preset's time on this machine.")},
    {UnknownCopies, "unknown-copies", QT_TRANSLATE_NOOP("Notice",
        "The copy count is not stated. Set it on the Saved runs page, or with --copies.")},
    {DerivedColumn, "derived-column", QT_TRANSLATE_NOOP("Notice",
        "The column “%1” holds ratios or differences, and was left out.")},
    {EvidenceLeftOut, "evidence-left-out", QT_TRANSLATE_NOOP("Notice",
        "This mitigation evidence was left out: it is of another kernel, or does not show which run it belongs to.")},
    {AlreadySaved, "already-saved", QT_TRANSLATE_NOOP("Notice", "Already saved as “%1”; no duplicate was made.")},
    {TooLargeToImport, "too-large-to-import", QT_TRANSLATE_NOOP("Notice",
        "The export is above 64 MiB, so it cannot be imported. Export fewer runs at a time, or copy their files "
        "from %1.")},
    {GateUndecided, "gate-undecided", QT_TRANSLATE_NOOP("Notice",
        "No slowdown of %1 or more is confirmed, but the runs cannot rule one out either.")},
    {CommandInSandbox, "command-in-sandbox", QT_TRANSLATE_NOOP("Notice",
        "Your commands run inside the Flatpak sandbox, with its programs and files and not the host's.")},
}};
// clang-format on

static_assert(std::ranges::adjacent_find(noticeEntries, std::ranges::greater_equal{}, &NoticeEntry::code)
                  == noticeEntries.end(),
              "one entry for each code, in order");

}

std::array<const char *, static_cast<std::size_t>(NoticeCode::Count)> idsOf(NoticeCode /*overload*/)
{
    std::array<const char *, noticeEntries.size()> ids{};
    std::ranges::transform(noticeEntries, ids.begin(), &NoticeEntry::id);
    return ids;
}

QString percentText(double ratio)
{
    return QString::number(100 * ratio, 'f', 1) + u'%';
}

const char *sourceTextOf(NoticeCode code)
{
    return noticeEntries[static_cast<std::size_t>(code)].text;
}

}
