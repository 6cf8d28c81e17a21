// SPDX-License-Identifier: GPL-3.0-or-later
#include "textrows.h"

#include "alignedrows.h"
#include "cells.h"

#include <csv.h>

namespace mitibench {
namespace {

constexpr qsizetype longestRow = 4000;

struct CsvRecord {
    QStringList cells;
    bool isWhole = false; ///< It does not end inside quotes.
};

CsvRecord parseCsv(const QString &row, QChar delimiter)
{
    const auto addCell = [](void *bytes, std::size_t size, void *record) {
        static_cast<CsvRecord *>(record)->cells
            << cellText(QString::fromUtf8(static_cast<const char *>(bytes), static_cast<qsizetype>(size)));
    };
    const auto endRow = [](int /*terminator*/, void *record) { static_cast<CsvRecord *>(record)->isWhole = true; };
    const QByteArray bytes = row.toUtf8() + '\n';
    CsvRecord record;
    csv_parser parser{};
    csv_init(&parser, 0);
    csv_set_delim(&parser, static_cast<unsigned char>(delimiter.toLatin1()));
    csv_parse(&parser, bytes.constData(), static_cast<std::size_t>(bytes.size()), addCell, endRow, &record);
    csv_fini(&parser, addCell, nullptr, &record);
    csv_free(&parser);
    return record;
}

QStringList splitAtBars(QStringView row)
{
    static const QRegularExpression bar(uR"((?<!\\)\|)"_s);
    static const QRegularExpression escape(uR"(\\([[:punct:]]))"_s);
    row = row.trimmed();
    row = row.mid(row.startsWith(u'|') ? 1 : 0);
    row.chop(row.endsWith(u'|') ? 1 : 0);
    QStringList cells = row.toString().split(bar);
    for (QString &cell : cells) {
        cell = cellText(cell.contains(u'\\') ? cell.replace(escape, uR"(\1)"_s) : cell);
    }
    return cells;
}

TextRow::Kind kindOf(const TextRow &row, const QString &text, QChar delimiter)
{
    using enum TextRow::Kind;
    // UnixBench counts its samples so while it runs.
    static const QRegularExpression progress(uR"((?i)[a-z)]\s+1\s+2(?:\s+\d\d?)*\s*$)"_s);
    const bool isAligned = delimiter == u' ';
    if (isRule(row.cells.join(QString()))) {
        return Rule;
    }
    if (text.contains(progress)
        || (!isAligned && row.cells.size() < 2 && !(delimiter == u'|' && text.contains(u'|')))) {
        return Foreign;
    }
    // A sentence with a number in it is no row. Nor is one about UnixBench, whose numbers may count anything.
    const bool isOfScore = std::ranges::count(row.cells, printedScoreId, testOfCell) > 0;
    const bool isProse = row.isPhrase
        && (isOfScore ? std::ranges::count_if(row.cells, looksLikeNumber) < row.cells.size() - 1
                      : row.names == 0 && !looksLikeNumber(row.cells.last()));
    // It has a name, and says that it has no figures.
    static const QRegularExpression failure(u"(?i)^(?:fail(?:ed)?|error|timeout|失敗)$"_s);
    const auto lacksFigure = [](const QString &cell) { return isBlankCell(cell) || cell.contains(failure); };
    const bool isEmpty = std::ranges::count_if(row.cells, lacksFigure) == row.cells.size() - 1
        && (row.names == 1 || (filledIn(row.cells) > 1 && !lacksFigure(row.cells.first())));
    if ((row.cells.size() > 1 || !isAligned) && row.names < 2 && !isProse
        && (hasFigures(row.cells, delimiter) || isEmpty)) {
        return Data;
    }
    return !isAligned && filledIn(row.cells) == 1 && !row.cells.first().isEmpty() ? Section : Text;
}

}

QString tableLine(const CleanText &text, qsizetype line)
{
    return text.line(line, longestRow);
}

QStringList splitCells(const QString &row, QChar delimiter)
{
    return delimiter == u' ' ? textsOf(alignedCells(row))
        : delimiter == u'|'  ? splitAtBars(row)
                             : parseCsv(row, delimiter).cells;
}

qsizetype namesIn(const QStringList &cells)
{
    return std::ranges::count_if(cells, namesTest);
}

qsizetype filledIn(const QStringList &cells)
{
    return cells.size() - cells.count(QString());
}

bool hasFigures(const QStringList &cells, QChar delimiter)
{
    static const QRegularExpression garbled(uR"(^\d\w{2,}[.,]\d\b)"_s);
    return std::ranges::any_of(cells, [](const QString &cell) { return isMeasurement(cell) || cell.contains(garbled); })
        || (namesIn(cells) == 1 && std::ranges::count_if(cells, looksLikeNumber) > (delimiter == u' ' ? 1 : 0));
}

RowReader::RowReader(const CleanText &text, QChar delimiter, LineRange range, qsizetype seed)
    : m_text(text)
    , m_delimiter(delimiter)
    , m_end(range.end)
{
    for (qsizetype line = std::max(range.first, seed - 2); delimiter != u' ' && line < std::min(seed + 12, m_end);
         ++line) {
        const QString row = tableLine(text, line);
        const QStringList cells = splitCells(row, delimiter);
        if (line < seed ? isRule(row) || line == seed - 1 : line == seed || namesIn(cells) > 0) {
            m_width = std::max(m_width, cells.size());
        }
        if (line > seed + 1 && isRule(row)) {
            break;
        }
    }
}

TextRow RowReader::rowAt(qsizetype line) const
{
    const QString text = tableLine(m_text, line);
    TextRow row{.line = line, .end = line + 1};
    row.cells = splitCells(m_delimiter == u' ' ? text : unwrapped(text, row.end), m_delimiter);
    row.names = namesIn(row.cells);
    row.isPhrase = m_delimiter == u' ' && isPhrase(text);
    row.kind = kindOf(row, text, m_delimiter);
    const QString next = m_delimiter == u'|' && row.end < m_end ? tableLine(m_text, row.end) : QString();
    row.isAboveMarkdownRule = next.contains(u'|') && next.contains(u'-') && isRule(next);
    return row;
}

/// `line` is the one after its start, and is moved past its end.
QString RowReader::unwrapped(QString row, qsizetype &line) const
{
    constexpr qsizetype mostLinesInQuotes = 8;
    QString quoted = row;
    for (qsizetype next = line; m_delimiter != u'|' && row.contains(u'"') && next <= line + mostLinesInQuotes; ++next) {
        if (parseCsv(quoted, m_delimiter).isWhole) {
            row = quoted;
            line = next;
            break;
        }
        quoted += next < m_end ? u' ' + tableLine(m_text, next) : QString();
    }
    for (; continues(m_delimiter == u'\t' ? row : row.trimmed(), line); ++line) {
        row += u' ' + tableLine(m_text, line).trimmed();
    }
    return row;
}

bool RowReader::continues(const QString &row, qsizetype line) const
{
    const bool isOpen = m_delimiter == u'|' ? row.startsWith(u'|') && !row.endsWith(u'|') : row.endsWith(m_delimiter);
    if (line >= m_end || row.size() > longestRow || (!isOpen && splitCells(row, m_delimiter).size() >= m_width)) {
        return false;
    }
    const QString rest = tableLine(m_text, line).trimmed();
    const QStringList next = splitCells(rest, m_delimiter);
    const QStringList joined = splitCells(row + u' ' + rest, m_delimiter);
    // Without a test's name, a line with a figure is a whole row.
    const bool isWhole = namesIn(joined) == 0 && m_delimiter == u'\t' && std::ranges::any_of(next, isMeasurement);
    return !isWhole && (isOpen || !rest.startsWith(u'|')) && joined.size() <= m_width && namesIn(next) == 0
        && (row.contains(m_delimiter) || namesIn(joined) > 0)
        && (rest.contains(m_delimiter) || std::ranges::any_of(next, looksLikeNumber));
}

}
