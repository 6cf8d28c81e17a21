// SPDX-License-Identifier: GPL-3.0-or-later
#include "grid.h"

#include "alignedrows.h"
#include "cells.h"
#include "engine/import/foundruns.h"
#include "engine/import/html.h"
#include "headings.h"
#include "textrows.h"

namespace mitibench {
namespace {

using Kind = TextRow::Kind;

constexpr qsizetype mostLinesAbove = 40;
constexpr qsizetype mostHeadingRows = 3;
constexpr qsizetype mostCaptionLines = 4;
constexpr qsizetype mostRows = 12 * mostRuns;

/// Rows of words, and the rows of figures below them.
struct Block {
    QList<TextRow> headings; ///< The lowest first.
    QList<TextRow> body;
    QList<TextRow> sections; ///< They join the body if a row follows.

    [[nodiscard]] bool isMarkdown() const { return headings.value(headings.size() - 1).isAboveMarkdownRule; }

    /// What a row is in this place. `mayBeGarbled` lets one count that is shaped like the row above.
    [[nodiscard]] Kind kindOf(const TextRow &row, bool mayBeGarbled) const
    {
        const TextRow above = body.value(body.size() - 1, headings.value(0));
        if (row.kind != Kind::Foreign && row.isPhrase && row.names == 0 && !headings.isEmpty()
            && !headings.first().isPhrase && !above.isPhrase) {
            return Kind::Section;
        }
        const bool isGarbled =
            mayBeGarbled && !body.isEmpty() && row.names == above.names && row.cells.size() <= above.cells.size();
        const bool isSmall = headings.value(0).names > 1 && looksLikeNumber(row.cells.value(row.cells.size() - 1));
        const bool isRow =
            row.cells.size() > 1 && row.cells[0] != headings.value(0).cells.value(0) && !isCornerWord(row.cells[0]);
        return row.kind == Kind::Text && isRow && (isGarbled || isSmall) ? Kind::Data : row.kind;
    }

