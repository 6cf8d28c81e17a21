// SPDX-License-Identifier: GPL-3.0-or-later
#include "parts.h"

#include "engine/model/steady.h"

#include <algorithm>

namespace mitibench {
namespace {

/// A run keeps thousands of these numbers, and none of them is known more closely.
double rounded(double value)
{
    return QString::number(value, 'g', 5).toDouble();
}

/// Absent unless every part has it.
template<typename Part>
std::optional<Seconds> totalOf(const QList<Part> &parts, std::optional<Seconds> Part::*member)
{
    Seconds total{};
    for (const Part &part : parts) {
        if (!(part.*member)) {
            return std::nullopt;
        }
        total += *(part.*member);
    }
    // The kernel counts CPU time in ticks, so a difference of its counts can be below zero.
    return Seconds(rounded(std::max(total.count(), 0.0)));
}

template<typename Part>
double meanOf(const QList<Part> &parts, double Part::*member)
{
    QList<double> values;
    std::ranges::transform(parts, std::back_inserter(values), member);
    return rounded(arithmeticMean(values));
}

std::optional<QuietSlices> lowestLevelOf(const QList<ReferenceReading> &readings)
{
    QList<QuietSlices> levels;
    for (const ReferenceReading &reading : readings) {
        levels << (reading.quiet ? QList{*reading.quiet} : QList<QuietSlices>());
    }
    if (levels.isEmpty()) {
        return std::nullopt;
    }
    const double lowest = std::ranges::min(levels, {}, &QuietSlices::sharing).sharing;
    levels.removeIf([lowest](const QuietSlices &level) { return level.sharing > lowest * (1 + peakWidth); });
    QuietSlices quiet{meanOf(levels, &QuietSlices::sharing), meanOf(levels, &QuietSlices::megahertz)};
    for (const QuietSlices &level : std::as_const(levels)) {
        std::ranges::transform(level.cycles, std::back_inserter(quiet.cycles), rounded);
        std::ranges::transform(level.meanCycles, std::back_inserter(quiet.meanCycles), rounded);
    }
    return quiet;
}

std::optional<ReferenceReading> joinedReadings(const QList<Conditions> &parts)
{
    QList<ReferenceReading> readings;
    for (const Conditions &part : parts) {
        readings << (part.references ? QList{*part.references} : QList<ReferenceReading>());
    }
    if (readings.isEmpty()) {
        return std::nullopt;
    }
    return ReferenceReading{meanOf(readings, &ReferenceReading::megahertz),
                            meanOf(readings, &ReferenceReading::sharing),
                            totalOf(readings, &ReferenceReading::stalled),
                            totalOf(readings, &ReferenceReading::queued),
                            lowestLevelOf(readings),
                            readings.last().memoryNanoseconds};
}

}

Measurement joinParts(const QList<Measurement> &parts)
{
    Measurement sample = parts.last();
    Conditions &whole = sample.conditions;
    whole.length = whole.watched = {};
    QList<Conditions> conditions;
    double work = 0;
    for (const Measurement &part : parts) {
        conditions << part.conditions;
        work += part.rate * part.conditions.length.count();
        whole.length += part.conditions.length;
        whole.watched += part.conditions.watched;
    }
    sample.rate = parts.size() > 1 ? work / whole.length.count() : sample.rate;
    for (const auto member :
         {&Conditions::foreignCpuTime, &Conditions::stealTime, &Conditions::userTime, &Conditions::systemTime}) {
        whole.*member = totalOf(conditions, member);
    }
    whole.joules = 0;
    for (const Conditions &part : std::as_const(conditions)) {
        whole.joules =
            whole.joules && part.joules ? std::optional(rounded(*whole.joules + *part.joules)) : std::nullopt;
    }
    whole.references = joinedReadings(conditions);
    return sample;
}

}
