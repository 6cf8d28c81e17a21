// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/analysis/verdicts.h"

namespace mitibench {

/// How a cell is coloured where there is colour. Its text says the same.
enum class Tone { Plain, Good, Caution, Bad, Muted };

constexpr auto idsOf(Tone /*overload*/)
{
    return std::array{"plain", "good", "caution", "bad", "muted"};
}

struct TableCell {
    TableCell(QString content = {}, Tone colouring = Tone::Plain)
        : text(std::move(content))
        , tone(colouring)
    {
    }
    QString text;
    Tone tone;
};

struct Table {
    struct Column {
        QString title;
        bool isNumeric = false;
    };
    struct Row {
        QList<TableCell> cells;
        bool isTotal = false;
    };
    QString title;
    QList<Column> columns;
    QList<Row> rows;
};

/// Plain text throughout; each format escapes it in its own way.
struct Document {
    QStringList summary;
    QStringList warnings;
    QList<Table> tables;
    QList<Table> foldedTables; ///< Left out by formats that cannot fold.
    QStringList footnotes;
};

/// Without the warnings, which go to standard error. Columns are padded by display width.
QString toPlainText(const Document &document);
QString toPlainText(const Table &table);
QString toMarkdown(const Document &document);
QString toHtml(const Document &document);

/// Turns line breaks and terminal escapes into spaces.
QString withoutControls(QString text);
/// Keeps a spreadsheet from running a user's text, such as "=cmd()", as a formula.
QString spreadsheetText(const QString &text);
/// CJK characters take two columns of a terminal.
qsizetype displayWidth(const QString &text);

}
