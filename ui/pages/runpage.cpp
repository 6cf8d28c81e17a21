// SPDX-License-Identifier: GPL-3.0-or-later
#include "runpage.h"

#include "engine/system/capacity.h"

namespace mitibench {

RunPage::RunPage(RunController &controller, RunLibrary &library, const SystemInfo &system, const SwitchChecks &switches,
                 const SystemRoot &root)
    : m_controller(controller)
    , m_setup(new RunSetup(readCapacity(system, root), system, switches))
    , m_gate(new StartGate(root))
    , m_monitor(new RunMonitor)
{
    addWidget(m_setup);
    addWidget(m_gate);
    addWidget(m_monitor);
    const auto showSetup = [this] { setCurrentWidget(m_setup); };

    connect(m_setup, &RunSetup::planChanged, this, [this] {
        if (m_setup->plan() && !m_setup->plan()->toggle) {
            Q_EMIT plainRunChanged(expectedTime());
        }
    });
    connect(m_setup, &RunSetup::startRequested, this, [this] { start(m_setup->plan()); });
    connect(m_gate, &StartGate::abandoned, this, showSetup);
    connect(m_gate, &StartGate::opened, this, [this](const QList<Notice> &ignored) {
        m_monitor->begin();
        setCurrentWidget(m_monitor);
        m_controller.start(m_plan, ignored);
    });
    connect(&controller, &RunController::progressed, m_monitor, &RunMonitor::showProgress);
    connect(&controller, &RunController::finished, m_monitor, &RunMonitor::showOutcome);
    connect(&controller, &RunController::finished, &library, &RunLibrary::reload);
    connect(m_monitor, &RunMonitor::cancelRequested, &controller, &RunController::cancel);
    connect(m_monitor, &RunMonitor::againRequested, this, showSetup);
    connect(m_monitor, &RunMonitor::compareRequested, this, &RunPage::compareRequested);
    connect(&library, &RunLibrary::changed, this, [this, &library] {
        m_setup->learnFrom(library.runs());
        m_monitor->setCanCompare(std::ranges::count_if(library.runs(), [](const Run &run) { return !run.pairing; })
                                 > 1);
    });
}

void RunPage::startPlainRun()
{
    m_setup->dropToggle();
    start(m_setup->plan());
}

void RunPage::start(const std::optional<RunPlan> &plan)
{
    if (m_controller.isRunning()) {
        return;
    }
    if (!plan) {
        return setCurrentWidget(m_setup);
    }
    m_plan = *plan;
    setCurrentWidget(m_gate);
    m_gate->check();
}

}
