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
    RunPage(RunController &controller, RunLibrary &library, const SystemInfo &system, const SystemRoot &root);

    /// Starts what the form holds, unless a run is under way or the form has a mistake.
    void start();
    [[nodiscard]] Seconds expectedTime() const { return m_setup->expectedTime(); }

Q_SIGNALS:
    void planChanged();
    void compareRequested();

private:
    RunController &m_controller;
    RunSetup *m_setup;
    StartGate *m_gate;
    RunMonitor *m_monitor;
};

}
