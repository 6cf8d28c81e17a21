// SPDX-License-Identifier: GPL-3.0-or-later
#include "settled.h"

#include "comparison.h"

namespace mitibench {

bool isSettled(const QList<Configuration> &sides)
{
    if (std::ranges::any_of(sides, [](const Configuration &side) { return side.runs.size() < NextStep().boots; })) {
        return false;
    }
    const Result<Comparison> comparison = compare(sides);
    const auto isSharp = [](const Line &area) {
        return !area.change.interval
            || area.change.halfWidth() <= std::max(settledMargin, settledShare * std::abs(area.estimate.logRatio));
    };
    return !comparison || std::ranges::all_of(comparison->findings, [&](const Finding &finding) {
        return std::ranges::all_of(finding.areas, isSharp);
    });
}

}
