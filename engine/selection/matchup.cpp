// SPDX-License-Identifier: GPL-3.0-or-later
#include "matchup.h"

#include "engine/model/parallel.h"
#include "notices.h"
#include "observed.h"
#include "overall.h"

#include <set>

namespace mitibench {
namespace {

/// The thread count of LINPACK, if there is just one. It may be unknown.
std::optional<std::optional<int>> onlyThreadCount(const Observed &side)
{
    std::set<std::optional<int>> counts;
    for (const RowKey &key : side.rows.keys()) {
        if (key.hasSizes()) {
            counts.insert(key.copies);
        }
    }
    return counts.size() == 1 ? std::optional(*counts.begin()) : std::nullopt;
}

/// LINPACK matches by size alone where each side has one thread count, since logs often do not state it.
void alignThreads(const Observed &base, Observed &other, QList<Notice> &caveats)
{
    const auto baseThreads = onlyThreadCount(base);
    const auto otherThreads = onlyThreadCount(other);
    if (!baseThreads || !otherThreads || baseThreads == otherThreads) {
        return;
    }
    for (const RowKey &key : other.rows.keys()) {
        if (key.hasSizes()) {
            const ObservedRow row = other.rows.take(key);
            other.rows.insert({key.test, *baseThreads, key.size}, row);
        }
    }
    if (*baseThreads && *otherThreads) {
        caveats << notices::threadsDiffer(**baseThreads, **otherThreads);
    }
}

std::optional<Exclusion::Reason> whyNotCompared(const ObservedRow &base, const ObservedRow &other)
{
    if (base.isSkipped && other.isSkipped) {
        return Exclusion::Reason::SkippedOnBothSides;
    }
    if (base.observations.isEmpty() || other.observations.isEmpty()) {
        return Exclusion::Reason::MissingTest;
    }
    if (base.work.figure != other.work.figure) {
        return Exclusion::Reason::OtherFigure;
    }
    return base.work.isOtherVersionOf(other.work) ? std::optional(Exclusion::Reason::OtherVersion) : std::nullopt;
}

/// Says more closely what is missing. Where the sides share none of UnixBench's tests at a copy count, it is the count.
void explainExclusions(Matchup &matchup, const Observed &base, const Observed &other)
{
    std::set<std::pair<TestGroup, std::optional<int>>> shared;
    for (const Series &row : std::as_const(matchup.rows)) {
        shared.insert(row.contrast.key.panel());
    }
    for (Exclusion &exclusion : matchup.excluded) {
        const RowKey &key = exclusion.test->key;
        const ObservedRow before = base.rows.value(key);
        const ObservedRow after = other.rows.value(key);
        exclusion.isNewFailure = after.hasFailed && !before.hasFailed && !before.observations.isEmpty();
        if (exclusion.reason != Exclusion::Reason::MissingTest || after.hasFailed || before.hasFailed) {
            continue;
        }
        if (key.group() == TestGroup::UnixBench && !shared.contains(key.panel())) {
            exclusion.reason = Exclusion::Reason::MissingCopies;
        } else if (key.hasSizes() && shared.contains(key.panel())) {
            exclusion.reason = Exclusion::Reason::MissingSize;
        }
    }
}

void matchPrintedScores(Observed &side, const Observed &other)
{
    for (const auto &[key, row] : std::as_const(side.wholeScores).asKeyValueRange()) {
        if (other.rows.contains(key)) {
            side.rows[key] = row;
        }
    }
}

/// Without the overall rows.
Matchup matchRuns(Observed base, Observed other, qsizetype side)
{
    matchPrintedScores(base, other);
    matchPrintedScores(other, base);
    Matchup matchup{.excluded = base.excluded + other.excluded};
    alignThreads(base, other, matchup.caveats);
    QMap<RowKey, ObservedRow> either = other.rows;
    either.insert(base.rows);
    TestNames otherCommands;
    for (const auto &[key, row] : either.asKeyValueRange()) {
        const ObservedRow before = base.rows.value(key);
        const ObservedRow after = other.rows.value(key);
        if (const auto reason = whyNotCompared(before, after)) {
            matchup.excluded << Exclusion{*reason, side, row.name};
            continue;
        }
        matchup.rows << Series{{key, {{-1, before.observations}, {1, after.observations}}},
                               row.name,
                               row.unit,
                               row.baseline,
                               {},
                               after.name.key.copies,
                               row.command};
        if (before.work.command != after.work.command) {
            otherCommands << row.name;
        }
    }
    if (!otherCommands.isEmpty()) {
        matchup.caveats << notices::commandsDiffer(otherCommands);
    }
    explainExclusions(matchup, base, other);
    return matchup;
}

/// With one value for each row, and no samples.
Observed summarised(Observed side)
{
    for (ObservedRow &row : side.rows) {
        row.observations =
            row.observations.isEmpty() ? Observations() : Observations{{.logValue = logValueOf(row.observations)}};
    }
    return side;
}

Matchup matchOneMachine(const QList<Run> &base, const QList<Run> &other, qsizetype side)
{
    Matchup matchup = matchRuns(observe(base, 0), observe(other, side), side);
    matchup.references = pairReferences(base, other);
    if (const auto caveat = caveatOn(matchup.references, base + other)) {
        matchup.caveats << *caveat;
    }
    return matchup;
}

/// A container gets a new host name at each start, within one boot.
bool areOtherMachines(const SystemInfo &base, const SystemInfo &other)
{
    return base.host && other.host && base.host != other.host && (!base.bootId || base.bootId != other.bootId);
}

Observation wholeMachine(const QString &host, const Observations &runs)
{
    Observation machine = runs.first();
    machine.run = machine.boot = host;
    machine.logValue = logValueOf(runs);
    machine.isWholeMachine = true;
    return machine;
}

/// Each machine weighs the same in a row. A row that one machine alone has is that machine's.
Series fleetRow(const QList<std::pair<QString, Series>> &ofHosts)
{
    Series row = ofHosts.first().second;
    QList<Term> terms{{-1}, {1}};
    std::ranges::for_each(terms, [&](Term &term) { term.observations.reserve(ofHosts.size()); });
    for (const auto &[host, own] : ofHosts) {
        terms.first().observations << wholeMachine(host, own.contrast.base());
        terms.last().observations << wholeMachine(host, own.contrast.other());
    }
    row.contrast = ofHosts.size() > 1 ? Contrast(row.contrast.key, terms) : row.contrast;
    return row;
}

Matchup matchMachines(const QMap<QString, QList<Run>> &base, const QMap<QString, QList<Run>> &other, qsizetype side)
{
    Matchup fleet;
    QMap<RowKey, QList<std::pair<QString, Series>>> byRow;
    QMap<QString, QList<Run>> either = other;
    either.insert(base);
    const QStringList hosts = either.keys();
    QList<std::optional<Matchup>> machines = mapInParallel(hosts, [&](const QString &host) {
        return base.contains(host) && other.contains(host)
            ? std::optional(matchOneMachine(base[host], other[host], side))
            : std::nullopt;
    });
    for (const QString &host : hosts) {
        std::optional<Matchup> machine = machines.takeFirst();
        if (!machine) {
            fleet.excluded << Exclusion{.reason = Exclusion::Reason::UnpairedHost, .side = side, .host = host};
            continue;
        }
        Matchup &own = *machine;
        fleet.referencesByHost[host] = own.references;
        for (const Series &row : std::as_const(own.rows)) {
            byRow[row.contrast.key].emplace_back(host, row);
        }
        for (Exclusion &exclusion : own.excluded) {
            exclusion.host = host;
        }
        fleet.excluded << own.excluded;
        fleet.caveats << own.caveats;
        if (!own.rows.isEmpty()) {
            fleet.rowsByHost[host] = withOverallRows(own.rows);
        }
    }
    std::ranges::transform(byRow, std::back_inserter(fleet.rows), fleetRow);
    return fleet;
}

}

Matchup matchUp(const Configuration &baseline, const Configuration &other, qsizetype side)
{
    const QMap<QString, QList<Run>> baseHosts = baseline.runsByHost();
    const QMap<QString, QList<Run>> otherHosts = other.runsByHost();
    const bool hasSeveral = baseHosts.size() > 1 || otherHosts.size() > 1;
    const bool sharesOne =
        std::ranges::any_of(otherHosts.keys(), [&](const QString &host) { return baseHosts.contains(host); });
    Matchup matchup = hasSeveral && sharesOne ? matchMachines(baseHosts, otherHosts, side)
                                              : matchOneMachine(baseline.runs, other.runs, side);
    matchup.rows = withOverallRows(matchup.rows);
    if (hasSeveral && !sharesOne) {
        matchup.isOfOtherMachines = true;
        matchup.caveats << notices::otherMachines();
        // With no self to be paired with, each machine stands against the whole baseline, as a summary.
        const Observed typical = summarised(observe(baseline.runs, 0));
        for (const auto &[host, runs] : otherHosts.asKeyValueRange()) {
            matchup.rowsByHost[host] = withOverallRows(matchRuns(typical, observe(runs, side), side).rows);
        }
    } else if (!sharesOne && areOtherMachines(baseline.runs.first().system, other.runs.first().system)) {
        matchup.isOfOtherMachines = true;
        matchup.caveats << notices::differentMachines();
    }
    return matchup;
}

}
