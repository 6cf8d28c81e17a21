// SPDX-License-Identifier: GPL-3.0-or-later
#include "workflow.h"

#include "engine/run/newruns.h"
#include "engine/run/notices.h"
#include "engine/run/repeat.h"
#include "engine/selection/latest.h"
#include "engine/selection/notices.h"
#include "engine/storage/kernelconfigurations.h"
#include "engine/storage/runindex.h"
#include "savedlists.h"

#include <QHash>

namespace mitibench {
namespace {

QList<RunSummary> measuredOn(const QString &machine, QList<RunSummary> saved)
{
    saved.removeIf([&](const RunSummary &run) { return run.kind != RunKind::Measured || run.machine != machine; });
    return saved;
}

}

Result<Comparison> compareIn(const RunStore &store, const QList<Configuration> &configurations, CompareOptions options)
{
    const Result<QList<WatchedProgram>> watched = watchedPrograms(store);
    options.watched = watched ? *watched : QList<WatchedProgram>();
    Result<Comparison> comparison = compare(configurations, options);
    if (comparison && !watched) {
        comparison->asides << watched.error();
    }
    const auto idOfSide = [&](qsizetype side) {
        return comparison->configurations[side].runs.last().system.kernel.configuration.value_or(QString());
    };
    for (qsizetype side = 1; comparison && side < comparison->configurations.size(); ++side) {
        if (idOfSide(side) != idOfSide(0)) {
            const KernelOptions before = optionsIn(savedKernelConfiguration(store, idOfSide(0)));
            const KernelOptions after = optionsIn(savedKernelConfiguration(store, idOfSide(side)));
            comparison->otherOptions[side] =
                before.isEmpty() || after.isEmpty() ? QList<Suspect::Difference>() : otherOptions(before, after);
        }
    }
    return comparison;
}

QList<Run> runsLike(const RunSummary &example, const QList<RunSummary> &runs, const RunStore &store)
{
    QList<RunSummary> alike;
    std::copy_if(runs.rbegin(), runs.rend(), std::back_inserter(alike),
                 [&](const RunSummary &run) { return run.updateState == example.updateState; });
    // Short trials must not crowd out the whole runs.
    std::ranges::stable_sort(alike, std::greater(), [](const RunSummary &run) { return run.scores.value(0).tests; });
    return store.loadReadable(idsOfRuns(alike.mid(0, mostRunsOfASide)));
}

Workflow::Workflow(RunStore store, std::unique_ptr<Executor> executor, const SystemRoot &root)
    : m_store(std::move(store))
    , m_machine(std::make_shared<LocalMachine>(m_store, std::move(executor), root))
{
}

Job Workflow::repeating(const Run &earlier, const QList<RunSummary> &saved) const
{
    Job job{planRepeating(earlier), {earlier.id}};
    for (const Configuration &pool : poolsLabelled({poolNameOf(earlier)}, saved)) {
        job.baselineIds = idsOfRuns(pool.runs).contains(earlier.id) ? idsOfRuns(pool.runs) : job.baselineIds;
    }
    return job;
}

Result<Job> Workflow::resuming(const QStringList &ids) const
{
    Result<QList<Run>> runs = interruptedRuns(m_store, ids.last());
    for (auto id = ids.rbegin() + 1; id != ids.rend() && !runs && runs.error().is(notices::nothingToResume); ++id) {
        runs = interruptedRuns(m_store, *id);
    }
    // Whether it is of this boot is checked when it starts, before any of its commands runs.
    return runs ? Result(Job{.plan = *runs->first().plan, .resumedId = runs->first().id}) : runs.error();
}

Status Workflow::checkNobodyMeasures() const
{
    return !m_machine->isRemote() && m_store.lockForMeasuring().isHeldElsewhere() ? notices::alreadyMeasuring()
                                                                                  : Status();
}

RunOutcome Workflow::carryOut(const Job &job, const QList<Notice> &startWarnings, const std::atomic<bool> &cancelled,
                              const Runner::Listener &listener, const std::optional<RunStore> &elsewhere)
{
    m_store.tidy();
    RunOutcome outcome = m_machine->measure(job, startWarnings, elsewhere.value_or(m_store), cancelled, listener);
    if (!outcome.run && !outcome.wasCancelled && !outcome.error) {
        outcome.error = notices::runVanished();
    }
    if (!outcome.run || outcome.wasCancelled || outcome.error || elsewhere) {
        return outcome;
    }
    if (outcome.switchedOn && !outcome.run->hasFailure()) {
        outcome.comparisonIds = {outcome.run->id, outcome.switchedOn->id};
    } else if (!job.baselineIds.isEmpty()) {
        outcome.comparisonIds = job.baselineIds + QStringList{outcome.run->id};
    }
    return outcome;
}

QList<Configuration> Workflow::poolsLabelled(const std::set<PoolName> &labels, const QList<RunSummary> &saved) const
{
    // Each machine of a fleet has its own share.
    QMap<std::pair<PoolName, QString>, int> counts;
    QList<Run> runs;
    for (qsizetype i = saved.size() - 1; i >= 0; --i) {
        if (const PoolName name = poolNameOf(saved[i]);
            labels.contains(name) && ++counts[{name, saved[i].machine}] <= mostRunsOfASide) {
            runs << m_store.loadReadable({saved[i].id});
        }
    }
    return poolByLabel(runs);
}

QList<Configuration> Workflow::twoLatestPools(const QList<RunSummary> &saved) const
{
    // Back until two labels have a run that was not cancelled.
    std::set<PoolName> labels;
    std::set<PoolName> usableLabels;
    for (auto run = saved.rbegin(); run != saved.rend() && usableLabels.size() < 2; ++run) {
        if (run->kind != RunKind::Toggle || saved.last().kind == RunKind::Toggle) {
            labels.insert(poolNameOf(*run));
            if (run->complete || run->kind != RunKind::Measured) {
                usableLabels.insert(poolNameOf(*run));
            }
        }
    }
    const QStringList ids = idsOfRuns(saved);
    QList<Configuration> newest = poolsLabelled(labels, saved);
    std::ranges::sort(newest, std::greater(),
                      [&](const Configuration &pool) { return ids.lastIndexOf(pool.runs.last().id); });
    // A cancelled attempt is no baseline, if there is a better one.
    std::stable_partition(
        newest.begin() + std::min<qsizetype>(1, newest.size()), newest.end(), [](const Configuration &candidate) {
            return std::ranges::any_of(candidate.runs,
                                       [](const Run &run) { return run.complete || run.source || run.pairing; });
        });
    QList<Configuration> two;
    for (const Configuration &pool : newest.mid(0, 2)) {
        two.prepend({pool.name, pool.runs});
    }
    return two;
}

QList<Configuration> Workflow::sidesOfUpdate(const QList<RunSummary> &runs) const
{
    const auto differs = [&](const RunSummary &run) { return run.updateState != runs.last().updateState; };
    // A cancelled attempt is no baseline, if there is a better one.
    auto earlier =
        std::find_if(runs.rbegin(), runs.rend(), [&](const auto &run) { return differs(run) && run.complete; });
    earlier = earlier == runs.rend() ? std::find_if(runs.rbegin(), runs.rend(), differs) : earlier;
    if (earlier == runs.rend()) {
        return {};
    }
    return bestPairOf(runsLike(*earlier, runs, m_store), runsLike(runs.last(), runs, m_store));
}

QStringList Workflow::latestTwo(const QList<RunSummary> &saved) const
{
    QList<Configuration> two;
    if (!saved.isEmpty() && saved.last().kind == RunKind::Measured) {
        two = sidesOfUpdate(measuredOn(saved.last().machine, saved));
    }
    // A fleet's labels hold more machines than the last.
    const QList<Configuration> pools = twoLatestPools(saved);
    const bool isFleet =
        std::ranges::any_of(pools, [](const Configuration &pool) { return pool.runsByHost().size() > 1; });
    two = two.isEmpty() || isFleet ? pools : two;
    return idsOfRuns(two.value(0).runs + two.value(1).runs);
}

QList<Configuration> Workflow::latestUpdateOf(const SystemInfo &system, QList<RunSummary> saved) const
{
    saved = measuredOn(machineOf(system), saved);
    // Whatever their dates say, the runs of this boot came last.
    std::stable_partition(saved.begin(), saved.end(),
                          [&](const RunSummary &run) { return !system.bootId || run.bootId != system.bootId; });
    const QList<Configuration> sides = sidesOfUpdate(saved);
    return sides.isEmpty() ? twoLatestPools(saved) : sides;
}

QList<Configuration> Workflow::latestUpdate(const SystemInfo &here, const QList<RunSummary> &saved) const
{
    const auto last =
        std::find_if(saved.rbegin(), saved.rend(), [](const RunSummary &run) { return run.kind == RunKind::Measured; });
    if (last == saved.rend() || last->machine == machineOf(here)) {
        return latestUpdateOf(here, saved);
    }
    SystemInfo other = m_store.loadReadable({last->id}).value(0).system;
    other.bootId.reset();
    return latestUpdateOf(other, saved);
}

Result<Comparison> Workflow::compareSaved(const QList<QStringList> &sides, const CompareOptions &options) const
{
    QList<RunGroup> groups;
    for (const QStringList &ids : sides) {
        RunGroup &group = groups.emplace_back();
        for (const QString &id : ids) {
            const Result<Run> run = m_store.load(id);
            if (!run) {
                return run.error();
            }
            group.runs << *run;
        }
    }
    return compareIn(m_store, configurationsOf(groups), options);
}

std::optional<Comparison> Workflow::untoldCostOf(const Baseline &baseline) const
{
    if (baseline.earlierRuns.isEmpty() || baseline.currentRuns.isEmpty() || wasTold(m_store, baseline)) {
        return std::nullopt;
    }
    const Result<Comparison> comparison = compareIn(
        m_store, bestPairOf(m_store.loadReadable(baseline.earlierRuns), m_store.loadReadable(baseline.currentRuns)));
    const bool isConfirmed = comparison && leadingFinding(*comparison).kind <= Finding::Kind::Slower
        && std::ranges::none_of(comparison->warnings, &Notice::underminesAnswer);
    return isConfirmed ? std::optional(*comparison) : std::nullopt;
}

std::optional<Resolution> Workflow::resolutionOf(const SystemInfo &system) const
{
    QList<RunSummary> runs = measuredOn(machineOf(system), RunIndex(m_store).list().runs);
    runs.removeIf([](const RunSummary &run) { return !run.complete; });
    const Result<Run> latest = runs.isEmpty() ? notices::nothingEarlier() : m_store.load(runs.last().id);
    return latest ? mitibench::resolutionOf(*latest) : std::nullopt;
}

}
