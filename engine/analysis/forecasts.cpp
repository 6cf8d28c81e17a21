// SPDX-License-Identifier: GPL-3.0-or-later
#include "forecasts.h"

#include <cmath>

namespace mitibench {
namespace {

/// As a share of the time before.
using ExtraTime = Interval;

ExtraTime operator+(const ExtraTime &a, const ExtraTime &b)
{
    return {a.low + b.low, a.high + b.high};
}

/// From none to the most that any of those tests leaves open, since a program's work may be like none of them.
ExtraTime reachOf(const QList<Line> &rows, const auto &counts)
{
    ExtraTime reach;
    for (const Line &row : rows) {
        if (counts(row.estimate.key.spec())) {
            reach = {std::min(reach.low, 1 / row.change.interval->high - 1),
                     std::max(reach.high, 1 / row.change.interval->low - 1)};
        }
    }
    return reach;
}

/// What a program's own counts cost at the confirmed prices.
ExtraTime pricedTimeOf(const WatchedProgram &program, const QList<AddedTime> &prices)
{
    ExtraTime time;
    for (const AddedTime &price : prices) {
        const double low = program.rateOf(price.operation) * price.interval.first.count();
        const double high = program.rateOf(price.operation) * price.interval.second.count();
        if (price.change.isConfirmed()) {
            time = time
                + ExtraTime{std::min(low / priceScatter, low * priceScatter),
                            std::max(high / priceScatter, high * priceScatter)};
        }
    }
    return time;
}

}

std::optional<Interval> forecastFor(const WatchedProgram &program, const QList<Line> &rows,
                                    const QList<AddedTime> &prices)
{
    QList<Line> sharp = rows;
    sharp.removeIf([](const Line &row) {
        return !row.change.interval || row.estimate.key.copies != 1
            || priorOf(row.estimate.key.spec().bound).weight < 1;
    });
    const auto isOfKernel = [](const TestSpec &test) { return test.area == Area::Kernel; };
    if (std::ranges::none_of(sharp, isOfKernel, [](const Line &row) { return row.estimate.key.spec(); })) {
        return std::nullopt;
    }
    // No real program's time in the kernel is all entry and exit.
    const auto doesWork = [&](const TestSpec &test) {
        return isOfKernel(test) && test.stresses.value(0) != Stress::KernelEntry;
    };
    const bool hasWork = std::ranges::any_of(sharp, doesWork, [](const Line &row) { return row.estimate.key.spec(); });
    const ExtraTime ofKernel = hasWork ? reachOf(sharp, doesWork) : reachOf(sharp, isOfKernel);
    const ExtraTime unexplained = reachOf(sharp, [&](const TestSpec &test) {
        return isOfKernel(test)
            && std::ranges::none_of(prices, [&](const AddedTime &price) { return price.explained.contains(test.id); });
    });
    const ExtraTime ofOwnCode = reachOf(
        sharp, [](const TestSpec &test) { return test.area == Area::Compute && test.group != TestGroup::Kernel; });

    // The kernel tells its time from a program's by looking at each tick, at least a hundred a second.
    const double ticks = 100 * program.busyCpus * program.length.count();
    const double share = std::min(1.0, program.kernelShare + (1 + 2 * std::sqrt(ticks * program.kernelShare)) / ticks);
    const ExtraTime priced = pricedTimeOf(program, prices);
    ExtraTime time = priced + ExtraTime{share * unexplained.low, share * unexplained.high};
    if (!program.areCallsCounted) {
        // The calls that /proc does not count can take up all of its time in the kernel.
        time = {priced.low > 0 ? time.low : std::min(time.low, share * ofKernel.low),
                priced.high < 0 ? time.high : std::max(time.high, share * ofKernel.high)};
    }
    const double own = 1 - program.kernelShare;
    time = time + ExtraTime{own * ofOwnCode.low, own * ofOwnCode.high};
    constexpr double mostSaved = -0.99;
    return Interval{1 / (1 + std::max(time.high, mostSaved)), 1 / (1 + std::max(time.low, mostSaved))};
}

}
