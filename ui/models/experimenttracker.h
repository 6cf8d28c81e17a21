// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workflow/machine.h"
#include "engine/workflow/worker.h"

#include <QTimer>

namespace mitibench {

/// A machine's experiment, for the window. It is read and changed on another thread, since that may wait for a password
/// or a server.
class ExperimentTracker : public QObject
{
    Q_OBJECT

public:
    explicit ExperimentTracker(std::shared_ptr<const Machine> machine);
    ~ExperimentTracker() override;

    [[nodiscard]] const std::optional<Standing> &standing() const { return m_standing; }
    /// Why it cannot be read. With a standing, that is the last known one of a server that is away.
    [[nodiscard]] const std::optional<Notice> &fault() const { return m_fault; }
    [[nodiscard]] bool isChanging() const { return m_isChanging; }

    void refresh();
    void start(const Experiment &experiment);
    void cancel(AfterCancel after);

Q_SIGNALS:
    void changed();
    void failed(const mitibench::Notice &error);
    /// The store may have more of its runs.
    void measured();

private:
    /// Calls off the look before, whose result would be stale.
    void look(const std::function<ExperimentState(const std::atomic<bool> &calledOff)> &job);
    void change(const std::function<Status()> &job);
    void publish(const ExperimentState &state);
    void countDown();

    std::shared_ptr<const Machine> m_machine;
    std::optional<Standing> m_standing;
    std::optional<Notice> m_fault;
    bool m_isChanging = false;
    std::shared_ptr<std::atomic<bool>> m_calledOff = std::make_shared<std::atomic<bool>>();
    QTimer m_retry;
    QTimer m_second;
    Worker m_worker;
};

}
