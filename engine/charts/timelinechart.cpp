// SPDX-License-Identifier: GPL-3.0-or-later
#include "timelinechart.h"

#include "chartcaptions.h"
#include "engine/wording/quantities.h"
#include "engine/wording/summary.h"
#include "engine/wording/text.h"

namespace mitibench {
namespace {

/// A run, and which of its results the comparison took for each of its rows.
struct MatchedRun {
    Run run;
    QMap<RowKey, RowKey> ownKeys;

    [[nodiscard]] const TestResult *find(const RowKey &row) const
    {
        return ownKeys.contains(row) ? run.find(ownKeys[row]) : nullptr;
    }
};

QList<MatchedRun> matchedRuns(const Comparison &comparison)
{
    QList<MatchedRun> runs;
    for (qsizetype side = 0; side < comparison.configurations.size(); ++side) {
        QMap<RowKey, RowKey> ownKeys;
        for (const ComparisonRow &row : comparison.rows) {
            if (row.cells[side].value) {
                ownKeys[row.key] = {row.key.test, row.cells[side].copies, row.key.size};
            }
        }
        for (const Run &run : comparison.configurations[side].runs) {
            runs << MatchedRun{run, ownKeys};
        }
    }
    // With a date missing, the order given is the best guess.
    const auto dateOf = [](const MatchedRun &matched) { return matched.run.started; };
    if (std::ranges::all_of(runs, &std::optional<QDateTime>::has_value, dateOf)) {
        std::ranges::stable_sort(runs, std::less(), dateOf);
    }
    return runs;
}

/// An overall row is the mean of its parts, so a run that lacks one of them has no value.
std::optional<double> valueIn(const MatchedRun &run, const ComparisonRow &row)
{
    QList<double> values;
    for (const RowKey &key : row.key.isOverall() ? row.parts : QList{row.key}) {
        const TestResult *result = run.find(key);
        if (result == nullptr || !result->value) {
            return std::nullopt;
        }
        values << (row.key.test == indexId ? result->index() : result->value).value_or(0);
    }
    return geometricMean(values);
}

ChartSpec::Bar barOf(const MatchedRun &run, const ComparisonRow &row)
{
    const std::optional<double> value = valueIn(run, row);
    if (!value) {
        return missingBar();
    }
    ChartSpec::Bar bar{*value, std::nullopt, roundedText(value)};
    QStringList lines{run.run.label, bar.valueText + u' ' + row.unit.ofRate};
    if (const TestResult *result = run.find(row.key); result != nullptr && result->samples.size() > 1) {
        const auto [lowest, highest] = std::ranges::minmax(result->samples);
        bar.whisker = Interval{lowest, highest};
        lines << samplesText(result->samples);
    }
    bar.toolTip = lines.join(u'\n');
    return bar;
}

ChartSpec::Panel timelinePanel(const Comparison &comparison, const ComparisonRow &row, const QList<MatchedRun> &runs)
{
    const QString copies = panelName(row.key);
    const QString name = row.key.isOverall() ? testNameOf(row) : nameOf(row);
    ChartSpec::Panel panel{
        .name = row.key.hasSizes() ? Text::tr("%1 (%2)").arg(nameOf(row), copies) : copies,
        .title = Text::tr("%1 over time")
                     .arg(row.unit.ofRate.isEmpty() ? name : Text::tr("%1 (%2)").arg(name, row.unit.ofRate)),
        .subtitle = subtitleOf(comparison, {copies, Text::tr("higher is faster")}),
        .series = {{}}};
    std::optional<QString> kernel;
    for (const MatchedRun &matched : runs) {
        const Run &run = matched.run;
        ChartSpec::Bar bar = barOf(matched, row);
        if (std::exchange(kernel, run.system.kernel.release) != run.system.kernel.release && kernel) {
            bar.remark = *kernel;
            bar.tone = Tone::Muted;
        }
        panel.rows << ChartSpec::Row{
            run.started ? u"%1  %2"_s.arg(run.label, dateText(run.started)) : run.label, false, {bar}};
    }
    return panel;
}

}

QList<ChartSpec::Panel> timelinePanels(const Comparison &comparison, const QString &test)
{
    const QList<MatchedRun> runs = matchedRuns(comparison);
    // Of several overall rows, the one with the fewest parts has a value for the most runs.
    QMap<RowKey, ComparisonRow> rows;
    for (const ComparisonRow &row : comparison.rows) {
        if (row.key.test == test && (!rows.contains(row.key) || row.parts.size() < rows[row.key].parts.size())) {
            rows[row.key] = row;
        }
    }
    QList<ChartSpec::Panel> panels;
    for (const ComparisonRow &row : std::as_const(rows)) {
        panels << timelinePanel(comparison, row, runs);
    }
    return panels;
}

}
