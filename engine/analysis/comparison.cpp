// SPDX-License-Identifier: GPL-3.0-or-later
#include "comparison.h"

#include "audit.h"
#include "engine/model/runsummary.h"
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

/// Adds the side's rows, machines and finding.
void judgeSide(Comparison &comparison, const Matchup &matchup, qsizetype side, const Judging &judging,
               const QList<WatchedProgram> &watched, QMap<RowKey, QList<ComparisonRow>> &rows)
{
    Inference inference = infer(matchup, judging);
    const Judged judged = judge(inference.rows, judging.bar);
    const Judged byMeans = judge(inference.means, judging.bar);
    for (qsizetype i = 0; i < matchup.rows.size(); ++i) {
        const Series &row = matchup.rows[i];
        const Estimate &estimate = judged.rows[i].estimate;
        const Cell cell{
            row.contrast.other(),   row.otherCopies, std::exp(estimate.logValues[1]),    judged.rows[i].change,
            byMeans.rows[i].change, estimate.doubt,  estimate.kind == FigureKind::Cycles};
        addRow(rows[row.contrast.key], row, std::exp(estimate.logValues[0]), cell, side,
               comparison.configurations.size());
    }
    const std::optional<Change> clock = inference.clock ? std::optional(judge(*inference.clock)) : std::nullopt;
    if (clock) {
        comparison.clocks[side] = *clock;
    }
    judgeHosts(comparison, side, judged, std::move(inference.byHost), matchup.isFleet(), judging.bar);
    comparison.findings << findingOf(comparison, side, judged, inference.isOwnClock ? clock : std::nullopt);
    const QList<AddedTime> prices = comparison.isEmulated() ? QList<AddedTime>() : addedTimes(judged.rows, side);
    comparison.addedTimes << prices;
    const QList<Run> runs = comparison.configurations.first().runs + comparison.configurations[side].runs;
    for (const WatchedProgram &program : watched) {
        const bool isOfMachine =
            std::ranges::all_of(runs, [&](const Run &run) { return machineOf(run.system) == program.machine; });
        if (const auto ratio = isOfMachine ? forecastFor(program, judged.rows, prices) : std::nullopt) {
            comparison.forecasts << Forecast{program.name, side, *ratio};
        }
    }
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
            isPaired && key.copies == previous.copies && key.group() < TestGroup::Command && !previous.isOverall();
        (staysTogether ? panels.last() : panels.emplace_back()) << panel;
    }
    std::stable_partition(panels.begin(), panels.end(), [](const QList<ComparisonRow> &panel) {
        return panel.first().key.group() == TestGroup::Command;
    });
    return panels;
}

QList<ComparisonRow> Comparison::rowsOf(qsizetype side) const
{
    QList<ComparisonRow> own = rows;
    own.removeIf([side](const ComparisonRow &row) { return !row.cells[side].change; });
    return own;
}

bool Comparison::hasMoved(const ComparisonRow &row, qsizetype side, Verdict direction) const
{
    const Change &change = row.cells[side].change.value();
    return change.goes(direction) || std::ranges::any_of(findings[side - 1].areas, [&](const Line &area) {
               return area.area != Area::None && area.area == row.key.spec().area && area.change.verdict == direction
                   && change.verdict == Verdict::Unclear && std::log(change.ratio) / area.estimate.logRatio >= 0.5;
           });
}

std::optional<SwitchSetting> Comparison::toggled() const
{
    const std::optional<Pairing> &pairing = configurations.last().runs.first().pairing;
    return pairing && isPaired ? std::optional(pairing->setting) : std::nullopt;
}

bool Comparison::hasGuests() const
{
    return std::ranges::any_of(configurations,
                               [](const Configuration &side) { return side.runs.first().system.guestOf.has_value(); });
}

bool Comparison::isEmulated() const
{
    return std::ranges::any_of(configurations,
                               [](const Configuration &side) { return side.runs.first().system.isEmulatedGuest(); });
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
    Comparison comparison{selection->configurations, selection->facts, selection->excluded, selection->isToggle};
    if (options.gateThreshold) {
        comparison.gate = {*options.gateThreshold, options.gateNeedsNewKernel};
    }
    QMap<RowKey, QList<ComparisonRow>> rows;
    for (const auto &[side, matchup] : selection->matchups.asKeyValueRange()) {
        // A fleet spends half of its chance of a false alarm on single machines, and guests on stopping early.
        const qsizetype families = selection->matchups.size() * (matchup.isFleet() || comparison.hasGuests() ? 2 : 1);
        // A loss that trips the gate is never called "same".
        const Bar bar{static_cast<int>(families), std::min(smallestChange, options.gateThreshold.value_or(1))};
        judgeSide(comparison, matchup, side, {bar, options.sharpest}, options.watched, rows);
    }
    for (const QList<ComparisonRow> &ofKey : std::as_const(rows)) {
        comparison.rows << ofKey;
    }
    for (FactRow &row : comparison.facts) {
        row.differs = row.differs || (row.fact.key == loopClockKey && !comparison.clocks.isEmpty());
    }
    comparison.twoByTwo = analyseTwoByTwo(*selection, comparison, options.sharpest);
    comparison.causes = possibleCauses(comparison);
    comparison.suspects = suspectsIn(comparison);
    comparison.bill = billOf(comparison.configurations, options.sharpest);
    comparison.warnings = audit(comparison, *selection, options.unreadable);
    if (const auto aside = options.running ? auditRunning(comparison, *options.running) : std::nullopt) {
        comparison.asides << *aside;
    }
    if (comparison.gate) {
        decideGate(comparison, *selection);
    }
    return comparison;
}

}
