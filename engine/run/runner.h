// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/storage/runstore.h"
#include "executor.h"

#include <atomic>

namespace mitibench {

struct RowProgress {
    RowKey key;
    int taken = 0;
    int planned = 0;
    std::optional<double> value;
    std::optional<double> valueSwitchedOn; ///< In a toggle, where `value` is that with the mitigation off.
    std::optional<Notice> failure;
};

struct Progress {
    QStringList runIds;
    QList<RowProgress> rows;
    std::optional<RowKey> current;
    QList<Notice> warnings;
    Seconds elapsed{};
    Seconds remaining{};

    [[nodiscard]] int percent() const;
};

struct RunOutcome {
    std::optional<Run> run; ///< Absent when it ended before its first sample. Of a toggle, the "off" side.
    std::optional<Run> switchedOn; ///< A toggle's other side.
    bool wasCancelled = false;
    std::optional<Notice> error; ///< Why it could not start or be saved.
    bool isStoreAtFault = false; ///< Another folder would help.

    /// Saves what was measured into that store.
    Status saveInto(const RunStore &store) const;
};

/// Carries out a plan on the calling thread, saving after every sample.
class Runner
{
public:
    using Listener = std::function<void(const Progress &)>;

    Runner(Executor &executor, RunStore store, const std::atomic<bool> &cancelled, Listener listener);

    /// `startWarnings` are saved with the run.
    [[nodiscard]] RunOutcome run(const RunPlan &plan, const QList<Notice> &startWarnings = {});

private:
    void begin(const RunPlan &plan, const Setting &setting);
    /// False when the sample was cancelled.
    bool takeStep(Schedule &schedule);
    /// One for each run. The first that fails ends the step, and stands for all.
    Result<QList<Measurement>> measure(const Step &step, const Schedule &schedule);
    void warn(const Notice &warning);
    [[nodiscard]] Status save(bool isComplete);
    void report(const Schedule &schedule, Seconds intoStep = {});
    [[nodiscard]] QString defaultLabel(const RunPlan &plan, const Run &run) const;

    Executor &m_executor;
    RunStore m_store;
    const std::atomic<bool> &m_cancelled;
    Listener m_listener;
    QList<Run> m_runs; ///< One, or for a toggle "off" and "on".
    QHash<QString, RunEncoder> m_encoders; ///< By id.
    QSet<QString> m_warmedUp;
    Seconds m_start{};
    Seconds m_lastStepEnd{};
};

}
