// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/run.h"

namespace mitibench {

/// One run's result for one row, in logarithms.
struct Observation {
    QString run;
    QString boot; ///< Runs of unknown boots count as of one.
    double logValue = 0;
    QList<double> logSamples;
    std::optional<QDateTime> time;
    bool isInterleaved = true; ///< Whether its samples took turns with those of the other rows.
    std::optional<QString> partner; ///< The run whose samples were taken in pairs with these.
};

/// The runs of one configuration that have the row.
using Observations = QList<Observation>;

/// A side of a difference: +1 for the other and -1 for the baseline. An interaction has four.
struct Term {
    int sign = 1;
    Observations observations;
};

struct Contrast {
    RowKey key;
    QList<Term> terms;

    [[nodiscard]] double logRatio() const;
    [[nodiscard]] bool hasSamples() const;
    [[nodiscard]] bool hasSeveralBootsEach() const;
    /// Whether its two sides are those of one toggle.
    [[nodiscard]] bool isPaired() const;
    [[nodiscard]] bool isControl() const { return isControlTest(key.test); }
    [[nodiscard]] bool isInterleaved() const;
    /// Whether no side was measured wholly before another.
    [[nodiscard]] bool sidesAlternate() const;
};

/// As rates.
QList<double> samplesOf(const Observations &observations);
QMap<QString, double> meansByBoot(const Observations &observations);
/// Each boot weighs the same, however many runs it had.
double logValueOf(const Observations &observations);

}
