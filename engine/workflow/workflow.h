// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/analysis/comparison.h"
#include "engine/analysis/resolution.h"
#include "engine/experiment/baseline.h"
#include "engine/model/runsummary.h"
#include "engine/run/processexecutor.h"
#include "machine.h"

#include <memory>
#include <set>

namespace mitibench {

/// Each takes some milliseconds to read.
constexpr int mostRunsOfASide = 20;

/// With a forecast for each program that the store has watched.
Result<Comparison> compareIn(const RunStore &store, const QList<Configuration> &configurations,
                             CompareOptions options = {});

/// The latest runs that have that one's kernel, firmware, mitigations and notes. `runs` are one machine's, the oldest
/// first.
QList<Run> runsLike(const RunSummary &example, const QList<RunSummary> &runs, const RunStore &store);

/// The steps from a wish to an answer: prepare, check, measure, save and compare. The window and the command line
/// both take them through this, and add only the asking and the showing.
class Workflow
{
public:
    explicit Workflow(RunStore store = RunStore(),
                      std::unique_ptr<Executor> executor = std::make_unique<ProcessExecutor>(),
                      const SystemRoot &root = SystemRoot());

    [[nodiscard]] const RunStore &store() const { return m_store; }
    /// The one that is measured: at first, this one.
    [[nodiscard]] const std::shared_ptr<Machine> &machine() const { return m_machine; }
    /// Not while it measures.
    void setMachine(std::shared_ptr<Machine> machine) { m_machine = std::move(machine); }

    /// Measures as that run did, to compare with its pool. Its commands are left out: they need the user's consent.
    [[nodiscard]] Job repeating(const Run &earlier, const QList<RunSummary> &saved) const;
    /// Finishes the latest of those runs that was interrupted.
    Result<Job> resuming(const QStringList &ids) const;

    /// Ask this before waiting for an idle machine, which would only say that it is busy.
    Status checkNobodyMeasures() const;

    /// On the calling thread. `startWarnings` are saved with the run; `elsewhere` stands in for a store that cannot be
    /// written.
    RunOutcome carryOut(const Job &job, const QList<Notice> &startWarnings, const std::atomic<bool> &cancelled,
                        const Runner::Listener &listener, const std::optional<RunStore> &elsewhere = {});

    /// The ids of what to compare when nothing is chosen, the baseline's first: the latest update, or else the two
    /// latest configurations, or the two sides of a toggle if that is the latest.
    [[nodiscard]] QStringList latestTwo(const QList<RunSummary> &saved) const;
    /// The sides of that machine's latest change of kernel, firmware, mitigations or notes. Where it has none, its two
    /// latest configurations. It may have fewer.
    [[nodiscard]] QList<Configuration> latestUpdateOf(const SystemInfo &system, QList<RunSummary> saved) const;
    /// The same of the machine that was measured last.
    [[nodiscard]] QList<Configuration> latestUpdate(const SystemInfo &here, const QList<RunSummary> &saved) const;
    /// Each list of ids is a side, the baseline first.
    Result<Comparison> compareSaved(const QList<QStringList> &sides, const CompareOptions &options = {}) const;
    /// The comparison of the last update, if it confirms a cost that the user has not been told of.
    [[nodiscard]] std::optional<Comparison> untoldCostOf(const Baseline &baseline) const;
    /// What that machine can show, going by its latest finished run.
    [[nodiscard]] std::optional<Resolution> resolutionOf(const SystemInfo &system) const;

private:
    /// Only the latest of each label are read, which keeps it quick.
    [[nodiscard]] QList<Configuration> poolsLabelled(const std::set<PoolName> &labels,
                                                     const QList<RunSummary> &saved) const;

    /// The earlier first.
    [[nodiscard]] QList<Configuration> twoLatestPools(const QList<RunSummary> &saved) const;
    /// Takes one machine's measured runs, the oldest first. Empty if nothing changed between them.
    [[nodiscard]] QList<Configuration> sidesOfUpdate(const QList<RunSummary> &runs) const;

    RunStore m_store;
    std::shared_ptr<Machine> m_machine;
};

}
