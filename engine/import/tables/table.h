// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/import/parts.h"
#include "engine/import/scanner.h"
#include "grid.h"

namespace mitibench {

struct SourceLines {
    int first = 0;
    int last = 0;
};

struct TableReading {
    QList<FoundRun> runs; ///< One for each configuration, labelled with its heading.
    QList<Part> parts;
    QList<SourceLines> lines; ///< Of the tables that it made sense of, in order.
    QList<Notice> questions; ///< What only the user can say. Until then, those columns are left out.
    QList<Notice> warnings; ///< Of tables that gave no run.
    bool isTooLarge = false;
};

/// Reads the typed tables of UnixBench's tests that stand outside the logs of a text.
TableReading readTables(const CleanText &text, const QList<FoundRun> &logs, std::optional<TableValues> values,
                        const Corrections &corrections);
/// UnixBench's own CSV has a row for each copy count, and tests outside the index too. None for any other grid.
QList<FoundRun> readUnixBenchCsv(const Grid &grid);

}
