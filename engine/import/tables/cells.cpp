// SPDX-License-Identifier: GPL-3.0-or-later
#include "cells.h"

#include "engine/import/html.h"
#include "engine/import/testnames.h"

#include <QCache>
#include <QRegularExpression>

namespace mitibench {

QString cellText(QString cell)
{
    static const QRegularExpression link(uR"(\[([^][]{1,200})\]\([^()\s]{1,400}\))"_s);
    if (cell.contains("]("_L1)) {
        cell.replace(link, uR"(\1)"_s);
    }
    return cell.remove(u'`').remove(hiddenBreak).simplified();
}

namespace {

QString lookUpTest(const QString &cell)
{
    // In turn: a row number or the suite's name, a unit or a copy count, any remark, and a translation.
    static const std::array extras{
        QRegularExpression(uR"((?i)^\d{1,2}[.)] |^unixbench\W+(?=[defps])(?!score))"_s),
        QRegularExpression(uR"(\s*[(\[]?(?:lps|lpm|KBps|MWIPS|\b\d+ ?(?:parallel )?(?:cop(?:y|ies)|並列))[)\]]?$)"_s,
                           QRegularExpression::CaseInsensitiveOption),
        QRegularExpression(uR"(\s*(?:\([^()]*\)|\[[^]]*\])$)"_s),
        QRegularExpression(uR"((?<=[\w)]) ?[^\x00-\x7f]+$)"_s)};
    // People word these in many ways, and only the size tells them apart.
    static const QRegularExpression fileCopy(
        uR"(^file ?copy\W+(256|1024|4096)(?!\d)(?=(?:\W|\d|bufsize|buffers?|bytes?|maxblocks?|kbps|b)*$))"_s,
        QRegularExpression::CaseInsensitiveOption);
    const auto size = fileCopy.match(cell);
    QString name = size.hasMatch() ? size.captured() : cell;
    for (std::size_t step = 0; indexTestNamed(name) == nullptr && step < extras.size(); ++step) {
        name.remove(extras[step]);
    }
    if (const TestSpec *test = indexTestNamed(name)) {
        return test->id;
    }
    return isScoreName(name) && !cell.contains("partial"_L1, Qt::CaseInsensitive) ? printedScoreId : QString();
}

}

QString testOfCell(const QString &cell)
{
    constexpr qsizetype longestName = 100;
    if (cell.size() > longestName || std::ranges::none_of(cell, [](QChar c) { return c.isLetter(); })) {
        return {};
    }
    // Each cell is asked about several times, and tables repeat their words.
    static thread_local QCache<QString, QString> known(1000);
    if (!known.contains(cell)) {
        known.insert(cell, new QString(lookUpTest(cell)));
    }
    return *known[cell];
}

bool namesTest(const QString &cell)
{
    return !testOfCell(cell).isEmpty();
}

QString misspeltTestOfCell(const QString &cell)
{
    for (const QString &name : {cell, withoutRemark(cell)}) {
        if (const TestSpec *test = indexTestMisspelt(name)) {
            return test->id;
        }
    }
    return {};
}

bool isTotalCell(const QString &cell)
{
    static const QRegularExpression total(
        uR"(^\W*(?:system benchmarks )?(?:index|score|total|overall|final|総合|トータル|合計|スコア|总分)\W*(?:score|index|スコア)?\W*(?:partial only\W*)?$)"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return total.match(cell).hasMatch();
}

QString withoutRemark(const QString &cell)
{
    static const QRegularExpression remark(
        uR"((?<=.)(?:\s*(?:\([^()]*\)|\[[^]]*\]|[*※†]\d?|[↑↓]|± ?[\d.,]+%?)|\s+[-+−]?[\d.,]+ ?%){1,3}$)"_s);
    const bool isPlain = std::ranges::all_of(cell, [](QChar c) { return c.isDigit() || c == u'.'; });
    static const QRegularExpression percentFirst(uR"(^[-+−]?[\d.,]+ ?% \(([\d.,]+)\)$)"_s);
    return isPlain ? cell : QString(cell).replace(percentFirst, uR"(\1)"_s).remove(remark);
}

bool looksLikeNumber(const QString &cell)
{
    static const QRegularExpression number(
        uR"(^[-+−]?(?:\d{1,3}(?: \d{3})+(?:[.,]\d+)?|\d[\d.,']*)(?:e[-+]\d+)? ?(?:[%×倍]|(?<=\d)x|lps|lpm|KBps|MWIPS)?$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return !cell.isEmpty() && !cell.front().isLetter() && number.match(withoutRemark(cell)).hasMatch();
}

bool isMeasurement(const QString &cell)
{
    static const QRegularExpression heading(
        uR"(^(?:\d(?:\.\d+)?|\d\d?\.|\d+(?:\.\d{1,2})(?:\.\d+)+|(?:19|20)\d\d)$)"_s);
    return looksLikeNumber(cell) && !heading.match(withoutRemark(cell)).hasMatch();
}

bool isBlankCell(const QString &cell)
{
    static const QRegularExpression blank(u"^(?:[-–—ー]*|#?n/?a|null|none|なし|未測定)$"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    return blank.match(cell).hasMatch();
}

bool isRule(QStringView text)
{
    return std::ranges::none_of(text, [](QChar c) { return c.isLetterOrNumber(); });
}

}
