// SPDX-License-Identifier: GPL-3.0-or-later
#include "hosts.h"

#include "comparison.h"
#include "engine/model/parallel.h"
#include "replicates.h"

#include <numeric>

namespace mitibench {
namespace {

using ByHost = QMap<QString, QList<Line>>;
using HostsByCpu = QMap<std::optional<QString>, QStringList>;

/// Tells an area from a row.
std::pair<bool, RowKey> placeOf(const Line &line)
{
    return {line.area.has_value(), line.name.key};
}

Line leadingLine(const Judged &judged)
{
    for (const QList<Line> &lines : {judged.areas, judged.rows}) {
        const Line &worst = *std::ranges::min_element(
            lines, {}, [](const Line &line) { return line.change.verdict == Verdict::Slower ? line.change.ratio : 1; });
        if (worst.change.verdict == Verdict::Slower) {
            return worst;
        }
    }
    return judged.areas.first();
}

/// Machines of one kind show how far one of them drifts. Those that really lost something must not count as noise.
QMap<RowKey, std::optional<Noise>> noiseFactorsAmong(const QStringList &peers, const ByHost &lines)
{
    QMap<RowKey, QMap<QString, Estimate>> rows;
    for (const QString &host : peers) {
        for (const Line &row : lines[host]) {
            if (row.estimate.uncertainty) {
                rows[row.estimate.key][host] = row.estimate;
            }
        }
    }
    rows.removeIf([](const auto &row) { return row.value().size() < fewestWitnesses; });
    QList<Replicates> replicates;
    for (const QMap<QString, Estimate> &machines : std::as_const(rows)) {
        replicates << poolMachines(machines).second;
    }
    QMap<RowKey, std::optional<Noise>> factors;
    const QList<RowKey> keys = rows.keys();
    for (const std::optional<Noise> &factor : factorsFrom(replicates, Outliers::AreReal)) {
        factors.insert(keys[factors.size()], factor);
    }
    return factors;
}

void learnFromPeers(const QList<std::pair<QStringList, QStringList>> &hostsAndPeers, ByHost &lines)
{
    QMap<QString, QMap<RowKey, std::optional<Noise>>> factors;
    for (const auto &[hosts, peers] : hostsAndPeers) {
        const auto among = noiseFactorsAmong(peers, lines);
        std::ranges::for_each(hosts, [&](const QString &host) { factors[host] = among; });
    }
    for (const auto &[host, own] : std::as_const(factors).asKeyValueRange()) {
        for (Line &row : lines[host]) {
            if (auto &uncertainty = row.estimate.uncertainty; uncertainty && own.contains(row.estimate.key)) {
                uncertainty->noise = scaledBy(uncertainty->noise, own[row.estimate.key]);
            }
        }
    }
}

/// The log ratios of each line.
QMap<std::pair<bool, RowKey>, QList<double>> logRatiosOf(const QStringList &hosts, const QMap<QString, Judged> &judged)
{
    QMap<std::pair<bool, RowKey>, QList<double>> logRatios;
    for (const QString &host : hosts) {
        for (const Line &line : judged[host].areas + judged[host].rows) {
            logRatios[placeOf(line)] << line.estimate.logRatio;
        }
    }
    return logRatios;
}

/// The centre of some machines' log ratios, and how far from it one of them can be by chance.
struct Usual {
    explicit Usual(const QList<double> &logRatios = {0})
        : centre(median(logRatios))
        , gap(logRatios.size() < fewestWitnesses
                  ? 0
                  : outlierDeviations * std::sqrt(statistics::robustVariance(logRatios).value))
    {
    }

