// SPDX-License-Identifier: GPL-3.0-or-later
#include "sharpest.h"

#include "steadyestimate.h"

namespace mitibench {
namespace {

using statistics::Variance;

/// A mean's interval is narrow at times by luck, when its controls happen to agree. So it has to win clearly.
constexpr double averageHandicap = 1.3;

bool isSharper(const Estimate &candidate, const Estimate &than, double handicap = 1)
{
    return !than.uncertainty || candidate.uncertainty->halfWidth() < handicap * than.uncertainty->halfWidth();
}

/// Cycles are blind to the clock, which is a real cost.
void allowForClock(Estimate &estimate, const Estimate &clock, const RowKey &row, bool isVirtual)
{
    Uncertainty &uncertainty = *estimate.uncertainty;
    estimate.doubt = Estimate::Doubt::Clock;
    // A guest's clock follows the load of its host, and only work that stays in the core is sure to follow the clock.
    if (isVirtual || !estimate.isInCycles || row.spec().bound != Bound::Core) {
        uncertainty.allowFor(estimate.logRatio, -clock.logRatio);
        return;
    }
    estimate.logRatio += clock.logRatio;
    uncertainty.lowestCentre += clock.logRatio;
    uncertainty.highestCentre += clock.logRatio;
    uncertainty.own = statistics::sumOf({uncertainty.own, clock.uncertainty->own});
}

/// Where the mean confirms a change that the sharper figure leaves out, the mean has seen something real.
Estimate checkedAgainstMean(Estimate sharp, const Estimate &average, const Change &byMean)
{
    const double nearest = byMean.interval
        ? std::clamp(sharp.logRatio, std::log(byMean.interval->low), std::log(byMean.interval->high))
        : 0;
    if (!byMean.isConfirmed()
        || std::abs(nearest - sharp.logRatio) <= statistics::margin(sharp.uncertainty->own, 0.05)) {
        return sharp;
    }
    if (sharp.doubt == Estimate::Doubt::RareCost || sharp.doubt == Estimate::Doubt::LostTime) {
        Estimate witnessed = average;
        witnessed.doubt = sharp.doubt;
        return witnessed;
    }
    sharp.uncertainty->allowFor(sharp.logRatio, sharp.logRatio - nearest);
    sharp.doubt = sharp.doubt == Estimate::Doubt::None ? Estimate::Doubt::MeanDisagrees : sharp.doubt;
    return sharp;
}

Estimate sharpestOf(const Contrast &row, const Estimate &average, const Change &byMean, const ReferencePair &references,
                    const std::optional<Estimate> &clock, const BootScatter &boots)
{
    std::optional<Estimate> sharp = cycleEstimate(row, boots);
    const Estimate::Doubt doubt = sharp ? sharp->doubt : Estimate::Doubt::None;
    // What differs between boots moves a mean just as much, so there a narrower interval is no better one.
    const bool isBoundByBoots = sharp && sharp->remedy == Remedy::MoreBoots;
    // The corrected mean holds every cost, so it serves where cycles are few, scattered or in doubt.
    if (const auto corrected = correctedEstimate(row);
        corrected && !isBoundByBoots && (!sharp || isSharper(*corrected, *sharp))) {
        sharp = corrected;
        sharp->doubt = doubt;
    }
    if (sharp && clock) {
        allowForClock(*sharp, *clock, row.key, references.isVirtual);
    }
    Estimate best = sharp && (isBoundByBoots || isSharper(*sharp, average, averageHandicap))
        ? checkedAgainstMean(*sharp, average, byMean)
        : average;
    if (best.doubt == Estimate::Doubt::None) {
        best.doubt = clock ? Estimate::Doubt::Clock : doubt;
    }
    return best;
}

/// The geometric mean of its parts, each on its own basis. A part of their errors is taken to be common to them.
Estimate overallOf(const QList<Estimate> &parts, const Estimate &average, double logScale)
{
    const auto count = static_cast<double>(parts.size());
    Estimate overall{
        .logBase = logScale, .design = average.design, .uncertainty = Uncertainty(), .basis = Basis::Steady};
    QList<Variance> terms;
    double sumOfErrors = 0;
    for (const Estimate &part : parts) {
        if (!part.uncertainty) {
            return average;
        }
        const Variance variance = statistics::sumOf({part.uncertainty->own, part.uncertainty->shared});
        overall.logBase += part.logBase / count;
        overall.logRatio += part.logRatio / count;
        overall.uncertainty->lowestCentre += part.uncertainty->lowestCentre / count;
        overall.uncertainty->highestCentre += part.uncertainty->highestCentre / count;
        overall.doubt = std::max(overall.doubt, part.doubt);
        terms << Variance{variance.value / (count * count), variance.degreesOfFreedom};
        sumOfErrors += std::sqrt(variance.value) / count;
    }
    constexpr double commonShare = 0.25;
    Variance &variance = overall.uncertainty->own = statistics::sumOf(terms);
    variance.value = (1 - commonShare) * variance.value + commonShare * sumOfErrors * sumOfErrors;
    overall.remedy =
        std::ranges::max(parts, {}, [](const Estimate &part) { return part.uncertainty->own.value; }).remedy;
    const bool isSharpened = std::ranges::count(parts, Basis::Steady, &Estimate::basis) > 0;
    if (isSharpened && (overall.remedy == Remedy::MoreBoots || isSharper(overall, average, averageHandicap))) {
        return overall;
    }
    Estimate plain = average;
    plain.doubt = overall.doubt;
    return plain;
}

/// Its parts come right before it.
Estimate overallAt(qsizetype place, const QList<Series> &rows, const RowEstimates &estimates)
{
    QList<Estimate> parts;
    double logScale = estimates.average[place].logBase;
    for (qsizetype part = place - 1; part >= 0 && parts.size() < rows[place].parts.size(); --part) {
        if (rows[place].parts.contains(rows[part].contrast.key)) {
            parts << estimates.best[part];
            logScale -= estimates.average[part].logBase / static_cast<double>(rows[place].parts.size());
        }
    }
    return overallOf(parts, estimates.average[place], logScale);
}

/// Where other programs were in the way of only some runs, all of a change may be theirs.
bool isUnevenlyBusy(const Series &row)
{
    const Observations all = row.contrast.base() + row.contrast.other();
    const auto busy = std::ranges::count_if(all, &Observation::wasBusy);
    return busy > 0 && busy < all.size();
}

/// Other programs move a mean either way, and by any amount: they take CPUs, but also keep them from sleeping. They
/// move cycles a little, since waking a task costs less while no CPU is idle.
void allowForOtherPrograms(Estimate &estimate)
{
    constexpr double mostInCycles = 0.03;
    if (estimate.uncertainty && estimate.design != Design::Toggle) {
        const double theirs =
            estimate.isInCycles ? std::clamp(estimate.logRatio, -mostInCycles, mostInCycles) : estimate.logRatio;
        estimate.uncertainty->allowFor(estimate.logRatio, theirs);
        estimate.remedy = Remedy::IdleMachine;
    }
}

}

RowEstimates estimateRows(const QList<Series> &rows, const ReferencePair &references, const Judging &judging)
{
    const QList<Estimate> average = averageEstimates(contrastsOf(rows));
    RowEstimates estimates{average, average};
    if (judging.sharpest == Basis::Average) {
        return estimates;
    }
    estimates.clock = confirmedClock(clockEstimate(references));
    const bool areComparable =
        references.fit == ReferencePair::Fit::Alike || references.fit == ReferencePair::Fit::NotRecorded;
    const QList<Change> byMean = judge(average, judging.bar);
    // A test that fills all CPUs leaves other programs too little to show in its own row.
    const bool isMostlyDisturbed = 3 * std::ranges::count_if(rows, isUnevenlyBusy) > rows.size();
    for (qsizetype i = 0; i < rows.size(); ++i) {
        if (!areComparable) {
            estimates.best[i].doubt = estimates.clock ? Estimate::Doubt::Clock : Estimate::Doubt::None;
        } else if (rows[i].parts.isEmpty()) {
            estimates.best[i] =
                sharpestOf(rows[i].contrast, average[i], byMean[i], references, estimates.clock, judging.boots);
        } else {
            estimates.best[i] = overallAt(i, rows, estimates);
        }
        const auto isDisturbedPart = [&](const Series &part) {
            return rows[i].parts.contains(part.contrast.key) && isUnevenlyBusy(part);
        };
        if (isMostlyDisturbed || isUnevenlyBusy(rows[i])
            || (!rows[i].parts.isEmpty() && std::ranges::any_of(rows, isDisturbedPart))) {
            allowForOtherPrograms(estimates.best[i]);
        }
    }
    return estimates;
}

}
