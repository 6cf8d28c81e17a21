// SPDX-License-Identifier: GPL-3.0-or-later
#include "grid.h"

#include "html.h"
#include "testnames.h"

#include <QRegularExpression>
#include <QSet>

namespace mitibench {
namespace {

constexpr qsizetype longestRow = 4000;
/// A row number or an empty margin may stand before the names.
constexpr qsizetype lastNameColumn = 2;

QString cellText(QString cell)
{
    return cell.remove("**"_L1).remove(u'`').remove(hiddenBreak).simplified();
}

/// Aligned with spaces, which names contain too: a cell ends at two spaces, or before a number that is not in a name.
QStringList splitAligned(QStringView line)
{
    static const QRegularExpression gap(uR"(\s{2,})"_s);
    QStringList words = line.toString().simplified().split(u' ');
    for (qsizetype count = std::min<qsizetype>(words.size() - 1, 7); count > 0; --count) {
        const QString name = words.first(count).join(u' ');
        if ((indexTestNamed(name) != nullptr || isScoreName(name)) && words[count].front().isDigit()) {
            return QStringList{name} + words.sliced(count);
        }
    }
    const QStringList cells = line.trimmed().toString().split(gap);
    return cells.size() > 1 ? cells : words;
}

QStringList splitCells(QStringView line, QChar delimiter)
{
    if (delimiter == u' ') {
        return splitAligned(line);
    }
    if (delimiter == u'|') {
        line = line.trimmed();
        line = line.mid(line.startsWith(delimiter) ? 1 : 0);
        line.chop(line.endsWith(delimiter) ? 1 : 0);
    }
    QStringList cells;
    QString cell;
    bool isQuoted = false;
    for (qsizetype i = 0; i < line.size(); ++i) {
        const QChar next = i + 1 < line.size() ? line[i + 1] : QChar();
        if ((isQuoted && line[i] == u'"' && next == u'"') || (line[i] == u'\\' && next.isPunct())
            || (line[i] == u'\\' && next == u'|')) {
            cell += line[++i];
        } else if (line[i] == u'"' && delimiter != u'|' && (isQuoted || QStringView(cell).trimmed().isEmpty())) {
            isQuoted = !isQuoted;
        } else if (line[i] == delimiter && !isQuoted) {
            cells << cellText(std::exchange(cell, {}));
        } else {
            cell += line[i];
        }
    }
    return cells << cellText(cell);
}

bool isRule(const QStringList &cells)
{
    const QString all = cells.join(QString());
    return std::ranges::none_of(all, [](QChar c) { return c.isLetterOrNumber(); });
}

bool hasNumber(const QStringList &cells)
{
    static const QRegularExpression number(uR"(^[-+]?\d[\d.,' ]*(?:[eE][-+]\d+)? ?(?:%|lps|lpm|KBps|MWIPS)?$)"_s);
    return std::ranges::any_of(cells, [](const QString &cell) { return number.match(cell).hasMatch(); });
}

bool isTestName(const QString &cell)
{
    return testOfCell(cell) != nullptr;
}

class GridFinder
{
public:
    explicit GridFinder(const CleanText &text)
        : m_text(text)
    {
    }

    QList<Grid> find();

private:
    [[nodiscard]] std::optional<Grid> gridAt(qsizetype line, QChar delimiter);
    [[nodiscard]] QStringList cellsAt(qsizetype line) const
    {
        return splitCells(m_text.line(line).left(longestRow), m_delimiter);
    }
    /// Takes a row, with the lines that a mailer or terminal wrapped it onto.
    Grid::Row takeRow(qsizetype width);
    [[nodiscard]] Grid::Row rowFrom(const QStringList &cells, qsizetype line) const;
    void readHeaderAbove(Grid &grid, qsizetype firstRow, qsizetype width) const;
    [[nodiscard]] Grid readDownwards();
    [[nodiscard]] Grid readAcross();

