// SPDX-License-Identifier: GPL-3.0-or-later
#include "inference.h"

#include "engine/model/parallel.h"
#include "guards.h"
#include "model.h"
#include "replicates.h"

namespace mitibench {
namespace {

/// The rows that are no mean of others.
QList<Contrast> singleRowsOf(const QList<Series> &rows)
{
    QList<Contrast> contrasts;
    for (const Series &row : rows) {
        if (row.parts.isEmpty()) {
            contrasts << row.contrast;
        }
    }
    return contrasts;
}

/// A fleet shows how far a machine drifts. One machine has only its controls for that.
enum class Witnesses { Controls, Machines };

QList<Estimate> estimatesOf(const QList<Contrast> &rows, const FigureRules &rules, Witnesses witnesses)
{
    QList<Figures> figures;
    QList<QList<Contrast>> controls;
    for (const Contrast &row : rows) {
        Figures &own = figures.emplace_back(figuresOf(row, rules));
        controls << (own.kind == FigureKind::Mean && witnesses == Witnesses::Controls ? controlsFor(row, rows)
                                                                                      : QList<Contrast>());
        own.prior.drift = controls.last().isEmpty() ? own.prior.drift : driftBeyondControls;
    }
    QList<Estimate> estimates = fitModel(rows, figures);
    for (qsizetype i = 0; i < rows.size(); ++i) {
        Estimate &estimate = estimates[i];
        // A time that grew is told as a loss. One that shrank proves nothing, and must not pass a gate.
        if (rows[i].isOfFixedDuration() && rows[i].logRatio > -clearChange) {
            estimate.uncertainty.reset();
            estimate.doubt = Estimate::Doubt::FixedDuration;
            estimate.remedy = Remedy::NameFigure;
        }
        if (!estimate.uncertainty) {
            continue;
        }
        guardAgainstDrift(estimate, rows[i], controls[i]);
        if (estimate.kind == FigureKind::Cycles) {
            guardAgainstHiddenCosts(estimate, rows[i]);
        }
        if (rules.clockChange) {
            Noise &noise = estimate.uncertainty->noise;
            noise.common = statistics::sumOf({noise.common, *rules.clockChange});
            estimate.doubt = estimate.doubt == Estimate::Doubt::None ? Estimate::Doubt::Clock : estimate.doubt;
        }
    }
    return estimates;
}

QMap<RowKey, Estimate> byKey(const QList<Estimate> &estimates)
{
    QMap<RowKey, Estimate> map;
    for (const Estimate &estimate : estimates) {
        map[estimate.key] = estimate;
    }
    return map;
}

Estimate overallOf(const QList<RowKey> &keys, const QMap<RowKey, Estimate> &estimates)
{
    Weighted parts;
    for (const RowKey &key : keys) {
        parts.emplace_back(1, estimates[key]);
    }
    return meanOf(parts);
}

/// Puts the overall rows in. The index is a score, and so is made of the means wherever it is shown.
QList<Line> linesOf(const QList<Series> &rows, const QList<Estimate> &estimates, const QList<Estimate> &means)
{
    const QMap<RowKey, Estimate> sharp = byKey(estimates);
    const QMap<RowKey, Estimate> plain = byKey(means);
    QList<Line> lines;
    lines.reserve(rows.size());
    for (const Series &row : rows) {
        const RowKey &key = row.contrast.key;
        Estimate estimate = row.parts.isEmpty() ? sharp[key] : overallOf(row.parts, sharp);
        if (key.test == indexId) {
            const double sharpRatio = std::exchange(estimate, overallOf(row.parts, plain)).logRatio;
            if (estimate.uncertainty) {
                // What its sharper parts do not show is noise.
                estimate.uncertainty->stretchOver(sharpRatio - estimate.logRatio);
            }
            for (qsizetype term = 0; term < row.contrast.terms.size(); ++term) {
                estimate.logValues[term] = logValueOf(row.contrast.terms[term].observations);
            }
        }
        estimate.key = key;
        lines << Line{.name = row.name, .estimate = estimate, .unit = row.unit, .command = row.command};
    }
    return lines;
}

std::optional<Estimate> clockOf(const ReferencePair &pair)
{
    if (!pair.clock) {
        return std::nullopt;
    }
    Figures figures = figuresOf(*pair.clock, {});
    figures.prior = priorOf(Bound::Arithmetic);
    figures.prior.drift = priorOf(Bound::Unsliced).drift;
    return fitModel({*pair.clock}, {figures}).first();
}

bool hasChanged(const std::optional<Estimate> &clock)
{
    return clock && clock->uncertainty
        && std::abs(clock->logRatio)
        > std::max(std::log1p(sameBand), clock->uncertainty->margin(suspicionAlpha, suspicionAlpha));
}

struct Estimates {
    QList<Estimate> best;
    QList<Estimate> means;
};

Estimates estimateMachine(const QList<Series> &series, const ReferencePair &pair, const Judging &judging,
                          bool hasFleetsClockChanged, Witnesses witnesses)
{
    const QList<Contrast> rows = singleRowsOf(series);
    const QList<Estimate> means = estimatesOf(rows, {}, witnesses);
    if (judging.sharpest == Basis::Average) {
        return {means, means};
    }
    FigureRules rules{pair.fit == ReferencePair::Fit::Alike ? Basis::Steady : Basis::Average, !pair.isVirtual,
                      pair.fit == ReferencePair::Fit::NoQuietPeak};
    if (const auto clock = clockOf(pair);
        rules.isOwnClock && clock && clock->uncertainty && (hasFleetsClockChanged || hasChanged(clock))) {
        rules.clockChange = {clock->uncertainty->variance(), commonDegrees};
    }
    QList<Estimate> best = estimatesOf(rows, rules, witnesses);
    QList<Line> lines;
    std::ranges::transform(means, std::back_inserter(lines),
                           [](const Estimate &mean) { return Line{.estimate = mean}; });
    lines = judge(lines, judging.bar).rows;
    for (qsizetype i = 0; i < rows.size(); ++i) {
        if (best[i].kind != FigureKind::Mean && lines[i].change.isConfirmed()) {
            best[i] = checkedAgainstMean(best[i], means[i]);
        }
    }
    return {best, means};
}

/// Takes each row's estimates, by machine.
QList<Estimate> overMachines(const QMap<RowKey, QMap<QString, Estimate>> &rows)
{
    QList<Estimate> means;
    QList<Replicates> replicates;
    for (const QMap<QString, Estimate> &machines : rows) {
        std::tie(means.emplace_back(), replicates.emplace_back()) = poolMachines(machines);
    }
    const QList<std::optional<Noise>> factors = factorsFrom(replicates);
    for (qsizetype i = 0; i < means.size(); ++i) {
        if (factors[i]) {
            means[i].uncertainty->noise = scaledBy(means[i].uncertainty->noise, factors[i]);
        }
    }
    return means;
}

/// Of the one machine, or of the fleet.
void inferClock(const Matchup &matchup, Inference &inference)
{
    QList<Estimate> clocks;
    for (const ReferencePair &pair :
         matchup.isFleet() ? matchup.referencesByHost.values() : QList{matchup.references}) {
        if (const std::optional<Estimate> clock = clockOf(pair)) {
            clocks << *clock;
            inference.isOwnClock = inference.isOwnClock || !pair.isVirtual;
        }
    }
    if (const auto clock = clocks.isEmpty() ? std::nullopt : std::optional(overMachines(clocks)); hasChanged(clock)) {
        inference.clock = clock;
    }
}

}

Estimate overMachines(const QList<Estimate> &machines)
{
    QMap<QString, Estimate> named;
    for (const Estimate &machine : machines) {
        named[QString::number(named.size())] = machine;
    }
    return overMachines(QMap<RowKey, QMap<QString, Estimate>>{{machines.first().key, named}}).first();
}

Inference infer(const Matchup &matchup, const Judging &judging)
{
    Inference inference;
    if (judging.sharpest == Basis::Steady) {
        inferClock(matchup, inference);
    }
    const Witnesses witnesses = matchup.rowsByHost.size() < fewestWitnesses ? Witnesses::Controls : Witnesses::Machines;
    QMap<RowKey, QMap<QString, Estimate>> best;
    QMap<RowKey, QMap<QString, Estimate>> means;
    QList<Estimates> machines = mapInParallel(matchup.rowsByHost.keys(), [&](const QString &host) {
        return estimateMachine(matchup.rowsByHost[host], matchup.referencesByHost.value(host), judging,
                               inference.clock.has_value(), witnesses);
    });
    for (const auto &[host, rows] : matchup.rowsByHost.asKeyValueRange()) {
        const Estimates machine = machines.takeFirst();
        inference.byHost[host] = linesOf(rows, machine.best, machine.means);
        for (qsizetype i = 0; i < machine.best.size(); ++i) {
            best[machine.best[i].key][host] = machine.best[i];
            means[machine.best[i].key][host] = machine.means[i];
        }
    }
    const Estimates whole = matchup.isFleet()
        ? Estimates{overMachines(best), overMachines(means)}
        : estimateMachine(matchup.rows, matchup.references, judging, false, Witnesses::Controls);
    inference.rows = linesOf(matchup.rows, whole.best, whole.means);
    inference.means = linesOf(matchup.rows, whole.means, whole.means);
    return inference;
}

}
