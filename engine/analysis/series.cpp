// SPDX-License-Identifier: GPL-3.0-or-later
#include "series.h"

#include <cmath>

namespace mitibench {

double Contrast::logRatio() const
{
    double sum = 0;
    for (const Term &term : terms) {
        sum += term.sign * logValueOf(term.observations);
    }
    return sum;
}

bool Contrast::hasSamples() const
{
    return std::ranges::all_of(terms, [](const Term &term) {
        return std::ranges::none_of(term.observations, [](const Observation &run) { return run.logSamples.isEmpty(); });
    });
}

bool Contrast::hasSeveralBootsEach() const
{
    return std::ranges::all_of(terms, [](const Term &term) { return meansByBoot(term.observations).size() > 1; });
}

bool Contrast::isPaired() const
{
    if (terms.size() != 2 || terms.first().observations.size() != 1 || terms.last().observations.size() != 1) {
        return false;
    }
    const Observation &base = terms.first().observations.first();
    const Observation &other = terms.last().observations.first();
    // A kill between the saving of the two files leaves one a sample ahead.
    return base.partner == other.run && other.partner == base.run
        && std::abs(base.logSamples.size() - other.logSamples.size()) <= 1;
}

bool Contrast::isInterleaved() const
{
    return std::ranges::all_of(
        terms, [](const Term &term) { return std::ranges::all_of(term.observations, &Observation::isInterleaved); });
}

bool Contrast::sidesAlternate() const
{
    QList<std::optional<QDateTime>> firsts;
    QList<std::optional<QDateTime>> lasts;
    for (const Term &term : terms) {
        firsts << std::ranges::min(term.observations, {}, &Observation::time).time;
        lasts << std::ranges::max(term.observations, {}, &Observation::time).time;
    }
    return std::ranges::max(firsts) < std::ranges::min(lasts);
}

QList<double> samplesOf(const Observations &observations)
{
    QList<double> samples;
    for (const Observation &observation : observations) {
        for (const double logSample : observation.logSamples) {
            samples << std::exp(logSample);
        }
    }
    return samples;
}

QMap<QString, double> meansByBoot(const Observations &observations)
{
    QMap<QString, QList<double>> values;
    for (const Observation &observation : observations) {
        values[observation.boot] << observation.logValue;
    }
    QMap<QString, double> means;
    for (const auto &[boot, ofBoot] : values.asKeyValueRange()) {
        means[boot] = arithmeticMean(ofBoot);
    }
    return means;
}

double logValueOf(const Observations &observations)
{
    return arithmeticMean(meansByBoot(observations).values());
}

}
