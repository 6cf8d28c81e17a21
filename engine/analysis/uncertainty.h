// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "series.h"
#include "statistics.h"

namespace mitibench {

/// How far a log ratio can be off. docs/comparison.md explains the method.
struct Uncertainty {
    /// The plain log ratio, and what it would be if all that the controls show were drift.
    double lowestCentre = 0;
    double highestCentre = 0;
    statistics::Variance own; ///< Each row is another chance of a false alarm from this part.
    statistics::Variance shared; ///< Moves all rows together, so it is one chance.

    /// Stretches the centres over what the ratio would be without that drift.
    void allowFor(double plain, double drift)
    {
        lowestCentre = std::min(lowestCentre, plain - drift);
        highestCentre = std::max(highestCentre, plain - drift);
    }
};

/// Of one sample, within its run.
statistics::Variance sampleScatter(const Contrast &row);
/// The log ratios that the controls show, and that may be mere drift.
QList<double> possibleDrifts(const Contrast &row, const QList<Contrast> &allRows);
QList<const Contrast *> controlsFor(const Contrast &row, const QList<Contrast> &allRows);

/// For rows with several boots on each side, from the scatter between boots. One result for each row.
QList<Uncertainty> uncertaintyBetweenBoots(const QList<Contrast> &rows);

/// Student's, from the differences within the pairs, which drift has no time to enter. Absent for a single pair.
std::optional<Uncertainty> pairedUncertainty(const Contrast &row);

/// For a row with one boot on some side, from its samples and runs and from the other rows.
/// Absent where nothing shows any scatter, because nothing has two samples.
std::optional<Uncertainty> provisionalUncertainty(const Contrast &row, const QList<Contrast> &allRows);

}
