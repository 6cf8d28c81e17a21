// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/experiments.h"
#include "engine/workflow/worker.h"

#include <QTimer>

namespace mitibench {

/// A machine's experiment, for the window. It is read and changed on another thread, since that may wait for a
/// password.
class ExperimentTracker : public QObject
{
    Q_OBJECT

public:
    explicit ExperimentTracker(const Experiments &experiments);

    [[nodiscard]] const std::optional<Standing> &standing() const { return m_standing; }
    /// Why it cannot be read. Cancelling mends that.
    [[nodiscard]] const std::optional<Notice> &fault() const { return m_fault; }
    [[nodiscard]] bool isChanging() const { return m_isChanging; }

    void refresh();
    void readBootSetup(const std::function<void(const BootSetup &)> &use);
    void start(const Experiment &experiment);
    void cancel();

Q_SIGNALS:
    void changed();
    void failed(const mitibench::Notice &error);
    /// It has more runs than at the last look.
    void measured();

private:
    void change(const std::function<Status()> &job);
    void publish(const Result<std::optional<Standing>> &found);

    const Experiments &m_experiments;
    std::optional<Standing> m_standing;
    std::optional<Notice> m_fault;
    bool m_isChanging = false;
    QTimer m_nextLook;
    Worker m_worker;
};

}
