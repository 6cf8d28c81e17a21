// SPDX-License-Identifier: GPL-3.0-or-later
#include "workflow.h"

#include "engine/run/newruns.h"
#include "engine/run/notices.h"
#include "engine/run/repeat.h"
#include "engine/storage/runindex.h"

#include <QHash>

namespace mitibench {

Workflow::Workflow(RunStore store, std::unique_ptr<Executor> executor, const SystemRoot &root)
    : m_store(std::move(store))
    , m_machine(std::make_shared<LocalMachine>(m_store, std::move(executor), root))
{
}

Job Workflow::repeating(const Run &earlier, const QList<RunSummary> &saved, const Capacity &capacity) const
{
    Job job{planRepeating(earlier, capacity), {earlier.id}};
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
    constexpr int mostRunsOfALabel = 20;
    // Each machine of a fleet has its own share.
    QMap<std::pair<PoolName, QString>, int> counts;
    QList<Run> runs;
    for (qsizetype i = saved.size() - 1; i >= 0; --i) {
        if (const PoolName name = poolNameOf(saved[i]);
            labels.contains(name) && ++counts[{name, saved[i].machine}] <= mostRunsOfALabel) {
            runs << m_store.loadReadable({saved[i].id});
        }
    }
    return poolByLabel(runs);
}

QStringList Workflow::latestTwo(const QList<RunSummary> &saved) const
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
    QStringList ids = idsOfRuns(saved);
    QList<Configuration> newest = poolsLabelled(labels, saved);
    std::ranges::sort(newest, std::greater(),
                      [&](const Configuration &pool) { return ids.lastIndexOf(pool.runs.last().id); });
    // A cancelled attempt is no baseline, if there is a better one.
    std::stable_partition(
        newest.begin() + std::min<qsizetype>(1, newest.size()), newest.end(), [](const Configuration &candidate) {
            return std::ranges::any_of(candidate.runs,
                                       [](const Run &run) { return run.complete || run.source || run.pairing; });
        });
    const QStringList chosen = idsOfRuns(newest.value(0).runs + newest.value(1).runs);
    ids.removeIf([&](const QString &id) { return !chosen.contains(id); });
    return ids;
}

QList<Configuration> Workflow::latestTwoOf(const SystemInfo &system, QList<RunSummary> saved) const
{
    saved.removeIf([machine = machineOf(system)](const RunSummary &run) {
        return run.kind != RunKind::Measured || run.machine != machine;
    });
    QList<Configuration> two = poolByLabel(m_store.loadReadable(latestTwo(saved)));
    // After going back to an old kernel, that is the later of the two.
    std::ranges::stable_sort(two, {}, [](const Configuration &side) { return side.runs.last().started; });
    return two;
}

Result<Comparison> Workflow::compare(const QList<Configuration> &configurations, CompareOptions options) const
{
    QStringList ids;
    QSet<QString> boots;
    for (const Configuration &configuration : configurations) {
        for (const Run &run : configuration.runs) {
            ids << run.id;
            // Only runs with a plan are recent enough to have steady figures.
            boots << (run.plan ? run.system.bootId.value_or(QString()) : QString());
        }
    }
    if (boots.size() > 1 && options.sharpest == Basis::Steady && configurations.first().runsByHost().size() == 1) {
        options.history = historyOf(configurations.first().runs.first().system, ids);
    }
    return mitibench::compare(configurations, options);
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
    return compare(configurationsOf(groups), options);
}

std::optional<Comparison> Workflow::untoldCostOf(const Baseline &baseline) const
{
    if (baseline.earlierRuns.isEmpty() || baseline.currentRuns.isEmpty() || wasTold(m_store, baseline)) {
        return std::nullopt;
    }
    // Where a setting such as the governor splits a side, only the parts next to the update count.
    const QList<Configuration> parts = poolByLabel(m_store.loadReadable(baseline.earlierRuns + baseline.currentRuns));
    const auto after = std::ranges::find_if(
        parts, [&](const Configuration &part) { return baseline.currentRuns.contains(part.runs.first().id); });
    if (after == parts.begin() || after == parts.end()) {
        return std::nullopt;
    }
    const Result<Comparison> comparison = compare({*(after - 1), *after});
    const bool isConfirmed = comparison && leadingHeadline(*comparison).finding == Headline::Finding::Slower
        && std::ranges::none_of(comparison->warnings, &Notice::underminesAnswer);
    return isConfirmed ? std::optional(*comparison) : std::nullopt;
}

std::optional<Resolution> Workflow::resolutionOf(const SystemInfo &system) const
{
    const QList<Run> history = historyOf(system);
    return history.isEmpty() ? std::nullopt : mitibench::resolutionOf(history.first(), history);
}

QList<Run> Workflow::historyOf(const SystemInfo &system, const QStringList &without) const
{
    // Each takes some milliseconds to read.
    constexpr qsizetype mostRuns = 9;
    QList<Run> runs;
    for (const QString &id : RunIndex(m_store).latestOf(machineOf(system), mostRuns + without.size())) {
        if (runs.size() < mostRuns && !without.contains(id)) {
            runs << m_store.loadReadable({id});
        }
    }
    return runs;
}

}
