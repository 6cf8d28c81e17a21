// SPDX-License-Identifier: GPL-3.0-or-later
#include "comparisontables.h"

#include "answer.h"
#include "costs.h"
#include "engine/wording/quantities.h"
#include "engine/wording/summary.h"
#include "engine/wording/text.h"
#include "fleettables.h"
#include "systemtables.h"

namespace mitibench {
namespace {

TableCell ratioCell(const std::optional<Change> &change)
{
    return change ? percentText(change->ratio) : u"–"_s;
}

/// The values, and beside them the time of an operation or the index, where the panel has either.
void addValueColumns(Table &table, const QList<ComparisonRow> &panel, qsizetype side, const QString &title)
{
    const bool hasTimes = panel.last().key.timePerOperation(1).has_value();
    const bool hasIndex =
        !hasTimes && std::ranges::any_of(panel, [](const ComparisonRow &row) { return row.baseline.has_value(); });
    table.columns << Table::Column{title, true};
    if (hasIndex || hasTimes) {
        table.columns << Table::Column{hasIndex ? Text::tr("Index") : Text::tr("Time each"), true};
    }
    for (qsizetype i = 0; i < panel.size(); ++i) {
        const std::optional<double> value = panel[i].cells[side].value;
        QList<TableCell> &cells = table.rows[i].cells;
        cells << (panel[i].key.test == indexId ? QString() : valueText(panel[i].unit.printed(value)));
        if (hasIndex || hasTimes) {
            // An index is a score, so a steady value has none.
            const bool isScore = std::ranges::none_of(
                panel[i].cells, [](const Cell &cell) { return cell.change && cell.change->basis == Basis::Steady; });
            cells << (hasIndex ? valueText(panel[i].index(isScore ? value : std::nullopt))
                               : timeText(panel[i].key.timePerOperation(value)));
        }
    }
}

/// Only where some row is not judged by its means.
void addBasisColumn(Table &table, const QList<ComparisonRow> &panel, qsizetype side)
{
    const auto basisOf = [side](const ComparisonRow &row) { return row.cells[side].change.value_or(Change()).basis; };
    if (std::ranges::count(panel, Basis::Steady, basisOf) == 0) {
        return;
    }
    table.columns << Table::Column{Text::tr("Basis")};
    for (qsizetype i = 0; i < panel.size(); ++i) {
        table.rows[i].cells << TableCell(panel[i].cells[side].change ? nameOf(basisOf(panel[i])) : u"–"_s, Tone::Muted);
    }
}

Table resultTable(const Comparison &comparison, const QList<ComparisonRow> &panel, Descriptions descriptions)
{
    const QString name = panelName(panel);
    const bool isOfUnixBench = panel.first().key.group() == TestGroup::UnixBench;
    Table table{isOfUnixBench ? Text::tr("%1", "heads UnixBench's tests; %1 is their copy count").arg(name) : name,
                {{Text::tr("Test")}, {Text::tr("Unit")}}};
    for (const ComparisonRow &row : panel) {
        table.rows << Table::Row{{nameOf(row), unitText(row.unit)}, row.key.isOverall()};
        table.rows.last().cells.first().toolTip = descriptionOf(row);
    }
    for (qsizetype side = 0; side < comparison.configurations.size(); ++side) {
        const bool isJudged = std::ranges::any_of(panel, [side](const ComparisonRow &row) {
            return row.cells[side].change.value_or(Change()).verdict.has_value();
        });
        addValueColumns(table, panel, side, comparison.configurations[side].name);
        if (side > 0) {
            const qsizetype afterRelative = table.columns.size() + (isJudged ? 2 : 1);
            addChangeColumns(table, Text::tr("Relative"), isJudged);
            table.columns.insert(afterRelative, {Text::tr("Change"), true});
            for (qsizetype i = 0; i < panel.size(); ++i) {
                const std::optional<Change> &change = panel[i].cells[side].change;
                addChangeCells(table.rows[i], change, isJudged, nameOf);
                table.rows[i].cells.insert(afterRelative, change ? changeText(change->ratio) : u"–"_s);
            }
            addBasisColumn(table, panel, side);
        }
    }
    if (descriptions == Descriptions::Shown) {
        table.columns << Table::Column{Text::tr("What it measures")};
        for (qsizetype i = 0; i < panel.size(); ++i) {
            table.rows[i].cells << descriptionOf(panel[i]);
        }
    }
    return table;
}

QList<Table> interactionTables(const Comparison &comparison)
{
    const TwoByTwo design = comparison.twoByTwo.value_or(TwoByTwo());
    const bool isJudged =
        std::ranges::any_of(design.rows, [](const TwoByTwo::Row &row) { return row.interaction.verdict.has_value(); });
    QList<Table> tables;
    for (const TwoByTwo::Row &effects : design.rows) {
        const ComparisonRow &source = effects.source;
        const QString title = Text::tr("Each change and their interaction, %1").arg(panelName(source.key));
        if (tables.isEmpty() || tables.last().title != title) {
            tables << Table{title,
                            {{Text::tr("Test")},
                             {comparison.configurations[design.factors.first].name, true},
                             {comparison.configurations[design.factors.second].name, true},
                             {Text::tr("Both, if independent"), true},
                             {Text::tr("Both, measured"), true}}};
            addChangeColumns(tables.last(), Text::tr("Interaction"), isJudged);
        }
        Table::Row row{{nameOf(source), percentText(effects.first), percentText(effects.second),
                        percentText(effects.expected()), percentText(effects.measured())},
                       source.key.isOverall()};
        addChangeCells(row, effects.interaction, isJudged, interactionName);
        tables.last().rows << row;
    }
    return tables;
}

QList<FactRow> factsThat(const Comparison &comparison, bool differ)
{
    QList<FactRow> facts = comparison.facts;
    facts.removeIf([differ](const FactRow &fact) { return fact.differs != differ; });
    return facts;
}

/// With a column for each configuration.
Table factsTable(const Comparison &comparison, const QString &title, const QList<FactRow> &facts)
{
    Table table{title, {{}}};
    for (const Configuration &configuration : comparison.configurations) {
        table.columns << Table::Column{configuration.name};
    }
    for (const FactRow &fact : facts) {
        Table::Row &row = table.rows.emplace_back(Table::Row{{titleOf(fact.fact)}});
        for (const Fact &side : fact.sides) {
            row.cells << TableCell(valueOf(side), side.state && fact.differs ? toneOf(*side.state) : Tone::Plain);
        }
    }
    return table;
}

}

void addChangeColumns(Table &table, const QString &ratioTitle, bool isJudged)
{
    table.columns << Table::Column{ratioTitle, true};
    if (isJudged) {
        table.columns << Table::Column{Text::tr("95% interval"), true} << Table::Column{Text::tr("Verdict")};
    }
}

void addChangeCells(Table::Row &row, const std::optional<Change> &change, bool isJudged,
                    QString (*verdictName)(Verdict))
{
    row.cells << ratioCell(change);
    if (isJudged) {
        const Change known = change.value_or(Change());
        row.cells << intervalText(known.interval)
                  << TableCell(known.verdict ? verdictName(*known.verdict) : u"–"_s, toneOf(known.verdict));
        if (known.verdict == Verdict::Unclear) {
            row.cells.last().text = verdictText(known);
        }
        row.cells.last().toolTip = adviceFor(NextStep{known.remedy});
    }
}

QString interactionName(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Slower:
        return Text::tr("worse together");
    case Verdict::Faster:
        return Text::tr("better together");
    case Verdict::Same:
        return Text::tr("independent");
    case Verdict::Unclear:
        break;
    }
    return nameOf(verdict);
}