    /// False for a row that does not go on with it.
    bool take(TextRow row, bool isBelowGap, bool isBelowSeed)
    {
        // Some writers draw a rule under every row.
        const bool isOwnHeading = row.isAboveMarkdownRule && (row.kind != Kind::Data || row.names == 0)
            && (isBelowGap || (body.isEmpty() && headings.isEmpty()));
        row.kind = isOwnHeading ? Kind::Foreign : kindOf(row, !isBelowGap && isBelowSeed);
        if (row.kind == Kind::Data) {
            body << std::exchange(sections, {}) << row;
        } else if (row.kind == Kind::Section && (sections.size() < 2 || !row.isPhrase)) {
            sections << row;
        } else if (row.kind == Kind::Text && body.isEmpty() && sections.isEmpty()) {
            headings.prepend(row);
        } else {
            return false;
        }
        return true;
    }
};

/// Reads downwards from well above the seed. Whatever does not go on with a block starts the next one.
Block blockAround(const CleanText &text, QChar delimiter, LineRange range, qsizetype seed)
{
    const RowReader reader(text, delimiter, range, seed);
    Block block;
    for (qsizetype line = std::max(range.first, seed - mostLinesAbove);
         line < range.end && (block.body.isEmpty() ? line < seed + mostLinesAbove : block.body.size() <= mostRows);) {
        const TextRow row = reader.rowAt(line);
        const bool isBelowGap = line > 0
            && text.lineNumber(line) > text.lineNumber(line - 1) + 1 + tableLine(text, line - 1).count(hiddenBreak);
        if (row.kind != Kind::Rule && !block.take(row, isBelowGap, line > seed)) {
            if (line > seed) {
                break;
            }
            block = {row.kind == Kind::Foreign ? QList<TextRow>() : QList{row}};
        }
        line = row.end;
    }
    // Of too many, the upper ones are prose. In Markdown the lower ones are rows without figures.
    if (block.headings.size() > mostHeadingRows) {
        block.headings = block.isMarkdown() ? block.headings.last(1) : block.headings.first(mostHeadingRows);
    }
    const qsizetype top = block.headings.value(block.headings.size() - 1, block.body.value(0)).line;
    return !block.body.isEmpty() && top <= seed && seed < block.body.last().end ? block : Block();
}

/// Then it is aligned text: rows with as many filled cells have them in other places, and some row is longer than any
/// is full.
bool isPaddedWithTabs(const Block &block)
{
    QSet<qsizetype> counts;
    QSet<QString> patterns;
    qsizetype longest = 0;
    for (const TextRow &row : block.body + block.headings.mid(0, 1)) {
        QString pattern;
        for (const QString &cell : row.cells) {
            pattern += cell.isEmpty() ? u' ' : u'x';
        }
        counts << filledIn(row.cells);
        patterns << pattern.trimmed();
        longest = std::max(longest, pattern.trimmed().size());
    }
    return longest > std::ranges::max(counts) + (counts.size() == 1 ? 0 : 1) && patterns.size() > counts.size();
}

void fillAligned(Grid &grid, const Block &block, const CleanText &text)
{
    QList<PlacedCells> rows;
    for (const TextRow &row : block.body) {
        const QString line = tableLine(text, row.line);
        rows << (row.kind == Kind::Section ? piecesOf(line, 2) : alignedCells(line));
    }
    const AlignedColumns columns(rows);
    for (qsizetype i = 0; i < rows.size(); ++i) {
        const std::optional<QStringList> cells = columns.row(rows[i]);
        grid.rows << Grid::Row{cells.value_or(textsOf(rows[i])), text.lineNumber(block.body[i].line), !cells};
    }
    for (const TextRow &row : block.headings) {
        const auto cells = columns.headings(tableLine(text, row.line), !grid.headings.isEmpty());
        if (!cells) {
            break;
        }
        grid.headings << Grid::Row{*cells, text.lineNumber(row.line)};
    }
}

void fillDelimited(Grid &grid, const Block &block, const CleanText &text)
{
    for (const TextRow &row : block.headings) {
        // A heading row may leave out its corner. One cell more in the rows could also be a decimal comma.
        const auto isOneLonger = [&](const TextRow &below) {
            return looksLikeNumber(below.cells.first())
                ? below.names == 0 && below.cells.size() <= row.cells.size() && &below != &block.body.first()
                : below.cells.size() == row.cells.size() + 1 && !below.cells.last().isEmpty();
        };
        const bool lacksCorner = (grid.headings.isEmpty() || grid.delimiter == u'|') && !row.cells.first().isEmpty()
            && !isCornerWord(row.cells.first()) && std::ranges::all_of(block.body, isOneLonger);
        grid.headings << Grid::Row{QStringList(lacksCorner ? 1 : 0) + row.cells, text.lineNumber(row.line)};
    }
    for (const TextRow &row : block.body) {
        grid.rows << Grid::Row{row.cells, text.lineNumber(row.line)};
    }
}

/// A title or another table may stand there. It is no heading unless it leaves a corner empty, or the one below needs
/// it.
bool isUpperHeading(const QStringList &upper, QStringList lower, bool isMarkdown)
{
    const bool spansRows = upper.first().isEmpty() || lower.first().isEmpty() || isCopiesWord(upper.first());
    lower.removeIf(
        [](const QString &cell) { return cell.isEmpty() || readHeading({cell}).says >= Heading::Says::Ratio; });
    return (filledIn(upper) > 1 && (spansRows || isMarkdown)) || lower.removeDuplicates() > 0;
}

Grid gridOf(const Block &block, const CleanText &text, QChar delimiter, LineRange range)
{
    Grid grid{.delimiter = delimiter};
    (delimiter == u' ' ? fillAligned : fillDelimited)(grid, block, text);
    qsizetype width = 0;
    for (qsizetype level = 0; level < grid.headings.size(); ++level) {
        if (level > 0
            && !isUpperHeading(grid.headings[level].cells, grid.headings[level - 1].cells, block.isMarkdown())) {
            grid.headings.resize(level);
            break;
        }
        width = std::max(width, grid.headings[level].cells.size());
    }
    // Of two tables side by side, the rows have been taken apart, but not the headings.
    const QStringList lowest = block.headings.value(0).cells;
    const bool isDouble = lowest.size() > grid.width() && isCornerWord(lowest[0]) && lowest.count(lowest[0]) > 1;
    for (Grid::Row &row : grid.rows) {
        row.isMisaligned = row.isMisaligned || isDouble || (width > 0 && filledIn(row.cells.mid(width)) > 0);
    }
    const qsizetype top = block.headings.value(grid.headings.size() - 1, block.body.first()).line;
    for (qsizetype line = top - 1; line >= std::max(range.first, top - mostCaptionLines); --line) {
        grid.caption << cellText(tableLine(text, line));
    }
    grid.caption.removeIf(isRule);
    for (qsizetype line = block.body.last().end;
         line < std::min(range.end, block.body.last().end + 2) && isRule(grid.below); ++line) {
        grid.below = cellText(tableLine(text, line));
    }
    return grid;
}

/// The table that a line is a row of. If there is one, `range` then starts after it.
std::optional<Grid> tableAt(const CleanText &text, LineRange &range, qsizetype line, bool needsName)
{
    const QString row = tableLine(text, line);
    for (const QChar delimiter : u"|\t;, "_s) {
        const bool isAligned = delimiter == u' ';
        const QStringList cells = isAligned || row.contains(delimiter) ? splitCells(row, delimiter) : QStringList();
        const bool hasFigure = hasFigures(cells, delimiter);
        const bool isNamed =
            namesIn(cells) > (isAligned && !hasFigure && isPhrase(row) ? 1 : 0) || cells.value(0) == concurrencyHeading;
        const Block block =
            cells.size() > 1 && (needsName ? isNamed : hasFigure) ? blockAround(text, delimiter, range, line) : Block();
        // Without a name, the line is a row only among others.
        const bool isRow = !block.body.isEmpty()
            && (needsName || (block.body.first().line <= line && (!isAligned || block.body.size() > 1)));
        if (isRow && (delimiter != u'\t' || !isPaddedWithTabs(block))) {
            Grid grid = gridOf(block, text, delimiter, range);
            grid.offset = text.offsetOfLine(line);
            range.first = block.body.last().end;
            return grid;
        }
    }
    return std::nullopt;
}

/// What is left of a table that was copied from a web page.
std::optional<Grid> cellsOnLinesAt(const CleanText &text, LineRange &range, qsizetype line)
{
    const auto cellAt = [&](qsizetype place) {
        return place >= range.first && place < range.end ? cellText(tableLine(text, place)) : QString();
    };
    const auto isName = [&](qsizetype place) { return namesTest(cellAt(place)) || isTotalCell(cellAt(place)); };
    Grid grid{.delimiter = u'\n', .offset = text.offsetOfLine(line)};
    qsizetype next = line;
    while (grid.rows.size() <= mostRows && isName(next)
           && (looksLikeNumber(cellAt(next + 1)) || looksLikeNumber(cellAt(next + 2)))) {
        const qsizetype widest = grid.rows.isEmpty() ? mostLinesAbove : grid.rows.first().cells.size();
        QStringList &cells = grid.rows.emplace_back(Grid::Row{{cellAt(next)}, text.lineNumber(next)}).cells;
        for (++next; next < range.end && !isName(next) && (cells.size() < widest || looksLikeNumber(cellAt(next)));
             ++next) {
            cells << cellAt(next);
        }
    }
    if (grid.rows.size() < 2) {
        return std::nullopt;
    }
    const qsizetype width = grid.width();
    for (Grid::Row &row : grid.rows) {
        row.isMisaligned = row.cells.size() != width;
    }
    grid.headings << Grid::Row{{}, text.lineNumber(line)};
    for (qsizetype place = line - width; place < line; ++place) {
        grid.headings.first().cells << cellAt(place);
    }
    grid.caption << cellAt(line - width - 1);
    range.first = next;
    return grid;
}

/// The line is a row, a cell, or a title that names a test or UnixBench.
std::optional<Grid> gridAtMention(const CleanText &text, LineRange &range, qsizetype line)
{
    std::optional<Grid> grid = tableAt(text, range, line, true);
    grid = grid ? grid : cellsOnLinesAt(text, range, line);
    const QString title = grid ? QString() : cellText(tableLine(text, line));
    const bool isTitle = !testOfCaption(title).isEmpty() || mentionsUnixBench(title);
    for (qsizetype below = line + 1; isTitle && !grid && below < std::min(line + 2 + mostCaptionLines, range.end);
         ++below) {
        grid = tableAt(text, range, below, true);
        grid = grid ? grid : tableAt(text, range, below, false);
    }
    return grid;
}

}

qsizetype Grid::width() const
{
    qsizetype widest = 0;
    for (const Row &row : rows) {
        widest = row.isMisaligned ? widest : std::max(widest, row.cells.size());
    }
    return widest;
}

std::optional<QList<Grid>> findGrids(const CleanText &text, QList<Span> taken)
{
    // Cheap, and lets most lines of a large file pass unsplit.
    static const QRegularExpression mention(
        u"(?i)dhry|whet|execl|file ?copy|fs[tbd]|pipe|context|process c|spawn|shell|sys(?:tem )?call|concurrency|"
        "index.?score|unix ?bench|system bench|演算|の起動|ファイルコピー|パイプの|コンテキスト|プロセス生成|シェルス|"
        "システムコール|総合スコア"_s);
    std::ranges::sort(taken, {}, &Span::start);
    taken << Span{text.words().size(), text.words().size()};
    QList<Grid> grids;
    LineRange range;
    qsizetype mentioned = -1;
    for (const Span &span : std::as_const(taken)) {
        range.end = text.lineIndexAt(span.start);
        for (qsizetype line = range.first; line < range.end; line = std::max(line + 1, range.first)) {
            if (mentioned < line) {
                const QRegularExpressionMatch match = text.match(mention, text.offsetOfLine(line));
                mentioned = match.hasMatch() ? text.lineIndexAt(match.capturedStart()) : text.lineCount();
            }
            line = mentioned;
            if (const auto grid = line < range.end ? gridAtMention(text, range, line) : std::nullopt) {
                grids << *grid;
                if (grids.size() > mostRuns || grid->rows.size() > mostRows) {
                    return std::nullopt;
                }
            }
        }
        range.first = std::max(range.first, text.lineIndexAt(std::max(span.start, span.end - 1)) + 1);
    }
    return grids;
}

}
