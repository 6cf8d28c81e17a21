// SPDX-License-Identifier: GPL-3.0-or-later
#include "estimate.h"

#include <cmath>
#include <numeric>

namespace mitibench {
namespace {

using statistics::Variance;

/// Of parts that rest on one prior, so that more of them are no more evidence.
Variance alikeSum(const QList<Variance> &parts)
{
    double value = 0;
    double spread = 0;
    for (const Variance &part : parts) {
        value += part.value;
        spread += part.value > 0 ? part.value / part.degreesOfFreedom : 0;
    }
    return {value, spread > 0 ? value / spread : 1};
}

/// Of parts that move as one.
Variance jointSum(const QList<Variance> &parts)
{
    double deviation = 0;
    for (const Variance &part : parts) {
        deviation += std::sqrt(part.value);
    }
    return {deviation * deviation, alikeSum(parts).degreesOfFreedom};
}

Uncertainty uncertaintyOfSum(const Weighted &parts, Common common)
{
    Uncertainty sum;
    QList<Variance> own;
    QMap<double, QList<Variance>> commons;
    for (const auto &[factor, part] : parts) {
        const Noise noise = part.uncertainty->noise.times(factor * factor);
        own << noise.own;
        // What moves the noisy rows is not what moves the steady ones.
        commons[priorOf(part.bound).weight] << noise.common;
        for (std::size_t i = 0; i < sum.influences.size(); ++i) {
            sum.influences[i] += factor * part.uncertainty->influences[i];
        }
        sum.stretch.low += factor * part.uncertainty->stretch.low;
        sum.stretch.high += factor * part.uncertainty->stretch.high;
    }
    QList<Variance> groups;
    std::ranges::transform(commons, std::back_inserter(groups), common == Common::ToRows ? jointSum : alikeSum);
    sum.noise = {common == Common::ToRows ? statistics::sumOf(own) : alikeSum(own), statistics::sumOf(groups)};
    return sum;
}

double varianceOf(const Influences &influences)
{
    return std::inner_product(influences.begin(), influences.end(), influences.begin(), 0.0);
}

}

double Uncertainty::margin(double ownAlpha, double commonAlpha) const
{
    const Variance shared = statistics::sumOf({noise.common, {varianceOf(influences), commonDegrees}});
    return std::hypot(statistics::margin(noise.own, ownAlpha), statistics::margin(shared, commonAlpha));
}

double Uncertainty::variance() const
{
    return noise.own.value + noise.common.value + varianceOf(influences);
}

Interval Estimate::bounds(double ownAlpha, double commonAlpha) const
{
    const double margin = uncertainty->margin(ownAlpha, commonAlpha);
    return {logRatio + uncertainty->stretch.low - margin, logRatio + uncertainty->stretch.high + margin};
}

Estimate sumOf(const Weighted &parts, Common common)
{
    // The part that weighs most says what the sum is like.
    Estimate sum = std::ranges::max(parts, {}, &Weighted::value_type::first).second;
    const double heaviest = std::ranges::max(parts, {}, &Weighted::value_type::first).first;
    sum.logValues = {};
    sum.logRatio = 0;
    double widest = 0;
    for (const auto &[factor, part] : parts) {
        for (std::size_t term = 0; term < sum.logValues.size(); ++term) {
            sum.logValues[term] += factor * part.logValues[term];
        }
        sum.logRatio += factor * part.logRatio;
        sum.kind = std::max(sum.kind, part.kind);
        sum.doubt = factor == heaviest ? std::max(sum.doubt, part.doubt) : sum.doubt;
        if (const double share = part.uncertainty ? factor * factor * part.uncertainty->variance() : HUGE_VAL;
            share > widest) {
            widest = share;
            sum.remedy = part.remedy;
        }
    }
    sum.uncertainty = std::isinf(widest) ? std::nullopt : std::optional(uncertaintyOfSum(parts, common));
    return sum;
}

Estimate meanOf(Weighted parts, Common common)
{
    double total = 0;
    for (const auto &[weight, part] : std::as_const(parts)) {
        total += weight;
    }
    for (auto &[weight, part] : parts) {
        weight /= total;
    }
    return sumOf(parts, common);
}

}
