// SPDX-License-Identifier: GPL-3.0-or-later
#include "dates.h"

#include "engine/model/ids.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>

namespace mitibench {
namespace {

/// Every abbreviation of three letters or more. Where languages disagree, the first listed wins.
const QHash<QString, int> &monthsByName()
{
    static const QHash<QString, int> months = [] {
        QHash<QString, int> names{{u"mrz"_s, 3}};
        using enum QLocale::Language;
        for (const QLocale::Language language :
             {English, German, French, Spanish, Portuguese, Italian, Dutch, Swedish, Danish, NorwegianBokmal, Polish,
              Czech, Russian, Ukrainian, Finnish, Hungarian, Turkish, Romanian, Greek}) {
            const QLocale locale(language);
            for (int month = 1; month <= 12; ++month) {
                for (const QString &name : {locale.monthName(month), locale.standaloneMonthName(month),
                                            locale.monthName(month, QLocale::ShortFormat)}) {
                    for (QString prefix = name.toLower(); prefix.size() >= 3; prefix.chop(1)) {
                        names[prefix] = names.value(prefix, month);
                    }
                }
            }
        }
        return names;
    }();
    return months;
}

}

std::optional<QDateTime> parseLogDate(const QString &text)
{
    static const QRegularExpression token(uR"((\d{1,2}):(\d\d)(?::(\d\d))?|(\d{4})|(\d{1,2})([月월])?|(\p{L}{3,}))"_s);
    QTime time;
    int year = 0;
    int month = 0;
    QList<int> numbers;
    for (const auto &match : token.globalMatch(text)) {
        if (match.hasCaptured(1)) {
            time = time.isValid()
                ? time
                : QTime(match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt());
        } else if (match.hasCaptured(4)) {
            year = match.captured(4).toInt();
        } else if (match.hasCaptured(6)) {
            month = match.captured(5).toInt();
        } else if (match.hasCaptured(5)) {
            numbers << match.captured(5).toInt();
        } else {
            // The last such word, because a weekday can look like a month: "mar" is Tuesday in Spanish.
            month = monthsByName().value(match.captured(7).toLower(), month);
        }
    }
    if (month == 0 && numbers.size() >= 2) {
        month = numbers.takeFirst();
    }
    const QDate date(year, month, numbers.value(0));
    const QDateTime moment(date, time.isValid() ? time : QTime(0, 0));
    return year >= 1970 && moment.isValid() ? std::optional(moment) : std::nullopt;
}

}
