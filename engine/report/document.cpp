// SPDX-License-Identifier: GPL-3.0-or-later
#include "document.h"

#include "text.h"

#include <QRegularExpression>

namespace mitibench {
namespace {

QStringList headerOf(const Table &table)
{
    QStringList titles;
    for (const Table::Column &column : table.columns) {
        titles << column.title;
    }
    return titles;
}

QStringList textsOf(const Table::Row &row)
{
    QStringList texts;
    for (const TableCell &cell : row.cells) {
        texts << cell.text;
    }
    return texts;
}

QString markdownEscaped(const QString &text)
{
    static const QRegularExpression special(uR"(([\\`*_\[\]<>|~&$]|^[#+=-]))"_s);
    return withoutControls(text).replace(special, uR"(\\1)"_s);
}

QString markdownLine(const QStringList &cells, bool isBold)
{
    QString line = u"|"_s;
    for (const QString &cell : cells) {
        line += (isBold && !cell.isEmpty() ? u" **%1** |"_s : u" %1 |"_s).arg(markdownEscaped(cell));
    }
    return line + u'\n';
}

QString markdownTable(const Table &table)
{
    QString text = "### "_L1 + markdownEscaped(table.title) + "\n\n"_L1 + markdownLine(headerOf(table), false) + u'|';
    for (const Table::Column &column : table.columns) {
        text += column.isNumeric ? "---:|"_L1 : "---|"_L1;
    }
    text += u'\n';
    for (const Table::Row &row : table.rows) {
        text += markdownLine(textsOf(row), row.isTotal);
    }
    return text;
}

QString htmlRow(const Table &table, const QStringList &cells, const QString &tag)
{
    QString text;
    for (qsizetype i = 0; i < cells.size(); ++i) {
        text += u"<%1%2>%3</%1>"_s.arg(tag, table.columns[i].isNumeric ? u" class=\"number\""_s : QString(),
                                       cells[i].toHtmlEscaped());
    }
    return text;
}

QString htmlTable(const Table &table)
{
    QString text = "<table>\n<tr>"_L1 + htmlRow(table, headerOf(table), u"th"_s) + "</tr>\n"_L1;
    for (const Table::Row &row : table.rows) {
        text += (row.isTotal ? "<tr class=\"total\">"_L1 : "<tr>"_L1) + htmlRow(table, textsOf(row), u"td"_s)
            + "</tr>\n"_L1;
    }
    return text + "</table>\n"_L1;
}

QString htmlParagraphs(const QStringList &paragraphs, const QString &style)
{
    QString text;
    for (const QString &paragraph : paragraphs) {
        text += u"<p class=\"%1\">%2</p>\n"_s.arg(style, paragraph.toHtmlEscaped());
    }
    return text;
}

}

QString withoutControls(QString text)
{
    std::replace_if(
        text.begin(), text.end(), [](QChar c) { return c.category() == QChar::Other_Control; }, QChar(u' '));
    return text;
}

QString spreadsheetText(const QString &text)
{
    const QString start = text.trimmed().left(1);
    return !start.isEmpty() && u"=+-@"_s.contains(start) ? u'\'' + text : text;
}

qsizetype displayWidth(const QString &text)
{
    // wcwidth() would need a UTF-8 locale, which servers often lack.
    constexpr std::array<std::pair<uint, uint>, 7> wideRanges{{{0x1100, 0x115f},
                                                               {0x2e80, 0xa4cf},
                                                               {0xac00, 0xd7a3},
                                                               {0xf900, 0xfaff},
                                                               {0xff01, 0xff60},
                                                               {0x1f300, 0x1faff},
                                                               {0x20000, 0x3fffd}}};
    qsizetype width = 0;
    for (const uint code : text.toUcs4()) {
        if (QChar::category(code) != QChar::Mark_NonSpacing) {
            width += 1 + std::ranges::count_if(wideRanges, [code](auto range) {
                         return code >= range.first && code <= range.second;
                     });
        }
    }
    return width;
}

QString toPlainText(const Table &table)
{
    QList<QStringList> lines;
    if (!headerOf(table).join(QString()).isEmpty()) {
        lines << headerOf(table);
    }
    for (const Table::Row &row : table.rows) {
        lines << textsOf(row);
    }
    QList<qsizetype> widths(table.columns.size());
    for (const QStringList &line : std::as_const(lines)) {
        for (qsizetype i = 0; i < line.size(); ++i) {
            widths[i] = std::max(widths[i], displayWidth(line[i]));
        }
    }
    QString text = table.title.isEmpty() ? QString() : withoutControls(table.title) + u'\n';
    for (const QStringList &line : std::as_const(lines)) {
        for (qsizetype i = 0; i < line.size(); ++i) {
            const QString padding(widths[i] - displayWidth(line[i]), u' ');
            const QString cell = withoutControls(line[i]);
            text += table.columns[i].isNumeric ? QString(padding + cell) : QString(cell + padding);
            text += "  "_L1;
        }
        while (text.endsWith(u' ')) {
            text.chop(1);
        }
        text += u'\n';
    }
    return text;
}

QString toPlainText(const Document &document)
{
    QStringList blocks;
    const auto addParagraphs = [&](const QStringList &paragraphs) {
        QString block;
        for (const QString &paragraph : paragraphs) {
            block += withoutControls(paragraph) + u'\n';
        }
        blocks << block;
    };
    addParagraphs(document.summary);
    for (const Table &table : document.tables) {
        blocks << toPlainText(table);
    }
    addParagraphs(document.footnotes);
    blocks.removeAll(QString());
    return blocks.join(u'\n');
}

QString toMarkdown(const Document &document)
{
    QStringList blocks;
    for (const QString &paragraph : document.summary) {
        blocks << markdownEscaped(paragraph) + u'\n';
    }
    for (const QString &warning : document.warnings) {
        blocks << "> "_L1 + markdownEscaped(warning) + u'\n';
    }
    for (const Table &table : document.tables) {
        blocks << markdownTable(table);
    }
    for (const QString &footnote : document.footnotes) {
        blocks << markdownEscaped(footnote) + u'\n';
    }
    return blocks.join(u'\n');
}

QString toHtml(const Document &document)
{
    QString text = uR"(<!DOCTYPE html>
<html lang="%1">
<head>
<meta charset="utf-8">
<title>Mitibench</title>
<style>
body { font-family: sans-serif; margin: 2em; color: #1f2328; }
table { border-collapse: collapse; }
th, td { border-bottom: 1px solid #d0d7de; padding: 0.3em 0.7em; text-align: left; }
.number { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; }
.total { font-weight: bold; }
.summary { font-size: 1.1em; }
.warning { color: #8a5a00; }
.footnote { color: #59636e; }
details { margin: 1em 0; }
</style>
</head>
<body>
)"_s.arg(languageCode());
    text += htmlParagraphs(document.summary, u"summary"_s) + htmlParagraphs(document.warnings, u"warning"_s);
    for (const Table &table : document.tables) {
        text += "<h2>"_L1 + table.title.toHtmlEscaped() + "</h2>\n"_L1 + htmlTable(table);
    }
    for (const Table &table : document.foldedTables) {
        text += "<details><summary>"_L1 + table.title.toHtmlEscaped() + "</summary>\n"_L1 + htmlTable(table)
            + "</details>\n"_L1;
    }
    return text + htmlParagraphs(document.footnotes, u"footnote"_s) + "</body>\n</html>\n"_L1;
}

}
