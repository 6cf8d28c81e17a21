// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/ids.h"

#include <QList>
#include <QRegularExpression>

#include <functional>

namespace mitibench {

/// Offsets into CleanText::words().
struct Span {
    qsizetype start = 0;
    qsizetype end = 0;
};

/// The one normalising stage: every reader sees a log as this, however it was saved.
///
/// Gone are markup, colour codes, fences, mail quotes, timestamps, odd spaces, full-width ASCII, empty lines and
/// breaks that a terminal put inside a word. Breaks between words stay; readers take them as spaces within a record.
class CleanText
{
public:
    enum class BrokenWords { Join, Leave };
    using AddLine = std::function<void(QStringView text, int number)>;

    /// Move the text in: a large one is worked on in place.
    CleanText(QString decoded, BrokenWords brokenWords);
    /// Of lines that are clean already.
    explicit CleanText(const std::function<void(const AddLine &)> &write);

    /// Joining is a guess from the lines' widths, which the caller should check against leaving them.
    [[nodiscard]] bool hasJoinedWords() const { return m_hasJoinedWords; }
    /// Of a web page. It is then empty.
    [[nodiscard]] bool isPastLimits() const { return m_isPastLimits; }

    /// Lines without indentation, with one space between words. Tabs and table bars count as spaces.
    [[nodiscard]] const QString &words() const { return m_words; }
    /// In words(), from an offset on.
    [[nodiscard]] QRegularExpressionMatch match(const QRegularExpression &pattern, qsizetype from = 0) const;
    /// Much faster than a reader's rules, so a reader asks this first. The cues are literals.
    [[nodiscard]] bool mentionsAny(std::initializer_list<QStringView> cues) const;
    /// The source's line, counted from 1, at an offset into words().
    [[nodiscard]] int lineAt(qsizetype offset) const;

    /// The same lines with their spacing, tabs and bars, for reading tables.
    [[nodiscard]] qsizetype lineCount() const { return m_lines.size(); }
    [[nodiscard]] QString line(qsizetype index, qsizetype mostBytes = -1) const;
    [[nodiscard]] int lineNumber(qsizetype index) const { return m_lines[index].number; }
    [[nodiscard]] qsizetype offsetOfLine(qsizetype index) const { return m_lines[index].wordsStart; }
    /// At the end of words() it is lineCount().
    [[nodiscard]] qsizetype lineIndexAt(qsizetype offset) const;

private:
    // 32 bits are enough for the 64 MiB that may be imported, and a file can be all short lines.
    struct Line {
        int number = 0;
        int spacedStart = 0;
        int wordsStart = 0;
    };

    void append(QStringView text, int number, bool continuesWord);
    void findWords();

    QByteArray m_spaced; ///< In UTF-8, which halves what a large log needs.
    QString m_words;
    QList<Line> m_lines;
    bool m_hasJoinedWords = false;
    bool m_isPastLimits = false;
};

}
