// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/analysis/verdicts.h"

/// Numbers, times and dates as they are displayed.
namespace mitibench {

/// In the unit that leaves about four digits. A dash for no time.
QString timeText(std::optional<Seconds> time);
/// One decimal as in UnixBench, and more where that leaves fewer than four digits. A dash for no value.
QString valueText(std::optional<double> value);
/// Four significant digits, in groups of three. A dash for no value.
QString roundedText(std::optional<double> value);
/// Three significant digits with a word for the size, and the unit in plain words, as in "61.2 million/s".
QString rateText(double rate, const QString &unit);
/// As the test itself would put it: "3,203 tps", "250.3 s".
QString figureText(double rate, const Unit &unit);
/// As the tool printed it, and saying so where lower is faster.
QString unitText(const Unit &unit);
/// A share as a percentage, rounded up and never below zero.
QString boundText(double share);
/// "−21.3%" for a ratio of 0.787. It always has a sign, which a relative value never has.
QString changeText(double ratio);
QString intervalText(const std::optional<Interval> &interval);
QString durationText(Seconds duration);
QString dateText(const std::optional<QDateTime> &date);

}
