// SPDX-License-Identifier: GPL-3.0-or-later
#include "experimenttracker.h"

#include "engine/experiment/notices.h"

namespace mitibench {

ExperimentTracker::ExperimentTracker(std::shared_ptr<const Machine> machine)
    : m_machine(std::move(machine))
{
    m_retry.setSingleShot(true);
    // ufw's rate limit refuses the sixth connection within 30 s.
    m_retry.setInterval(std::chrono::seconds(12));
    m_second.setInterval(std::chrono::seconds(1));
    connect(&m_retry, &QTimer::timeout, this, &ExperimentTracker::refresh);
    connect(&m_second, &QTimer::timeout, this, &ExperimentTracker::countDown);
}

ExperimentTracker::~ExperimentTracker()
{
    *m_calledOff = true;
}

void ExperimentTracker::refresh()
{
    look([this](const std::atomic<bool> &) { return m_machine->experiment(Look::AndRemember); });
}

void ExperimentTracker::look(const std::function<ExperimentState(const std::atomic<bool> &)> &job)
{
    *std::exchange(m_calledOff, std::make_shared<std::atomic<bool>>()) = true;
    m_worker.start([this, job, calledOff = m_calledOff] {
        m_worker.reply([this, calledOff, state = job(*calledOff)] {
            if (!*calledOff) {
                publish(state);
            }
        });
    });
}

void ExperimentTracker::start(const Experiment &experiment)
{
    change([this, experiment] { return m_machine->startExperiment(experiment, Prompt::Desktop); });
}

void ExperimentTracker::cancel(AfterCancel after)
{
    change([this, after] { return m_machine->cancelExperiment(Prompt::Desktop, after); });
}

void ExperimentTracker::change(const std::function<Status()> &job)
{
    *m_calledOff = true;
    m_retry.stop();
    m_isChanging = true;
    Q_EMIT changed();
    m_worker.start([this, job] {
        m_worker.reply([this, status = job()] {
            refresh();
            if (!status) {
                Q_EMIT failed(status.error());
            }
        });
    });
}

void ExperimentTracker::publish(const ExperimentState &state)
{
    const qsizetype runsBefore = m_standing ? m_standing->experiment.measured.size() : 0;
    const bool isDamaged = !state && state.error().is(notices::damagedExperiment);
    const bool isAway = !state && !isDamaged && m_standing && m_standing->mayReboot;
    m_isChanging = false;
    m_fault = isDamaged || isAway ? std::optional(state.error()) : std::nullopt;
    if (isAway) {
        m_standing->untilReboot.reset();
        m_retry.start();
    } else if (state || isDamaged) {
        m_standing = state ? *state : std::nullopt;
    } else {
        Q_EMIT failed(state.error());
    }
    if (state && m_standing && m_standing->mayReboot) {
        look([this, known = *m_standing](const std::atomic<bool> &calledOff) {
            return m_machine->awaitExperiment(known, calledOff);
        });
    }
    m_standing && m_standing->untilReboot ? m_second.start() : m_second.stop();
    if (m_standing && m_standing->experiment.measured.size() > runsBefore) {
        Q_EMIT measured();
    }
    Q_EMIT changed();
}

void ExperimentTracker::countDown()
{
    std::optional<Seconds> &left = m_standing.value().untilReboot;
    left = left > Seconds(1) ? std::optional(*left - Seconds(1)) : std::nullopt;
    if (!left) {
        m_second.stop();
    }
    Q_EMIT changed();
}

}
