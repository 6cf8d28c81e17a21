// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/digest.h"

namespace mitibench {

/// What a result's test did, as far as that can change under one id.
struct Work {
    explicit Work(const TestResult &result = {});

    std::optional<int> version;
    QStringList command; ///< A user's: its texts, its folder and its figure's pattern.
    QStringList figure; ///< What it was scored by: the name and the unit.

    [[nodiscard]] bool isOtherVersionOf(const Work &other) const
    {
        return version && other.version && version != other.version;
    }
};

std::shared_ptr<const RowDigest> emptyRowDigest();

/// One run's result for one row, in logarithms.
struct Observation {
    QString run;
    QString boot; ///< Runs of unknown boots count as of one.
    double logValue = 0;
    QList<double> logSamples;
    std::optional<QDateTime> time;
    std::optional<QString> partner; ///< The run whose samples were taken in pairs with these.
    std::shared_ptr<const RowDigest> digest = emptyRowDigest();
    std::optional<double> logMemoryTime; ///< The run's usual reading of the memory reference.
    bool isWholeMachine = false; ///< It stands for all runs of one machine of a fleet, whose name `run` and `boot` are.
    bool isInterleaved = true; ///< Whether its samples took turns with those of the other rows.
    bool wasCrowded = false;
    bool isPrinted = false; ///< By a command.
    bool isLatency = false;
    bool isTimeConfirmed = false; ///< The user has said that its command's time is the work.
};

/// The runs of one configuration that have the row.
using Observations = QList<Observation>;

/// A side of a difference: +1 for the other and -1 for the baseline. An interaction has four.
struct Term {
    int sign = 1;
    Observations observations;
};

/// What a row's sides consist of, which decides how far its ratio can be off.
enum class Design {
    Summaries, ///< A side has no samples.
    OneBoot, ///< On some side.
    SeveralBoots,
    Toggle, ///< Samples in pairs.
    ByMachine, ///< The same machines on every side.
};

struct Contrast {
    Contrast(RowKey row, QList<Term> sides);

    RowKey key;
    QList<Term> terms;
    Design design;
    double logRatio = 0;

    [[nodiscard]] const Observations &base() const { return terms.first().observations; }
    [[nodiscard]] const Observations &other() const { return terms.last().observations; }
    /// Of all terms, in their order.
    [[nodiscard]] Observations all() const;
    [[nodiscard]] bool isControl() const { return key.spec().role == TestRole::Control; }
    [[nodiscard]] bool isInterleaved() const;
    /// Whether its command's time would be the same whatever the machine did.
    [[nodiscard]] bool isOfFixedDuration() const;
    /// Whether no side was measured wholly before another.
    [[nodiscard]] bool sidesAlternate() const;
};

/// One row of one side against the baseline.
struct Series {
    Contrast contrast;
    TestName name;
    Unit unit;
    std::optional<double> baseline; ///< Of UnixBench's index.
    QList<RowKey> parts; ///< For an overall row: what it is the geometric mean of, on both sides alike.

    std::optional<int> otherCopies; ///< Those of the key, but for LINPACK on other threads.
    QString command; ///< The id of the command that it is a figure of.
};

/// As rates.
QList<double> samplesOf(const Observations &observations);
QMap<QString, double> meansByBoot(const Observations &observations);
/// Each boot weighs the same, however many runs it had.
double logValueOf(const Observations &observations);

}
