// SPDX-License-Identifier: GPL-3.0-or-later
#include "hosts.h"
#include "comparison.h"
#include "fleetscatter.h"

#include <algorithm>
#include <numeric>

namespace mitibench {
namespace {

constexpr double clearGap = 0.05;

/// One machine cannot tell a loss in all its tests from drift. The other machines show how far a machine drifts, so
/// a row is also judged by the largest of their scatter, that of its CPU model, and the row's own.
QList<Change> judgeHost(const QList<Series> &rows, QList<Estimate> estimates, const QMap<RowKey, FleetRow> &fleet,
                        const QMap<RowKey, FleetRow> &model, const Bar &bar)
{
    QList<Change> changes = judge(estimates, bar);
    for (qsizetype i = 0; i < rows.size(); ++i) {
        statistics::Variance scatter = fleet[rows[i].contrast.key].scatter;
        // The others say nothing of what other programs took from this machine.
        const bool wasBusy = estimates[i].remedy == Remedy::IdleMachine;
        if (auto &uncertainty = estimates[i].uncertainty; uncertainty && scatter.degreesOfFreedom > 0 && !wasBusy) {
            const std::array scatters{scatter, model[rows[i].contrast.key].scatter,
                                      statistics::sumOf({uncertainty->own, uncertainty->shared})};
            const statistics::Variance largest = std::ranges::max(scatters, {}, &statistics::Variance::value);
            // It is known no better than the less certain of the two.
            scatter = {largest.value, std::min(largest.degreesOfFreedom, scatter.degreesOfFreedom)};
            uncertainty = {estimates[i].logRatio, estimates[i].logRatio, scatter};
        }
    }
    const QList<Change> byFleet = judge(estimates, bar);
    for (qsizetype i = 0; i < rows.size(); ++i) {
        changes[i] = byFleet[i].isConfirmed() && !changes[i].isConfirmed() ? byFleet[i] : changes[i];
    }
    return changes;
}

qsizetype leadingRow(const QList<Series> &rows, const QList<Change> &changes)
{
    QList<int> positions(rows.size());
    std::iota(positions.begin(), positions.end(), 0);
    return std::ranges::min(positions, {}, [&](int row) {
        const bool isSlower = changes[row].verdict == Verdict::Slower;
        const bool isOverall = rows[row].contrast.key.isOverall();
        return std::tuple(!isSlower, !isOverall, isOverall && !isSlower ? row : changes[row].ratio);
    });
}

bool standsOut(const Estimate &estimate, const Change &change, const FleetRow &others)
{
    const double usualGap = std::max(change.isConfirmed() ? sameBand : clearGap, 4 * std::sqrt(others.scatter.value));
    return std::abs(estimate.logRatio - others.median) > usualGap;
}

qsizetype commonRowOf(const Comparison &comparison, const Matchup &matchup, qsizetype side)
{
    QList<qsizetype> places;
    QList<Change> changes;
    for (const Series &row : matchup.rows) {
        const auto judged = std::ranges::find_if(comparison.rows, [&](const ComparisonRow &one) {
            return one.key == row.contrast.key && one.cells[side].change;
        });
        places << judged - comparison.rows.begin();
        changes << judged->cells[side].change.value();
    }
    return places[leadingRow(matchup.rows, changes)];
}

Fleet fleetOf(const Comparison &comparison, const Matchup &matchup, qsizetype side, const HostEstimates &estimates,
              const Bar &bar)
{
    Fleet fleet{side, commonRowOf(comparison, matchup, side)};
    const QMap<QString, QList<Run>> before = comparison.configurations.first().runsByHost();
    const QMap<QString, QList<Run>> after = comparison.configurations[side].runsByHost();
    QMap<std::optional<QString>, QList<Estimate>> byModel;
    for (const auto &[host, rows] : matchup.rowsByHost.asKeyValueRange()) {
        const auto row =
            std::ranges::find(rows, comparison.rows[fleet.row].key, [](const Series &one) { return one.contrast.key; });
        if (row != rows.end()) {
            byModel[after[host].first().system.cpu.model] << estimates[host][row - rows.begin()];
        }
    }
    QList<double> allRatios;
    for (const auto &[cpu, machines] : byModel.asKeyValueRange()) {
        const Bar forEach{bar.families * static_cast<int>(byModel.size()), bar.smallestChange};
        Estimate blank = machines.first();
        blank.design = Design::ByMachine;
        blank.remedy = Remedy::None;
        ModelChange &model =
            fleet.models.emplace_back(ModelChange{cpu, judge({overMachines(machines, blank)}, forEach).first()});
        for (const Estimate &machine : machines) {
            model.ratios << std::exp(machine.logRatio);
        }
        allRatios << model.ratios;
    }
    fleet.medianRatio = allRatios.isEmpty() ? 1 : median(allRatios);
    std::ranges::stable_sort(fleet.models, {}, [](const ModelChange &model) { return model.change.ratio; });
    std::ranges::copy_if(after.keys(), std::back_inserter(fleet.missingFromBaseline),
                         [&](const QString &host) { return !before.contains(host); });
    std::ranges::copy_if(before.keys(), std::back_inserter(fleet.missingFromSide),
                         [&](const QString &host) { return !after.contains(host); });
    return fleet;
}

QList<HostChange> changesOfHosts(const Configuration &configuration, qsizetype side, const Matchup &matchup,
                                 const HostEstimates &estimates, const Bar &bar)
{
    QList<HostChange> hosts;
    const QMap<RowKey, FleetRow> fleet = fleetRows(estimates.keys(), matchup, estimates);
    QMap<QString, std::optional<QString>> cpuOf;
    QMap<std::optional<QString>, QStringList> hostsByCpu;
    const QMap<QString, QList<Run>> runsByHost = configuration.runsByHost();
    for (const QString &host : estimates.keys()) {
        hostsByCpu[cpuOf[host] = runsByHost[host].first().system.cpu.model] << host;
    }
    QMap<std::optional<QString>, QMap<RowKey, FleetRow>> models;
    for (const auto &[cpu, ofCpu] : hostsByCpu.asKeyValueRange()) {
        models[cpu] = fleetRows(ofCpu, matchup, estimates);
    }
    // Each machine is two more chances of a false alarm.
    const Bar forEach{2 * bar.families * static_cast<int>(matchup.rowsByHost.size()), bar.smallestChange};
    for (const auto &[host, rows] : matchup.rowsByHost.asKeyValueRange()) {
        if (rows.isEmpty()) {
            continue;
        }
        const QList<Change> changes = judgeHost(rows, estimates[host], fleet, models[cpuOf[host]], forEach);
        const qsizetype lead = leadingRow(rows, changes);
        // A loss that its whole CPU model shares is told of the model.
        const QMap<RowKey, FleetRow> &peers =
            hostsByCpu[cpuOf[host]].size() < fewestWitnesses ? fleet : models[cpuOf[host]];
        bool isOdd = false;
        for (qsizetype i = 0; i < rows.size(); ++i) {
            const RowKey &key = rows[i].contrast.key;
            isOdd = isOdd || ((i == lead || key.isOverall()) && standsOut(estimates[host][i], changes[i], peers[key]));
        }
        hosts << HostChange{host, side, rows[lead].name, changes[lead], changes, isOdd};
    }
    return hosts;
}

}

int Fleet::hostCount() const
{
    return std::accumulate(models.begin(), models.end(), 0, [](int count, const ModelChange &model) {
        return count + static_cast<int>(model.ratios.size());
    });
}

void judgeHosts(Comparison &comparison, const Matchup &matchup, qsizetype side, HostEstimates estimates, const Bar &bar)
{
    if (!estimates.isEmpty() && !matchup.isOfOtherMachines) {
        allowForLoneScatter(matchup, estimates);
        comparison.fleets << fleetOf(comparison, matchup, side, estimates, bar);
    }
    QList<HostChange> hosts = changesOfHosts(comparison.configurations[side], side, matchup, estimates, bar);
    std::ranges::stable_sort(hosts, {}, [](const HostChange &host) { return host.change.ratio; });
    comparison.hosts << hosts;
}

}
