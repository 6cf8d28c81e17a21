// SPDX-License-Identifier: GPL-3.0-or-later
#include "gridcutter.h"

#include "alignedrows.h"
#include "cells.h"
#include "headings.h"

#include <QSet>

namespace mitibench {
namespace {

constexpr qsizetype mostHeadingRows = 3;

qsizetype filledIn(const QStringList &cells)
{
    return cells.size() - cells.count(QString());
}

}

qsizetype namesIn(const QStringList &cells)
{
    return std::ranges::count_if(cells, [](const QString &cell) { return !testOfCell(cell).isEmpty(); });
}

Candidate GridCutter::rowAt(qsizetype line) const
{
    const QString text = tableLine(m_text, line);
    Candidate row{{}, line, m_delimited ? line : line + 1};
    row.cells = m_delimited ? m_delimited->take(row.end) : textsOf(alignedCells(text));
    const qsizetype names = namesIn(row.cells);
    const bool hasNumber = std::ranges::any_of(row.cells, m_delimited ? looksLikeNumber : isMeasurement);
    const bool isTestsRow = names == 1 && (hasNumber || std::ranges::all_of(row.cells, [](const QString &cell) {
                                               return isBlankCell(cell) || !testOfCell(cell).isEmpty();
                                           }));
    if (isRule(row.cells.join(QString()))) {
        row.kind = Kind::Rule;
        row.isMarkdownRule = m_delimiter == u'|' && text.contains(u'|') && text.contains(u'-');
    } else if (row.cells.size() < 2 && !(m_delimiter == u'|' && text.contains(u'|'))) {
        row.kind = m_delimited ? Kind::Foreign : Kind::Text;
    } else if (isTestsRow || (names < 2 && std::ranges::any_of(row.cells, isMeasurement))) {
        row.kind = Kind::Data;
    } else {
        row.kind = filledIn(row.cells) == 1 && !row.cells.first().isEmpty() ? Kind::Section : Kind::Text;
    }
    // A sentence with a number in it is no row.
    const bool isProse = !m_delimited && names == 0 && !looksLikeNumber(row.cells.value(row.cells.size() - 1))
        && piecesOf(text, 2).size() < 2;
    row.kind = isProse && row.kind == Kind::Data ? Kind::Text : row.kind;
    // UnixBench counts its samples so while it runs.
    static const QRegularExpression progress(uR"([a-z)]\s+1\s+2(?:\s+\d\d?)*\s*$)"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    row.kind = text.contains(progress) ? Kind::Foreign : row.kind;
    return row;
}

bool GridCutter::isBelowGap(const Candidate &row) const
{
    return m_text.lineNumber(row.line) > m_text.lineNumber(m_body.last().end - 1) + 1;
}

bool GridCutter::startsAnotherTable(const Candidate &row) const
{
    return m_delimiter == u'|' && namesIn(row.cells) == 0 && row.end < m_range.end && rowAt(row.end).isMarkdownRule
        && isBelowGap(row);
}

void GridCutter::growUpwards(QList<Candidate> above)
{
    for (; !above.isEmpty() && m_headings.size() < mostHeadingRows && above.last().kind != Kind::Foreign;
         above.removeLast()) {
        const Candidate &row = above.last();
        const Candidate over = above.value(above.size() - 2);
        // Some writers draw a rule under every row.
        if (row.isMarkdownRule && over.kind != Kind::Foreign && (over.kind != Kind::Data || namesIn(over.cells) == 0)) {
            m_headings << over;
            m_sureHeadings = m_headings.size();
            return;
        }
        const bool isAboveHeadings = !m_headings.isEmpty() || m_body.isEmpty();
        if (row.kind == Kind::Text && (m_delimited || !isAboveHeadings || row.cells.size() > 1)) {
            m_headings << row;
        } else if (row.kind != Kind::Rule && isAboveHeadings) {
            return;
        } else if (row.kind != Kind::Rule) {
            m_body.prepend(row);
        }
    }
}

void GridCutter::growDownwards(qsizetype line)
{
    QList<Candidate> sections;
    while (line < m_range.end && m_body.size() <= mostRows) {
        Candidate row = rowAt(line);
        line = row.end;
        // Below the tests' names, a row of small numbers is data too.
        const bool hasTestsAcross = !m_headings.isEmpty() && namesIn(m_headings.first().cells) > 1;
        const bool isGarbledTest = m_delimited && row.kind == Kind::Text && !m_body.isEmpty() && namesIn(row.cells) == 1
            && namesIn(m_body.last().cells) == 1 && !isBelowGap(row);
        if (row.kind == Kind::Data || isGarbledTest
            || (hasTestsAcross && row.kind == Kind::Text && row.cells.size() > 1
                && looksLikeNumber(row.cells.last()))) {
            if (!m_body.isEmpty() && startsAnotherTable(row)) {
                return;
            }
            m_body << std::exchange(sections, {}) << row;
        } else if (row.kind == Kind::Section) {
            sections << row;
        } else if (row.kind == Kind::Text && m_body.isEmpty() && m_headings.size() < mostHeadingRows) {
            m_headings.prepend(row);
            ++m_sureHeadings;
        } else if (row.kind != Kind::Rule) {
            return;
        }
    }
}

/// There, a row has more cells than any has filled, and rows with as many filled ones have them in other places.
bool GridCutter::isPaddedWithTabs() const
{
    QSet<qsizetype> counts;
    QSet<QString> patterns;
    qsizetype longest = 0;
    qsizetype fullest = 0;
    for (const Candidate &row : m_body + m_headings.mid(0, 1)) {
        QString pattern;
        for (const QString &cell : row.cells) {
            pattern += cell.isEmpty() ? u' ' : u'x';
        }
        pattern = pattern.trimmed();
        counts << filledIn(row.cells);
        patterns << pattern;
        longest = std::max(longest, pattern.size());
        fullest = std::max(fullest, filledIn(row.cells));
    }
    return m_delimiter == u'\t' && longest > fullest + (counts.size() == 1 ? 0 : 1) && patterns.size() > counts.size();
}

void GridCutter::fillAligned(Grid &grid)
{
    QList<PlacedCells> rows;
    for (const Candidate &row : std::as_const(m_body)) {
        rows << alignedCells(tableLine(m_text, row.line));
    }
    const AlignedColumns columns(rows);
    for (qsizetype i = 0; i < rows.size(); ++i) {
        const std::optional<QStringList> cells = columns.row(rows[i]);
        grid.rows << Grid::Row{cells.value_or(textsOf(rows[i])), m_text.lineNumber(m_body[i].line), !cells};
    }
    for (const Candidate &row : std::as_const(m_headings)) {
        const auto cells = columns.headings(tableLine(m_text, row.line), !grid.headings.isEmpty());
        if (!cells) {
            break;
        }
        grid.headings << Grid::Row{*cells, m_text.lineNumber(row.line)};
    }
    m_headings.resize(grid.headings.size());
}

void GridCutter::fillDelimited(Grid &grid) const
{
    qsizetype width = 0;
    for (const Candidate &row : m_headings) {
        QStringList cells = row.cells;
        // A heading row may leave out its corner. One cell more in the rows could also be a decimal comma.
        const bool lacksCorner = !cells.first().isEmpty() && !isCornerWord(cells.first())
            && std::ranges::all_of(m_body, [&](const Candidate &below) {
                   const bool isShortRemark = namesIn(below.cells) == 0 && below.cells.size() <= cells.size()
                       && looksLikeNumber(below.cells.first()) && &below != &m_body.first();
                   return isShortRemark
                       || (below.cells.size() == cells.size() + 1 && !below.cells.last().isEmpty()
                           && !looksLikeNumber(below.cells.first()));
               });
        grid.headings << Grid::Row{lacksCorner ? QStringList{QString()} + cells : cells, m_text.lineNumber(row.line)};
        width = grid.headings.size() <= m_sureHeadings ? std::max(width, grid.headings.last().cells.size()) : width;
    }
    for (const Candidate &row : m_body) {
        const bool isTooLong = width > 0 && filledIn(row.cells.mid(width)) > 0;
        grid.rows << Grid::Row{row.cells, m_text.lineNumber(row.line), isTooLong};
    }
}

std::optional<Grid> GridCutter::cut()
{
    QList<Candidate> above;
    Candidate seed = rowAt(std::max(m_range.first, m_seed - mostLinesAbove));
    while (seed.end <= m_seed) {
        above << std::exchange(seed, rowAt(seed.end));
    }
    const bool headsTable = seed.kind == Kind::Text
        || (seed.end < m_range.end && rowAt(seed.end).isMarkdownRule && namesIn(seed.cells) == 0);
    if (seed.kind != Kind::Data && !headsTable) {
        return std::nullopt;
    }
    (headsTable ? m_headings : m_body) << seed;
    if (!headsTable || m_delimiter != u'|') {
        growUpwards(above);
    }
    growDownwards(seed.end);
    if (m_body.isEmpty()) {
        return std::nullopt;
    }
    Grid grid{.sureHeadings = m_sureHeadings, .delimiter = m_delimiter, .offset = m_text.offsetOfLine(m_seed)};
    if (!m_delimited || isPaddedWithTabs()) {
        fillAligned(grid);
    } else {
        fillDelimited(grid);
    }
    const qsizetype top = (m_headings.isEmpty() ? m_body.first() : m_headings.last()).line;
    for (qsizetype line = top - 1; line >= m_range.first && grid.caption.size() < mostCaptionLines; --line) {
        grid.caption << cellText(tableLine(m_text, line));
    }
    grid.below = end() < m_range.end ? cellText(tableLine(m_text, end())) : QString();
    grid.caption.removeIf(isRule);
    return grid;
}

}
