// SPDX-License-Identifier: GPL-3.0-or-later
#include "tablenumbers.h"

#include "cells.h"

namespace mitibench {
namespace {

std::optional<double> numberWithMark(const QString &cell, QChar mark)
{
    // Most cells are words, or plain numbers that cannot be a group of thousands.
    const qsizetype point = cell.indexOf(u'.');
    const auto isPlain = [](QChar c) { return c == u'.' || (c >= u'0' && c <= u'9'); };
    if (cell.isEmpty() || cell.front().isLetter()) {
        return std::nullopt;
    }
    if (point > 0 && point >= cell.size() - 3 && std::ranges::all_of(cell, isPlain)) {
        const double plain = cell.toLatin1().toDouble();
        return mark == u'.' && isPlausibleRate(plain) ? std::optional(plain) : std::nullopt;
    }
    const auto pattern = [](const QString &decimal, const QString &group) {
        return QRegularExpression(
            uR"(^\+?(\d+|[1-9]\d{0,2}(?:[%2 '’]\d{3})+)(?:%1(\d*))?([eE][-+]?\d{1,2})? ?(?:lps|lpm|KBps|MWIPS)?$)"_s
                .arg(decimal, group),
            QRegularExpression::CaseInsensitiveOption);
    };
    static const QRegularExpression withPoint = pattern(uR"(\.)"_s, u","_s);
    static const QRegularExpression withComma = pattern(u","_s, u"."_s);
    const auto match = (mark == u',' ? withComma : withPoint).match(withoutRemark(cell));
    QString digits = match.captured(1);
    digits.removeIf([](QChar c) { return !c.isDigit(); });
    const double value = QString(digits + u'.' + match.captured(2) + u'0' + match.captured(3)).toDouble();
    return match.hasMatch() && isPlausibleRate(value) ? std::optional(value) : std::nullopt;
}

}

std::optional<QChar> decimalMarkOf(const Grid &grid)
{
    QSet<QChar> marks;
    for (const Grid::Row &row : grid.rows) {
        for (const QString &cell : row.cells) {
            const bool fitsPoint = numberWithMark(cell, u'.').has_value();
            if (fitsPoint != numberWithMark(cell, u',').has_value()) {
                marks << QChar(fitsPoint ? u'.' : u',');
            }
        }
    }
    if (marks.isEmpty() && grid.delimiter == u',') {
        return u'.';
    }
    return marks.size() == 1 ? std::optional(*marks.begin()) : std::nullopt;
}

std::optional<double> numberIn(const QString &cell, QChar mark)
{
    const auto preferred = numberWithMark(cell, mark);
    return preferred ? preferred : numberWithMark(cell, mark == u',' ? u'.' : u',');
}

}