    double centre;
    double gap;
};

HostChange changeOfHost(const QString &host, const Judged &judged, const QMap<std::pair<bool, RowKey>, Usual> &peers)
{
    HostChange change{.host = host, .line = leadingLine(judged), .possibleLoss = -HUGE_VAL};
    for (const Line &line : judged.areas + QList{change.line}) {
        const Usual usual = peers[placeOf(line)];
        change.standsOut |= std::abs(line.estimate.logRatio - usual.centre)
            > std::max(line.change.isConfirmed() ? sameBand : clearChange, usual.gap);
    }
    for (const Line &area : judged.areas) {
        change.possibleLoss = std::max(change.possibleLoss, 1 - area.change.interval.value_or(Interval()).low);
    }
    change.confirmedLoss = confirmedLossOf(judged.areas + judged.rows);
    return change;
}

Fleet fleetOf(const Comparison &comparison, qsizetype side, const Line &line, const HostsByCpu &models,
              const QMap<QString, Judged> &judged, const Bar &bar)
{
    Fleet fleet{side, line};
    QList<double> allRatios;
    for (const auto &[cpu, hosts] : models.asKeyValueRange()) {
        ModelChange model{cpu};
        QList<Estimate> machines;
        for (const QString &host : hosts) {
            for (const Line &own : line.area ? judged[host].areas : judged[host].rows) {
                if (placeOf(own) == placeOf(line)) {
                    machines << own.estimate;
                    model.ratios << own.change.ratio;
                }
            }
        }
        if (!machines.isEmpty()) {
            model.change =
                judge(overMachines(machines), {bar.families * static_cast<int>(models.size()), bar.smallestChange});
            fleet.models << model;
            allRatios << model.ratios;
        }
    }
    fleet.medianRatio = allRatios.isEmpty() ? 1 : median(allRatios);
    std::ranges::stable_sort(fleet.models, {}, [](const ModelChange &model) { return model.change.ratio; });
    const QMap<QString, QList<Run>> before = comparison.configurations.first().runsByHost();
    const QMap<QString, QList<Run>> after = comparison.configurations[side].runsByHost();
    std::ranges::copy_if(after.keys(), std::back_inserter(fleet.missingFromBaseline),
                         [&](const QString &host) { return !before.contains(host); });
    std::ranges::copy_if(before.keys(), std::back_inserter(fleet.missingFromSide),
                         [&](const QString &host) { return !after.contains(host); });
    return fleet;
}

}

int Fleet::hostCount() const
{
    return std::accumulate(models.begin(), models.end(), 0, [](int count, const ModelChange &model) {
        return count + static_cast<int>(model.ratios.size());
    });
}

void judgeHosts(Comparison &comparison, qsizetype side, const Judged &whole, ByHost byHost, bool isFleet,
                const Bar &bar)
{
    byHost.removeIf([](const auto &host) { return host.value().isEmpty(); });
    HostsByCpu models;
    const QMap<QString, QList<Run>> runs = comparison.configurations[side].runsByHost();
    for (const QString &host : byHost.keys()) {
        models[runs[host].first().system.cpu.model] << host;
    }
    // A loss that a whole CPU model shares is told of the model, and so is its noise.
    QStringList strays;
    QList<std::pair<QStringList, QStringList>> hostsAndPeers;
    for (const QStringList &hosts : std::as_const(models)) {
        hosts.size() < fewestWitnesses ? strays.append(hosts) : hostsAndPeers.append({hosts, hosts});
    }
    hostsAndPeers.append({strays, strays.isEmpty() ? strays : byHost.keys()});

    learnFromPeers(hostsAndPeers, byHost);
    // Each machine is another chance of a false alarm.
    const Bar ofHost{bar.families * static_cast<int>(byHost.size()), bar.smallestChange};
    QList<QList<Line> *> lines;
    std::ranges::transform(byHost, std::back_inserter(lines), [](QList<Line> &rows) { return &rows; });
    QList<Judged> inOrder = mapInParallel(lines, [&](QList<Line> *rows) { return judge(std::move(*rows), ofHost); });
    QMap<QString, Judged> judged;
    for (const QString &host : byHost.keys()) {
        judged[host] = inOrder.takeFirst();
    }
    QList<HostChange> changes;
    for (const auto &[hosts, peers] : std::as_const(hostsAndPeers)) {
        QMap<std::pair<bool, RowKey>, Usual> usual;
        for (const auto &[place, logRatios] : logRatiosOf(peers, judged).toStdMap()) {
            usual[place] = Usual(logRatios);
        }
        for (const QString &host : hosts) {
            changes.emplace_back(changeOfHost(host, judged[host], usual)).side = side;
        }
    }
    std::ranges::sort(changes, {}, [](const HostChange &host) { return std::pair(host.line.change.ratio, host.host); });
    comparison.hosts << changes;
    if (isFleet && !byHost.isEmpty()) {
        comparison.fleets << fleetOf(comparison, side, leadingLine(whole), models, judged, bar);
    }
}

}
