// SPDX-License-Identifier: GPL-3.0-or-later
#include "delimitedrows.h"

#include "cells.h"

#include <QRegularExpression>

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

qsizetype placeOfName(const QStringList &cells)
{
    return std::ranges::find_if(cells, [](const QString &cell) { return !testOfCell(cell).isEmpty(); }) - cells.begin();
}

}

bool isRule(QStringView line)
{
    return std::ranges::none_of(line, [](QChar c) { return c.isLetterOrNumber(); });
}

QString tableLine(const CleanText &text, qsizetype line)
{
    return text.line(line, longestRow);
}

QStringList splitCells(const QString &row, QChar delimiter)
{
    return delimiter == u'|' ? splitAtBars(row) : parseCsv(row, delimiter).cells;
}

DelimitedRows::DelimitedRows(const CleanText &text, QChar delimiter, LineRange range, qsizetype seed)
    : m_text(text)
    , m_delimiter(delimiter)
    , m_end(range.end)
{
    for (qsizetype line = std::max(range.first, seed - 2); line < std::min(seed + 12, m_end); ++line) {
        const QString row = tableLine(text, line);
        const QStringList cells = splitCells(row, delimiter);
        if (line < seed ? isRule(row) || line == seed - 1 : line == seed || placeOfName(cells) < cells.size()) {
            m_width = std::max(m_width, cells.size());
        }
        if (line > seed + 1 && isRule(row)) {
            break;
        }
    }
}

QStringList DelimitedRows::take(qsizetype &line) const
{
    constexpr qsizetype mostLinesInQuotes = 8;
    QString row = tableLine(m_text, line++);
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
    return splitCells(row, m_delimiter);
}

bool DelimitedRows::continues(const QString &row, qsizetype line) const
{
    const bool isOpen = m_delimiter == u'|' ? row.startsWith(u'|') && !row.endsWith(u'|') : row.endsWith(m_delimiter);
    if (line >= m_end || row.size() > longestRow || (!isOpen && splitCells(row, m_delimiter).size() >= m_width)) {
        return false;
    }
    const QString rest = tableLine(m_text, line).trimmed();
    const QStringList next = splitCells(rest, m_delimiter);
    const QStringList joined = splitCells(row + u' ' + rest, m_delimiter);
    const qsizetype name = placeOfName(joined);
    const bool mendsName = name < joined.size() && !next.contains(joined[name]);
    // Without a test's name, a line with a figure is a whole row.
    const bool isWhole = name == joined.size() && m_delimiter == u'\t' && std::ranges::any_of(next, isMeasurement);
    return !isWhole && (isOpen || !rest.startsWith(u'|')) && joined.size() <= m_width
        && placeOfName(next) == next.size() && (row.contains(m_delimiter) || mendsName)
        && (rest.contains(m_delimiter) || std::ranges::any_of(next, looksLikeNumber));
}

}
