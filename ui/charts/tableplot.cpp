// SPDX-License-Identifier: GPL-3.0-or-later
#include "tableplot.h"

#include <numeric>

namespace mitibench {
namespace {

constexpr qreal columnGap = 20;

QFont cellFont(const Table::Row &row, qsizetype column)
{
    return chartstyle::font(15, row.isTotal || row.cells[column].tone == Tone::Bad);
}

/// The widest columns wrap until all fit.
QList<qreal> columnWidths(const QList<Table::Row> &rows, qreal room)
{
    QList<qreal> widths(rows.first().cells.size());
    for (const Table::Row &row : rows) {
        for (qsizetype column = 0; column < widths.size(); ++column) {
            widths[column] =
                std::max(widths[column], TextBlock(row.cells[column].text, cellFont(row, column)).width + 1);
        }
    }
    room -= columnGap * static_cast<qreal>(widths.size() - 1);
    while (std::accumulate(widths.begin(), widths.end(), 0.0) > room) {
        *std::ranges::max_element(widths) *= 0.98;
    }
    return widths;
}

}

qreal drawTable(const Canvas &canvas, const Table &table, qreal top)
{
    QList<Table::Row> rows{{.isTotal = true}};
    for (const QString &title : table.header()) {
        rows.first().cells << title;
    }
    rows << table.rows;
    const QList<qreal> widths = columnWidths(rows, canvas.contentWidth());
    top += 12;
    for (const Table::Row &row : std::as_const(rows)) {
        const qreal padding = 1 + 3 * canvas.spacing;
        qreal x = chartstyle::margin;
        qreal height = 0;
        for (qsizetype column = 0; column < widths.size(); ++column) {
            const TextBlock text(row.cells[column].text, cellFont(row, column), widths[column]);
            canvas.addText(text, canvas.colours.of(row.cells[column].tone), {x, top + padding + text.height() / 2});
            x += widths[column] + columnGap;
            height = std::max(height, text.height());
        }
        top += height + 2 * padding;
        canvas.addRule(top);
    }
    return top + 8;
}

}
