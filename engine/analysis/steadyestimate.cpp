// SPDX-License-Identifier: GPL-3.0-or-later
#include "steadyestimate.h"

#include "betweenruns.h"
#include "verdicts.h"

namespace mitibench {
namespace {

using statistics::Variance;

/// Smaller doubts change no verdict.
constexpr double smallestDoubt = 0.01;
constexpr double wideningAlpha = 0.02;
/// A doubt is stated as a fact, and a comparison has dozens of rows that could raise one by chance.
constexpr double doubtAlpha = 0.0005;

/// Stretches the interval over a cost that the cycles leave out.
void allowForCost(Estimate &estimate, const Difference &cost, Estimate::Doubt doubt)
{
    if (cost.isBeyond(smallestDoubt, wideningAlpha)) {
        estimate.uncertainty->allowFor(estimate.logRatio, cost.value);
    }
    if (cost.isBeyond(smallestDoubt, doubtAlpha)) {
        estimate.doubt = doubt;
    }
}

/// Of the median of those values, which a few stalls of the host do not move.
RunFigure typicalOf(const Observation &run, const QList<double> &values)
{
    constexpr double medianInefficiency = 1.57;
    constexpr double leastScatter = 0.01;
    const auto count = static_cast<double>(values.size());
    const double scatter = std::max(statistics::robustVariance(values).value, leastScatter * leastScatter);
    return {run.boot, median(values), {medianInefficiency * scatter / count, std::max(1.0, count - 1)}};
}

}

std::optional<Estimate> clockEstimate(const ReferencePair &references)
{
    if (!references.clock) {
        return std::nullopt;
    }
    // A clock that wanders within a run wanders as much between runs.
    constexpr double driftShare = 0.5;
    constexpr Variance leastDrift{0.003 * 0.003, 20};
    const Difference change = differenceIn(*references.clock, {}, [&](const Observation &run) {
        Variance drift = statistics::sampleVariance(run.logSamples);
        drift.value *= driftShare + 1 / static_cast<double>(run.logSamples.size());
        return RunFigure{run.boot, run.logValue, statistics::sumOf({drift, leastDrift})};
    });
    return Estimate{change.base, change.value, references.clock->design,
                    Uncertainty{change.value, change.value, change.variance}, Basis::Steady};
}

std::optional<Estimate> confirmedClock(const std::optional<Estimate> &clock)
{
    constexpr double alpha = 0.01;
    const bool hasChanged = clock
        && std::abs(clock->logRatio)
            > std::max(std::log1p(sameBand), statistics::margin(clock->uncertainty->own, alpha));
    return hasChanged ? clock : std::nullopt;
}

Remedy remedyFor(const Contrast &row, const Difference &speed)
{
    if (row.design == Design::Toggle) {
        return Remedy::MorePairs;
    }
    return speed.bootsWeighMost ? Remedy::MoreBoots : Remedy::MoreRuns;
}

std::optional<Estimate> cycleEstimate(const Contrast &row, const BootScatter &boots)
{
    if (!std::ranges::all_of(row.base() + row.other(), &std::optional<SteadyFigure>::has_value, &Observation::steady)) {
        return std::nullopt;
    }
    const Difference speed = differenceIn(row, boots.of(row.key), [&](const Observation &run) {
        return RunFigure{run.boot, -std::log(run.steady->cycles), runError(*run.steady, row.key)};
    });
    const Difference clock = differenceIn(row, {}, [](const Observation &run) {
        return RunFigure{run.boot, std::log(1e6 * run.steady->megahertz)};
    });
    Estimate estimate{
        speed.base + clock.base, speed.value, row.design, Uncertainty{speed.value, speed.value, speed.variance},
        Basis::Steady,           true};
    if (row.key.spec().bound != Bound::Core) {
        // Memory does not follow the clock, so a wait for it takes more cycles at a higher one.
        constexpr double shareOfWaits = 0.3;
        estimate.uncertainty->allowFor(estimate.logRatio, -shareOfWaits * clock.value);
    }
    estimate.remedy = remedyFor(row, speed);
    allowForCost(estimate,
                 differenceIn(row, {}, [](const Observation &run) { return typicalOf(run, run.steady->logTails); }),
                 Estimate::Doubt::RareCost);
    allowForCost(estimate,
                 differenceIn(row, {},
                              [](const Observation &run) {
                                  QList<double> costs;
                                  std::ranges::transform(run.steady->lostShares, std::back_inserter(costs),
                                                         [](double share) { return -std::log1p(-share); });
                                  return typicalOf(run, costs);
                              }),
                 Estimate::Doubt::LostTime);
    return estimate;
}

}
