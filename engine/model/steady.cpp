// SPDX-License-Identifier: GPL-3.0-or-later
#include "steady.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace mitibench {
namespace {

constexpr qsizetype fewestProcesses = 3;
/// Over the quiet peak. A core that is shared half of the time reads about this.
constexpr double crowdedSharing = 1.15;

QList<const QuietSlices *> levelsOf(const TestResult &result)
{
    QList<const QuietSlices *> levels;
    for (const Conditions &conditions : result.conditions) {
        if (conditions.references && conditions.references->quiet) {
            levels << &*conditions.references->quiet;
        }
    }
    return levels;
}

/// Nothing is quicker than an unshared core, and it is always the same. So it shows as a sharp peak with next to
/// nothing below it. The levels of a shared core follow what the other thread does, and scatter.
std::optional<double> lowestPeakOf(QList<double> levels)
{
    std::sort(levels.begin(), levels.end());
    const qsizetype needed = std::max<qsizetype>(3, levels.size() / 8);
    // An interrupt in the chain lowers a level a little, so a busy machine has a skirt just below its peak.
    const double highestStart = levels.value(levels.size() / 20) * (1 + peakWidth);
    for (qsizetype first = 0; first + needed <= levels.size() && levels[first] <= highestStart; ++first) {
        if (levels[first + needed - 1] < levels[first] * (1 + peakWidth / 2)) {
            return levels[first + needed / 2];
        }
    }
    return std::nullopt;
}

double stalledShare(const Conditions &conditions)
{
    return *conditions.references->stalled / conditions.length;
}

/// The hypervisor stalls all tests alike, so it explains no more than the usual test lost, whatever steal time says.
double lostShare(const Conditions &conditions, double usualStalls)
{
    const Seconds foreign = conditions.foreignCpuTime.value_or(Seconds());
    const double byPrograms = std::min(conditions.references->queued.value_or(foreign), foreign) / conditions.length;
    const double byHypervisor = std::min(conditions.stealTime.value_or(Seconds()) / conditions.length, usualStalls);
    return std::clamp(stalledShare(conditions) - byPrograms - byHypervisor, 0.0, 0.99);
}

/// Whether that sample was timed in short slices.
bool isGated(const Conditions &conditions)
{
    return conditions.references && conditions.references->stalled && conditions.length > Seconds(0);
}

QList<Conditions> gatedSamplesOf(const TestResult &result)
{
    QList<Conditions> samples = result.conditions;
    samples.removeIf(std::not_fn(isGated));
    return samples;
}

double meanSharingOf(const QList<Conditions> &samples)
{
    QList<double> readings;
    for (const Conditions &sample : samples) {
        if (isGated(sample)) {
            readings << sample.references->sharing;
        }
    }
    return arithmeticMean(readings);
}

HiddenCost hiddenCostOf(const QList<double> &readings)
{
    return {median(readings), statistics::robustVariance(readings).value, readings.size()};
}

/// Several copies at once can lower the clock, so their samples count only in a run that has no others.
QList<double> logClocksOf(const Run &run, bool isSliced)
{
    QList<QList<double>> rounds;
    for (const TestResult &result : run.results) {
        QList<Conditions> samples = isSliced ? gatedSamplesOf(result) : result.conditions;
        samples.removeIf([](const Conditions &sample) { return !sample.references; });
        rounds.resize(std::max(rounds.size(), samples.size()));
        for (qsizetype round = 0; round < samples.size(); ++round) {
            rounds[round] << std::log(samples[round].references->megahertz);
        }
    }
    QList<double> clocks;
    std::ranges::transform(rounds, std::back_inserter(clocks), median);
    return clocks;
}

}

RunReferences referencesOf(const Run &run)
{
    QList<double> sharing;
    QList<double> stalls;
    QList<double> loads;
    QList<Conditions> samples;
    samples.reserve(run.results.size() * run.results.value(0).conditions.size());
    for (const TestResult &result : run.results) {
        samples << result.conditions;
        for (const Conditions &sample : result.conditions) {
            if (sample.references && sample.references->memoryNanoseconds) {
                loads << *sample.references->memoryNanoseconds;
            }
        }
        std::ranges::transform(levelsOf(result), std::back_inserter(sharing), &QuietSlices::sharing);
        std::ranges::transform(gatedSamplesOf(result), std::back_inserter(stalls), stalledShare);
    }
    RunReferences references{!stalls.isEmpty(), lowestPeakOf(sharing), logClocksOf(run, !stalls.isEmpty()),
                             loads.isEmpty() ? std::nullopt : std::optional(median(loads)), wereBusy(samples)};
    if (!references.quietPeak || !references.isSliced) {
        references.quietPeak.reset();
        return references;
    }
    references.wasCrowded = meanSharingOf(samples) > crowdedSharing * *references.quietPeak;
    const double usualStalls = median(stalls);
    QList<double> clocks;
    for (const TestResult &result : run.results) {
        QList<double> logCycles;
        QList<double> tails;
        QList<double> losses;
        for (const QuietSlices *level : levelsOf(result)) {
            for (qsizetype i = 0;
                 i < level->cycles.size() && std::abs(level->sharing / *references.quietPeak - 1) < peakWidth; ++i) {
                clocks << level->megahertz;
                logCycles << std::log(level->cycles[i]);
                tails << std::log(level->meanCycles[i] / level->cycles[i]);
            }
        }
        for (const Conditions &conditions : gatedSamplesOf(result)) {
            losses << -std::log1p(-lostShare(conditions, usualStalls));
        }
        if (result.value && logCycles.size() >= fewestProcesses && !losses.isEmpty()) {
            references.figures[result.key] = {.cycles = std::exp(arithmeticMean(lowerMiddleOf(logCycles))),
                                              .processes = logCycles.size(),
                                              .error = statistics::varianceOfLowerMiddle(logCycles),
                                              .scatter = statistics::sampleVariance(logCycles),
                                              .tail = hiddenCostOf(tails),
                                              .lostTime = hiddenCostOf(losses)};
        }
    }
    const double clock = median(clocks);
    for (SteadyFigure &figure : references.figures) {
        figure.megahertz = clock;
    }
    return references;
}

}
