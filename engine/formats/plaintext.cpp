// SPDX-License-Identifier: GPL-3.0-or-later
#include "plaintext.h"

namespace mitibench {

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

QList<qsizetype> columnWidths(const Table &table)
{
    QList<qsizetype> widths;
    std::ranges::transform(table.header(), std::back_inserter(widths), displayWidth);
    for (const Table::Row &row : table.rows) {
        for (qsizetype i = 0; i < row.cells.size(); ++i) {
            widths[i] = std::max(widths[i], displayWidth(row.cells[i].text));
        }
    }
    return widths;
}

QString toPlainText(const Table &table, const Colouring &colour)
{
    QList<Table::Row> rows = table.rows;
    if (table.hasHeader()) {
        rows.prepend({});
        for (const Table::Column &column : table.columns) {
            rows.first().cells.emplace_back(column.title, Tone::Muted);
        }
    }
    const QList<qsizetype> widths = columnWidths(table);
    QString text = table.title.isEmpty() ? QString() : withoutControls(table.title) + u'\n';
    for (const Table::Row &row : std::as_const(rows)) {
        for (qsizetype i = 0; i < row.cells.size(); ++i) {
            const QString padding(widths[i] - displayWidth(row.cells[i].text), u' ');
            const QString plain = withoutControls(row.cells[i].text);
            const QString cell = colour ? colour(plain, row.cells[i].tone) : plain;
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

}
