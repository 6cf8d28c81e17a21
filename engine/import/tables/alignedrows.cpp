// SPDX-License-Identifier: GPL-3.0-or-later
#include "alignedrows.h"

#include "cells.h"
#include "engine/import/testnames.h"
#include "headings.h"

#include <QMap>

namespace mitibench {
namespace {

qsizetype columnAfter(qsizetype column, QChar c)
{
    constexpr qsizetype tabWidth = 8;
    constexpr char16_t firstWide = 0x2e80;
    return c == u'\t' ? (column / tabWidth + 1) * tabWidth : column + (c.unicode() >= firstWide ? 2 : 1);
}

void extend(PlacedText &cell, const PlacedText &word)
{
    cell.text += u' ' + word.text;
    cell.end = word.end;
}

/// How many words from `first` on are the longest name of a test or of the score.
qsizetype nameLength(const PlacedCells &words, qsizetype first)
{
    constexpr qsizetype mostWords = 8;
    if (!words[first].text.front().isLetter() || !mayStartName(words[first].text)) {
        return 0;
    }
    QString name;
    qsizetype longest = 0;
    for (qsizetype i = first; i < std::min(first + mostWords, words.size()); ++i) {
        name += words[i].text;
        // "Shell Scripts" and a result of 8.0, or "Dhrystone" and one of 2, are no name.
        const bool fits = !isRule(words[i].text) && (!words[i].text.contains(u'.') || !looksLikeNumber(words[i].text));
        longest = fits && (indexTestNamed(name) != nullptr || isScoreName(name)) ? i - first + 1 : longest;
    }
    return longest;
}

/// A count stays with its word, as in "4 copies". Commas after numbers and colons after names only separate.
PlacedCells wordsOf(const QString &line)
{
    static const QRegularExpression counted(u"^(?:cop(?:y|ies)|parallel|cores?|threads?|並列|x)$"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    PlacedCells words;
    // After a wide gap and before decimals, single spaces group thousands.
    static const QRegularExpression grouped(uR"((?<=\s\s)\d{1,3}(?: \d{3})+[.,]\d)"_s);
    QString plain = line;
    for (const auto &number : grouped.globalMatch(line)) {
        plain.replace(number.capturedStart(), number.capturedLength(), number.captured().replace(u' ', u'\''));
    }
    for (PlacedText word : piecesOf(plain)) {
        word.text.chop(word.text.size() > 1 && word.text.endsWith(u',') && word.text.front().isDigit() ? 1 : 0);
        if (!words.isEmpty() && word.text.contains(counted) && words.last().text.toInt() > 0
            && word.start - words.last().end <= 2) {
            extend(words.last(), word);
        } else if (!QStringList{u":"_s, u"|"_s, u"->"_s, u"=>"_s, u"→"_s}.contains(word.text)) {
            words << word;
        }
    }
    return words;
}

bool isValueCell(const QString &cell)
{
    return looksLikeNumber(cell) || isBlankCell(cell);
}

qsizetype valuesIn(const PlacedCells &cells)
{
    return std::ranges::count_if(cells, isValueCell, &PlacedText::text);
}

/// Whether a number belongs to the words that it stands among between two gaps, as in "Linux 4.14" or "a 2 MB file".
bool isInPhrase(const PlacedText &number, const PlacedCells &pieces)
{
    static const QRegularExpression wordOutsideBrackets(uR"(^[^(]*?(?<![a-z])(?!lp[sm]|kbps|mwips)\pL\pL)"_s,
                                                        QRegularExpression::CaseInsensitiveOption);
    const auto piece =
        std::ranges::partition_point(pieces, [&](const PlacedText &some) { return some.end <= number.start; });
    if (piece == pieces.end() || !piece->text.contains(wordOutsideBrackets) || hasUnit(piece->text)
        || piece->text.contains(u':')) {
        return false;
    }
    const PlacedCells words = piecesOf(piece->text);
    return std::ranges::none_of(words,
                                [&](const PlacedText &word) { return nameLength(words, &word - words.data()) > 0; });
}

/// The one that shares most columns of the screen with the cell, or else is nearest.
qsizetype nearestTo(const PlacedText &cell, const PlacedCells &others)
{
    const auto overlap = [&](const PlacedText &other) {
        return std::min(cell.end, other.end) - std::max(cell.start, other.start);
    };
    return std::ranges::max_element(others, {}, overlap) - others.begin();
}

}

PlacedCells piecesOf(const QString &line, qsizetype narrowestGap)
{
    PlacedCells pieces;
    qsizetype column = 0;
    bool followsTab = false;
    for (const QChar c : line) {
        const qsizetype next = columnAfter(column, c);
        if (!c.isSpace() && c != u'`' && c.isPrint()) {
            if (pieces.isEmpty() || followsTab || column - pieces.last().end >= narrowestGap) {
                pieces << PlacedText{{}, column, column};
            }
            pieces.last().text += column > pieces.last().end ? QString(u' ') + c : QString(c);
            pieces.last().end = next;
            followsTab = false;
        }
        followsTab = followsTab || c == u'\t';
        column = next;
    }
    return pieces;
}

PlacedCells alignedCells(const QString &line)
{
    const PlacedCells words = wordsOf(line);
    const PlacedCells pieces = piecesOf(line, 2);
    const bool hasGaps = pieces.size() > 1;
    PlacedCells cells;
    bool isInText = false;
    bool hasItsName = false;

    for (qsizetype i = 0; i < words.size(); ++i) {
        const PlacedText &word = words[i];
        const bool isClose = !cells.isEmpty() && word.start - cells.last().end < 2;
        const bool isInBrackets = !cells.isEmpty() && cells.last().text.count(u'(') > cells.last().text.count(u')');
        const bool isRemark = !cells.isEmpty() && word.text.startsWith(u'(') && (isClose || !isInText);
        if (const qsizetype length = isInBrackets || hasItsName ? 0 : nameLength(words, i); length > 0) {
            // A row of figures has one name. Its description may mention a pipe.
            hasItsName = isMeasurement(words.last().text);
            cells << word;
            for (const PlacedText &part : words.sliced(i + 1, length - 1)) {
                extend(cells.last(), part);
            }
            i += length - 1;
            isInText = false;
            continue;
        }
        const bool isText = !isValueCell(word.text) || (hasGaps && isInPhrase(word, pieces));
        if (isInBrackets || isRemark || (isText && isInText && (isClose || !hasGaps))) {
            extend(cells.last(), word);
        } else {
            cells << word;
            isInText = isText;
        }
    }
    return cells;
}

QStringList textsOf(const PlacedCells &cells)
{
    QStringList texts;
    std::ranges::transform(cells, std::back_inserter(texts), &PlacedText::text);
    return texts;
}

QStringList placedUnder(const PlacedCells &pieces, const PlacedCells &columns)
{
    QStringList cells(columns.size());
    for (const PlacedText &piece : pieces) {
        QString &cell = cells[nearestTo(piece, columns)];
        cell = QString(cell + u' ' + piece.text).trimmed();
    }
    return cells;
}

AlignedColumns::AlignedColumns(const QList<PlacedCells> &rows)
{
    QMap<std::pair<qsizetype, qsizetype>, QList<PlacedCells>> byShape;
    for (const PlacedCells &cells : rows) {
        byShape[{valuesIn(cells), cells.size()}] << cells;
    }
    // The commonest of those with the most figures.
    m_fullRows = std::ranges::max(byShape, {}, [](const QList<PlacedCells> &alike) {
        return std::tuple(valuesIn(alike.first()), alike.size(), alike.first().size());
    });
    m_usual = m_fullRows.value(0);
}

std::optional<QStringList> AlignedColumns::row(const PlacedCells &cells) const
{
    if (cells.size() == width()) {
        return textsOf(cells);
    }
    // A unit or a note that other rows lack moves no number.
    const auto isText = [](const PlacedText &cell) { return !isValueCell(cell.text); };
    const bool hasAllValues = valuesIn(cells) == valuesIn(m_usual) && isText(cells.first()) == isText(m_usual.first());
    QStringList placed(width());
    qsizetype column = 0;
    for (const PlacedText &cell : cells) {
        const auto fits = [&](qsizetype place) {
            const auto linesUp = [&](const PlacedCells &full) {
                return full[place].start == cell.start || full[place].end == cell.end;
            };
            return isText(cell) == isText(m_usual[place])
                && (hasAllValues || isText(cell) || std::ranges::all_of(m_fullRows.mid(0, 3), linesUp));
        };
        qsizetype place = column;
        while (place < width() && !fits(place) && (!isText(cell) || column == 0)) {
            ++place;
        }
        if (place < width() && fits(place)) {
            placed[place] = cell.text;
            column = place + 1;
        } else if (!isText(cell)) {
            return std::nullopt;
        }
    }
    return placed;
}

std::optional<QStringList> AlignedColumns::byCount(const QStringList &headings) const
{
    using Test = bool (*)(const QString &);
    static constexpr Test isFigure = [](const QString &cell) { return isValueCell(cell) && !cell.endsWith(u'%'); };
    static constexpr std::array<Test, 5> headedColumns{
        [](const QString &) { return true; }, [](const QString &cell) { return namesTest(cell) || isFigure(cell); },
        [](const QString &cell) { return !namesTest(cell); }, isValueCell, isFigure};
    const QStringList usual = textsOf(m_usual);
    for (const Test isHeaded : headedColumns) {
        if (std::ranges::count_if(usual, isHeaded) == headings.size()) {
            QStringList placed;
            auto heading = headings.begin();
            for (const QString &cell : usual) {
                placed << (isHeaded(cell) ? *heading++ : QString());
            }
            return placed;
        }
    }
    return std::nullopt;
}

std::optional<QStringList> AlignedColumns::headings(const QString &line, bool isUpper) const
{
    const PlacedCells apart = piecesOf(line, 2);
    for (const qsizetype gap : {2, 3, 1}) {
        const PlacedCells pieces = gap == 1 ? wordsOf(line) : piecesOf(line, gap);
        const bool isTitle = apart.size() == 1 && (isUpper || (gap > 1 && apart.first().start == 0));
        if (const auto placed = isTitle || (gap == 1 && isUpper) ? std::nullopt : byCount(textsOf(pieces))) {
            return placed;
        }
    }
    if (apart.size() < 2) {
        return std::nullopt;
    }
    // Upper headings share the columns of figures evenly if they can, wherever they stand above them.
    PlacedCells groups = apart;
    groups.removeIf([&](const PlacedText &piece) { return !isValueCell(m_usual[nearestTo(piece, m_usual)].text); });
    const qsizetype each =
        groups.size() > 1 && valuesIn(m_usual) % groups.size() == 0 ? valuesIn(m_usual) / groups.size() : 0;
    QStringList spanning;
    for (qsizetype figure = 0; const PlacedText &cell : m_usual) {
        spanning << (!isValueCell(cell.text)
                         ? QString()
                         : (each > 0 ? groups[figure++ / each] : apart[nearestTo(cell, apart)]).text);
    }
    return isUpper ? spanning : placedUnder(apart, m_usual);
}

}
