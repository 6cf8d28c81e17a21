// SPDX-License-Identifier: GPL-3.0-or-later
#include "verdicts.h"

#include "uncertainty.h"

#include <cmath>

namespace mitibench {
namespace {

constexpr double falseAlarmRate = 0.05;

/// In logarithms, for a row that is one of `chances` chances of a false alarm.
Interval logBounds(const Uncertainty &uncertainty, int chances)
{
    const double margin = std::hypot(statistics::margin(uncertainty.own, falseAlarmRate / chances),
                                     statistics::margin(uncertainty.shared, falseAlarmRate / std::min(chances, 2)));
    return {uncertainty.lowestCentre - margin, uncertainty.highestCentre + margin};
}

QMap<qsizetype, Uncertainty> uncertaintiesByRow(const QList<Contrast> &rows)
{
    QMap<qsizetype, Uncertainty> uncertainties;
    QList<qsizetype> positions;
    QList<Contrast> rebooted;
    for (qsizetype i = 0; i < rows.size(); ++i) {
        if (!rows[i].hasSamples()) {
            continue;
        }
        if (rows[i].hasSeveralBootsEach()) {
            positions << i;
            rebooted << rows[i];
        } else if (const auto uncertainty =
                       rows[i].isPaired() ? pairedUncertainty(rows[i]) : provisionalUncertainty(rows[i], rows)) {
            uncertainties[i] = *uncertainty;
        }
    }
    for (const Uncertainty &uncertainty : uncertaintyBetweenBoots(rebooted)) {
        uncertainties[positions.takeFirst()] = uncertainty;
    }
    return uncertainties;
}

/// Holm's step-down: each confirmed row lowers the bar for the rest.
void confirmChanges(QMap<qsizetype, Uncertainty> open, int families, QList<Change> &changes)
{
    for (qsizetype before = 0; before != open.size();) {
        before = open.size();
        for (const qsizetype row : open.keys()) {
            const Interval bounds = logBounds(open[row], static_cast<int>(open.size()) * families);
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
    return verdict ? verdict == direction : (direction == Verdict::Slower ? 1 - ratio : ratio - 1) > clearChange;
}

QList<Change> judge(const QList<Contrast> &rows, int families)
{
    QList<Change> changes;
    for (const Contrast &row : rows) {
        changes << Change{.ratio = std::exp(row.logRatio()),
                          .verdict = row.hasSamples() ? std::optional(Verdict::Unclear) : std::nullopt,
                          .isProvisional = !row.hasSeveralBootsEach() && !row.isPaired()};
    }
    const QMap<qsizetype, Uncertainty> uncertainties = uncertaintiesByRow(rows);
    confirmChanges(uncertainties, families, changes);
    for (const auto &[row, uncertainty] : uncertainties.asKeyValueRange()) {
        const Interval bounds = logBounds(uncertainty, 1);
        // Beyond a factor of e^100 the bound says nothing more, and would overflow.
        const Interval interval{std::exp(std::max(bounds.low, -100.0)), std::exp(std::min(bounds.high, 100.0))};
        changes[row].interval = interval;
        if (interval.low >= 1 - sameBand && interval.high <= 1 + sameBand) {
            changes[row].verdict = Verdict::Same;
        }
    }
    return changes;
}

}
