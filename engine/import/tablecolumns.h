// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "tablenumbers.h"

namespace mitibench {

/// Which columns of a typed table are runs, and which hold something else: ratios, baselines, copy counts, or the
/// indices of the results beside them.
class TableColumns
{
public:
    explicit TableColumns(const Grid &grid);

    [[nodiscard]] const QList<qsizetype> &runColumns() const { return m_runColumns; }
    [[nodiscard]] const QList<Notice> &warnings() const { return m_warnings; }
    /// True when an index column beside a run shows that the run's numbers are results.
    [[nodiscard]] bool hasIndexColumns() const { return m_hasIndexColumns; }

    [[nodiscard]] const TableNumbers &numbers() const { return m_numbers; }
    [[nodiscard]] std::optional<double> valueAt(const Grid::Row &row, qsizetype column) const;
    [[nodiscard]] std::optional<int> copiesAt(const Grid::Row &row) const;
    /// The column's numbers, and the indices that they would give as results.
    [[nodiscard]] std::pair<QList<double>, QList<double>> bothReadings(qsizetype column) const;

private:
    using Formula = std::function<double(double first, double second, double baseline)>;

    void classify(qsizetype column);
    /// Whether nearly every number of the column follows from the two others.
    [[nodiscard]] bool follows(qsizetype column, qsizetype first, qsizetype second, const Formula &formula) const;
    [[nodiscard]] bool isRatioOfRuns(qsizetype column) const;

    const Grid &m_grid;
    TableNumbers m_numbers;
    qsizetype m_width = 0;
    QList<qsizetype> m_runColumns;
    std::optional<qsizetype> m_copiesColumn;
    bool m_hasIndexColumns = false;
    QList<Notice> m_warnings;
};

/// A case-insensitive search for a pattern.
bool mentions(const QString &text, const QString &pattern);

}
