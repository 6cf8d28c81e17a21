// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QList>

#include <chrono>
#include <functional>
#include <optional>

namespace mitibench {

/// Positive, and far enough from the limits of a double that ratios of rates are finite.
bool isPlausibleRate(double rate);
std::optional<double> ifFinite(double value);
/// As UnixBench scales it: the baseline machine has 10.
double indexOf(double rate, double baseline);
double rateOfIndex(double index, double baseline);
double arithmeticMean(const QList<double> &values);
double geometricMean(const QList<double> &values);

std::optional<double> inNanoseconds(std::optional<std::chrono::duration<double>> time);

/// Sorted, without the lowest tenth and the highest two fifths: what disturbs a cost nearly always raises it.
QList<double> lowerMiddleOf(QList<double> values);
double median(QList<double> values);

/// Of what `read` gives for the items, where that is positive.
template<typename Item>
std::optional<double> medianOfReadings(const QList<Item> &items, auto read)
{
    QList<double> values;
    for (const Item &item : items) {
        if (const std::optional<double> value = std::invoke(read, item); value > 0) {
            values << *value;
        }
    }
    return values.isEmpty() ? std::nullopt : std::optional(median(values));
}

}
