// SPDX-License-Identifier: GPL-3.0-or-later
#include "statistics.h"

#include "engine/model/run.h"

#include <boost/math/distributions/students_t.hpp>

namespace mitibench::statistics {
namespace {

namespace policies = boost::math::policies;
using NoThrow =
    policies::policy<policies::domain_error<policies::ignore_error>, policies::pole_error<policies::ignore_error>,
                     policies::overflow_error<policies::ignore_error>,
                     policies::evaluation_error<policies::ignore_error>,
                     policies::rounding_error<policies::ignore_error>, policies::promote_double<false>>;

}

Variance sampleVariance(const QList<double> &values)
{
    if (values.size() < 2) {
        return {};
    }
    const double mean = arithmeticMean(values);
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    const auto degrees = static_cast<double>(values.size() - 1);
    return {squares / degrees, degrees};
}

Variance varianceOfMean(const QList<double> &values)
{
    const Variance variance = sampleVariance(values);
    return {variance.value / static_cast<double>(values.size()), variance.degreesOfFreedom};
}

Variance pooled(const QList<Variance> &estimates)
{
    double squares = 0;
    double degrees = 0;
    for (const Variance &estimate : estimates) {
        squares += estimate.value * estimate.degreesOfFreedom;
        degrees += estimate.degreesOfFreedom;
    }
    return {degrees > 0 ? squares / degrees : 0, degrees};
}

Variance sumOf(const QList<Variance> &terms)
{
    double sum = 0;
    double spread = 0;
    for (const Variance &term : terms) {
        sum += term.value;
        spread += term.value > 0 ? term.value * term.value / term.degreesOfFreedom : 0;
    }
    return {sum, spread > 0 ? sum * sum / spread : 1};
}

double margin(const Variance &variance, double alpha)
{
    if (variance.value <= 0) {
        return 0;
    }
    const boost::math::students_t_distribution<double, NoThrow> student(variance.degreesOfFreedom);
    return boost::math::quantile(boost::math::complement(student, alpha / 2)) * std::sqrt(variance.value);
}

Variance varianceOfLowerMiddle(QList<double> values)
{
    const QList<double> kept = lowerMiddleOf(values);
    if (kept.size() < 2) {
        return {};
    }
    for (double &value : values) {
        value = std::clamp(value, kept.first(), kept.last());
    }
    const Variance winsorised = sampleVariance(values);
    const auto count = static_cast<double>(kept.size());
    return {winsorised.value * winsorised.degreesOfFreedom / (count * (count - 1)), count - 1};
}

Variance robustVariance(QList<double> values)
{
    // For normal values: the deviation's ratio to sigma, and its efficiency. See Rousseeuw and Croux (1993),
    // "Alternatives to the median absolute deviation".
    constexpr double deviationsInSigma = 1.4826;
    constexpr double efficiency = 0.37;
    const double centre = median(values);
    for (double &value : values) {
        value = std::abs(value - centre);
    }
    return {std::pow(deviationsInSigma * median(values), 2), efficiency * static_cast<double>(values.size() - 1)};
}

double medianShare(double degreesOfFreedom)
{
    // Wilson and Hilferty (1931), "The distribution of chi-square".
    return std::pow(1 - 2 / (9 * degreesOfFreedom), 3);
}

}
