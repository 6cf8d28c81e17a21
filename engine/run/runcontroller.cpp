// SPDX-License-Identifier: GPL-3.0-or-later
#include "runcontroller.h"

#include <QThread>

namespace mitibench {

RunController::RunController(std::unique_ptr<Executor> executor, RunStore store)
    : m_executor(std::move(executor))
    , m_store(std::move(store))
{
}

RunController::~RunController()
{
    cancel();
    if (m_thread) {
        m_thread->wait();
    }
}

void RunController::start(const RunPlan &plan, const QList<Notice> &startWarnings,
                          const std::optional<RunStore> &elsewhere)
{
    if (isRunning()) {
        return;
    }
    m_cancelled = false;
    m_thread.reset(QThread::create([this, plan, startWarnings, store = elsewhere.value_or(m_store)] {
        Runner runner(*m_executor, store, m_cancelled, [this](const Progress &progress) {
            QMetaObject::invokeMethod(this, [this, progress] { Q_EMIT progressed(progress); });
        });
        QMetaObject::invokeMethod(this, [this, outcome = runner.run(plan, startWarnings)] { finish(outcome); });
    }));
    m_thread->start();
    Q_EMIT started();
}

void RunController::cancel()
{
    m_cancelled = true;
}

void RunController::finish(const RunOutcome &outcome)
{
    m_thread->wait();
    m_thread.reset();
    Q_EMIT finished(outcome);
}

}