Tone toneOf(std::optional<Verdict> verdict)
{
    constexpr std::array tones{Tone::Bad, Tone::Good, Tone::Plain, Tone::Muted};
    return tones[static_cast<std::size_t>(verdict.value_or(Verdict::Unclear))];
}

QList<Table> resultTables(const Comparison &comparison, Descriptions descriptions)
{
    QList<Table> tables;
    for (const QList<ComparisonRow> &panel : comparison.panels()) {
        tables << resultTable(comparison, panel, descriptions);
    }
    return tables + designTables(comparison);
}

QList<Table> designTables(const Comparison &comparison)
{
    return interactionTables(comparison) + fleetTables(comparison);
}

QList<Table> areaTables(const Comparison &comparison)
{
    QList<Table> tables;
    for (const Finding &finding : comparison.bill ? QList<Finding>() : comparison.findings) {
        if (!finding.isJudged() || finding.areas.first().area == Area::None) {
            continue;
        }
        Table table{Text::tr("Areas of “%1”").arg(comparison.configurations[finding.side].name),
                    {{Text::tr("Area")}, {Text::tr("Change"), true}}};
        addChangeColumns(table, Text::tr("Relative"), true);
        for (const Line &area : finding.areas) {
            Table::Row &row =
                table.rows.emplace_back(Table::Row{{labelOf(area, comparison), changeText(area.change.ratio)}});
            row.cells.first().toolTip = descriptionOf(*area.area);
            addChangeCells(row, area.change, true, nameOf);
        }
        tables << table;
    }
    return tables;
}

