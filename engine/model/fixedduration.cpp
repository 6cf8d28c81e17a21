// SPDX-License-Identifier: GPL-3.0-or-later
#include "fixedduration.h"

#include <QRegularExpression>

#include <cmath>

namespace mitibench {
namespace {

/// Whether it is just above a time that somebody would type. The rest is the program's start and end.
bool isRound(double seconds)
{
    const double step = seconds < 1 ? 0.1 : seconds < 10 ? 1 : seconds < 60 ? 5 : 30;
    const double typed = step * std::floor(seconds / step);
    return (typed > 0 && seconds - typed <= std::min(0.05 * typed + 0.02, 1.5))
        || (seconds >= 1 && seconds - std::floor(seconds) <= 0.1);
}

/// The number in the command that it is just above, if there is one. That may well be its timer's.
std::optional<double> typedTimeBelow(double seconds, const QString &command)
{
    static const QRegularExpression number(uR"((\d*\.?\d+)(ms|m)?)"_s);
    for (const QRegularExpressionMatch &match : number.globalMatch(command)) {
        const QString unit = match.captured(2);
        const double typed = match.captured(1).toDouble() * (unit.isEmpty() ? 1 : unit == "m"_L1 ? 60 : 0.001);
        if (typed <= seconds && seconds - typed <= std::min(typed / 2, 0.5 + 0.03 * typed)) {
            return typed;
        }
    }
    return std::nullopt;
}

/// The share of its time for which the command itself kept a CPU busy. All of it, where that is not known.
double busyShareOf(const TestResult &result)
{
    Seconds whole{};
    Seconds busy{};
    for (const Conditions &sample : result.conditions) {
        const Seconds length = result.key.copies.value_or(1) * sample.length;
        whole += length;
        busy += sample.userTime.value_or(length) + sample.systemTime.value_or(Seconds())
            - sample.serverTime.value_or(Seconds());
    }
    return whole > Seconds(0) ? busy / whole : 1;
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
    // A timer scatters only as the work around it does, such as the start of an interpreter.
    const double scatter = median(times);
    const auto isSteadyBeside = [&](double work) { return scatter <= 0.001 + 0.002 * usual + 0.15 * work; };
    if (const double busy = busyShareOf(result); busy < 0.5) {
        constexpr double shortestTimer = 0.045;
        constexpr double ofStart = 0.02;
        return usual >= shortestTimer && isSteadyBeside(ofStart + busy * usual);
    }
    if (const std::optional<double> typed = typedTimeBelow(usual, result.command->text)) {
        return isSteadyBeside(usual - *typed);
    }
    return isRound(usual) ? isSteadyBeside(0) : times.size() > 2 && usual > 1 && scatter <= 0.0002 * usual;
}

}
