// SPDX-License-Identifier: GPL-3.0-or-later
#include "fixedduration.h"

#include <cmath>

namespace mitibench {
namespace {

/// Whether it is just above a time that somebody would type. The rest is the program's start and end.
bool isRound(double seconds)
{
    const double step = seconds < 1 ? 0.1 : seconds < 10 ? 1 : seconds < 60 ? 5 : 30;
    const double typed = step * std::floor(seconds / step);
    return typed > 0 && seconds - typed <= std::min(0.05 * typed + 0.02, 1.5);
}

bool mostlyWaits(const TestResult &result)
{
    Seconds idle{};
    for (const Conditions &sample : result.conditions) {
        const Seconds whole = result.key.copies.value_or(1) * sample.length;
        idle += whole / 2 - sample.userTime.value_or(whole) - sample.systemTime.value_or(Seconds());
    }
    return idle > Seconds(0);
}

}

bool seemsOfFixedDuration(const TestResult &result)
{
    if (!result.command || result.command->isTimed || result.unit != runsPerSecond || result.samples.isEmpty()) {
        return false;
    }
    QList<double> times;
    std::ranges::transform(result.samples, std::back_inserter(times),
                           [&](double rate) { return result.key.copies.value_or(1) / rate; });
    const double usual = median(times);
    std::ranges::transform(times, times.begin(), [usual](double time) { return std::abs(time - usual); });
    // Work scatters in proportion to its length, and a timer only as the start of a process does.
    const double scatter = median(times);
    constexpr double shortestTimer = 0.045;
    if (mostlyWaits(result)) {
        return usual >= shortestTimer && scatter <= 0.004 + 0.005 * usual;
    }
    return isRound(usual) ? scatter <= 0.001 + 0.002 * usual
                          : times.size() > 2 && usual > 1 && scatter <= 0.0001 * usual;
}

}
