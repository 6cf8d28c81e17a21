// SPDX-License-Identifier: GPL-3.0-or-later
#include "latest.h"

#include "engine/model/runsummary.h"
#include "notices.h"
#include "state.h"

#include <set>

namespace mitibench {
namespace {

bool endsEarlier(const Configuration &a, const Configuration &b)
{
    return isEarlier(a.runs.last(), b.runs.last());
}

/// A cancelled attempt counts for nothing.
std::set<RowKey> rowsOf(const Configuration &pool)
{
    std::set<RowKey> rows;
    for (const Run &run : pool.runs) {
        for (const TestResult &result : run.complete || run.source || run.pairing ? run.results : QList<TestResult>()) {
            rows.insert(result.key);
        }
    }
    return rows;
}

/// Higher is better: the most tests in common, and then the fewest other differences.
auto fitOf(const Configuration &before, const Configuration &after)
{
    const std::set<RowKey> rows = rowsOf(after);
    const Run &a = before.runs.last();
    const Run &b = after.runs.last();
    return std::tuple(a.source && b.source && a.source->fileName == b.source->fileName,
                      std::ranges::count_if(rowsOf(before), [&](const RowKey &row) { return rows.contains(row); }),
                      -State(a).conflictsWith(State(b)).size());
}

/// The newest first, so that it wins a tie.
QList<Configuration> newestFirst(QList<Configuration> pools)
{
    std::ranges::sort(pools, endsEarlier);
    std::ranges::reverse(pools);
    return pools;
}

/// Of the baseline's pools, the one that was measured for the candidate's latest.
Configuration partnerOf(const QList<Configuration> &candidate, QList<Configuration> baseline)
{
    const auto keepIfAny = [&](const auto &holds) {
        if (std::ranges::any_of(baseline, holds)) {
            baseline.removeIf(std::not_fn(holds));
        }
    };
    const Configuration &after = candidate.first();
    keepIfAny([&](const Configuration &pool) { return std::get<0>(fitOf(pool, after)); });
    keepIfAny([&](const Configuration &pool) { return isEarlier(pool.runs.first(), after.runs.last()); });
    keepIfAny([&](const Configuration &pool) { return candidate.size() < 2 || endsEarlier(candidate[1], pool); });
    keepIfAny([state = updateStateOf(baseline.first().runs.last())](const Configuration &pool) {
        return updateStateOf(pool.runs.last()) == state;
    });
    return std::ranges::max(baseline, {}, [&](const Configuration &pool) { return fitOf(pool, after); });
}

/// Its runs for each machine. Where the sides have no host name in common, they count as of one.
QMap<QString, QList<Run>> machinesOf(const RunGroup &group, bool isFleet)
{
    return isFleet ? Configuration{.runs = group.runs}.runsByHost() : QMap<QString, QList<Run>>{{{}, group.runs}};
}

}

QList<Configuration> latestPairOf(const QList<RunGroup> &groups)
{
    if (groups.size() < 2) {
        return configurationsOf(groups);
    }
    const QMap<QString, QList<Run>> baseHosts = machinesOf(groups.first(), true);
    const bool isFleet = std::ranges::any_of(machinesOf(groups.last(), true).keys(),
                                             [&](const QString &host) { return baseHosts.contains(host); });
    const QMap<QString, QList<Run>> candidates = machinesOf(groups.last(), isFleet);
    QList<RunGroup> latest = groups;
    bool isOutdated = false;
    for (qsizetype i = 0; i < groups.size(); ++i) {
        if (groups[i].pooling == Pooling::Never) {
            continue;
        }
        latest[i].runs.clear();
        for (const auto &[host, runs] : machinesOf(groups[i], isFleet).toStdMap()) {
            const QList<Configuration> pools = newestFirst(poolsOf(runs));
            if (i > 0 || pools.size() == 1 || !candidates.contains(host)) {
                latest[i].runs << pools.first().runs;
                continue;
            }
            const QList<Configuration> after = newestFirst(poolsOf(candidates[host]));
            const Configuration partner = partnerOf(after, pools);
            latest[i].runs << partner.runs;
            isOutdated |= endsEarlier(after.first(), pools.first())
                && updateStateOf(pools.first().runs.last()) != updateStateOf(partner.runs.last());
        }
    }
    QList<Configuration> configurations = configurationsOf(latest);
    for (qsizetype i = 0; i < groups.size(); ++i) {
        if (const qsizetype leftOut = groups[i].runs.size() - latest[i].runs.size(); leftOut > 0) {
            configurations.first().caveats << notices::labelReused(groups[i].runs.first().label, leftOut);
        }
    }
    if (isOutdated) {
        configurations.first().caveats << notices::newerRunsLeftOut(configurations.first().name);
    }
    return configurations;
}

QList<Configuration> bestPairOf(const QList<Run> &before, const QList<Run> &after)
{
    const QStringList afterIds = idsOfRuns(after);
    std::array<QList<Configuration>, 2> sides;
    // Together, so that their names tell them apart.
    for (const Configuration &pool : newestFirst(poolByLabel(before + after))) {
        sides[afterIds.contains(pool.runs.last().id) ? 1 : 0] << Configuration{pool.name, pool.runs};
    }
    QList<QList<Configuration>> pairs;
    for (const Configuration &second : std::as_const(sides[1])) {
        for (const Configuration &first : std::as_const(sides[0])) {
            pairs << QList{first, second};
        }
    }
    return pairs.isEmpty() ? QList<Configuration>()
                           : std::ranges::max(pairs, {}, [](const auto &pair) { return fitOf(pair[0], pair[1]); });
}

}
