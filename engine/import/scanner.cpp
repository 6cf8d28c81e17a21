// SPDX-License-Identifier: GPL-3.0-or-later
#include "scanner.h"

#include <QHash>

namespace mitibench {

double Record::number(int group) const
{
    // Several times faster than by way of QString, and a log is mostly numbers.
    return match.capturedView(group).toLatin1().replace(',', '.').toDouble();
}

std::optional<int> Record::count(int group) const
{
    const int value = match.capturedView(group).toInt();
    return value > 0 ? std::optional(value) : std::nullopt;
}

void Scanner::on(const QString &pattern, std::function<void(const Record &)> handler)
{
    // Compiling the patterns takes far longer than reading a usual log.
    static thread_local QHash<QString, QRegularExpression> compiled;
    const QString cased = (m_letterCase == Qt::CaseSensitive ? ""_L1 : "(?i)"_L1) + pattern;
    if (!compiled.contains(cased)) {
        compiled[cased] =
            QRegularExpression(QString(cased).replace(u' ', uR"(\s)"_s), QRegularExpression::MultilineOption);
    }
    m_rules.emplace_back(compiled[cased], std::move(handler));
}

void Scanner::scan(const CleanText &text, const FoundRuns *found) const
{
    const QString &words = text.words();
    const auto matchFrom = [&](qsizetype rule, qsizetype offset) { return text.match(m_rules[rule].first, offset); };
    QList<QRegularExpressionMatch> upcoming;
    QList<qsizetype> starts;
    for (qsizetype rule = 0; rule < m_rules.size(); ++rule) {
        upcoming << matchFrom(rule, 0);
        starts << (upcoming.last().hasMatch() ? upcoming.last().capturedStart() : words.size());
    }
    for (qsizetype consumed = 0;;) {
        const qsizetype rule = std::ranges::min_element(starts) - starts.begin();
        if (starts[rule] >= words.size() || (found != nullptr && found->areTooMany())) {
            return;
        }
        if (starts[rule] >= consumed) {
            m_rules[rule].second({upcoming[rule], text.lineAt(starts[rule])});
            consumed = std::max(upcoming[rule].capturedEnd(), starts[rule] + 1);
        }
        upcoming[rule] = matchFrom(rule, consumed);
        starts[rule] = upcoming[rule].hasMatch() ? upcoming[rule].capturedStart() : words.size();
    }
}

}
