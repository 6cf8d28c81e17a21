// SPDX-License-Identifier: GPL-3.0-or-later
#include "fleetestimate.h"

#include "steadyestimate.h"

namespace mitibench {

Estimate overMachines(const QList<Estimate> &machines, const Estimate &average)
{
    if (machines.size() == 1) {
        return machines.first();
    }
    QList<double> bases;
    QList<double> ratios;
    QList<double> lowest;
    QList<double> highest;
    Estimate fleet = average;
    for (const Estimate &machine : machines) {
        bases << machine.logBase;
        ratios << machine.logRatio;
        // Drift averages out over machines. A cost that their figures leave out does not, nor do other programs.
        const bool isStretched = machine.uncertainty
            && (machine.remedy == Remedy::IdleMachine
                || (machine.basis == Basis::Steady && machine.doubt != Estimate::Doubt::None));
        lowest << (isStretched ? machine.uncertainty->lowestCentre : machine.logRatio);
        highest << (isStretched ? machine.uncertainty->highestCentre : machine.logRatio);
        fleet.basis = std::max(fleet.basis, machine.basis);
    }
    // One machine's doubt is in its own row. It is the fleet's where many have it.
    const auto doubted =
        std::ranges::count_if(machines, [](const Estimate &machine) { return machine.doubt != Estimate::Doubt::None; });
    fleet.doubt =
        4 * doubted >= machines.size() ? std::ranges::max(machines, {}, &Estimate::doubt).doubt : Estimate::Doubt::None;
    fleet.logBase = arithmeticMean(bases);
    fleet.logRatio = arithmeticMean(ratios);
    fleet.uncertainty = {arithmeticMean(lowest), arithmeticMean(highest), statistics::varianceOfMean(ratios)};
    return fleet;
}

MatchupEstimates estimateRows(const Matchup &matchup, const Judging &judging)
{
    MatchupEstimates estimates{estimateRows(matchup.rows, matchup.references, judging)};
    for (const auto &[host, rows] : matchup.rowsByHost.asKeyValueRange()) {
        estimates.byHost[host] = estimateRows(rows, matchup.referencesByHost.value(host), judging).best;
    }
    QMap<RowKey, QList<Estimate>> byRow;
    QList<Estimate> clocks;
    for (const auto &[host, references] : matchup.referencesByHost.asKeyValueRange()) {
        const QList<Series> rows = matchup.rowsByHost.value(host);
        const QList<Estimate> own = estimates.byHost.value(host);
        for (qsizetype i = 0; i < rows.size(); ++i) {
            byRow[rows[i].contrast.key] << own[i];
        }
        if (const std::optional<Estimate> clock = clockEstimate(references)) {
            clocks << *clock;
        }
    }
    if (!clocks.isEmpty() && judging.sharpest == Basis::Steady) {
        estimates.clock = confirmedClock(overMachines(clocks, {.design = Design::ByMachine}));
    }
    for (qsizetype i = 0; i < matchup.rows.size(); ++i) {
        const QList<Estimate> machines = byRow.value(matchup.rows[i].contrast.key);
        if (std::ranges::count(machines, Basis::Steady, &Estimate::basis) > 0) {
            estimates.best[i] = overMachines(machines, estimates.average[i]);
        }
        if (estimates.clock && estimates.best[i].doubt == Estimate::Doubt::None) {
            estimates.best[i].doubt = Estimate::Doubt::Clock;
        }
    }
    return estimates;
}

}
