// SPDX-License-Identifier: GPL-3.0-or-later
#include "comparison.h"

#include "audit.h"
#include "fleetestimate.h"
#include "twobytwo.h"

namespace mitibench {
namespace {

void addRow(QList<ComparisonRow> &ofKey, const Series &series, double baseValue, const Cell &cell, qsizetype side,
            qsizetype sides)
{
    const Observations &base = series.contrast.base();
    auto row = std::ranges::find_if(ofKey, [&](const ComparisonRow &other) {
        return other.parts == series.parts && other.cells.first().value == baseValue
            && logValueOf(other.cells.first().observations) == logValueOf(base);
    });
    if (row == ofKey.end()) {
        row = ofKey.insert(
            row, {series.contrast.key, series.name, series.unit, series.baseline, QList<Cell>(sides), series.parts});
        row->cells.first() = {base, row->key.copies, baseValue};
    }
    row->cells[side] = cell;
}

void judgeMatchups(Comparison &comparison, const Selection &selection, const Judging &judging)
{
    QMap<RowKey, QList<ComparisonRow>> byKey;
    SideEstimates bestBySide;
    QMap<qsizetype, HostEstimates> hostsBySide;
    for (const auto &[side, matchup] : selection.matchups.asKeyValueRange()) {
        const MatchupEstimates estimates = estimateRows(matchup, judging);
        bestBySide[side] = estimates.best;
        hostsBySide[side] = estimates.byHost;
        const QList<Change> changes = judge(estimates.best, judging.bar);
        const QList<Change> byMean = judge(estimates.average, judging.bar);
        for (qsizetype i = 0; i < changes.size(); ++i) {
            const Series &row = matchup.rows[i];
            const Estimate &best = estimates.best[i];
            const Cell cell{row.contrast.other(), row.otherCopies, std::exp(best.logBase + best.logRatio),
                            changes[i],           byMean[i],       best.doubt,
                            best.isInCycles};
            addRow(byKey[row.contrast.key], row, std::exp(best.logBase), cell, side, selection.configurations.size());
        }
        if (estimates.clock) {
            comparison.clocks[side] = judge({*estimates.clock}).first();
        }
    }
    for (const QList<ComparisonRow> &ofKey : std::as_const(byKey)) {
        comparison.rows << ofKey;
    }
    for (const auto &[side, matchup] : selection.matchups.asKeyValueRange()) {
        judgeHosts(comparison, matchup, side, hostsBySide.take(side), judging.bar);
    }
    comparison.twoByTwo = analyseTwoByTwo(selection, bestBySide);
}

}

std::optional<double> Cell::mean() const
{
    return observations.isEmpty() ? std::nullopt : std::optional(std::exp(logValueOf(observations)));
}

std::optional<double> ComparisonRow::index(std::optional<double> value) const
{
    return key.test == indexId ? value : TestResult{.value = value, .baseline = baseline}.index();
}

QList<QList<ComparisonRow>> Comparison::panels() const
{
    QList<QList<ComparisonRow>> panels;
    for (const QList<ComparisonRow> &panel : panelsOf(rows, &ComparisonRow::key)) {
        const RowKey &key = panel.first().key;
        const RowKey previous = panels.isEmpty() ? RowKey{indexId} : panels.last().last().key;
        const bool staysTogether =
            isPaired && key.copies == previous.copies && key.group() < TestGroup::Sweep && !previous.isOverall();
        (staysTogether ? panels.last() : panels.emplace_back()) << panel;
    }
    return panels;
}

QList<ComparisonRow> Comparison::rowsOf(qsizetype side) const
{
    QList<ComparisonRow> own = rows;
    own.removeIf([side](const ComparisonRow &row) { return !row.cells[side].change; });
    return own;
}

std::optional<SwitchSetting> Comparison::toggled() const
{
    const std::optional<Pairing> &pairing = configurations.last().runs.first().pairing;
    return pairing && isPaired ? std::optional(pairing->setting) : std::nullopt;
}

QList<Change> Comparison::allChanges() const
{
    QList<Change> changes;
    for (qsizetype side = 1; side < configurations.size(); ++side) {
        for (const ComparisonRow &row : rowsOf(side)) {
            changes << *row.cells[side].change;
        }
    }
    return changes;
}

Result<Comparison> compare(const QList<Configuration> &configurations, const CompareOptions &options)
{
    const Result<Selection> selection = select(configurations, options.layout);
    if (!selection) {
        return selection.error();
    }
    // A loss that trips the gate is never called "same".
    const Bar bar{static_cast<int>(selection->matchups.size()),
                  std::min(smallestChange, options.gateThreshold.value_or(1))};
    const Judging judging{bar, options.sharpest, BootScatter(options.history)};
    Comparison comparison{selection->configurations, selection->facts, selection->excluded, selection->isToggle};
    judgeMatchups(comparison, *selection, judging);
    for (FactRow &row : comparison.facts) {
        row.differs = row.differs || (row.fact.key == loopClockKey && !comparison.clocks.isEmpty());
    }
    for (const qsizetype side : selection->matchups.keys()) {
        comparison.headlines << headlineOf(comparison, side);
    }
    comparison.nextSteps = nextStepsFor(comparison);
    comparison.causes = possibleCauses(comparison);
    comparison.addedTimes = addedTimes(comparison);
    comparison.warnings = audit(comparison, *selection);
    if (options.gateThreshold) {
        comparison.gate = gateFor(comparison, *selection, *options.gateThreshold);
    }
    return comparison;
}

}
