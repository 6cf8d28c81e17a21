// SPDX-License-Identifier: GPL-3.0-or-later
#include "comparisoncharts.h"

#include "billchart.h"
#include "changecharts.h"
#include "chartcaptions.h"
#include "engine/documents/comparisontables.h"
#include "engine/documents/shownwarnings.h"
#include "engine/wording/quantities.h"
#include "engine/wording/summary.h"
#include "engine/wording/text.h"
#include "fleetchart.h"
#include "sweepchart.h"
#include "timelinechart.h"

namespace mitibench {
namespace {

using Rows = QList<ComparisonRow>;

ChartSpec::Bar ratioBar(const Comparison &comparison, const ComparisonRow &row, qsizetype side)
{
    const std::optional<Change> &change = row.cells[side].change;
    if (!change) {
        return missingBar();
    }
    return {change->ratio,        change->interval,        percentText(change->ratio),
            verdictText(*change), toneOf(change->verdict), cellToolTip(comparison, row, side)};
}

QList<ChartSpec::Series> seriesFrom(const Comparison &comparison, int firstSide)
{
    QList<ChartSpec::Series> series;
    for (int side = firstSide; side < comparison.configurations.size(); ++side) {
        series << ChartSpec::Series{comparison.configurations[side].name, side};
    }
    return series;
}

/// The hardest hit on top, and the overall row last.
void sortByEffect(QList<ChartSpec::Row> &rows)
{
    std::ranges::stable_sort(rows, {}, [](const ChartSpec::Row &row) {
        double lowest = std::numeric_limits<double>::max();
        for (const ChartSpec::Bar &bar : row.bars) {
            lowest = std::min(lowest, bar.value.value_or(lowest));
        }
        return std::pair(row.isTotal, lowest);
    });
}

ChartSpec::Panel relativePanel(const Comparison &comparison, const Rows &rows, RowOrder order)
{
    ChartSpec::Panel panel{panelName(rows), relativeTitle(comparison, rows.last()),
                           subtitleOf(comparison, {panelName(rows), Text::tr("higher is faster")}),
                           comparison.configurations.first().name, seriesFrom(comparison, 1)};
    for (const ComparisonRow &source : rows) {
        ChartSpec::Row &row = panel.rows.emplace_back(ChartSpec::Row{nameOf(source), source.key.isOverall()});
        for (qsizetype side = 1; side < source.cells.size(); ++side) {
            row.bars << ratioBar(comparison, source, side);
        }
    }
    // Sizes keep their order, which is a scale of its own.
    if (order == RowOrder::Effect && !rows.first().key.hasSizes()) {
        sortByEffect(panel.rows);
    }
    return panel;
}

/// GFLOPS for LINPACK, else index values. Both are scores, and so means.
ChartSpec::Panel absolutePanel(const Comparison &comparison, const Rows &rows)
{
    const bool hasSizes = rows.first().key.hasSizes();
    ChartSpec::Panel panel{.name = panelName(rows),
                           .title =
                               hasSizes ? Text::tr("LINPACK: GFLOPS by problem size") : Text::tr("Index of each test"),
                           .subtitle = subtitleOf(comparison, {panelName(rows), Text::tr("higher is faster")}),
                           .series = seriesFrom(comparison, 0)};
    for (const ComparisonRow &source : rows) {
        if (!hasSizes && !source.index(1)) {
            continue;
        }
        ChartSpec::Row &row = panel.rows.emplace_back(ChartSpec::Row{nameOf(source), source.key.isOverall()});
        for (qsizetype side = 0; side < source.cells.size(); ++side) {
            const std::optional<double> value =
                hasSizes ? source.cells[side].mean() : source.index(source.cells[side].mean());
            const std::optional<Verdict> verdict = source.cells[side].change.value_or(Change()).verdict;
            row.bars << (value ? ChartSpec::Bar{*value, std::nullopt, roundedText(value),
                                                verdict ? nameOf(*verdict) : QString(), toneOf(verdict),
                                                cellToolTip(comparison, source, side)}
                               : missingBar());
        }
    }
    return panel;
}

/// `blocks` are the panels of one group.
ChartSpec::Panel copiesPanel(const Comparison &comparison, const QList<Rows> &blocks, qsizetype side, RowOrder order)
{
    const QString &name = comparison.configurations[side].name;
    const QString &baseline = comparison.configurations.first().name;
    ChartSpec::Panel panel{.name = name,
                           .title = Text::tr("Speed of “%1” relative to “%2”, by copy count").arg(name, baseline),
                           .subtitle = subtitleOf(comparison, {Text::tr("higher is faster")}),
                           .baseline = baseline};
    QMap<RowKey, ChartSpec::Row> rows;
    for (int block = 0; block < blocks.size(); ++block) {
        panel.series << ChartSpec::Series{panelName(blocks[block]), block + 1};
        for (const ComparisonRow &source : blocks[block]) {
            if (!source.cells[side].change && rows.contains({source.key.test})) {
                continue;
            }
            ChartSpec::Row &row = rows[{source.key.test}];
            // Indices of other tests have other names, and this row is not whole if one of them is not.
            if (row.bars.isEmpty() || source.parts.size() < indexTests().size()) {
                row.label = nameOf(source);
            }
            row.isTotal = source.key.isOverall();
            row.bars << QList<ChartSpec::Bar>(blocks.size() - row.bars.size(), missingBar());
            row.bars[block] = ratioBar(comparison, source, side);
        }
    }
    panel.rows = rows.values();
    if (order == RowOrder::Effect) {
        sortByEffect(panel.rows);
    }
    return panel;
}

QList<Rows> panelsOfGroup(const Comparison &comparison, TestGroup group)
{
    QList<Rows> panels = comparison.panels();
    panels.removeIf([group](const Rows &rows) { return rows.first().key.group() != group; });
    return panels;
}

QList<ChartSpec::Panel> panelsOfKind(const Comparison &comparison, const ChartChoice &choice)
{
    QList<ChartSpec::Panel> panels;
    const QList<Rows> blocks =
        panelsOfGroup(comparison, choice.kind == ChartKind::Linpack ? TestGroup::Linpack : TestGroup::UnixBench);
    switch (choice.kind) {
    case ChartKind::Change:
        for (const Fleet &fleet : comparison.fleets) {
            panels << fleetPanel(comparison, fleet);
        }
        panels << (comparison.bill ? billPanel(comparison) : summaryPanel(comparison));
        for (const Rows &rows : panelsOfGroup(comparison, TestGroup::Sweep)) {
            panels << sweepPanel(comparison, rows);
        }
        break;
    case ChartKind::AllChanges:
        for (const Rows &rows : comparison.panels()) {
            panels << (sweepPointOf(rows.first().key.test) ? sweepPanel(comparison, rows)
                                                           : changePanel(comparison, rows, choice.order));
        }
        break;
    case ChartKind::Interaction:
        return interactionPanels(comparison);
    case ChartKind::Relative:
        for (const Rows &rows : comparison.panels()) {
            panels << (sweepPointOf(rows.first().key.test) ? sweepPanel(comparison, rows)
                                                           : relativePanel(comparison, rows, choice.order));
        }
        break;
    case ChartKind::Index:
    case ChartKind::Linpack:
        for (const Rows &rows : blocks) {
            panels << absolutePanel(comparison, rows);
        }
        break;
    case ChartKind::Copies:
        for (qsizetype side = 1; blocks.size() > 1 && side < comparison.configurations.size(); ++side) {
            panels << copiesPanel(comparison, blocks, side, choice.order);
        }
        break;
    case ChartKind::Timeline:
        return timelinePanels(comparison, choice.test);
    }
    panels.removeIf([](const ChartSpec::Panel &panel) { return panel.rows.isEmpty() && panel.curves.isEmpty(); });
    return panels;
}

bool hasWhiskers(const ChartSpec::Panel &panel)
{
    return std::ranges::any_of(panel.rows,
                               [](const ChartSpec::Row &row) {
                                   return std::ranges::any_of(
                                       row.bars, [](const ChartSpec::Bar &bar) { return bar.whisker.has_value(); });
                               })
        || std::ranges::any_of(panel.curves,
                               [](const ChartSpec::Curve &curve) { return curve.points.first().whisker.has_value(); });
}

}

QString nameOf(ChartKind kind)
{
    switch (kind) {
    case ChartKind::Change:
        return Text::tr("Change in speed");
    case ChartKind::AllChanges:
        return Text::tr("Change in every test");
    case ChartKind::Interaction:
        return Text::tr("Two changes, alone and together");
    case ChartKind::Relative:
        return Text::tr("Relative to the baseline");
    case ChartKind::Index:
        return Text::tr("Index values");
    case ChartKind::Copies:
        return Text::tr("Copy counts together");
    case ChartKind::Linpack:
        return Text::tr("LINPACK by size");
    case ChartKind::Timeline:
        break;
    }
    return Text::tr("One test over time");
}

bool hasChart(const Comparison &comparison, ChartKind kind)
{
    switch (kind) {
    case ChartKind::Index:
        return std::ranges::any_of(comparison.rows, [](const ComparisonRow &row) {
            return row.key.group() == TestGroup::UnixBench && row.index(1);
        });
    case ChartKind::Copies:
        return panelsOfGroup(comparison, TestGroup::UnixBench).size() > 1;
    case ChartKind::Linpack:
        return !panelsOfGroup(comparison, TestGroup::Linpack).isEmpty();
    case ChartKind::Interaction:
        return comparison.twoByTwo.has_value();
    default:
        break;
    }
    return !comparison.rows.isEmpty();
}

ChartSpec chartOf(const Comparison &comparison, const ChartChoice &choice)
{
    ChartSpec chart{panelsOfKind(comparison, choice), leadingWarnings(comparison)};
    if (choice.panel) {
        chart.panels = chart.panels.mid(*choice.panel, 1);
    }
    const bool isTimeline = choice.kind == ChartKind::Timeline;
    QStringList notes{methodNote(comparison)};
    if (std::ranges::any_of(chart.panels, hasWhiskers)) {
        notes << (isTimeline ? Text::tr("Whiskers span the samples of a run.")
                             : Text::tr("Whiskers are 95% intervals."));
    }
    if (std::ranges::any_of(chart.panels, &ChartSpec::Panel::showsChange)) {
        notes << Text::tr("The shaded band is ±2%.");
    }
    if (!basisNote(comparison).isEmpty() && (choice.kind <= ChartKind::Relative || choice.kind == ChartKind::Copies)) {
        notes << Text::tr("Where possible, the ratios leave out the noise of a shared CPU.");
    }
    chart.footnote = joinSentences(isTimeline ? notes : notes << evidenceNote(comparison));
    return chart;
}

}
