// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QList>

namespace mitibench::statistics {

/// An estimated variance and how much evidence it rests on.
struct Variance {
    double value = 0;
    double degreesOfFreedom = 0;

    [[nodiscard]] Variance times(double factor) const { return {value * factor, degreesOfFreedom}; }
};

/// Of single values around their mean. Fewer than two values give no degrees of freedom.
Variance sampleVariance(const QList<double> &values);
Variance varianceOfMean(const QList<double> &values);
/// Several estimates of one variance, weighted by their degrees of freedom.
Variance pooled(const QList<Variance> &estimates);
/// Of a sum of independent terms, with Welch and Satterthwaite's degrees of freedom.
Variance sumOf(const QList<Variance> &terms);
/// Half the width of Student's two-sided interval that misses with probability `alpha`.
double margin(const Variance &variance, double alpha);

/// Of the mean of `lowerMiddleOf` those values. Yuen (1974), "The two-sample trimmed t for unequal population
/// variances".
Variance varianceOfLowerMiddle(QList<double> values);
/// From the median absolute deviation, which a few outliers do not move.
Variance robustVariance(QList<double> values);

/// The median of a variance with these degrees of freedom, as a share of the truth.
double medianShare(double degreesOfFreedom);

}
