// SPDX-License-Identifier: GPL-3.0-or-later
#include "uncertainty.h"

namespace mitibench {

std::optional<Uncertainty> pairedUncertainty(const Contrast &row)
{
    const QList<double> &base = row.terms.first().observations.first().logSamples;
    const QList<double> &other = row.terms.last().observations.first().logSamples;
    QList<double> differences;
    std::ranges::transform(other, base, std::back_inserter(differences), std::minus());
    const statistics::Variance scatter = statistics::sampleVariance(differences);
    if (scatter.degreesOfFreedom <= 0) {
        return std::nullopt;
    }
    return Uncertainty{row.logRatio(),
                       row.logRatio(),
                       {scatter.value / static_cast<double>(differences.size()), scatter.degreesOfFreedom}};
}

}
