// SPDX-License-Identifier: GPL-3.0-or-later
#include "figures.h"

#include <QHash>

#include <cmath>
#include <numeric>

namespace mitibench {
namespace {

using statistics::Variance;
/// A list for each run.
using Samples = QList<QList<double>>;

Variance scatterWithin(const Samples &runs)
{
    QList<Variance> scatters;
    std::ranges::transform(runs, std::back_inserter(scatters), statistics::sampleVariance);
    return statistics::pooled(scatters);
}

/// What disturbed both samples of a toggle's pair is no error of their difference.
Variance scatterOfPairs(const Samples &sides)
{
    QList<double> differences;
    for (qsizetype pair = 0; pair < std::min(sides[0].size(), sides[1].size()); ++pair) {
        differences << sides[1][pair] - sides[0][pair];
    }
    return statistics::sampleVariance(differences).times(0.5);
}

/// Slopes that were fitted to the samples have taken some of their scatter away.
void takeErrorsFrom(const Samples &samples, Design design, double fittedSlopes, Figures &figures)
{
    figures.scatter = design == Design::Toggle ? scatterOfPairs(samples) : scatterWithin(samples);
    if (const double left = figures.scatter.degreesOfFreedom - fittedSlopes; fittedSlopes > 0 && left > 0) {
        figures.scatter = {figures.scatter.value * figures.scatter.degreesOfFreedom / left, left};
    }
    const auto runs = static_cast<double>(samples.size());
    for (qsizetype i = 0; i < samples.size(); ++i) {
        figures.runs[i].error = {figures.scatter.value / std::max(1.0, static_cast<double>(samples[i].size())),
                                 figures.scatter.degreesOfFreedom / runs};
    }
}

/// Each run's readings of one cause.
Samples readingsOf(const Observations &runs, std::size_t cause)
{
    Samples readings;
    for (const Observation &run : runs) {
        std::ranges::transform(run.digest->causes, std::back_inserter(readings.emplace_back()),
                               [cause](const Causes &sample) { return sample[cause]; });
    }
    return readings;
}

/// Takes a further step of the slope out of the rates, and returns the new slope. It is learned within runs, so a real
/// change between them has no say, and it stays near the usual one where the readings hardly vary.
double refit(Samples &rates, const Samples &readings, double slope, double usual)
{
    double squares = std::max(scatterWithin(rates).value, 1e-12) / (slopeScatter * slopeScatter);
    double products = squares * (usual - slope);
    for (qsizetype run = 0; run < rates.size(); ++run) {
        const double centre = arithmeticMean(readings[run]);
        for (qsizetype i = 0; i < rates[run].size(); ++i) {
            squares += std::pow(readings[run][i] - centre, 2);
            products += (readings[run][i] - centre) * rates[run][i];
        }
    }
    const double step = products / squares;
    for (qsizetype run = 0; run < rates.size(); ++run) {
        const double centre = arithmeticMean(readings[run]);
        for (qsizetype i = 0; i < rates[run].size(); ++i) {
            rates[run][i] -= step * (readings[run][i] - centre);
        }
    }
    return slope + step;
}

/// How much of that slope comes from the samples, and not from the usual one.
double fittedShareOf(const Samples &rates, const Samples &readings)
{
    const Variance spread = scatterWithin(readings);
    const double squares = spread.value * spread.degreesOfFreedom;
    return squares / (squares + std::max(scatterWithin(rates).value, 1e-12) / (slopeScatter * slopeScatter));
}

/// Moves each mean to the baseline's clock, sharing and steal time. Returns how many slopes that took.
double correct(Figures &figures, Samples &rates, const Observations &runs, const FigureRules &rules)
{
    std::array<Samples, usualSlopes.size()> readings;
    for (std::size_t cause = 0; cause < readings.size(); ++cause) {
        readings[cause] = readingsOf(runs, cause);
    }
    Causes slopes{};
    // One cause at a time, which needs no inverse, and settles in a few passes.
    for (std::size_t step = 0; step < 10 * slopes.size(); ++step) {
        const std::size_t cause = step % slopes.size();
        slopes[cause] = refit(rates, readings[cause], slopes[cause], usualSlopes[cause]);
    }
    for (std::size_t cause = rules.clockChange ? OfSharing : OfClock; cause < slopes.size(); ++cause) {
        double ofBaseline = 0;
        for (qsizetype i = 0; i < runs.size() && figures.runs[i].term == 0; ++i) {
            ofBaseline += std::abs(figures.runs[i].weight) * arithmeticMean(readings[cause][i]);
        }
        const double error = cause == OfClock && rules.isOwnClock ? slopeScatter : slopeErrors[cause];
        for (qsizetype i = 0; i < runs.size(); ++i) {
            const double gap = arithmeticMean(readings[cause][i]) - ofBaseline;
            figures.runs[i].value -= slopes[cause] * gap;
            figures.runs[i].influences[cause] = error * gap;
        }
    }
    return std::accumulate(readings.begin(), readings.end(), 0.0,
                           [&](double sum, const Samples &ofCause) { return sum + fittedShareOf(rates, ofCause); });
}

void allowForSharing(Figures &figures, const Observations &runs)
{
    const Samples readings = readingsOf(runs, OfSharing);
    for (qsizetype i = 0; i < runs.size() && !readings.contains(QList<double>()); ++i) {
        figures.runs[i].influences[OfSharing] = sharingScatter * arithmeticMean(readings[i]);
    }
}

/// A few processes can agree by chance, so no run counts as calmer than the compared ones are together.
void takeErrorsOfProcesses(const Observations &runs, Figures &figures)
{
    QList<Variance> scatters;
    QList<Variance> ofOne{{std::pow(2 * figures.prior.run, 2), looseDegrees}};
    for (const Observation &run : runs) {
        scatters << run.digest->steady->scatter;
        ofOne << run.digest->steady->error.times(static_cast<double>(run.digest->steady->processes));
    }
    const double usual = statistics::pooled(ofOne).value;
    for (qsizetype i = 0; i < runs.size(); ++i) {
        const SteadyFigure &steady = *runs[i].digest->steady;
        figures.runs[i].error = {std::max(steady.error.value, usual / static_cast<double>(steady.processes)),
                                 steady.error.degreesOfFreedom + looseDegrees};
    }
    figures.scatter = statistics::pooled(scatters);
}

/// As rates, at the baseline's clock unless a change of the clock counts.
void takeCycles(Figures &figures, const Observations &runs, const FigureRules &rules)
{
    const auto logClockOf = [](const Observation &run) { return std::log(1e6 * run.digest->steady->megahertz); };
    double ofBaseline = 0;
    for (qsizetype i = 0; i < runs.size() && figures.runs[i].term == 0; ++i) {
        ofBaseline += std::abs(figures.runs[i].weight) * logClockOf(runs[i]);
    }
    const bool isMemoryTimed =
        std::ranges::all_of(runs, &std::optional<double>::has_value, &Observation::logMemoryTime);
    const bool followsNeighbours = mitibench::followsNeighbours(figures.bound);
    for (qsizetype i = 0; i < runs.size(); ++i) {
        RunFigure &figure = figures.runs[i];
        const SteadyFigure &steady = *runs[i].digest->steady;
        figure.value = (rules.clockChange ? logClockOf(runs[i]) : ofBaseline) - std::log(steady.cycles);
        if (rules.isOwnClock && !rules.clockChange) {
            figure.influences[OfClock] = slopeScatter * (logClockOf(runs[i]) - ofBaseline);
        }
        if (followsNeighbours && isMemoryTimed) {
            figure.influences[OfMemory] = slopeScatter * *runs[i].logMemoryTime;
        }
    }
    takeErrorsOfProcesses(runs, figures);
    figures.prior.run = followsNeighbours && !isMemoryTimed ? unwatchedRun : figures.prior.run;
}

/// They can move a mean by any amount: two processes that they push onto one CPU switch ten times as fast.
void allowForOtherPrograms(Figures &figures, const Observations &runs)
{
    QList<double> idle;
    for (const Observation &run : runs) {
        idle << (run.digest->wasBusy ? QList<double>() : QList{run.logValue});
    }
    for (qsizetype i = 0; i < runs.size(); ++i) {
        const double gap = idle.isEmpty() ? 0 : std::abs(runs[i].logValue - arithmeticMean(idle));
        const double reach = figures.kind == FigureKind::Cycles ? busyCycles : std::max(busyMean, gap);
        figures.runs[i].influences[OfPrograms] = runs[i].digest->wasBusy ? reach : 0;
    }
}

FigureKind kindFor(const Observations &runs, Basis sharpest)
{
    if (sharpest == Basis::Average) {
        return FigureKind::Mean;
    }
    if (std::ranges::all_of(runs, [](const Observation &run) { return run.digest->steady.has_value(); })) {
        return FigureKind::Cycles;
    }
    const bool canBeCorrected = std::ranges::all_of(
        runs, [](const Observation &run) { return run.isInterleaved && run.digest->causes.size() >= fewestWitnesses; });
    return canBeCorrected ? FigureKind::CorrectedMean : FigureKind::Mean;
}

}

QList<RunFigure> meansOf(const Contrast &row)
{
    QList<RunFigure> figures;
    for (qsizetype term = 0; term < row.terms.size(); ++term) {
        QHash<QString, double> runsOfBoot;
        for (const Observation &run : row.terms[term].observations) {
            ++runsOfBoot[run.boot];
        }
        for (const Observation &run : row.terms[term].observations) {
            const double weight =
                row.terms[term].sign / (static_cast<double>(runsOfBoot.size()) * runsOfBoot[run.boot]);
            figures << RunFigure{term, run.run, run.boot, weight, run.logValue};
        }
    }
    return figures;
}

Figures figuresOf(const Contrast &row, const FigureRules &rules)
{
    const Observations runs = row.all();
    const FigureKind kind = kindFor(runs, rules.sharpest);
    const Bound bound = kind == FigureKind::Cycles ? row.key.spec().bound : Bound::Unsliced;
    const Prior ofFigure = runs.first().isPrinted ? printedPrior : priorOf(bound);
    Figures figures{kind, bound, runs.first().isLatency ? latencyPrior : ofFigure, {}, meansOf(row)};
    // What befell one side of a toggle befell both.
    if (row.design != Design::Toggle) {
        allowForOtherPrograms(figures, runs);
    }
    if (kind == FigureKind::Cycles) {
        takeCycles(figures, runs, rules);
        return figures;
    }
    Samples rates;
    std::ranges::transform(runs, std::back_inserter(rates), &Observation::logSamples);
    if (rules.lacksQuietCore) {
        allowForSharing(figures, runs);
    }
    const double fittedSlopes = kind == FigureKind::CorrectedMean ? correct(figures, rates, runs, rules) : 0;
    takeErrorsFrom(rates, row.design, fittedSlopes, figures);
    return figures;
}

}
