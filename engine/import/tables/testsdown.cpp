// SPDX-License-Identifier: GPL-3.0-or-later
// Tables with a test on each row.
#include "cells.h"
#include "engine/import/notices.h"
#include "gatherer.h"

#include <QSet>

namespace mitibench {

/// Of each row. One without a name has that of the row above, if it has words of its own in another column.
QStringList ColumnGatherer::testsDown(qsizetype nameColumn)
{
    QStringList tests;
    for (const Grid::Row &row : m_grid.rows) {
        const QString name = row.cells.value(nameColumn);
        const bool hasWords =
            std::ranges::any_of(row.cells, [](const QString &cell) { return !cell.isEmpty() && !isMeasurement(cell); });
        const bool isCovered = name.isEmpty() && hasWords && !tests.isEmpty() && m_grid.delimiter != u' ';
        tests << (isCovered ? tests.last() : isTotalCell(name) ? printedScoreId : testOfCell(name));
        if (const QString meant = tests.last().isEmpty() ? misspeltTestOfCell(name) : QString(); !meant.isEmpty()) {
            tests.last() = meant;
            m_table.warnings << notices::misspeltName(name, specOf(meant).englishName()).at(row.line);
        }
    }
    return tests;
}

/// Such a column names configurations. A unit or a description is the same wherever its test comes.
bool ColumnGatherer::tellsRowsApart(qsizetype column, const QStringList &tests) const
{
    QHash<QString, QString> byTest;
    QSet<QString> texts;
    const QStringList cells = filledDown(column);
    bool differs = false;
    for (qsizetype i = 0; i < tests.size(); ++i) {
        const QString &text = cells[i];
        if (!tests[i].isEmpty() && !text.isEmpty()) {
            differs = differs || byTest.value(tests[i], text) != text;
            byTest[tests[i]] = text;
            texts << text;
        }
    }
    const bool areNames = !holdsNumbers(column) || (byTest.size() > 1 && texts.size() * byTest.size() <= tests.size());
    return differs && areNames;
}

void ColumnGatherer::gatherDown(qsizetype nameColumn)
{
    const QStringList tests = testsDown(nameColumn);
    QMap<qsizetype, QStringList> qualifiers;
    for (qsizetype column = 0; column < m_width; ++column) {
        if (column != nameColumn && (isCopiesColumn(column) || statesCopies(column) || tellsRowsApart(column, tests))) {
            qualifiers[column] = filledDown(column);
        }
    }
    QStringList named = tests;
    named.removeAll(QString());
    const bool repeatsTests = qualifiers.isEmpty() && named.removeDuplicates() > 0;
    QString section;
    for (qsizetype i = 0; i < tests.size(); ++i) {
        const Grid::Row &row = m_grid.rows[i];
        const QString whole = row.cells.join(u' ').simplified();
        if (tests[i].isEmpty() && row.cells.contains(whole) && !looksLikeNumber(whole)) {
            section = repeatsTests || readHeading({whole}).copies ? whole : section;
        } else if (tests[i].isEmpty() || row.isMisaligned) {
            skip(whole, row.line);
        } else if (std::ranges::any_of(row.cells, hasForeignUnit)) {
            m_table.warnings << notices::foreignUnit(whole.left(80)).at(row.line);
        } else {
            addRow(i, nameColumn, tests[i], section, qualifiers);
        }
    }
}

void ColumnGatherer::addRow(qsizetype place, qsizetype nameColumn, const QString &test, const QString &section,
                            const QMap<qsizetype, QStringList> &qualifiers)
{
    const Grid::Row &row = m_grid.rows[place];
    const QString name = row.cells.value(nameColumn);
    const std::optional<int> copies = readHeading({name}).copies;
    QStringList ofRow{section, copies ? asCopies(QString::number(*copies)) : QString()};
    for (const QStringList &texts : qualifiers) {
        ofRow << texts[place];
    }
    m_table.heading.hasUnit = m_table.heading.hasUnit || std::ranges::any_of(row.cells, hasUnit);
    for (qsizetype column = 0; column < m_width; ++column) {
        if (column != nameColumn && !qualifiers.contains(column)) {
            add({column, ofRow + m_headings[column]}, test, {row.cells.value(column), name, row.line});
        }
    }
}

}
