// SPDX-License-Identifier: GPL-3.0-or-later
#include "document.h"

namespace mitibench {

QStringList Table::Row::texts() const
{
    QStringList all;
    for (const TableCell &cell : cells) {
        all << cell.text;
    }
    return all;
}

QStringList Table::header() const
{
    QStringList titles;
    for (const Column &column : columns) {
        titles << column.title;
    }
    return titles;
}

QString withoutControls(QString text)
{
    std::replace_if(
        text.begin(), text.end(), [](QChar c) { return c.category() == QChar::Other_Control; }, QChar(u' '));
    return text;
}

}
