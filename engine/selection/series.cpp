// SPDX-License-Identifier: GPL-3.0-or-later
#include "series.h"

#include "engine/model/secrets.h"
#include <cmath>

namespace mitibench {

namespace {

bool isToggle(const QList<Term> &terms)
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

Design designOf(const QList<Term> &terms)
{
    const auto each = [&](const auto &holds) { return std::ranges::all_of(terms, holds, &Term::observations); };
    if (!each([](const Observations &runs) {
            return std::ranges::none_of(runs, &QList<double>::isEmpty, &Observation::logSamples);
        })) {
        return Design::Summaries;
    }
    if (each([&](const Observations &runs) {
            return runs.first().isWholeMachine
                && std::ranges::equal(runs, terms.first().observations, {}, &Observation::run, &Observation::run);
        })) {
        return Design::ByMachine;
    }
    if (each([](const Observations &runs) { return meansByBoot(runs).size() > 1; })) {
        return Design::SeveralBoots;
    }
    return isToggle(terms) ? Design::Toggle : Design::OneBoot;
}

}

std::shared_ptr<const RowDigest> emptyRowDigest()
{
    static const auto empty = std::make_shared<const RowDigest>();
    return empty;
}

Work::Work(const TestResult &result)
    : version(result.workloadVersion)
{
    if (const auto &own = result.command) {
        command = withoutSecrets(*own).script() << own->folder << own->figure.value_or(FigurePattern()).expression;
        figure = QStringList{result.name, result.unit};
    }
}

Contrast::Contrast(RowKey row, QList<Term> sides)
    : key(std::move(row))
    , terms(std::move(sides))
    , design(designOf(terms))
{
    for (const Term &term : std::as_const(terms)) {
        logRatio += term.sign * logValueOf(term.observations);
    }
}

Observations Contrast::all() const
{
    Observations runs;
    for (const Term &term : terms) {
        runs << term.observations;
    }
    return runs;
}

bool Contrast::isInterleaved() const
{
    return std::ranges::all_of(all(), &Observation::isInterleaved);
}

bool Contrast::isOfFixedDuration() const
{
    const Observations runs = all();
    return 2 * std::ranges::count_if(runs, [](const Observation &run) { return run.digest->seemsOfFixedDuration; })
        >= runs.size()
        && std::ranges::none_of(runs, &Observation::isTimeConfirmed);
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
