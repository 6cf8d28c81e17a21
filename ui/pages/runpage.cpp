// SPDX-License-Identifier: GPL-3.0-or-later
#include "runpage.h"

#include "engine/system/capacity.h"

namespace mitibench {

RunPage::RunPage(RunController &controller, RunLibrary &library, const SystemInfo &system, const SystemRoot &root)
    : m_controller(controller)
    , m_setup(new RunSetup(readCapacity(system, root), system.isVirtual()))
    , m_gate(new StartGate(root))
    , m_monitor(new RunMonitor)
{
    addWidget(m_setup);
    addWidget(m_gate);
    addWidget(m_monitor);
    const auto showSetup = [this] { setCurrentWidget(m_setup); };

    connect(m_setup, &RunSetup::planChanged, this, &RunPage::planChanged);
    connect(m_setup, &RunSetup::startRequested, this, &RunPage::start);
    connect(m_gate, &StartGate::abandoned, this, showSetup);
    connect(m_gate, &StartGate::opened, this, [this](const QList<Notice> &ignored) {
        m_monitor->begin();
        setCurrentWidget(m_monitor);
        m_controller.start(m_setup->plan().value_or(RunPlan()), ignored);
    });
    connect(&controller, &RunController::progressed, m_monitor, &RunMonitor::showProgress);
    connect(&controller, &RunController::finished, m_monitor, &RunMonitor::showOutcome);
    connect(&controller, &RunController::finished, &library, &RunLibrary::reload);
    connect(m_monitor, &RunMonitor::cancelRequested, &controller, &RunController::cancel);
    connect(m_monitor, &RunMonitor::againRequested, this, showSetup);
    connect(m_monitor, &RunMonitor::compareRequested, this, &RunPage::compareRequested);
    connect(&library, &RunLibrary::changed, this, [this, &library] {
        m_setup->learnFrom(library.runs());
        m_monitor->setCanCompare(library.runs().size() > 1);
    });
}

void RunPage::start()
{
    if (m_controller.isRunning()) {
        return;
    }
    if (!m_setup->plan()) {
        return setCurrentWidget(m_setup);
    }
    setCurrentWidget(m_gate);
    m_gate->check();
}

}
