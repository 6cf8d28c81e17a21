// SPDX-License-Identifier: GPL-3.0-or-later
#include "plaintables.h"

#include "engine/wording/quantities.h"
#include "engine/wording/summary.h"
#include "engine/wording/text.h"

namespace mitibench {
namespace {

Table::Row plainRow(const ComparisonRow &source)
{
    const bool isTimed = source.key.timePerOperation(1).has_value();
    Table::Row row{{nameOf(source), isTimed ? Text::tr("ns each") : unitText(source.unit)}, source.key.isOverall()};
    row.cells.first().toolTip = descriptionOf(source);
    const Change sharpest = std::ranges::min(source.cells, {}, [](const Cell &cell) {
                                return std::pair(!cell.change, cell.change.value_or(Change()).halfWidth());
                            }).change.value_or(Change());
    for (const Cell &cell : source.cells) {
        const std::optional<Seconds> time = source.key.timePerOperation(cell.value);
        row.cells << supportedText(time ? 1e9 * time->count() : source.unit.printed(cell.value),
                                   cell.change.value_or(sharpest));
        if (&cell != &source.cells.first()) {
            row.cells << plainChangeCells(cell.change, true);
        }
    }
    return row;
}

}

QList<Table::Column> plainChangeColumns(bool isJudged)
{
    return QList<Table::Column>{
        {Text::tr("Change in speed"), true}, {Text::tr("95% interval"), true}, {Text::tr("Verdict")}}
        .first(isJudged ? 3 : 1);
}

QList<TableCell> plainChangeCells(const std::optional<Change> &change, bool isJudged)
{
    const Change known = change.value_or(Change());
    const Tone tone = known.verdict ? toneOf(known.verdict) : Tone::Plain;
    QList<TableCell> cells{{change ? changeText(known) : u"–"_s, tone},
                           changeRangeText(known),
                           {known.verdict ? verdictText(known) : u"–"_s, tone}};
    cells.last().toolTip = adviceFor(NextStep{known.remedy});
    return cells.first(isJudged ? 3 : 1);
}

QList<Table> plainResultTables(const Comparison &comparison, Descriptions descriptions)
{
    if (std::ranges::none_of(comparison.findings, &Finding::isJudged)) {
        return resultTables(comparison, descriptions);
    }
    QList<Table::Column> columns{
        {Text::tr("Test")}, {Text::tr("Unit")}, {comparison.configurations.first().name, true}};
    for (const Configuration &side : comparison.configurations.sliced(1)) {
        columns << Table::Column{side.name, true} << plainChangeColumns(true);
    }
    const bool describes = descriptions == Descriptions::Shown;
    if (describes) {
        columns << Table::Column{Text::tr("What it measures")};
    }
    QList<Table> tables;
    for (const QList<ComparisonRow> &panel : comparison.panels()) {
        Table &table = tables.emplace_back(Table{panelName(panel), columns});
        for (const ComparisonRow &source : panel) {
            table.rows.emplace_back(plainRow(source)).cells
                << QList<TableCell>(describes ? 1 : 0, descriptionOf(source));
        }
    }
    return tables + designTables(comparison);
}

}
