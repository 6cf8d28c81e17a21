// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "runner.h"
#include "worker.h"

#include <QObject>

#include <memory>

namespace mitibench {

/// Runs a Runner on a worker thread, and signals on the thread that owns the controller.
class RunController : public QObject
{
    Q_OBJECT

public:
    RunController(std::unique_ptr<Executor> executor, RunStore store);
    /// Cancels and waits.
    ~RunController() override;

    /// `elsewhere` stands in for a store that cannot be written.
    void start(const RunPlan &plan, const QList<Notice> &startWarnings, const std::optional<RunStore> &elsewhere = {});
    void cancel();
    [[nodiscard]] const Executor &executor() const { return *m_executor; }
    [[nodiscard]] bool isRunning() const { return m_isRunning; }

Q_SIGNALS:
    void started();
    void progressed(const mitibench::Progress &progress);
    void finished(const mitibench::RunOutcome &outcome);

private:
    void finish(const RunOutcome &outcome);

    std::unique_ptr<Executor> m_executor;
    RunStore m_store;
    std::atomic<bool> m_cancelled = false;
    bool m_isRunning = false;
    Worker m_worker;
};

}
