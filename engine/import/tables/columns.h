// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/import/parts.h"
#include "engine/model/notice.h"
#include "grid.h"
#include "headings.h"

namespace mitibench {

/// One configuration at one copy count, or whatever else has a cell for each test. In the source it may be a row, or
/// a part of a column.
struct TableColumn {
    struct Entry {
        QString text;
        QString name; ///< Of its test, as written.
        int line = 0;
        std::optional<double> value;
    };

    QString title;
    Heading heading;
    QMap<QString, Entry> entries; ///< By the test's id, or `printedScoreId`.
    PartRole role = PartRole::Unclear;
    std::optional<qsizetype> indexColumn; ///< The one that has the indices of its results.

    /// Absent too where it has no such entry.
    [[nodiscard]] std::optional<double> valueOf(const QString &test) const;
    [[nodiscard]] bool mayBeRun() const { return role <= PartRole::Unclear; }
    /// Without the score: what its numbers give if they are of that kind.
    [[nodiscard]] QList<double> indices(TableValues takenAs) const;
    [[nodiscard]] QList<double> numbers() const { return indices(TableValues::Indices); }
};

/// A grid with its tests found, whichever way they run.
struct TypedTable {
    QList<TableColumn> columns;
    Heading heading; ///< What its corner says of all columns.
    QStringList caption; ///< The nearest line first.
    QString below;
    QList<Notice> warnings;
    std::optional<Notice> unclearNumber;
    int line = 0;
    qsizetype offset = 0;
};

/// The second stage of reading a table, the same whichever way it runs: the figures that share the words of their row
/// and of their column are one TableColumn. There are none if the grid is about something else.
TypedTable typedTableOf(const Grid &grid, std::optional<QChar> decimalMark);

}
