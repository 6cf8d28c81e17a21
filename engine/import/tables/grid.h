// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/import/cleantext.h"

#include <QStringList>

namespace mitibench {

/// The first stage of reading a table: its cells, cut out of a text. What they mean is still open.
struct Grid {
    struct Row {
        QStringList cells;
        int line = 0;
        bool isMisaligned = false; ///< Nobody can tell which cell belongs to which column.
    };

    QStringList caption; ///< The lines above it, the nearest first.
    QString below; ///< The line after it, which may be its caption too.
    QList<Row> headings; ///< The lowest first.
    QList<Row> rows;
    QChar delimiter; ///< A space for aligned text, and a line break where each cell has a line.
    qsizetype offset = 0;

    [[nodiscard]] qsizetype width() const;
};

/// Finds the tables that name UnixBench's tests or its score, or stand below such a name. It looks only outside
/// `taken`, which other readers have made sense of. Absent where there is more than can be imported.
std::optional<QList<Grid>> findGrids(const CleanText &text, QList<Span> taken);

}
