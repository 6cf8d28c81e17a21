// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/run/runcontroller.h"
#include "runmonitor.h"
#include "runsetup.h"
#include "startgate.h"
#include "ui/models/runlibrary.h"

#include <QStackedWidget>

namespace mitibench {

/// Leads from the form, through the check for an idle machine, to the live grid.
class RunPage : public QStackedWidget
{
    Q_OBJECT

public:
    RunPage(RunController &controller, RunLibrary &library, const SystemInfo &system, const SwitchChecks &switches,
            const SystemRoot &root);

    /// Starts what the form holds for the machine as it is, unless a run is under way or the form has a mistake.
    void startPlainRun();
    /// With its default tests.
    void startToggle(Switch mitigation) { start(RunPlan{.toggle = mitigation}); }

    [[nodiscard]] Seconds expectedTime() const { return m_setup->expectedTime(); }

Q_SIGNALS:
    void plainRunChanged(mitibench::Seconds expectedTime);
    void compareRequested();

private:
    void start(const std::optional<RunPlan> &plan);

    RunController &m_controller;
    RunPlan m_plan; ///< Of the latest start.
    RunSetup *m_setup;
    StartGate *m_gate;
    RunMonitor *m_monitor;
};

}
