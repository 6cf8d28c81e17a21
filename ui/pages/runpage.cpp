// SPDX-License-Identifier: GPL-3.0-or-later
#include "runpage.h"

#include "engine/run/measuringlock.h"
#include "engine/run/repeat.h"
#include "engine/system/capacity.h"
#include "ui/widgets/dialogs.h"

namespace mitibench {

RunPage::RunPage(RunController &controller, RunLibrary &library, const SystemInfo &system, const SwitchChecks &switches,
                 const SystemRoot &root)
    : m_controller(controller)
    , m_library(library)
    , m_capacity(readCapacity(system, root))
    , m_isInFlatpak(system.isInFlatpak())
    , m_setup(new RunSetup(m_capacity, system, switches))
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
    connect(m_gate, &StartGate::opened, this, &RunPage::launch);
    connect(&controller, &RunController::progressed, m_monitor, &RunMonitor::showProgress);
    connect(&controller, &RunController::finished, this, &RunPage::finish);
    connect(m_monitor, &RunMonitor::cancelRequested, &controller, &RunController::cancel);
    connect(m_monitor, &RunMonitor::againRequested, this, showSetup);
    connect(m_monitor, &RunMonitor::compareRequested, this, &RunPage::compareRequested);
    connect(m_monitor, &RunMonitor::elsewhereRequested, this, [this] {
        dialogs::chooseFolder(this, tr("A folder to save the run in"),
                              [this](const QString &folder) { saveElsewhere(folder); });
    });
    connect(&library, &RunLibrary::changed, this, [this] {
        const QList<RunSummary> &runs = m_library.runs();
        m_setup->learnFrom(runs);
        m_monitor->setCanCompare(runs.size() - std::ranges::count(runs, RunKind::Toggle, &RunSummary::kind) > 1);
        if (!m_awaitedIds.isEmpty() && std::ranges::count(runs, m_awaitedIds.last(), &RunSummary::id) > 0) {
            Q_EMIT comparisonReady(std::exchange(m_awaitedIds, {}));
        }
    });
}

void RunPage::startPlainRun()
{
    m_setup->dropToggle();
    start(m_setup->plan());
}

void RunPage::repeat(const Run &earlier, const QString &label)
{
    RunPlan plan = planRepeating(earlier, m_capacity);
    plan.label = label;
    QStringList baselineIds{earlier.id};
    for (const Configuration &pool : poolByLabel(m_library.load(m_library.latestLabelled(earlier.label)))) {
        baselineIds = idsOfRuns(pool.runs).contains(earlier.id) ? idsOfRuns(pool.runs) : baselineIds;
    }
    confirmCommands(plan, commandsIn({earlier}), baselineIds);
}

void RunPage::confirmCommands(RunPlan plan, QList<UserCommand> unconfirmed, const QStringList &baselineIds)
{
    if (unconfirmed.isEmpty()) {
        // An empty plan would stand for the default tests.
        return start(plan.tests.isEmpty() && plan.commands.isEmpty() ? std::nullopt : std::optional(plan), baselineIds);
    }
    auto *dialog = new CommandDialog(this, unconfirmed.takeFirst(), CommandDialog::Origin::RunFile, m_isInFlatpak);
    connect(dialog, &QDialog::finished, this, [this, dialog, plan, unconfirmed, baselineIds](int result) mutable {
        if (result == QDialog::Accepted) {
            plan.commands << dialog->command();
        }
        confirmCommands(plan, unconfirmed, baselineIds);
    });
    dialog->open();
}

void RunPage::start(const std::optional<RunPlan> &plan, const QStringList &baselineIds)
{
    if (m_controller.isRunning()) {
        return;
    }
    if (hasUnsavedSamples()) {
        setCurrentWidget(m_monitor);
        return dialogs::ask(this, tr("The last run is not saved."), {{tr("Discard it"), [this, plan, baselineIds] {
                                                                          m_outcome = {};
                                                                          start(plan, baselineIds);
                                                                      }}});
    }
    if (!plan) {
        return setCurrentWidget(m_setup);
    }
    m_plan = *plan;
    m_baselineIds = baselineIds;
    m_elsewhere.reset();
    // Before the gate, which would only say that the machine is busy.
    if (const Status free = MeasuringLock(m_library.store()).status(); !free) {
        m_monitor->begin();
        m_monitor->showOutcome({.error = free.error()});
        return setCurrentWidget(m_monitor);
    }
    setCurrentWidget(m_gate);
    m_gate->check();
}

void RunPage::launch(const QList<Notice> &startWarnings)
{
    m_monitor->begin();
    setCurrentWidget(m_monitor);
    m_controller.start(m_plan, startWarnings, m_elsewhere);
}

void RunPage::finish(const RunOutcome &outcome)
{
    m_outcome = outcome;
    m_monitor->showOutcome(outcome, m_elsewhere ? std::optional(m_elsewhere->folder()) : std::nullopt);
    if (outcome.run && !outcome.wasCancelled && !outcome.error && !m_elsewhere) {
        if (outcome.switchedOn && !outcome.run->hasFailure()) {
            m_awaitedIds = {outcome.run->id, outcome.switchedOn->id};
        } else if (!m_baselineIds.isEmpty()) {
            m_awaitedIds = m_baselineIds + QStringList{outcome.run->id};
        }
    }
    m_library.reload();
}

void RunPage::saveElsewhere(const QString &folder)
{
    m_elsewhere.emplace(folder);
    if (!m_outcome.run) {
        setCurrentWidget(m_gate);
        return m_gate->check();
    }
    const Status saved = m_outcome.saveInto(*m_elsewhere);
    m_outcome.error = saved ? std::nullopt : std::optional(saved.error());
    m_outcome.isStoreAtFault = !saved;
    finish(m_outcome);
}

}
