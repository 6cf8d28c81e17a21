// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "bootscatter.h"
#include "engine/selection/matchup.h"
#include "engine/selection/referencepair.h"
#include "verdicts.h"

namespace mitibench {

/// How rows are to be judged.
struct Judging {
    Bar bar;
    Basis sharpest = Basis::Steady;
    BootScatter boots;
};

/// A row on the sharpest basis that both sides have, and by its means alone.
struct RowEstimates {
    QList<Estimate> best;
    QList<Estimate> average;
    std::optional<Estimate> clock; ///< Only where its change is confirmed, and beyond the band of "same".
};

/// For the rows of one machine, or of machines that count as boots.
RowEstimates estimateRows(const QList<Series> &rows, const ReferencePair &references, const Judging &judging);

}
