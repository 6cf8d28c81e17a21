// SPDX-License-Identifier: GPL-3.0-or-later
#include "margins.h"

#include "cells.h"
#include "engine/import/warnings.h"
#include "textrows.h"

namespace mitibench {
namespace {

/// "4 copies" for "4".
QString asCopies(const QString &count)
{
    return count.toInt() > 0 ? count + " copies"_L1 : count;
}

QString copiesIn(const QString &text)
{
    const std::optional<int> copies = readHeading({text}).copies;
    return copies ? asCopies(QString::number(*copies)) : QString();
}

/// Empty unless the row is one stretch of words.
QString sectionOf(const Grid::Row &row)
{
    const QString whole = row.cells.join(u' ').simplified();
    return row.cells.contains(whole) && !looksLikeNumber(whole) && !namesTest(whole) ? whole : QString();
}

QStringList filledDown(QStringList texts)
{
    for (qsizetype i = 1; i < texts.size(); ++i) {
        texts[i] = texts[i].isEmpty() ? texts[i - 1] : texts[i];
    }
    return texts;
}

struct GridColumn {
    QStringList headings; ///< From the top down.
    QStringList cells;
    QString test; ///< Where the tests run across.
    bool holdsNumbers = false;
    bool namesRows = false;

    [[nodiscard]] bool holdsCopies() const { return std::ranges::any_of(headings, isCopiesWord); }
    [[nodiscard]] bool holdsTotals() const { return std::ranges::any_of(headings, isTotalCell); }
};

QList<GridColumn> columnsOf(const Grid &grid)
{
    QList<GridColumn> columns(grid.width());
    for (qsizetype place = 0; place < columns.size(); ++place) {
        qsizetype balance = 0;
        for (const Grid::Row &row : grid.rows) {
            const QString cell = row.cells.value(place);
            columns[place].cells << cell;
            balance += row.isMisaligned ? 0 : looksLikeNumber(cell) ? 2 : isBlankCell(cell) ? 0 : -1;
        }
        columns[place].holdsNumbers = balance > 0;
    }
    return columns;
}

void giveHeadings(QList<GridColumn> &columns, const Grid &grid, qsizetype corner)
{
    for (const Grid::Row &row : grid.headings) {
        QString spanning;
        for (qsizetype place = 0; place < columns.size(); ++place) {
            // An empty cell above a heading belongs to its left neighbour.
            const QString cell = row.cells.value(place);
            const bool isCovered =
                cell.isEmpty() && !columns[place].headings.isEmpty() && place != corner && place != corner + 1;
            spanning = isCovered ? spanning : isCopiesWord(row.cells.value(corner)) ? asCopies(cell) : cell;
            if (!spanning.isEmpty()) {
                columns[place].headings.prepend(spanning);
            }
        }
    }
}

/// A row without a name has that of the row above, if it has words of its own in another column.
QStringList testsOfRows(const Grid &grid, const QStringList &names, TypedTable &table)
{
    QStringList tests;
    for (const Grid::Row &row : grid.rows) {
        const QString &name = names[tests.size()];
        const bool hasWords = std::ranges::count_if(row.cells, isMeasurement) < filledIn(row.cells);
        const bool isCovered = name.isEmpty() && hasWords && !tests.isEmpty() && grid.delimiter != u' ';
        tests << (isCovered ? tests.last() : isTotalCell(name) ? printedScoreId : testOfCell(name));
        if (const QString meant = tests.last().isEmpty() ? misspeltTestOfCell(name) : QString(); !meant.isEmpty()) {
            tests.last() = meant;
            table.warnings << notices::misspeltName(name, specOf(meant).englishName()).at(row.line);
        }
    }
    return tests;
}

/// `names` is empty where the tests run across.
QList<Margin> rowMarginsOf(const Grid &grid, const QStringList &names, TypedTable &table)
{
    const QStringList tests = names.isEmpty() ? QStringList() : testsOfRows(grid, names, table);
    const qsizetype width = grid.width();
    QList<Margin> rows;
    for (const Grid::Row &row : grid.rows) {
        const QString test = tests.value(rows.size());
        // In a short row without a test, nobody can tell which number is missing.
        const bool isPlaced = !row.isMisaligned && (names.isEmpty() ? row.cells.size() >= width : !test.isEmpty());
        const bool isSection = !sectionOf(row).isEmpty();
        const bool isUsed = isPlaced && !isSection && std::ranges::none_of(row.cells, hasForeignUnit);
        rows << Margin{test, names.value(rows.size()), {copiesIn(names.value(rows.size()))}, isUsed};
        table.heading.hasUnit = table.heading.hasUnit || (isUsed && std::ranges::any_of(row.cells, hasUnit));
        if (!isUsed && !isSection) {
            const QString whole = row.cells.join(u' ').simplified().left(80);
            table.warnings << (isPlaced ? notices::foreignUnit(whole).at(row.line) : skippedLine(whole, row.line));
        }
    }
    return rows;
}

/// The names are taken out of the headings.
void takeTestsFromHeadings(QList<GridColumn> &columns, TypedTable &table)
{
    for (GridColumn &column : columns) {
        for (QString &part : column.headings) {
            if (const QString test = testOfCaption(part);
                !test.isEmpty() && column.holdsNumbers && !hasForeignUnit(part)) {
                // The remark in "UnixBench (multi)" sets it apart from the column beside it.
                const QString remark =
                    test == printedScoreId ? part.sliced(withoutRemark(part).size()).trimmed() : QString();
                table.heading.hasUnit = table.heading.hasUnit || hasUnit(part);
                part = copiesIn(part).isEmpty() ? remark.mid(1, remark.size() - 2) : copiesIn(part);
                column.test = test;
            }
        }
    }
}

/// A title that names a test holds for the columns of figures. One that names UnixBench holds for a column of scores.
void takeTestsFromTitle(QList<GridColumn> &columns, TypedTable &table)
{
    const bool hasOwnTests =
        std::ranges::any_of(columns, [](const GridColumn &column) { return !column.test.isEmpty(); });
    const QStringList titles = hasOwnTests ? QStringList() : columns.first().headings + table.caption.mid(0, 2);
    const QString title =
        titles.value(std::ranges::find_if(titles, [](const QString &line) { return !testOfCaption(line).isEmpty(); })
                     - titles.begin());
    const bool isOfUnixBench =
        hasOwnTests || std::ranges::any_of(columns.first().headings + table.caption, mentionsUnixBench);
    // Beside a column headed "Score", the others are a price or a year.
    const auto isMarked = [](const GridColumn &column) {
        return column.holdsTotals() || readHeading(column.headings).hasUnit;
    };
    const bool hasMarkedColumn = std::any_of(columns.begin() + 1, columns.end(), isMarked);
    for (GridColumn &column : columns) {
        const Heading heading = readHeading(column.headings);
        if (!column.test.isEmpty() || !column.holdsNumbers || column.holdsCopies()) {
            continue;
        }
        if (!title.isEmpty() && &column != &columns.first()
            && !std::ranges::any_of(QStringList{title} + column.headings, hasForeignUnit)
            && (!hasMarkedColumn || isMarked(column) || heading.says != Heading::Says::Nothing || heading.copies)) {
            column.test = testOfCaption(title);
            table.heading.hasUnit = table.heading.hasUnit || hasUnit(title);
        } else if (isOfUnixBench
                   && (column.holdsTotals() || (!hasOwnTests && heading.statesCopies() && heading.label.isEmpty()))) {
            column.test = printedScoreId;
            column.headings.removeIf(isTotalCell);
        }
    }
}

/// Adds the texts to the rows' words if they are needed, or tell more rows of one test apart.
bool addWords(QList<Margin> &rows, const QStringList &texts, bool isNeeded)
{
    QHash<std::pair<QString, QStringList>, QString> seen;
    for (qsizetype i = 0; i < rows.size() && !isNeeded; ++i) {
        const std::pair key(rows[i].test, rows[i].words);
        isNeeded = rows[i].holdsFigures && seen.value(key, texts[i]) != texts[i];
        seen.insert(rows[i].holdsFigures ? key : decltype(key)(), texts[i]);
    }
    for (qsizetype i = 0; i < rows.size() && isNeeded; ++i) {
        rows[i].words << texts[i];
    }
    return isNeeded;
}

/// A row has its copy count, and then as many of its section's and its cells' words as it takes.
void giveWords(QList<Margin> &rows, const Grid &grid, QList<GridColumn> &columns, bool needsName)
{
    QStringList counts;
    QStringList sections;
    for (const Grid::Row &row : grid.rows) {
        const QString section = sectionOf(row);
        const bool hasCopies = !copiesIn(section).isEmpty();
        counts << (hasCopies ? section : QString());
        sections << (hasCopies ? QString() : section);
    }
    addWords(rows, filledDown(counts), true);
    for (GridColumn &column : columns) {
        const Heading first = readHeading({column.cells.first()});
        if (!column.namesRows && column.test.isEmpty()
            && (column.holdsCopies() || (first.copies && first.label.isEmpty()))) {
            std::ranges::transform(filledDown(column.cells), counts.begin(), asCopies);
            column.namesRows = addWords(rows, counts, true);
        }
    }
    addWords(rows, filledDown(sections), false);
    // Versions and years stand to the left of the figures.
    bool isAmongFigures = false;
    for (GridColumn &column : columns) {
        const bool isFirstName = needsName && &column == &columns.first();
        isAmongFigures =
            isAmongFigures || (column.holdsNumbers && std::ranges::any_of(column.cells, isMeasurement) && !isFirstName);
        if (!column.namesRows && column.test.isEmpty() && (!column.holdsNumbers || !isAmongFigures)) {
            column.namesRows = addWords(rows, filledDown(column.cells), needsName);
            needsName =
                needsName && (column.cells.first() == u'1' || readHeading({column.cells.first()}).label.isEmpty());
        }
    }
}

}

Margins marginsOf(const Grid &grid, TypedTable &table)
{
    QList<GridColumn> columns = columnsOf(grid);
    GridColumn &corner =
        *std::ranges::max_element(columns, {}, [](const GridColumn &column) { return namesIn(column.cells); });
    const bool runsDown = corner.namesRows = namesIn(corner.cells) > 0;
    giveHeadings(columns, grid, &corner - columns.data());
    table.heading = readHeading(corner.headings);
    if (!runsDown) {
        takeTestsFromHeadings(columns, table);
        takeTestsFromTitle(columns, table);
        if (std::ranges::all_of(columns, &QString::isEmpty, &GridColumn::test)) {
            return {};
        }
    }
    Margins margins{rowMarginsOf(grid, runsDown ? corner.cells : QStringList(), table)};
    giveWords(margins.rows, grid, columns, !runsDown);
    for (const GridColumn &column : std::as_const(columns)) {
        const bool hasDigits =
            std::ranges::any_of(column.cells, [](const QString &cell) { return !cell.isEmpty() && cell[0].isDigit(); });
        const bool isUsed = !column.namesRows && (runsDown ? hasDigits || column.holdsNumbers : !column.test.isEmpty());
        margins.columns << Margin{column.test, runsDown ? QString() : specOf(column.test).englishName(),
                                  column.headings, isUsed};
        if (!isUsed && !column.namesRows && column.holdsNumbers) {
            table.warnings << notices::otherColumn(column.headings.join(u' ')).at(table.line);
        }
    }
    return margins;
}

}
