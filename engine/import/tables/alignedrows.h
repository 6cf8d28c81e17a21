// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

#include <optional>

/// Tables whose columns are made of spaces, or of as many tabs as look right.
namespace mitibench {

/// A piece of a line, and the columns of the screen that it covers.
struct PlacedText {
    QString text;
    qsizetype start = 0;
    qsizetype end = 0;
};
using PlacedCells = QList<PlacedText>;

/// Its words, or with `narrowestGap` above 1 what stands between gaps of that many columns.
PlacedCells piecesOf(const QString &line, qsizetype narrowestGap = 1);
/// It has no wide gap.
inline bool isPhrase(const QString &line)
{
    return piecesOf(line, 2).size() < 2;
}
/// A test's name is one cell, each number is one, and so is each stretch of other words.
PlacedCells alignedCells(const QString &line);
QStringList textsOf(const PlacedCells &cells);
/// For each of the columns, the pieces that stand nearest to it.
QStringList placedUnder(const PlacedCells &pieces, const PlacedCells &columns);

/// The columns of such a table, as its usual row has them.
class AlignedColumns
{
public:
    explicit AlignedColumns(const QList<PlacedCells> &rows);

    [[nodiscard]] qsizetype width() const { return m_usual.size(); }
    /// Absent where a row has cells too few or too many, and their places do not show which.
    [[nodiscard]] std::optional<QStringList> row(const PlacedCells &cells) const;
    /// Absent for a line that does not head these columns. An upper one may have one heading for several.
    [[nodiscard]] std::optional<QStringList> headings(const QString &line, bool isUpper) const;

private:
    [[nodiscard]] std::optional<QStringList> byCount(const QStringList &headings) const;

    QList<PlacedCells> m_fullRows;
    PlacedCells m_usual;
};

}
