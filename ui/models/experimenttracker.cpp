// SPDX-License-Identifier: GPL-3.0-or-later
#include "experimenttracker.h"

namespace mitibench {

ExperimentTracker::ExperimentTracker(const Experiments &experiments)
    : m_experiments(experiments)
{
    m_nextLook.setSingleShot(true);
    connect(&m_nextLook, &QTimer::timeout, this, &ExperimentTracker::refresh);
}

void ExperimentTracker::refresh()
{
    m_worker.start([this] { m_worker.reply([this, found = m_experiments.review()] { publish(found); }); });
}

void ExperimentTracker::readBootSetup(const std::function<void(const BootSetup &)> &use)
{
    m_worker.start([this, use] { m_worker.reply([use, setup = m_experiments.bootSetup()] { use(setup); }); });
}

void ExperimentTracker::start(const Experiment &experiment)
{
    change([this, experiment] { return m_experiments.start(experiment, Prompt::Desktop); });
}

void ExperimentTracker::cancel()
{
    change([this] { return m_experiments.cancel(Prompt::Desktop); });
}

void ExperimentTracker::change(const std::function<Status()> &job)
{
    m_isChanging = true;
    Q_EMIT changed();
    m_worker.start([this, job] {
        const Status status = job();
        m_worker.reply([this, status, found = m_experiments.review()] {
            m_isChanging = false;
            publish(found);
            if (!status) {
                Q_EMIT failed(status.error());
            }
        });
    });
}

void ExperimentTracker::publish(const Result<std::optional<Standing>> &found)
{
    const qsizetype runsBefore = m_standing ? m_standing->experiment.measured.size() : mostBoots;
    m_standing = found ? *found : std::nullopt;
    m_fault = found ? std::nullopt : std::optional(found.error());
    if (m_standing && m_standing->mayReboot) {
        // Seldom while it is measured, which a look could disturb, but well within a countdown.
        const Seconds seldom = std::clamp(m_standing->experiment.pause / 6, Seconds(1), Seconds(5));
        m_nextLook.start(std::chrono::duration_cast<std::chrono::milliseconds>(
            m_standing->phase == Phase::Measuring ? seldom : Seconds(1)));
    }
    Q_EMIT changed();
    if (m_standing && m_standing->experiment.measured.size() > runsBefore) {
        Q_EMIT measured();
    }
}

}
