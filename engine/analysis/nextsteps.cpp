// SPDX-License-Identifier: GPL-3.0-or-later
#include "nextsteps.h"

#include "comparison.h"

namespace mitibench {
namespace {

/// Intervals narrow with the root of the number of boots. They must get well inside the band to say "same".
double bootsToSettle(const Comparison &comparison, const QList<Change> &unclear)
{
    QList<double> halfWidths;
    for (const Change &change : unclear) {
        halfWidths << (change.interval ? change.halfWidth() : 0);
    }
    const int boots = std::ranges::min(comparison.configurations, {}, &Configuration::bootCount).bootCount();
    return std::max(boots + 1.0, std::ceil(boots * std::pow(median(halfWidths) / (0.75 * sameBand), 2)));
}

}

QList<NextStep> nextStepsFor(const Comparison &comparison)
{
    QMap<Remedy, NextStep> byRemedy;
    QList<Change> needingBoots;
    for (const ComparisonRow &row : comparison.rows) {
        for (const Cell &cell : row.cells) {
            const Remedy remedy = cell.change.value_or(Change()).remedy;
            if (remedy != Remedy::None) {
                byRemedy[remedy].remedy = remedy;
                byRemedy[remedy].tests << (row.key.isOverall() ? TestNames() : TestNames{row.name});
                needingBoots << (remedy == Remedy::MoreBoots ? QList{*cell.change} : QList<Change>());
            }
        }
    }
    if (!needingBoots.isEmpty() && std::ranges::none_of(needingBoots, &Change::isProvisional)
        && comparison.hosts.isEmpty()) {
        byRemedy[Remedy::MoreBoots].boots = static_cast<int>(std::min(bootsToSettle(comparison, needingBoots), 1e6));
    }
    QList<NextStep> steps = byRemedy.values();
    std::ranges::stable_sort(steps, std::greater(), [](const NextStep &step) { return step.tests.size(); });
    if (steps.size() == 1) {
        steps.first().tests.clear();
    } else {
        steps.removeIf([](const NextStep &step) { return step.tests.isEmpty(); });
    }
    return steps;
}

}
