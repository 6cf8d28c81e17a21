// SPDX-License-Identifier: GPL-3.0-or-later
#include "finding.h"

#include "comparison.h"

#include <set>

namespace mitibench {
namespace {

QList<Line> testsThatGo(Verdict direction, QList<Line> rows)
{
    rows.removeIf([direction](const Line &row) { return !row.change.goes(direction); });
    std::ranges::stable_sort(rows, {}, [](const Line &row) {
        return std::pair(row.name.key.isOverall(), -std::abs(row.estimate.logRatio));
    });
    return rows;
}

Finding::Kind kindOf(const Finding &finding, const QList<HostChange> &hosts)
{
    using enum Finding::Kind;
    if (!finding.failed.isEmpty()) {
        return Failed;
    }
    if (!finding.isJudged()) {
        return finding.areas.isEmpty() ? Unresolved : UnknownNoise;
    }
    QList<Change> changes(finding.clock ? 1 : 0, finding.clock.value_or(Change()));
    std::ranges::transform(finding.areas + finding.slower + finding.faster, std::back_inserter(changes), &Line::change);
    if (std::ranges::count(changes, Verdict::Slower, &Change::verdict) > 0
        || std::ranges::any_of(
            hosts, [&](const HostChange &host) { return host.side == finding.side && host.confirmedLoss > 0; })) {
        return Slower;
    }
    if (std::ranges::count(changes, Verdict::Faster, &Change::verdict) > 0) {
        return Faster;
    }
    changes.removeIf([](const Change &change) { return !change.interval; });
    return !changes.isEmpty()
            && std::ranges::all_of(changes, [](const Change &area) { return area.rulesOut(clearChange); })
        ? Bounded
        : Unresolved;
}

/// For the area that leaves the largest loss open.
std::optional<NextStep> nextStepFor(QList<Line> areas, int boots, double wanted)
{
    areas.removeIf([wanted](const Line &area) {
        return !area.change.verdict || area.change.verdict == Verdict::Slower || area.change.rulesOut(wanted);
    });
    if (areas.isEmpty()) {
        return std::nullopt;
    }
    const Estimate worst = std::ranges::min(areas, {}, [](const Line &area) {
                               return area.change.interval.value_or(Interval()).low;
                           }).estimate;
    if (!worst.uncertainty) {
        return NextStep{worst.remedy};
    }
    // A margin narrows with the root of the number of boots. At half the loss, it either shows it or rules it out.
    const double needed = boots * std::pow(worst.uncertainty->margin() / std::max(wanted / 2, 1e-4), 2);
    return NextStep{worst.remedy,
                    std::max({NextStep().boots, boots + 1, static_cast<int>(std::min(std::ceil(needed), 1e6))})};
}

}

Finding findingOf(const Comparison &comparison, qsizetype side, const Judged &judged, std::optional<Change> clock)
{
    Finding finding{.side = side,
                    .areas = judged.areas,
                    .slower = testsThatGo(Verdict::Slower, judged.rows),
                    .faster = testsThatGo(Verdict::Faster, judged.rows),
                    .clock = clock,
                    .tradeoff = tradeoffOf(comparison, side)};
    std::set<RowKey> failed;
    for (const Exclusion &exclusion : comparison.excluded) {
        if (exclusion.side == side && exclusion.isNewFailure && failed.insert({exclusion.test->key.test}).second) {
            finding.failed << *exclusion.test;
        }
    }
    if (comparison.isEmulated()) {
        return finding;
    }
    finding.kind = kindOf(finding, comparison.hosts);
    if (finding.kind == Finding::Kind::Unresolved || (comparison.gate && finding.kind != Finding::Kind::Failed)) {
        const auto bootsOf = [](const Configuration &one) { return one.bootCount() / one.runsByHost().size(); };
        const qsizetype boots =
            std::min(bootsOf(comparison.configurations[0]), bootsOf(comparison.configurations[side]));
        finding.nextStep = nextStepFor(finding.areas, std::max(1, static_cast<int>(boots)),
                                       std::min(clearChange, comparison.gate ? comparison.gate->threshold : 1));
    }
    return finding;
}

const Finding &leadingFinding(const Comparison &comparison)
{
    return *std::ranges::min_element(comparison.findings, {}, [](const Finding &finding) {
        return std::pair(finding.kind, -confirmedLossOf(finding.areas));
    });
}

}
