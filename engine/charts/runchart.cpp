// SPDX-License-Identifier: GPL-3.0-or-later
#include "runchart.h"

#include "chartcaptions.h"
#include "engine/wording/quantities.h"
#include "engine/wording/text.h"

#include <QRegularExpression>

namespace mitibench {

namespace {

/// No bars of such tests could share an axis.
bool hasOwnUnits(const RowKey &key)
{
    return key.group() == TestGroup::Tool || key.group() == TestGroup::Command;
}

std::optional<ChartSpec::Row> scoreRow(const TestResult &result)
{
    const std::optional<Seconds> time = result.key.timePerOperation(result.value);
    const std::optional<double> value = result.key.hasSizes() ? result.value : result.index();
    const QString toolTip = descriptionOfTest(result.key.test) + u'\n' + samplesText(result.samples);
    if (hasOwnUnits(result.key) && result.value) {
        const QString figure = roundedText(result.units().printed(result.value)) + u' ' + unitText(result.units());
        return ChartSpec::Row{result.testName().text(), false, {{.valueText = figure}}};
    }
    if (!time && !value) {
        return std::nullopt;
    }
    // Times span many orders of size, so they are listed and get no bar.
    return ChartSpec::Row{
        result.testName().text(),
        false,
        {{time ? 0 : *value, std::nullopt, time ? timeText(time) : roundedText(value), {}, Tone::Plain, toolTip}}};
}

QList<TestResult> withOwnWorkFirst(QList<TestResult> results)
{
    std::stable_partition(results.begin(), results.end(),
                          [](const TestResult &result) { return result.key.group() == TestGroup::Command; });
    return results;
}

void listRows(ChartSpec::Panel &panel, const QString &heading)
{
    Table &table = panel.tables.emplace_back(Table{{}, {{Text::tr("Test")}, {heading}}});
    for (const ChartSpec::Row &row : std::exchange(panel.rows, {})) {
        table.rows << Table::Row{{row.label, row.bars.first().valueText}};
    }
}

}

ChartSpec runChart(const Run &run)
{
    const QStringList machine{shortCpuName(run.system.cpu.model.value_or(QString())),
                              run.system.kernel.release.value_or(QString()),
                              run.started ? dateText(run.started) : QString()};
    ChartSpec chart{.footnote = methodNote({.configurations = {{run.label, {run}}}})};
    for (const QList<TestResult> &results : panelsOf(withOwnWorkFirst(run.results), &TestResult::key)) {
        const RowKey &key = results.first().key;
        const bool isTimed = key.timePerOperation(1).has_value();
        const bool isOfTool = hasOwnUnits(key);
        const QString name = panelName(key);
        const QString scored = key.hasSizes() ? Text::tr("GFLOPS: %1") : Text::tr("Index of each test: %1");
        ChartSpec::Panel panel{
            .name = name,
            .title = isOfTool ? name : (isTimed ? Text::tr("Time of one operation: %1") : scored).arg(name),
            .subtitle = (QStringList{run.label} + machine).filter(QRegularExpression(u"."_s)).join(u" · "_s),
            .series = {{}}};
        for (const TestResult &result : results) {
            if (const auto row = scoreRow(result)) {
                panel.rows << *row;
            }
        }
        if ((isTimed || isOfTool) && !panel.rows.isEmpty()) {
            listRows(panel, isTimed ? Text::tr("Time each") : Text::tr("Result"));
        }
        if (key.group() != TestGroup::Sweep && (!panel.rows.isEmpty() || !panel.tables.isEmpty())) {
            chart.panels << panel;
        }
    }
    return chart;
}

}
