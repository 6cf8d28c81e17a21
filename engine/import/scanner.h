// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "foundruns.h"
#include "warnings.h"

namespace mitibench {

/// A record that a rule found in the clean text.
struct Record {
    QRegularExpressionMatch match;
    int line = 0;

    [[nodiscard]] qsizetype offset() const { return match.capturedStart(); }
    [[nodiscard]] Span span() const { return {match.capturedStart(), match.capturedEnd()}; }
    [[nodiscard]] bool has(int group) const { return match.capturedLength(group) > 0; }
    [[nodiscard]] QString text(int group) const { return match.captured(group).simplified(); }
    [[nodiscard]] double number(int group) const;
    /// Absent unless it is positive and fits.
    [[nodiscard]] std::optional<int> count(int group) const;
};

/// Calls each rule's handler for its matches, all in the order of the text. A match that starts inside an earlier one
/// is passed over; of two that start together, the earlier rule wins.
class Scanner
{
public:
    explicit Scanner(Qt::CaseSensitivity letterCase = Qt::CaseSensitive)
        : m_letterCase(letterCase)
    {
    }

    /// In a pattern, ^ and $ match at each line, and a space matches a space or a line break.
    void on(const QString &pattern, std::function<void(const Record &)> handler);
    /// It stops when `found` has too many.
    void scan(const CleanText &text, const FoundRuns *found = nullptr) const;

private:
    Qt::CaseSensitivity m_letterCase;
    QList<std::pair<QRegularExpression, std::function<void(const Record &)>>> m_rules;
};

}
