// SPDX-License-Identifier: GPL-3.0-or-later
#include "guards.h"

#include <cmath>
#include <numbers>

namespace mitibench {
namespace {

using statistics::Variance;

void allowForCost(Estimate &estimate, const Contrast &row, Estimate::Doubt doubt, HiddenCost SteadyFigure::*hidden)
{
    const Observations runs = row.all();
    const QList<RunFigure> figures = meansOf(row);
    double cost = 0;
    QList<Variance> errors;
    for (qsizetype i = 0; i < runs.size(); ++i) {
        const HiddenCost &own = (*runs[i].digest->steady).*hidden;
        const auto count = static_cast<double>(own.readings);
        const double scatter = std::max(own.scatter, smallestChange * smallestChange);
        cost += figures[i].weight * own.median;
        errors << Variance{std::numbers::pi / 2 * scatter / count, std::max(1.0, count - 1)}.times(
            std::pow(figures[i].weight, 2));
    }
    const auto isBeyond = [&](double alpha) {
        return std::abs(cost) > std::max(smallestChange, statistics::margin(statistics::sumOf(errors), alpha));
    };
    if (isBeyond(suspicionAlpha)) {
        estimate.uncertainty->stretchOver(-cost);
    }
    estimate.doubt = isBeyond(doubtAlpha) ? doubt : estimate.doubt;
}

/// How far a machine can have drifted between the sides unseen by the scatter of their boots.
double largestDrift(const Contrast &row, const QList<Contrast> &controls)
{
    if (row.design != Design::SeveralBoots) {
        return HUGE_VAL;
    }
    // Boots that follow one another share the slow drift of a noisy machine.
    double scatter = 0;
    for (const Contrast &control : controls) {
        scatter = std::max(scatter, std::sqrt(figuresOf(control, {}).scatter.value));
    }
    return scatter > calmScatter && !row.sidesAlternate() ? 2 * scatter : 0;
}

}

QList<Contrast> controlsFor(const Contrast &row, const QList<Contrast> &rows)
{
    // One that ran minutes earlier says little about what disturbed this row, and a toggle's pairs need none.
    if (!row.isInterleaved() || row.key.spec().role == TestRole::WaitsForDevices || row.design == Design::Toggle) {
        return {};
    }
    QList<Contrast> controls;
    QList<Contrast> others;
    for (const Contrast &other : rows) {
        if (other.key.copies == row.key.copies && other.key != row.key) {
            (other.isControl() ? controls : others) << other;
        }
    }
    // The only control is watched by the typical test.
    std::ranges::sort(others, {}, [](const Contrast &other) { return std::abs(other.logRatio); });
    return row.isControl() && controls.isEmpty() ? others.mid(others.size() / 2, 1) : controls;
}

void guardAgainstDrift(Estimate &estimate, const Contrast &row, const QList<Contrast> &controls)
{
    const double largest = largestDrift(row, controls);
    // The ratio stays, since a control can really change.
    for (const Contrast &control : controls) {
        estimate.uncertainty->stretchOver(std::clamp(-reachOfDrift * control.logRatio, -largest, largest));
    }
}

void guardAgainstHiddenCosts(Estimate &estimate, const Contrast &row)
{
    allowForCost(estimate, row, Estimate::Doubt::RareCost, &SteadyFigure::tail);
    allowForCost(estimate, row, Estimate::Doubt::LostTime, &SteadyFigure::lostTime);
}

Estimate checkedAgainstMean(Estimate sharp, const Estimate &mean)
{
    const Interval bounds = mean.bounds();
    const double gap = std::clamp(sharp.logRatio, bounds.low, bounds.high) - sharp.logRatio;
    if (std::abs(gap) <= sharp.uncertainty->margin()) {
        return sharp;
    }
    if (sharp.doubt == Estimate::Doubt::RareCost || sharp.doubt == Estimate::Doubt::LostTime) {
        // Two witnesses have seen the cost, and only the mean holds it. The row keeps its weight.
        Estimate witnessed = mean;
        witnessed.bound = sharp.bound;
        witnessed.doubt = sharp.doubt;
        return witnessed;
    }
    sharp.uncertainty->stretchOver(gap);
    sharp.doubt = sharp.doubt == Estimate::Doubt::None ? Estimate::Doubt::MeanDisagrees : sharp.doubt;
    return sharp;
}

}
