// SPDX-License-Identifier: GPL-3.0-or-later
#include "uncertainty.h"

#include <cmath>

namespace mitibench {
namespace {

using statistics::Variance;

// Samples of one run are not independent evidence about another run: the machine drifts in between, the more the
// noisier it is. These are the variances of that drift for each run, as shares of the variance of one sample. They
// were fitted on shared virtual machines; tests/benchmarks/verdicts.cpp checks them.
constexpr double driftBeyondControls = 0.015;
constexpr double driftWithoutControls = 0.5;
// What two boots can differ by, however quiet each of them is, as a standard deviation.
constexpr double bootAllowance = 0.0075;
constexpr double bootAllowanceWithoutControls = 0.02;
/// The typical row's scatter counts twice as much as ten rounds a side of a row's own...
constexpr double typicalRowDegrees = 36;
/// ...but takes no more off it than this multiple of itself, which chance could have added.
constexpr double mostTypicalDiscount = 1.5;

/// Neither the controls nor other tests see what disturbs those.
bool mayWaitForDevices(const RowKey &row)
{
    return row.group() == TestGroup::Command || row.test == testId(Workload::Fsync);
}

/// Whether the two are alike enough in work and sample length to tell of each other's noise.
bool isPeer(const RowKey &other, const RowKey &row)
{
    const auto kindOf = [](const RowKey &key) { return key.isLinpack() ? TestGroup::UnixBench : key.group(); };
    return !other.isOverall() && (other == row || (kindOf(other) == kindOf(row) && !mayWaitForDevices(row)));
}

/// Ten samples judge their own scatter poorly, so the other rows get a say.
Variance steadiedScatter(const Contrast &row, const QList<Contrast> &allRows)
{
    QList<double> scatters;
    QList<double> ofPanel;
    double otherDegrees = 0;
    for (const Contrast &other : allRows) {
        const Variance scatter = isPeer(other.key, row.key) ? sampleScatter(other) : Variance();
        if (scatter.degreesOfFreedom > 0) {
            scatters << scatter.value;
            otherDegrees += other.key == row.key ? 0 : scatter.degreesOfFreedom;
        }
        if (!other.key.isOverall() && other.key.isInPanelOf(row.key)) {
            ofPanel << scatter.value;
        }
    }
    const Variance own = sampleScatter(row);
    if (scatters.isEmpty()) {
        return own;
    }
    const Variance typical{statistics::median(scatters), std::min(typicalRowDegrees, otherDegrees)};
    if (row.key.isOverall()) {
        // A mean scatters at least as much as if its parts were independent.
        const Variance known = own.degreesOfFreedom > 0 ? own : typical;
        return {std::max(known.value, arithmeticMean(ofPanel) / static_cast<double>(ofPanel.size())),
                known.degreesOfFreedom};
    }
    const Variance steadied = statistics::pooled({own, typical});
    const double least = own.value - mostTypicalDiscount * typical.value;
    return steadied.value >= least ? steadied : Variance{least, own.degreesOfFreedom};
}

/// Between the runs of one side, beyond what a control shows.
double runScatter(const Contrast &row, const Contrast *control)
{
    QList<Variance> sides;
    for (qsizetype side = 0; side < row.terms.size(); ++side) {
        const Observations references = control != nullptr ? control->terms[side].observations : Observations();
        QList<double> values;
        for (const Observation &run : row.terms[side].observations) {
            const auto reference = std::ranges::find(references, run.run, &Observation::run);
            if (control == nullptr || reference != references.end()) {
                values << run.logValue - (control == nullptr ? 0 : reference->logValue);
            }
        }
        sides << statistics::sampleVariance(values);
    }
    return statistics::pooled(sides).value;
}

}

std::optional<Uncertainty> provisionalUncertainty(const Contrast &row, const QList<Contrast> &allRows)
{
    const Variance scatter = steadiedScatter(row, allRows);
    if (scatter.degreesOfFreedom <= 0) {
        return std::nullopt;
    }
    const QList<double> drifts = possibleDrifts(row, allRows);
    double observed = runScatter(row, nullptr);
    for (const Contrast *control : controlsFor(row, allRows)) {
        observed = std::min(observed, runScatter(row, control));
    }

    // A control that ran minutes earlier says little about what disturbed this row.
    const bool isControlled = !drifts.isEmpty() && row.isInterleaved() && !mayWaitForDevices(row.key);
    const double allowance = isControlled ? bootAllowance : bootAllowanceWithoutControls;
    const double drift = isControlled ? driftBeyondControls : driftWithoutControls;
    double variance = 0;
    for (const Term &term : row.terms) {
        const auto runs = static_cast<double>(term.observations.size());
        for (const Observation &run : term.observations) {
            const double expected = scatter.value * (1 / static_cast<double>(run.logSamples.size()) + drift);
            variance += std::max(expected, observed) / (runs * runs);
        }
        variance += allowance * allowance / 2;
    }

    const double plain = row.logRatio();
    Uncertainty result{plain, plain, {variance, scatter.degreesOfFreedom}};
    for (const double shift : drifts) {
        result.allowFor(plain, shift);
    }
    return result;
}

}
