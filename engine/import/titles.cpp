// SPDX-License-Identifier: GPL-3.0-or-later
#include "foundruns.h"

namespace mitibench {
namespace {

/// The nearest short line that names a side. Commands, sentences and a compiler's output are none.
QString titleBetween(const CleanText &text, qsizetype first, qsizetype end)
{
    static const QRegularExpression title(
        uR"(^[#=*\[\s-]*+((?=.*(?:\b(?:before|after|old|new|with|without|enabled|disabled)\b|\b(?:on|off)\W*$|前|後|有効|無効|あり|なし))[^$|\t]{1,40}?)(?<![.。])[\]:#=*\s-]*$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype mostLinesAbove = 300;
    for (qsizetype line = end - 1; line >= std::max(first, end - mostLinesAbove); --line) {
        if (const auto match = title.match(text.line(line, 200)); match.hasMatch()) {
            return match.captured(1).simplified();
        }
    }
    return {};
}

}

void labelByTitles(QList<FoundRun> &logs, const CleanText &text)
{
    QStringList titles;
    qsizetype first = 0;
    for (const FoundRun &log : std::as_const(logs)) {
        if (!log.run.results.isEmpty() && log.run.label.isEmpty()) {
            const qsizetype line = text.lineIndexAt(log.spans.isEmpty() ? log.offset : log.spans.first().start);
            titles << titleBetween(text, first, line);
            if (titles.last().isEmpty()) {
                return;
            }
            first = line;
        }
    }
    if (titles.size() < 2 || titles.removeDuplicates() > 0) {
        return;
    }
    for (FoundRun &log : logs) {
        if (!log.run.results.isEmpty() && log.run.label.isEmpty()) {
            // The id must not depend on the words around a log.
            giveId(log.run);
            log.run.label = titles.takeFirst();
        }
    }
}

}
