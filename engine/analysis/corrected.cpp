// SPDX-License-Identifier: GPL-3.0-or-later
#include "betweenruns.h"
#include "steadyestimate.h"

#include <numeric>

namespace mitibench {
namespace {

using statistics::Variance;

constexpr std::size_t causeCount = 3;
/// The logarithms of the clock, of the sharing, and of the share of its CPU time that the hypervisor let a test have.
using Causes = std::array<double, causeCount>;

/// What the slopes are drawn towards where the samples hardly vary in a cause, and how far they may then be off.
constexpr Causes usualSlopes{0.8, -0.3, 1};
constexpr double slopeScatter = 0.5;

// These standard deviations were fitted on shared virtual machines. benchmark-verdicts checks them.
constexpr double driftShare = 0.05; ///< Between runs, as a share of the variance of one corrected sample.
constexpr Variance leastDrift{0.007 * 0.007, 30};
constexpr Variance leastDriftOfCache{0.02 * 0.02, 30};
constexpr Variance bootScatter{0.01 * 0.01, 8};
constexpr double errorOfModel = 0.15; ///< As a share of the correction.

Causes causesOf(const Conditions &sample)
{
    const double own = std::max((*sample.userTime + *sample.systemTime).count(), 1e-3);
    const double stolen = std::max(sample.stealTime.value_or(Seconds()).count(), 0.0);
    return {std::log(sample.references->megahertz), std::log(sample.references->sharing),
            std::log(own / (own + stolen))};
}

Causes meanCausesOf(const Observation &run)
{
    Causes mean{};
    for (const Conditions &sample : run.conditions) {
        const Causes causes = causesOf(sample);
        for (std::size_t i = 0; i < causeCount; ++i) {
            mean[i] += causes[i] / static_cast<double>(run.conditions.size());
        }
    }
    return mean;
}

double dot(const Causes &a, const Causes &b)
{
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

Causes minus(Causes a, const Causes &b)
{
    std::ranges::transform(a, b, a.begin(), std::minus());
    return a;
}

/// How a sample's log rate follows its causes. It is learned within runs, so a real change between them has no say.
class Fit
{
public:
    explicit Fit(const Observations &runs)
    {
        for (const Observation &run : runs) {
            const Causes centre = meanCausesOf(run);
            const double meanRate = arithmeticMean(run.logSamples);
            for (qsizetype i = 0; i < run.logSamples.size(); ++i) {
                m_samples.emplace_back(minus(causesOf(run.conditions[i]), centre), run.logSamples[i] - meanRate);
            }
        }
        residual.degreesOfFreedom = static_cast<double>(m_samples.size() - runs.size()) - causeCount;
        // The residual sets the weight of the usual slopes, and they in turn the residual.
        for (int pass = 0; pass < 3 && residual.degreesOfFreedom > 0; ++pass) {
            residual.value = std::max(squaresLeft() / residual.degreesOfFreedom, 1e-12);
            learnSlopes();
        }
    }

    /// Of a correction for that much change in the causes.
    [[nodiscard]] double varianceOf(const Causes &change) const
    {
        double sum = 0;
        for (std::size_t i = 0; i < causeCount; ++i) {
            sum += change[i] * dot(m_covariance[i], change);
        }
        return sum;
    }

    Causes slopes = usualSlopes;
    Variance residual;

private:
    [[nodiscard]] double squaresLeft() const
    {
        double sum = 0;
        for (const auto &[causes, rate] : m_samples) {
            sum += std::pow(rate - dot(slopes, causes), 2);
        }
        return sum;
    }

    /// Bayesian least squares, a sample at a time, which needs no inverse.
    void learnSlopes()
    {
        slopes = usualSlopes;
        m_covariance = {};
        for (std::size_t i = 0; i < causeCount; ++i) {
            m_covariance[i][i] = slopeScatter * slopeScatter;
        }
        for (const auto &[causes, rate] : std::as_const(m_samples)) {
            Causes gain{};
            std::ranges::transform(m_covariance, gain.begin(),
                                   [&causes = causes](const Causes &line) { return dot(line, causes); });
            const double spread = residual.value + dot(gain, causes);
            const double surprise = rate - dot(slopes, causes);
            for (std::size_t i = 0; i < causeCount; ++i) {
                slopes[i] += gain[i] * surprise / spread;
                for (std::size_t j = 0; j < causeCount; ++j) {
                    m_covariance[i][j] -= gain[i] * gain[j] / spread;
                }
            }
        }
    }

    QList<std::pair<Causes, double>> m_samples;
    std::array<Causes, causeCount> m_covariance{};
};

}

std::optional<Estimate> correctedEstimate(const Contrast &row)
{
    const Observations runs = row.base() + row.other();
    if (std::ranges::any_of(runs, [](const Observation &run) {
            return run.conditions.isEmpty() || !run.isInterleaved || run.wasBusy();
        })) {
        return std::nullopt;
    }
    const Fit fit(runs);
    constexpr double fewestDegrees = 6;
    if (fit.residual.degreesOfFreedom < fewestDegrees) {
        return std::nullopt;
    }
    // No reference sees what a disk does, or whether the data fits a cache.
    const TestSpec &test = row.key.spec();
    const double drift = test.role == TestRole::WaitsForDevices || test.bound == Bound::Cache ? 0.5 : driftShare;
    const Variance least = test.bound == Bound::Cache ? leastDriftOfCache : leastDrift;
    const Difference speed = differenceIn(row, bootScatter, [&](const Observation &run) {
        const Variance error{fit.residual.value * (1 / static_cast<double>(run.logSamples.size()) + drift),
                             fit.residual.degreesOfFreedom / static_cast<double>(runs.size())};
        return RunFigure{run.boot, run.logValue - dot(fit.slopes, meanCausesOf(run)),
                         statistics::sumOf({error, least})};
    });
    Causes change{};
    for (std::size_t i = 0; i < causeCount; ++i) {
        change[i] = differenceIn(row, {}, [i](const Observation &run) {
                        return RunFigure{run.boot, meanCausesOf(run)[i]};
                    }).value;
    }
    const Variance ofCorrection{fit.varianceOf(change) + std::pow(errorOfModel * dot(fit.slopes, change), 2),
                                fit.residual.degreesOfFreedom};
    const Uncertainty uncertainty{speed.value, speed.value, statistics::sumOf({speed.variance, ofCorrection})};
    return Estimate{.logBase = logValueOf(row.base()),
                    .logRatio = speed.value,
                    .design = row.design,
                    .uncertainty = uncertainty,
                    .basis = Basis::Steady,
                    .remedy = remedyFor(row, speed)};
}

}
