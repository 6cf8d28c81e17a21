// SPDX-License-Identifier: GPL-3.0-or-later
#include "cells.h"
#include "engine/import/testnames.h"
#include "headings.h"
#include "table.h"
#include "tablenumbers.h"

#include <set>

namespace mitibench {

QList<FoundRun> readUnixBenchCsv(const Grid &grid)
{
    const QStringList names = grid.headings.value(0).cells;
    if (names.value(0) != concurrencyHeading || !looksLikeNumber(grid.rows.first().cells.value(1))) {
        return {};
    }
    const QChar mark = decimalMarkOf(grid).value_or(u'.');
    QList<FoundRun> found;
    std::set<RowKey> seen;
    for (const Grid::Row &row : grid.rows) {
        const int copies = row.cells.first().toInt();
        for (qsizetype column = 1; column < names.size(); ++column) {
            TestResult result = resultNamed(names[column]);
            result.key.copies = copies;
            // In a row of another width, nobody can tell which number is which.
            result.value = row.cells.size() == names.size() ? numberIn(row.cells[column], mark) : std::nullopt;
            if (found.isEmpty() || seen.contains(result.key)) {
                found << FoundRun{{.complete = true, .source = Source{LogFormat::UnixBench}}, grid.offset};
                seen.clear();
            }
            if (copies > 0 && result.value) {
                seen.insert(result.key);
                found.last().run.results << result;
            } else if (!isBlankCell(row.cells.value(column, u"?"_s))) {
                addWarning(found.last().run, skippedLine(names[column] + u' ' + row.cells.value(column), row.line));
            }
        }
    }
    return found;
}

}
