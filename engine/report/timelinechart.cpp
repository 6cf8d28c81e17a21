// SPDX-License-Identifier: GPL-3.0-or-later
#include "timelinechart.h"

#include "chartcaptions.h"
#include "quantities.h"
#include "summary.h"
#include "text.h"

namespace mitibench {
namespace {

/// An overall row is the mean of the parts that all sides share, so a run that lacks one of them has no value.
std::optional<double> valueIn(const Run &run, const ComparisonRow &row)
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

ChartSpec::Bar barOf(const Run &run, const ComparisonRow &row)
{
    const std::optional<double> value = valueIn(run, row);
    if (!value) {
        return missingBar();
    }
    ChartSpec::Bar bar{*value, std::nullopt, valueText(value)};
    QStringList lines{run.label, bar.valueText + u' ' + row.unit};
    if (const TestResult *result = run.find(row.key); result != nullptr && result->samples.size() > 1) {
        const auto [lowest, highest] = std::ranges::minmax(result->samples);
        bar.whisker = Interval{lowest, highest};
        lines << samplesText(result->samples);
    }
    bar.toolTip = lines.join(u'\n');
    return bar;
}

ChartSpec::Panel timelinePanel(const Comparison &comparison, const ComparisonRow &row, const QList<Run> &runs)
{
    const QString copies = panelName(row.key);
    const QString name =
        row.key.isLinpack() && row.key.isOverall() ? QString("LINPACK: "_L1 + nameOf(row)) : nameOf(row);
    ChartSpec::Panel panel{
        .name = row.key.isLinpack() ? Text::tr("%1 (%2)").arg(nameOf(row), copies) : copies,
        .title = Text::tr("%1 over time").arg(row.unit.isEmpty() ? name : Text::tr("%1 (%2)").arg(name, row.unit)),
        .subtitle = subtitleOf(comparison, {copies, Text::tr("higher is faster")}),
        .series = {{}}};
    std::optional<QString> kernel;
    for (const Run &run : runs) {
        ChartSpec::Bar bar = barOf(run, row);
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
    QList<Run> runs;
    for (const Configuration &configuration : comparison.configurations) {
        runs << configuration.runs;
    }
    // With a date missing, the order given is the best guess.
    if (std::ranges::all_of(runs, [](const Run &run) { return run.started.has_value(); })) {
        sortByDate(runs);
    }
    QList<ChartSpec::Panel> panels;
    for (const ComparisonRow &row : comparison.rows) {
        if (row.key.test == test) {
            panels << timelinePanel(comparison, row, runs);
        }
    }
    return panels;
}

}
