// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/analysis/verdicts.h"

/// Numbers, times and dates as they are displayed.
namespace mitibench {

/// In the unit that leaves about four digits. A dash for no time.
QString timeText(std::optional<Seconds> time);
/// One decimal as in UnixBench, and more where that leaves fewer than four digits. A dash for no value.
QString valueText(std::optional<double> value);
/// That many significant ones, of a value above zero.
QString withDigits(double value, int digits);
/// Four significant digits, in groups of three. A dash for no value.
QString roundedText(std::optional<double> value);
/// Three significant digits with a word for the size, and the unit in plain words, as in "61.2 million/s".
QString rateText(double rate, const QString &unit);
/// As the test itself would put it: "3,203 tps", "250.3 s".
QString figureText(double rate, const Unit &unit);
/// A command's figure, the time of an operation, or else the rate.
QString resultText(const RowKey &row, double rate, const Unit &unit);
/// As the tool printed it, and saying so where lower is faster.
QString unitText(const Unit &unit);
/// A share as a percentage, rounded up and never below zero.
QString boundText(double share);
/// For a change that has an interval.
QString mostLostBy(const Change &change);
/// "−21.3%" for a ratio of 0.787. It always has a sign, which a relative value never has.
QString changeText(double ratio);
/// Those below have no more digits than the change's interval supports.
QString changeText(const Change &change);
/// Without a sign.
QString sizeText(const Change &change);
/// Of a confirmed change: the smaller size first.
QString sizeRangeText(const Change &change);
/// With signs. A dash without an interval.
QString changeRangeText(const Change &change);
QString marginText(const Change &change);
QString supportedText(std::optional<double> value, const Change &change);
QString intervalText(const std::optional<Interval> &interval);
QString durationText(Seconds duration);
QString dateText(const std::optional<QDateTime> &date);

}
