// SPDX-License-Identifier: GPL-3.0-or-later
#include "runcontroller.h"

namespace mitibench {

RunController::RunController(std::unique_ptr<Executor> executor, RunStore store)
    : m_executor(std::move(executor))
    , m_store(std::move(store))
{
}

RunController::~RunController()
{
    cancel();
}

void RunController::start(const RunPlan &plan, const QList<Notice> &startWarnings,
                          const std::optional<RunStore> &elsewhere)
{
    if (std::exchange(m_isRunning, true)) {
        return;
    }
    m_cancelled = false;
    m_worker.start([this, plan, startWarnings, store = elsewhere.value_or(m_store)] {
        Runner runner(*m_executor, store, m_cancelled, [this](const Progress &progress) {
            m_worker.reply([this, progress] { Q_EMIT progressed(progress); });
        });
        m_worker.reply([this, outcome = runner.run(plan, startWarnings)] { finish(outcome); });
    });
    Q_EMIT started();
}

void RunController::cancel()
{
    m_cancelled = true;
}

void RunController::finish(const RunOutcome &outcome)
{
    m_isRunning = false;
    Q_EMIT finished(outcome);
}

}
