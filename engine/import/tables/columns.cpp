// SPDX-License-Identifier: GPL-3.0-or-later
#include "columns.h"

#include "cells.h"
#include "engine/import/warnings.h"
#include "engine/model/rates.h"
#include "margins.h"
#include "tablenumbers.h"

namespace mitibench {
namespace {

/// "pipe" and "syscall" are other benchmarks' names too.
bool isOfAnotherTool(const Grid &grid)
{
    constexpr qsizetype longestWord = 8;
    const QString above = (grid.caption.mid(0, 2) + grid.headings.value(0).cells).join(u' ');
    const auto isLongName = [](const QString &cell) { return cell.size() > longestWord && namesTest(cell); };
    return mentionsAnotherTool(above) && !mentionsUnixBench(above)
        && std::ranges::none_of(grid.rows,
                                [&](const Grid::Row &row) { return std::ranges::any_of(row.cells, isLongName); });
}

}

std::optional<double> TableColumn::valueOf(const QString &test) const
{
    const auto entry = entries.find(test);
    return entry == entries.end() ? std::nullopt : entry->value;
}

QList<double> TableColumn::indices(TableValues takenAs) const
{
    QList<double> values;
    for (const auto &[test, entry] : entries.asKeyValueRange()) {
        if (entry.value && test != printedScoreId) {
            values << (takenAs == TableValues::Results ? indexOf(*entry.value, specOf(test).baseline.value_or(1))
                                                       : *entry.value);
        }
    }
    return values;
}

TypedTable typedTableOf(const Grid &grid, std::optional<QChar> decimalMark)
{
    TypedTable table{.caption = grid.caption,
                     .below = grid.below,
                     .line = grid.headings.value(0, grid.rows.first()).line,
                     .offset = grid.offset};
    if (grid.width() < 2 || isOfAnotherTool(grid)) {
        table.warnings << skippedLine(grid.rows.first().cells.join(u' '), grid.rows.first().line);
        return table;
    }
    const Margins margins = marginsOf(grid, table);
    const std::optional<QChar> shownMark = decimalMarkOf(grid);
    const std::optional<QChar> mark = shownMark ? shownMark : decimalMark;
    QMap<std::pair<qsizetype, QStringList>, qsizetype> places;
    QList<QStringList> headings;
    for (qsizetype y = 0; y < margins.rows.size(); ++y) {
        for (qsizetype x = 0; x < margins.columns.size(); ++x) {
            const Margin &row = margins.rows[y];
            const Margin &column = margins.columns[x];
            if (!row.holdsFigures || !column.holdsFigures) {
                continue;
            }
            // A test that comes again under the same words starts another run.
            const Margin &named = row.test.isEmpty() ? column : row;
            std::pair source(row.test.isEmpty() ? y : x, row.words + column.words);
            source.second.removeAll(QString());
            if (!places.contains(source) || table.columns[places[source]].entries.contains(named.test)) {
                places[source] = table.columns.size();
                table.columns << TableColumn{source.second.join(u' ')};
                headings << source.second;
            }
            const QString text = grid.rows[y].cells.value(x);
            table.columns[places[source]].entries[named.test] = {text, named.name, grid.rows[y].line,
                                                                 numberIn(text, mark.value_or(u'.'))};
            if (!table.unclearNumber && !mark && numberIn(text, u'.') != numberIn(text, u',')) {
                table.unclearNumber = notices::ambiguousNumber(text).at(grid.rows[y].line);
            }
        }
    }
    const Cores cores = coresAmong(headings);
    for (qsizetype place = 0; place < headings.size(); ++place) {
        table.columns[place].heading = readHeading(headings[place], cores);
    }
    return table;
}

}
