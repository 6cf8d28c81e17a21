// SPDX-License-Identifier: GPL-3.0-or-later
#include "quantities.h"

#include "text.h"

#include <cmath>

#include <QLocale>

namespace mitibench {

namespace {

/// The Particle Data Group's rule: a margin from 355 to 949 keeps one digit, and its figure ends at the same place.
constexpr double widestWithDecimal = 0.0355;

QString shareText(double share, const Change &change)
{
    const bool isRough =
        change.interval && change.interval->high - change.interval->low >= 2 * widestWithDecimal && share >= 0.01;
    return isRough ? QString::number(100 * share, 'f', 0) + u'%' : percentText(share);
}

QString signedText(double ratio, const Change &change)
{
    return changeText(ratio).first(1) + shareText(std::abs(ratio - 1), change);
}

}

QString withDigits(double value, int digits)
{
    const double rounded = QString::number(value, 'g', digits).toDouble();
    const int decimals = std::max(0, digits - 1 - static_cast<int>(std::floor(std::log10(rounded))));
    return QLocale(QLocale::English).toString(rounded, 'f', decimals);
}

QString roundedText(std::optional<double> value)
{
    return value > 0 ? withDigits(*value, 4) : u"–"_s;
}

QString boundText(double share)
{
    return percentText(std::ceil(1000 * std::max(0.0, share)) / 1000);
}

QString mostLostBy(const Change &change)
{
    return boundText(1 - change.interval->low);
}

QString figureText(double rate, const Unit &unit)
{
    return QString(roundedText(unit.printed(rate)) + u' ' + unit.printedName()).trimmed();
}

QString resultText(const RowKey &row, double rate, const Unit &unit)
{
    if (row.group() == TestGroup::Command) {
        return figureText(rate, unit);
    }
    const std::optional<Seconds> time = row.timePerOperation(rate);
    return time ? timeText(time) : rateText(rate, row.spec().unit);
}

QString unitText(const Unit &unit)
{
    if (!unit.ofCost) {
        return unit.ofRate;
    }
    return unit.ofCost->isEmpty() ? Text::tr("lower is faster") : Text::tr("%1, lower is faster").arg(*unit.ofCost);
}

QString rateText(double rate, const QString &unit)
{
    if (unit == "KBps"_L1) {
        // UnixBench's kilobyte has 1024 bytes.
        return Text::tr("%1 MiB/s").arg(withDigits(rate / 1024, 3));
    }
    if (unit != "lps"_L1 && unit != "lpm"_L1) {
        return withDigits(rate, 3) + u' ' + unit;
    }
    // Japanese counts in ten thousands.
    const bool isJapanese = languageCode() == "ja"_L1;
    QString count = withDigits(rate, 3);
    if (rate >= (isJapanese ? 1e8 : 1e9)) {
        count = isJapanese ? withDigits(rate / 1e8, 3) + u" 億"_s : withDigits(rate / 1e9, 3) + u" billion"_s;
    } else if (rate >= 1e6) {
        count = isJapanese ? withDigits(rate / 1e4, 3) + u" 万"_s : withDigits(rate / 1e6, 3) + u" million"_s;
    }
    return (unit == "lps"_L1 ? Text::tr("%1/s") : Text::tr("%1/min")).arg(count);
}

QString timeText(std::optional<Seconds> time)
{
    if (!time) {
        return u"–"_s;
    }
    const double nanoseconds = 1e9 * time->count();
    // Nanoseconds for all that a kernel does, so that a column of them compares at a glance.
    if (nanoseconds < 1e6) {
        return (nanoseconds < 1000 ? QString::number(nanoseconds, 'f', nanoseconds < 10 ? 2 : 1)
                                   : roundedText(nanoseconds))
            + " ns"_L1;
    }
    return nanoseconds < 1e9 ? valueText(nanoseconds / 1e6) + " ms"_L1 : valueText(time->count()) + " s"_L1;
}

QString valueText(std::optional<double> value)
{
    if (!value || *value <= 0) {
        return u"–"_s;
    }
    return QString::number(*value, 'f', std::max(1, 3 - static_cast<int>(std::floor(std::log10(*value)))));
}

QString changeText(double ratio)
{
    const QString size = percentText(std::abs(ratio - 1));
    if (size == percentText(0)) {
        return u'±' + size;
    }
    return (ratio < 1 ? u'−' : u'+') + size;
}

QString changeText(const Change &change)
{
    return signedText(change.ratio, change);
}

QString sizeText(const Change &change)
{
    return shareText(std::abs(change.ratio - 1), change);
}

QString sizeRangeText(const Change &change)
{
    const auto [least, most] = std::minmax({std::abs(change.interval->low - 1), std::abs(change.interval->high - 1)});
    return Text::tr("%1 to %2").arg(shareText(least, change), shareText(most, change));
}

QString changeRangeText(const Change &change)
{
    if (!change.interval) {
        return u"–"_s;
    }
    const auto [low, high] = *change.interval;
    return Text::tr("%1 to %2").arg(signedText(low, change), high > 100 ? u"∞"_s : signedText(high, change));
}

QString marginText(const Change &change)
{
    return u'±' + shareText((change.interval->high - change.interval->low) / 2, change);
}

QString supportedText(std::optional<double> value, const Change &change)
{
    // With fewer than three, two values would no longer give their change.
    return value > 0 ? withDigits(*value, change.interval && change.halfWidth() >= widestWithDecimal / 10 ? 3 : 4)
                     : u"–"_s;
}

QString intervalText(const std::optional<Interval> &interval)
{
    if (!interval) {
        return u"–"_s;
    }
    return Text::tr("%1 to %2")
        .arg(percentText(interval->low), interval->high > 100 ? u"∞"_s : percentText(interval->high));
}

QString durationText(Seconds duration)
{
    const qint64 seconds = qRound64(duration.count());
    if (seconds >= 3600) {
        return Text::tr("%1 h %2 min").arg(seconds / 3600).arg(seconds / 60 % 60);
    }
    return seconds >= 60 ? Text::tr("%1 min %2 s").arg(seconds / 60).arg(seconds % 60) : Text::tr("%1 s").arg(seconds);
}

QString dateText(const std::optional<QDateTime> &date)
{
    return date ? date->toString(u"yyyy-MM-dd HH:mm") : u"–"_s;
}

}
