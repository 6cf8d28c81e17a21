// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/import/cleantext.h"

namespace mitibench {

/// The lines of a text that a table may occupy.
struct LineRange {
    qsizetype first = 0;
    qsizetype end = 0;
};

/// A row of the text, before it is known to belong to a table.
struct TextRow {
    enum class Kind { Data, Text, Section, Rule, Foreign };

    QStringList cells;
    qsizetype line = 0; ///< Its index in the clean text.
    qsizetype end = 0;
    Kind kind = Kind::Foreign;
    qsizetype names = 0;
    bool isPhrase = false; ///< Only of aligned text.
    bool isAboveMarkdownRule = false;
};

/// Cuts lines into rows at a delimiter, which is a space for aligned text.
class RowReader
{
public:
    /// `seed` is a line of the table, around which its width is found.
    RowReader(const CleanText &text, QChar delimiter, LineRange range, qsizetype seed);

    /// With its quoted line breaks, and what a mailer wrapped.
    [[nodiscard]] TextRow rowAt(qsizetype line) const;

private:
    [[nodiscard]] QString unwrapped(QString row, qsizetype &line) const;
    [[nodiscard]] bool continues(const QString &row, qsizetype line) const;

    const CleanText &m_text;
    QChar m_delimiter;
    qsizetype m_end;
    qsizetype m_width = 0;
};

QStringList splitCells(const QString &row, QChar delimiter);
/// How many of the cells name a test or the score.
qsizetype namesIn(const QStringList &cells);
qsizetype filledIn(const QStringList &cells);
/// Garbled ones count, and beside a test's name small ones, unless one stands alone in what may be a sentence.
bool hasFigures(const QStringList &cells, QChar delimiter);
/// No more of it than a table's row can be.
QString tableLine(const CleanText &text, qsizetype line);

}
