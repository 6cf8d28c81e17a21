// SPDX-License-Identifier: GPL-3.0-or-later
#include "verdicts.h"

#include "uncertainty.h"

#include <cmath>

namespace mitibench {
namespace {

constexpr double falseAlarmRate = 0.05;
/// The tails of steady rows are heavier than Student's: at the nominal level, real runs raise too many false alarms.
constexpr int steadyCaution = 3;

/// In logarithms, for a row that is one of `chances` chances of a false alarm.
Interval logBounds(const Uncertainty &uncertainty, int chances)
{
    const double margin = std::hypot(statistics::margin(uncertainty.own, falseAlarmRate / chances),
                                     statistics::margin(uncertainty.shared, falseAlarmRate / std::min(chances, 2)));
    return {uncertainty.lowestCentre - margin, uncertainty.highestCentre + margin};
}

/// Holm (1979), "A simple sequentially rejective multiple test procedure": each confirmed row lowers the bar for the
/// rest.
void confirmChanges(QMap<qsizetype, Uncertainty> open, int families, QList<Change> &changes)
{
    for (qsizetype before = 0; before != open.size();) {
        before = open.size();
        for (const qsizetype row : open.keys()) {
            const int caution = changes[row].basis == Basis::Steady ? steadyCaution : 1;
            const Interval bounds = logBounds(open[row], static_cast<int>(open.size()) * families * caution);
            if (bounds.high < 0 || bounds.low > 0) {
                changes[row].verdict = bounds.high < 0 ? Verdict::Slower : Verdict::Faster;
                open.remove(row);
            }
        }
    }
}

}

bool Change::goes(Verdict direction) const
{
    constexpr double clearChange = 0.05;
    if (verdict) {
        return verdict == direction;
    }
    return direction == Verdict::Same ? std::abs(ratio - 1) <= sameBand
                                      : (direction == Verdict::Slower ? 1 - ratio : ratio - 1) > clearChange;
}

QList<Change> judge(const QList<Estimate> &rows, const Bar &bar)
{
    QList<Change> changes;
    QMap<qsizetype, Uncertainty> known;
    for (const Estimate &row : rows) {
        if (row.uncertainty) {
            known[changes.size()] = *row.uncertainty;
        }
        changes << Change{.ratio = std::exp(row.logRatio),
                          .verdict = row.design == Design::Summaries ? std::nullopt : std::optional(Verdict::Unclear),
                          .isProvisional = row.design == Design::Summaries || row.design == Design::OneBoot,
                          .basis = row.basis};
    }
    confirmChanges(known, bar.families, changes);
    for (const auto &[row, uncertainty] : known.asKeyValueRange()) {
        Change &change = changes[row];
        const Interval bounds = logBounds(uncertainty, 1);
        // Beyond a factor of e^100 the bound says nothing more, and would overflow.
        change.interval = {std::exp(std::max(bounds.low, -100.0)), std::exp(std::min(bounds.high, 100.0))};
        const bool counts = change.isConfirmed() && std::abs(rows[row].logRatio) >= -std::log(1 - bar.smallestChange);
        // In logarithms, so that swapping the sides keeps the verdict.
        if (!counts && rows[row].doubt == Estimate::Doubt::None
            && std::max(-bounds.low, bounds.high) <= std::log(1 + sameBand)) {
            change.verdict = Verdict::Same;
        }
    }
    for (qsizetype row = 0; row < rows.size(); ++row) {
        changes[row].remedy = changes[row].verdict == Verdict::Unclear ? rows[row].remedy : Remedy::None;
    }
    return changes;
}

}
