// SPDX-License-Identifier: GPL-3.0-or-later
#include "addedtimes.h"

#include <cmath>

namespace mitibench {
namespace {

/// Of a unit of the row's work.
Seconds timeOf(const Line &row, std::size_t term)
{
    return Seconds(std::exp(-row.estimate.logValues[term]));
}

double countOf(Operation operation, const Line &row)
{
    return row.estimate.key.spec().operations[static_cast<std::size_t>(operation)];
}

Seconds predictedBy(const QList<AddedTime> &prices, const Line &row)
{
    Seconds sum{};
    for (const AddedTime &price : prices) {
        sum += countOf(price.operation, row) * price.added;
    }
    return sum;
}

/// Whether the operation is the dearest that the row makes, and the row repeats well enough to price it.
bool canPrice(Operation operation, const Line &row)
{
    const TestSpec &test = row.estimate.key.spec();
    const auto *own = test.operations.begin() + static_cast<int>(operation);
    // Some mitigations spare a switch between the threads of one program.
    const bool isSpared = operation == Operation::ContextSwitch && !test.stresses.contains(Stress::ProcessSwitch);
    return *own > 0 && !isSpared && std::all_of(own + 1, test.operations.end(), [](double count) { return count == 0; })
        && test.area == Area::Kernel && priorOf(test.bound).weight == 1;
}

/// Least squares, of what the cheaper operations leave of each row's added time.
AddedTime fitPrice(Operation operation, const QList<Line> &rows, const QList<AddedTime> &cheaper)
{
    // A test of one operation shows it more clearly than a mixture.
    const Line source = std::ranges::min(rows, {}, [&](const Line &row) {
        return std::pair(row.estimate.key.group() != TestGroup::Kernel, timeOf(row, 0) / countOf(operation, row));
    });
    AddedTime time{
        .operation = operation, .source = source.estimate.key, .base = timeOf(source, 0) / countOf(operation, source)};
    Weighted parts;
    double weights = 0;
    double squares = 0;
    for (const Line &row : rows) {
        // Turns an error of its log ratio into seconds an operation.
        const double lever = timeOf(row, 1).count() / countOf(operation, row);
        const double weight = 1 / (lever * lever * std::max(row.estimate.uncertainty->variance(), 1e-12));
        const Seconds price = (timeOf(row, 1) - timeOf(row, 0) - predictedBy(cheaper, row)) / countOf(operation, row);
        time.added += weight * price;
        squares += weight * price.count() * price.count();
        parts.emplace_back(weight * lever, row.estimate);
        weights += weight;
    }
    const double disagreement = std::max(0.0, squares / weights - std::pow(time.added.count() / weights, 2));
    time.added = std::max(time.added / weights, -0.99 * time.base);
    for (auto &[factor, part] : parts) {
        factor /= weights * (time.base + time.added).count();
    }
    Estimate speed = sumOf(parts);
    speed.logRatio = std::log(time.base / (time.base + time.added));
    // What a cheaper operation costs differs from test to test, and the tests may disagree on this one.
    const double misfit =
        std::hypot(slopeScatter * predictedBy(cheaper, source) / timeOf(source, 1),
                   std::sqrt(disagreement / static_cast<double>(rows.size())) / (time.base + time.added).count());
    statistics::Variance &own = speed.uncertainty->noise.own;
    own = statistics::sumOf({own, {misfit * misfit, ownDegrees}});
    time.change = judge(speed);
    time.interval = {time.base / time.change.interval->high - time.base,
                     time.base / time.change.interval->low - time.base};
    // A price is no further chance of a false alarm.
    if (time.change.isConfirmed()
        && std::ranges::none_of(rows, [&](const Line &row) { return row.change.verdict == time.change.verdict; })) {
        time.change.verdict = Verdict::Unclear;
    }
    return time;
}

}

QList<AddedTime> addedTimes(const QList<Line> &rows, qsizetype side)
{
    // Not from logs: on some systems UnixBench made four calls, not five.
    QList<Line> timed = rows;
    timed.removeIf([](const Line &row) { return row.estimate.key.copies != 1 || !row.estimate.uncertainty; });
    QList<AddedTime> prices;
    for (const Operation operation : {Operation::SystemCall, Operation::ContextSwitch, Operation::PageFault}) {
        QList<Line> sources;
        std::ranges::copy_if(timed, std::back_inserter(sources),
                             [&](const Line &row) { return canPrice(operation, row); });
        if (!sources.isEmpty()) {
            prices << fitPrice(operation, sources, prices);
            prices.last().side = side;
        }
    }
    for (AddedTime &price : prices) {
        for (const Line &row : std::as_const(timed)) {
            const double share = predictedBy({price}, row) / (timeOf(row, 1) - timeOf(row, 0));
            if (price.change.isConfirmed() && row.change.verdict == price.change.verdict && share >= 1 / priceScatter) {
                price.explained << row.estimate.key.test;
            }
        }
    }
    return prices;
}

}
