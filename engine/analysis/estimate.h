// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "figures.h"

namespace mitibench {

/// The one step that would narrow an interval most.
enum class Remedy { None, MoreSamples, MorePairs, MoreRuns, MoreBoots, IdleMachine, NameFigure };

constexpr auto idsOf(Remedy /*overload*/)
{
    return std::array{"none", "more-samples", "more-pairs", "more-runs", "more-boots", "idle-machine", "name-figure"};
}

struct Interval {
    double low = 0;
    double high = 0;
};

/// The variance of a logarithm, in two parts.
struct Noise {
    statistics::Variance own; ///< It averages out over rows, and each row is another chance of a false alarm from it.
    statistics::Variance common; ///< It moves alike rows together.

    [[nodiscard]] Noise times(double factor) const { return {own.times(factor), common.times(factor)}; }
};

/// How far a log ratio can be off.
struct Uncertainty {
    Noise noise;
    Influences influences{}; ///< No number of runs makes these smaller.
    Interval stretch; ///< What a guard saw: the figure may be off by anything in this range.

    void stretchOver(double shift) { stretch = {std::min(stretch.low, shift), std::max(stretch.high, shift)}; }
    /// Half the width of the interval, without the stretch. Each part misses with its own probability.
    [[nodiscard]] double margin(double ownAlpha = falseAlarmRate, double commonAlpha = falseAlarmRate) const;
    [[nodiscard]] double variance() const;
};

/// A ratio and how far it can be off, before any verdict.
struct Estimate {
    /// What shows that the figure misses a cost. Such a row is never "same".
    enum class Doubt { None, RareCost, LostTime, MeanDisagrees, Clock, FixedDuration };

    RowKey key;
    FigureKind kind = FigureKind::Mean;
    Bound bound = Bound::Unsliced;
    Design design = Design::Summaries;
    std::array<double, 4> logValues{}; ///< Of the contrast's terms, the baseline first.
    double logRatio = 0;
    std::optional<Uncertainty> uncertainty;
    Doubt doubt = Doubt::None;
    Remedy remedy = Remedy::MoreSamples;

    /// Of the log ratio. It needs an uncertainty.
    [[nodiscard]] Interval bounds(double ownAlpha = falseAlarmRate, double commonAlpha = falseAlarmRate) const;
};

using Weighted = QList<std::pair<double, Estimate>>;

/// What the parts' common noise is common to.
enum class Common { ToRows, ToNone };

/// The sum of the parts, each times its positive factor. It has an uncertainty only if they all have one.
Estimate sumOf(const Weighted &parts, Common common = Common::ToRows);
/// The same, with weights that are scaled to add up to 1.
Estimate meanOf(Weighted parts, Common common = Common::ToRows);

}
