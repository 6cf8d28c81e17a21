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
    std::optional<Notice> failure;
};

struct Progress {
    QString runId;
    QList<RowProgress> rows;
    std::optional<RowKey> current;
    QList<Notice> warnings;
    Seconds elapsed{};
    Seconds remaining{};

    [[nodiscard]] int percent() const;
};

struct RunOutcome {
    std::optional<Run> run; ///< Absent when it ended before its first sample.
    bool wasCancelled = false;
    std::optional<Notice> error; ///< Why it could not start or be saved.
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
    void record(const RowKey &row, const Result<Measurement> &measurement);
    void report(const Schedule &schedule, Seconds intoStep = {});
    TestResult &resultFor(const RowKey &row);

    Executor &m_executor;
    RunStore m_store;
    const std::atomic<bool> &m_cancelled;
    Listener m_listener;
    Run m_run;
    Seconds m_start{};
    Seconds m_lastStepEnd{};
};

}