Table changedFactsTable(const Comparison &comparison)
{
    return factsTable(comparison, Text::tr("What changed"), factsThat(comparison, true));
}

Table equalFactsTable(const Comparison &comparison)
{
    return factsTable(comparison, Text::tr("Equal, or not known on every side"), factsThat(comparison, false));
}

QString changedFactsNote(const Comparison &comparison)
{
    if (std::ranges::none_of(comparison.facts, &FactRow::differs)) {
        const bool knowsKernels = std::ranges::all_of(comparison.configurations, [](const Configuration &side) {
            return side.runs.first().system.kernel.release.has_value();
        });
        return knowsKernels ? Text::tr("Nothing that was recorded differs between the sides.")
                            : Text::tr("What changed is unknown: not every side records its kernel.");
    }
    const bool hasNotes =
        std::ranges::any_of(comparison.facts, [](const FactRow &row) { return row.fact.kind == FactKind::Note; });
    if (!hasNotes && !comparison.isPaired && !comparison.hasGuests()
        && std::ranges::any_of(comparison.configurations, &Configuration::isVirtual)) {
        return Text::tr("Changes to the host cannot be seen from inside a virtual machine. Record them as notes, such "
                        "as host-kernel=6.12.");
    }
    return {};
}

QStringList tableFootnotes(const Comparison &comparison)
{
    QStringList notes{
        Text::tr("Relative is the speed that is left, with “%1” as 100%. Change is that minus 100%, and has a "
                 "sign. Higher is faster.")
            .arg(comparison.configurations.first().name),
        evidenceNote(comparison)};
    notes.first() =
        basisNote(comparison).isEmpty() ? notes.first() : joinSentences({notes.first(), basisNote(comparison)});
    return notes;
}

Document comparisonDocument(const Comparison &comparison, Descriptions descriptions)
{
    const Document costs = costDocument(comparison);
    Document document{.summary = answerParagraphs(comparison) << costs.summary,
                      .warnings = warningTexts(comparison.warnings),
                      .tables = areaTables(comparison) + resultTables(comparison, descriptions),
                      .foldedTables = {equalFactsTable(comparison)}};
    // A bill is the answer, and the other costs explain one.
    document.tables = comparison.bill ? costs.tables + document.tables : document.tables + costs.tables;
    if (const Table changed = changedFactsTable(comparison); !changed.rows.isEmpty()) {
        document.tables << changed;
    }
    document.footnotes = QStringList{changedFactsNote(comparison)} + tableFootnotes(comparison) + costs.footnotes;
    document.footnotes.removeIf([&](const QString &note) { return document.summary.contains(note); });
    document.summary.removeAll(QString());
    document.footnotes.removeAll(QString());
    return document;
}

}
