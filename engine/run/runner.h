// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/storage/runstore.h"
#include "recording.h"
#include "way.h"

#include <atomic>

namespace mitibench {

struct RowProgress {
    RowKey key;
    int taken = 0;
    int planned = 0;
    std::optional<double> value;
    std::optional<double> valueSwitchedOn; ///< In a toggle, where `value` is that with the mitigation off.
    std::optional<Notice> failure;
    Unit unit; ///< Of a command, once it has a value.
    Seconds warmUp{}; ///< What a command's first execution took, once it has.
};

struct Progress {
    QStringList runIds;
    QList<RowProgress> rows;
    std::optional<RowKey> current;
    QList<Notice> warnings;
    Seconds elapsed{};
    Seconds remaining{};
    bool isWithinSample = false;

    [[nodiscard]] int percent() const;
};

struct RunOutcome {
    std::optional<Run> run; ///< Absent when it ended before its first sample. Of a toggle, the "off" side.
    std::optional<Run> switchedOn; ///< A toggle's other side.
    bool wasCancelled = false;
    std::optional<Notice> error; ///< Why it could not start or be saved.
    bool isStoreAtFault = false; ///< Another folder would help.

    QStringList comparisonIds; ///< What it was started to be compared as, the baseline first.

    /// Those of the two that it has.
    [[nodiscard]] QList<Run> runs() const;
    /// Saves what was measured into that store.
    Status saveInto(const RunStore &store) const;
};

/// Carries out a plan on the calling thread, saving after every sample.
class Runner
{
public:
    using Listener = std::function<void(const Progress &)>;
    /// Whether more samples would add nothing to that run. It is asked only where the preset allows an early end.
    using IsEnough = std::function<bool(const Run &)>;

    Runner(Executor &executor, RunStore store, const std::atomic<bool> &cancelled, Listener listener,
           IsEnough isEnough = {});

    /// `startWarnings` are saved with the run. Without a `way`, the plan tells it.
    [[nodiscard]] RunOutcome run(const RunPlan &plan, const QList<Notice> &startWarnings = {},
                                 std::unique_ptr<Way> way = {});

    /// Takes the samples that an interrupted run lacks. `plan` is the one that it was saved with.
    [[nodiscard]] RunOutcome resume(const QString &id, const RunPlan &plan, const QList<Notice> &startWarnings = {});

private:
    /// A command's first execution, which finds the caches cold, and shows how it is to be scored.
    struct WarmUp {
        Seconds time{};
        bool printsFigures = false;
    };

    using RunMaker = std::function<Result<QList<Run>>(const QList<Setting> &)>;

    RunOutcome carryOut(const RunPlan &plan, const QList<Notice> &startWarnings, const RunMaker &makeRuns);
    /// One for each side.
    Result<QList<Setting>> proveSides(const RunPlan &plan);
    /// Fills m_recording.
    Result<Schedule> begin(const RunPlan &plan, const QList<Notice> &startWarnings, const RunMaker &makeRuns);
    /// A sample that is cancelled is no error.
    Status takeStep(Schedule &schedule);
    /// One for each run. The first that fails ends the step, and stands for all.
    Result<QList<Measurement>> measure(const Step &step, const Schedule &schedule);
    /// Saves a sample or a failure, and moves on.
    Status record(const Step &step, const Result<QList<Measurement>> &samples, Schedule &schedule, Seconds took);
    /// Keeps a part. Returns the whole samples once it was the last, and else none.
    QList<Measurement> gather(const Step &step, const QList<Measurement> &parts);
    void warnOnce(const Notice &warning);
    void reportIfDue(const Schedule &schedule, std::optional<Seconds> intoStep = {});
    void report(const Schedule &schedule, std::optional<Seconds> intoStep = {});

    Executor &m_executor;
    RunStore m_store;
    const std::atomic<bool> &m_cancelled;
    Listener m_listener;
    IsEnough m_isEnough;
    std::unique_ptr<Way> m_way;
    std::optional<Notice> m_faultOfWay;
    std::optional<Recording> m_recording;
    QDateTime m_startDate; ///< The wall clock at m_start. It is not read again, since it may jump.
    QMap<RowKey, std::array<QList<Measurement>, 2>> m_parts; ///< Of the samples under way, for each run.
    QMap<QString, WarmUp> m_warmUps; ///< By command.
    Seconds m_start{};
    Seconds m_lastStepEnd{};
    Seconds m_lastReport{};
    bool m_isKeptAwake = true;
};

}