    const CleanText &m_text;
    qsizetype m_next = 0;
    qsizetype m_endOfLastGrid = 0;
    QChar m_delimiter;
    qsizetype m_nameColumn = 0;
};

QList<Grid> GridFinder::find()
{
    // Cheap, and lets most lines of a large file pass unsplit.
    static const QRegularExpression hint(
        u"dhry|whet|exec|file ?copy|fs[tbd]|pipe|context|process c|spawn|shell|sys(?:tem )?call|concurrency|[演起コパプシ]"_s,
        QRegularExpression::CaseInsensitiveOption);
    QList<Grid> grids;
    qsizetype line = 0;
    for (const auto &match : hint.globalMatch(m_text.words())) {
        while (line + 1 < m_text.lineCount() && m_text.offsetOfLine(line + 1) <= match.capturedStart()) {
            ++line;
        }
        if (line < m_next) {
            continue;
        }
        for (const QChar delimiter : u"|\t;, "_s) {
            if (const auto grid = m_text.line(line).contains(delimiter) ? gridAt(line, delimiter) : std::nullopt) {
                grids << *grid;
                m_endOfLastGrid = m_next;
                break;
            }
        }
        m_next = std::max(m_next, line + 1);
    }
    return grids;
}

std::optional<Grid> GridFinder::gridAt(qsizetype line, QChar delimiter)
{
    m_delimiter = delimiter;
    m_next = line;
    const QStringList cells = cellsAt(line);
    const qsizetype firstName = std::ranges::find_if(cells, isTestName) - cells.begin();
    std::optional<Grid> grid;
    if (firstName <= lastNameColumn && firstName < cells.size() && hasNumber(cells.sliced(firstName + 1))) {
        m_nameColumn = firstName;
        grid = readDownwards();
    } else if (delimiter != u' ' && cells.size() > 1
               && (cells.first() == concurrencyHeader || std::ranges::count_if(cells, isTestName) > 1)) {
        m_nameColumn = std::max<qsizetype>(0, (cells.first() == concurrencyHeader ? 1 : firstName) - 1);
        grid = readAcross();
    }
    if (grid) {
        grid->delimiter = delimiter;
        grid->offset = m_text.offsetOfLine(line);
    }
    return grid;
}

Grid::Row GridFinder::rowFrom(const QStringList &cells, qsizetype line) const
{
    return {cells.value(m_nameColumn), cells.mid(m_nameColumn + 1), m_text.lineNumber(line)};
}

Grid::Row GridFinder::takeRow(qsizetype width)
{
    const qsizetype first = m_next++;
    QString joined = m_text.line(first).left(longestRow).toString();
    while (m_next < m_text.lineCount() && m_delimiter != u' ' && joined.size() < longestRow
           && splitCells(joined, m_delimiter).size() <= width) {
        const QStringList following = cellsAt(m_next);
        const QString candidate = joined + u' ' + m_text.line(m_next).left(longestRow);
        const bool isWanting = splitCells(joined, m_delimiter).size() < width || joined.trimmed().endsWith(m_delimiter);
        if (!isWanting || isTestName(following.value(m_nameColumn)) || isScoreName(following.value(m_nameColumn))
            || !hasNumber(following) || splitCells(candidate, m_delimiter).size() > width) {
            break;
        }
        joined = candidate;
        ++m_next;
    }
    return rowFrom(splitCells(joined, m_delimiter), first);
}

void GridFinder::readHeaderAbove(Grid &grid, qsizetype firstRow, qsizetype width) const
{
    QString joined;
    for (qsizetype line = firstRow - 1; line >= m_endOfLastGrid && line >= firstRow - 6; --line) {
        QStringList cells = cellsAt(line);
        if (isRule(cells)) {
            continue;
        }
        // A row of something else above the first known test.
        if (joined.isEmpty() && cells.size() > 1
            && std::ranges::any_of(cells, [](const QString &cell) { return hasNumber({cell}) && cell.size() > 4; })
            && line > m_endOfLastGrid && cellsAt(line - 1).size() == cells.size()) {
            grid.rows.prepend(rowFrom(cells, line));
            continue;
        }
        joined.prepend(m_text.line(line).left(longestRow) + u' ');
        cells = splitCells(joined, m_delimiter);
        if (m_delimiter == u' ' && cells.size() == width - 1) {
            cells.prepend(QString());
        }
        // A narrower one will do if nothing better comes: the rows then have surplus cells, which is reported.
        if (m_delimiter == u' ' ? cells.size() == width
                                : cells.size() >= width || (cells.size() > 1 && grid.header.line == 0)) {
            grid.header = rowFrom(cells, line);
        }
        if (cells.size() >= width || m_delimiter == u' ') {
            return;
        }
    }
}

Grid GridFinder::readDownwards()
{
    Grid grid;
    qsizetype width = cellsAt(m_next).size();
    for (qsizetype line = m_next + 1; line < std::min(m_next + 12, m_text.lineCount()); ++line) {
        // The first row may lack its last cells, or be wrapped.
        if (const QStringList cells = cellsAt(line);
            isTestName(cells.value(m_nameColumn)) && cells.value(m_nameColumn) != cellsAt(m_next).value(m_nameColumn)) {
            width = std::max(width, std::min(cells.size(), cellsAt(std::max<qsizetype>(m_next - 1, 0)).size()));
        }
    }
    readHeaderAbove(grid, m_next, width);
    width = std::max(width, m_nameColumn + 1 + grid.header.cells.size());
    QSet<const IndexTest *> seen;
    while (m_next < m_text.lineCount()) {
        const QStringList cells = cellsAt(m_next);
        const IndexTest *test = testOfCell(cells.value(m_nameColumn));
        if (isRule(cells)) {
            ++m_next;
        } else if (test != nullptr ? !seen.contains(test)
                                   : cells.size() > 1 && hasNumber(cells.mid(m_nameColumn + 1))) {
            seen << test;
            grid.rows << takeRow(width);
        } else {
            break;
        }
    }
    return grid;
}

Grid GridFinder::readAcross()
{
    const Grid::Row top = rowFrom(cellsAt(m_next), m_next);
    Grid grid{.header = {top.name, {}, top.line}};
    for (const QString &name : top.cells) {
        grid.rows << Grid::Row{name, {}, top.line};
    }
    for (++m_next; m_next < m_text.lineCount(); ++m_next) {
        const Grid::Row run = rowFrom(cellsAt(m_next), m_next);
        if (isRule(run.cells) && !run.cells.isEmpty()) {
            continue;
        }
        if (!hasNumber(run.cells)) {
            break;
        }
        grid.header.cells << run.name;
        for (qsizetype i = 0; i < grid.rows.size(); ++i) {
            // In a row of another width, nobody can tell which number is which.
            grid.rows[i].cells << (run.cells.size() == grid.rows.size() ? run.cells[i]
                                                                        : u"(%1)"_s.arg(run.cells.value(i)));
        }
    }
    return grid;
}

}

const IndexTest *testOfCell(const QString &cell)
{
    static const QRegularExpression unit(uR"(\s*[(\[]?(?:lps|lpm|KBps|MWIPS)[)\]]?$)"_s);
    return cell.size() > 80 ? nullptr : indexTestNamed(QString(cell).remove(unit));
}

QList<Grid> findGrids(const CleanText &text)
{
    return GridFinder(text).find();
}

}
