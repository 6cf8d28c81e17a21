// SPDX-License-Identifier: GPL-3.0-or-later
#include "table.h"

#include "arithmetic.h"
#include "cells.h"
#include "engine/import/labelledruns.h"
#include "engine/import/warnings.h"
#include "roles.h"
#include "textrows.h"

namespace mitibench {
namespace {

void correct(TypedTable &table, const Corrections &corrections)
{
    for (qsizetype place = 0; place < table.columns.size(); ++place) {
        const Correction correction = corrections.parts.value({table.offset, place});
        TableColumn &column = table.columns[place];
        column.role = correction.role.value_or(column.role);
        column.heading.label = correction.label.value_or(column.heading.label);
        column.heading.copies = correction.copies ? correction.copies : column.heading.copies;
        column.indexColumn = column.role == PartRole::Results ? column.indexColumn : std::nullopt;
    }
}

void checkPrintedFigures(Run &run, const TableColumn &column, const TableColumn &indices)
{
    for (const TestResult &result : QList(run.results)) {
        const TableColumn::Entry entry = indices.entries.value(result.key.test);
        // Whole numbers were rounded by whoever typed them.
        if (const double printed = entry.value.value_or(0);
            entry.value && (printed != std::floor(printed) || std::abs(printed - result.index().value_or(0)) > 1)) {
            checkPrintedIndex(run, result, printed, entry.line);
        }
    }
    const TableColumn::Entry score = (column.valueOf(printedScoreId) ? column : indices).entries.value(printedScoreId);
    if (score.value) {
        const bool areWhole = std::ranges::all_of(column.numbers() << *score.value,
                                                  [](double value) { return value == std::floor(value); });
        run.source =
            Source{.format = LogFormat::Table, .printedScores = {{column.heading.copies, u"system"_s, *score.value}}};
        checkPrintedScore(run, run.results, *score.value, score.line, areWhole ? 0.5 : 0.05);
    }
}

Run runOf(const TableColumn &column, const TypedTable &table)
{
    Run run{.label = column.heading.label, .complete = true, .source = Source{LogFormat::Table}};
    const bool isScoreAlone = column.numbers().isEmpty();
    for (const auto &[test, entry] : column.entries.asKeyValueRange()) {
        // The score of a few tests compares with nothing.
        if (entry.value ? isScoreAlone && entry.name.contains("partial"_L1, Qt::CaseInsensitive)
                        : !isBlankCell(entry.text)) {
            addWarning(run, skippedLine(entry.name + u' ' + entry.text, entry.line));
        } else if (entry.value && test == printedScoreId && isScoreAlone) {
            run.results << TestResult::ofPrintedScore(*entry.value, column.heading.copies);
        } else if (entry.value && test != printedScoreId) {
            TestResult &result = run.results.emplace_back(TestResult::emptyFor({test, column.heading.copies}));
            result.value = column.role == PartRole::Indices ? rateOfIndex(*entry.value, result.baseline.value_or(1))
                                                            : *entry.value;
        }
    }
    if (!isScoreAlone) {
        checkPrintedFigures(run, column, column.indexColumn ? table.columns[*column.indexColumn] : TableColumn());
    }
    return run;
}

/// Why its columns with numbers are no runs.
QList<Notice> omissionsOf(const TypedTable &table)
{
    QList<Notice> omissions;
    QStringList repeats;
    for (qsizetype place = 0; place < table.columns.size(); ++place) {
        const TableColumn &column = table.columns[place];
        const QString title = column.title.isEmpty() ? QString::number(place + 2) : column.title;
        const auto filled = std::ranges::find_if_not(column.entries, isBlankCell, &TableColumn::Entry::text);
        if (column.role == PartRole::Ratio) {
            omissions << notices::derivedColumn(title).at(table.line);
        } else if (column.role == PartRole::Repeat) {
            repeats << title;
        } else if (column.role == PartRole::Unclear) {
            omissions << notices::unclearColumn(title).at(table.line);
        } else if (column.role == PartRole::Other && filled != column.entries.end()) {
            omissions << (filled->value || column.heading.says == Heading::Says::Detail
                              ? notices::otherColumn(title).at(table.line)
                              : skippedLine(filled->name + u' ' + filled->text, filled->line));
        }
    }
    return repeats.isEmpty() ? omissions
                             : omissions << notices::repeatedColumn(repeats.join(", "_L1).left(200)).at(table.line);
}

void addTable(const TypedTable &table, LabelledRuns &runs, TableReading &reading)
{
    const bool hasRuns = std::ranges::any_of(table.columns, &TableColumn::mayBeRun);
    const bool hasRepeats = std::ranges::count(table.columns, PartRole::Repeat, &TableColumn::role) > 0;
    Run shared;
    for (const Notice &warning : table.warnings + omissionsOf(table) + checkRatios(table)) {
        addWarning(shared, warning);
    }
    if (hasRuns && table.unclearNumber) {
        reading.questions << *table.unclearNumber;
        reading.warnings << notices::unclearNumbers().at(table.unclearNumber->line);
    } else if (std::ranges::count(table.columns, PartRole::Unclear, &TableColumn::role) > 0) {
        reading.questions << notices::ambiguousTable().at(table.line);
    }
    bool hasGivenRuns = false;
    runs.startTable(table.offset, table.caption.value(0), subjectOf(table));
    for (qsizetype place = 0; place < table.columns.size(); ++place) {
        const TableColumn &column = table.columns[place];
        const auto first = std::ranges::min_element(column.entries, {}, &TableColumn::Entry::line);
        reading.parts << Part{{table.offset, place}, first->line,          column.title,         first->text,
                              column.role,           column.heading.label, column.heading.copies};
        if (column.role < PartRole::Unclear && !table.unclearNumber) {
            Run run = runOf(column, table);
            run.warnings << shared.warnings;
            const bool isVague = !column.heading.statesCopies() && !table.heading.hasManyCopies;
            runs.add(run, isVague ? LabelledRuns::Copies::Unsaid : LabelledRuns::Copies::Said);
            hasGivenRuns = true;
        }
    }
    if (!hasGivenRuns) {
        reading.warnings << (hasRepeats && !hasRuns ? QList{omissionsOf(table).last()} : shared.warnings);
    }
}

/// A sentence that gives one test's loss in percent is no table, nor is the line at which a log was cut off.
bool isMereMention(const TypedTable &table, const Grid &grid)
{
    return std::ranges::count_if(grid.rows, [](const Grid::Row &row) { return filledIn(row.cells) > 1; }) == 1
        && grid.delimiter == u' ' && std::ranges::none_of(table.columns, [&](const TableColumn &column) {
               return column.mayBeRun()
                   && (!grid.headings.isEmpty() || table.heading.hasUnit || column.numbers().isEmpty());
           });
}

}

TableReading readTables(const CleanText &text, const QList<FoundRun> &logs, std::optional<TableValues> values,
                        const Corrections &corrections)
{
    QList<Span> taken;
    for (const FoundRun &log : logs) {
        taken << log.spans;
    }
    TableReading reading;
    QList<TypedTable> tables;
    const std::optional<QList<Grid>> grids = findGrids(text, taken);
    if (!grids) {
        return {.isTooLarge = true};
    }
    for (const Grid &grid : *grids) {
        if (const QList<FoundRun> runs = readUnixBenchCsv(grid); !runs.isEmpty()) {
            reading.runs << runs;
            continue;
        }
        TypedTable table = typedTableOf(grid, corrections.decimalMark);
        findDerivedColumns(table);
        // One line with a score is the log reader's.
        const bool isScoreLine = grid.rows.size() == 1 && table.columns.size() == 1
            && grid.rows.first().cells.first().contains("Index Score"_L1)
            && table.columns.first().heading.label.isEmpty();
        if (!table.columns.isEmpty() && !isMereMention(table, grid) && !isScoreLine) {
            tables << table;
            reading.lines << SourceLines{grid.rows.first().line, grid.rows.last().line};
        } else if (table.columns.isEmpty() && grid.delimiter != u' ') {
            reading.warnings << table.warnings.mid(0, mostWarningsOfAKind);
        }
    }
    giveCopies(tables);
    decideValues(tables, values);
    markRepeats(tables, logs);
    LabelledRuns runs;
    for (TypedTable &table : tables) {
        correct(table, corrections);
        addTable(table, runs, reading);
    }
    reading.runs << runs.finish();
    return reading;
}

}
