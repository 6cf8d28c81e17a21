// SPDX-License-Identifier: GPL-3.0-or-later
#include "changecharts.h"

#include "chartcaptions.h"
#include "engine/documents/answer.h"
#include "engine/documents/comparisontables.h"
#include "engine/wording/quantities.h"
#include "engine/wording/summary.h"
#include "engine/wording/text.h"

namespace mitibench {

namespace {

QList<SideResult> resultsIn(const Comparison &comparison, const QList<ComparisonRow> &rows)
{
    QList<SideResult> results;
    for (const ComparisonRow &row : rows) {
        for (qsizetype side = 1; side < comparison.configurations.size(); ++side) {
            if (row.cells[side].change) {
                results << SideResult{row, side};
            }
        }
    }
    return results;
}

/// Lower goes first. The wildest of the rows that cannot be told would only show noise, so the sharpest go before them.
std::pair<int, double> rankOf(const SideResult &result)
{
    const Change &change = result.change();
    const RowKey &key = result.row.key;
    const double size = -std::abs(std::log(change.ratio));
    const bool isFamiliar = key.group() == TestGroup::Application || key.group() == TestGroup::Command;
    const bool hasMoved = change.goes(Verdict::Slower) || change.goes(Verdict::Faster);
    if (key.group() == TestGroup::Command && hasMoved) {
        return {-1, size};
    }
    if (key.isOverall() && (hasMoved || !change.verdict)) {
        return {0, size};
    }
    if (hasMoved) {
        return {isFamiliar ? 1 : 2, size};
    }
    // Only the sharp ones: a noisy row's whisker would squeeze all the others.
    return {isFamiliar && change.halfWidth() < clearChange ? 3 : 4, change.verdict ? change.halfWidth() : size};
}

void sortByLoss(QList<SideResult> &results)
{
    std::ranges::stable_sort(results, {}, [](const SideResult &result) {
        return std::tuple(result.row.key.group() != TestGroup::Command, result.row.key.isOverall(),
                          result.change().ratio);
    });
}

QString countOfOthers(const QList<SideResult> &others)
{
    QStringList counts;
    for (const Verdict verdict : {Verdict::Slower, Verdict::Faster, Verdict::Same, Verdict::Unclear}) {
        if (const auto count = std::ranges::count(
                others, verdict,
                [](const SideResult &one) { return one.row.key.isOverall() ? std::nullopt : one.change().verdict; });
            count > 0) {
            counts << Text::tr("%1 %2", "a count and a verdict").arg(QString::number(count), nameOf(verdict));
        }
    }
    const QString text = Text::tr("%n more result(s)", nullptr, static_cast<int>(others.size()));
    if (others.isEmpty()) {
        return {};
    }
    return counts.isEmpty() ? text : Text::tr("%1 (%2)").arg(text, joinList(counts));
}

ChartSpec::Panel panelOf(const Comparison &comparison, const QList<SideResult> &results, ChartSpec::Panel panel)
{
    panel.series = {{}};
    panel.showsChange = true;
    panel.baseline = comparison.configurations.first().name;
    for (const SideResult &result : results) {
        panel.rows << ChartSpec::Row{nameOf(result, comparison),
                                     result.row.key.isOverall(),
                                     {changeBar(result.change(), cellToolTip(comparison, result.row, result.side))}};
    }
    return panel;
}

}

ChartSpec::Bar changeBar(const Change &change, const QString &toolTip)
{
    // Without a verdict, the bar has neither the colour of a finding nor the emptiness of "cannot tell".
    return {change.ratio,
            change.interval,
            changeText(change),
            verdictText(change),
            change.verdict ? toneOf(change.verdict) : Tone::Caution,
            toolTip};
}

QString nameOf(const SideResult &result, const Comparison &comparison)
{
    const QString name = distinctNameOf(result.row, comparison);
    return comparison.configurations.size() > 2 ? name + u" · "_s + comparison.configurations[result.side].name : name;
}

Highlights highlightsOf(const Comparison &comparison, qsizetype most)
{
    QList<SideResult> results = resultsIn(comparison, comparison.rows);
    results.removeIf([&](const SideResult &result) {
        // A command's only rate is shown as an area, and the sweep as curves.
        const Finding &finding = comparison.findings[result.side - 1];
        return result.row.key.group() == TestGroup::Sweep
            || (finding.isJudged() && std::ranges::any_of(finding.areas, [&](const Line &area) {
                    return area.area == Area::Command && area.unit && area.name.key.test == result.row.key.test;
                }));
    });
    QList<std::pair<std::pair<int, double>, qsizetype>> ranks;
    for (const SideResult &result : std::as_const(results)) {
        ranks.emplace_back(rankOf(result), ranks.size());
    }
    std::ranges::sort(ranks);
    QList<SideResult> shown;
    QList<SideResult> others;
    for (const auto &[rank, place] : std::as_const(ranks)) {
        (shown.size() < most ? shown : others) << results[place];
    }
    sortByLoss(shown);
    return {shown, countOfOthers(others)};
}

ChartSpec::Panel summaryPanel(const Comparison &comparison)
{
    constexpr qsizetype mostRows = 10;
    QList<ChartSpec::Row> areas;
    for (const Finding &finding : comparison.findings) {
        const QString side =
            comparison.findings.size() > 1 ? u" · "_s + comparison.configurations[finding.side].name : QString();
        for (const Line &area : finding.areas) {
            if (finding.isJudged() && area.area != Area::None) {
                areas << ChartSpec::Row{
                    labelOf(area, comparison) + side, true, {changeBar(area.change, descriptionOf(*area.area))}};
            }
        }
    }
    const Highlights highlights = highlightsOf(comparison, std::max<qsizetype>(0, mostRows - areas.size()));
    ChartSpec::Panel panel = panelOf(comparison, highlights.results,
                                     {.name = Text::tr("Summary"),
                                      .title = answerOf(comparison).title,
                                      .subtitle = subtitleOf(comparison, {}),
                                      .note = highlights.others});
    panel.rows = areas + panel.rows;
    return panel;
}

ChartSpec::Panel changePanel(const Comparison &comparison, const QList<ComparisonRow> &rows, RowOrder order)
{
    QList<SideResult> results = resultsIn(comparison, rows);
    if (order == RowOrder::Effect && !rows.first().key.hasSizes()) {
        sortByLoss(results);
    }
    return panelOf(comparison, results,
                   {.name = panelName(rows),
                    .title = Text::tr("Change in speed: %1").arg(panelName(rows)),
                    .subtitle = subtitleOf(comparison, {})});
}

QList<ChartSpec::Panel> interactionPanels(const Comparison &comparison)
{
    const TwoByTwo design = comparison.twoByTwo.value_or(TwoByTwo());
    const bool hasOverall =
        std::ranges::any_of(design.rows, [](const TwoByTwo::Row &row) { return row.source.key.isOverall(); });
    QList<ChartSpec::Panel> panels;
    for (const TwoByTwo::Row &effects : design.rows) {
        if (hasOverall && !effects.source.key.isOverall()) {
            continue;
        }
        const QString name = distinctNameOf(effects.source, comparison);
        ChartSpec::Panel panel = panelOf(comparison, {},
                                         {.name = name,
                                          .title = Text::tr("Two changes, alone and together: %1").arg(name),
                                          .subtitle = subtitleOf(comparison, {})});
        // The interaction is of the tests that all four share, so these ratios have no interval of their own.
        const auto add = [&](const QString &label, double ratio) {
            panel.rows << ChartSpec::Row{label, false, {changeBar({ratio})}};
        };
        add(comparison.configurations[design.factors.first].name, effects.first);
        add(comparison.configurations[design.factors.second].name, effects.second);
        add(Text::tr("Both, if independent"), effects.expected());
        add(Text::tr("Both, measured"), effects.measured());
        panel.rows << ChartSpec::Row{Text::tr("Interaction"), true, {changeBar(effects.interaction)}};
        panel.rows.last().bars.first().remark =
            effects.interaction.verdict ? interactionName(*effects.interaction.verdict) : QString();
        panels << panel;
    }
    return panels;
}

}
