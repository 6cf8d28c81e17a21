// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ids.h"

#include <QStringList>

namespace mitibench {

/// Warnings are shown in this order, the gravest first.
enum class NoticeCode {
    // Errors
    CannotRead,
    CannotWrite,
    DamagedRun,
    NewerFormat,
    MisplacedRun,
    NoSuchRun,
    NoSuchSavedRun,
    ProgramMissing,
    NeedsTwo,
    NeedsFour,
    NothingInCommon,
    BadNote,
    ChartNeedsDesktop,
    NothingToChart,
    ImageTooSmall,
    ImageTooLarge,
    NoJapaneseFont,
    AlreadyMeasuring,
    StillMeasured,
    FileInTheWay,
    Rescued,
    NotRescued,
    BeyondLimits,
    IdTaken,
    RunTooLarge,
    TooLarge,
    NotText,
    NothingUsable,
    NoResults,
    UnsupportedVersion,
    AmbiguousTable,
    AmbiguousNumber,
    OnlyEvidence,
    NoEvidence,
    SeveralStates,
    OtherKernel,
    CopiesTaken,
    CopiesKnown,
    SwitchAbsent,
    SwitchNotAffected,
    SwitchAlwaysOff,
    SwitchAlwaysOn,
    SwitchForced,
    // Why a test failed
    WorkloadFailed,
    WrongResult,
    NoResult,
    TimedOut,
    Killed,
    Stopped,
    ResidualFailed,
    DoesNotFit,
    ZeroResult,
    NotSwitched,
    CommandFailed,
    CommandTimedOut,
    // Why a test was skipped
    LacksInstruction,
    NeedsTwoCpus,
    // Warnings that bear on a comparison
    Sanitized,
    LegacyVersion,
    IndexMismatch,
    ResultMismatch,
    ScoreMismatch,
    RateMismatch,
    VersionsDiffer,
    CommandsDiffer,
    OnlyStibp,
    Confounded,
    ThreadsDiffer,
    KernelJump,
    LabelSplit,
    ErraticSamples,
    ErraticSamplesAlone,
    OneRowDominates,
    BusyWhileMeasuring,
    HighLoad,
    StealTime,
    OnBattery,
    ControlsMoved,
    Interaction,
    NothingDiffers,
    NothingDiffersInVm,
    EmptyBlock,
    CutOff,
    SkippedLine,
    TuningSweep,
    TakenAsResults,
    TakenAsIndices,
    MissingTests,
    MissingCopies,
    Incomplete,
    SamplesShortened,
    // Other warnings
    BusyAtStart,
    SuspendDiscarded,
    SizeSkipped,
    UnknownCopies,
    DerivedColumn,
    EvidenceLeftOut,
    AlreadySaved,
    TooLargeToImport,
    GateUndecided,
    CommandInSandbox,
    Count,
};

/// An error or a warning as data. It is put into words only for display, so it follows the language of the moment.
struct Notice {
    NoticeCode code = NoticeCode::DamagedRun;
    QStringList arguments;
    std::optional<int> line; ///< In the imported text, counted from 1.
    // What it is about, where that is not obvious. These two are not saved.
    std::optional<QString> subject; ///< A file or a configuration.
    std::optional<int> copies;

    bool operator==(const Notice &) const = default;
};

std::array<const char *, static_cast<std::size_t>(NoticeCode::Count)> idsOf(NoticeCode);
/// Untranslated, in the context "Notice", with %1, %2... for the arguments.
const char *sourceTextOf(NoticeCode code);

constexpr bool affectsComparisons(NoticeCode code)
{
    return code < NoticeCode::BusyAtStart;
}

constexpr bool isSkip(NoticeCode code)
{
    return code == NoticeCode::LacksInstruction || code == NoticeCode::NeedsTwoCpus;
}

/// "78.7%" for 0.787.
QString percentText(double ratio);

}
