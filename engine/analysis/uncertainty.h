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
};

/// For rows with several boots on each side, from the scatter between boots. One result for each row.
QList<Uncertainty> uncertaintyBetweenBoots(const QList<Contrast> &rows);

/// For a row with one boot on some side, from its samples and runs and from the other rows.
/// Absent where nothing shows any scatter, because nothing has two samples.
std::optional<Uncertainty> provisionalUncertainty(const Contrast &row, const QList<Contrast> &allRows);

}
