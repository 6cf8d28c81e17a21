// SPDX-License-Identifier: GPL-3.0-or-later
#include "runpage.h"

#include "engine/model/secrets.h"
#include "engine/run/repeat.h"
#include "engine/workflow/savedlists.h"
#include "ui/widgets/dialogs.h"

namespace mitibench {

RunPage::RunPage(RunController &controller, RunLibrary &library, const MachineView &view, const SystemRoot &root)
    : m_controller(controller)
    , m_library(library)
    , m_place(controller.workflow().machine()->isRemote() ? CommandDialog::Place::Server
                  : view.system.isInFlatpak()             ? CommandDialog::Place::Flatpak
                                                          : CommandDialog::Place::Here)
    , m_setup(new RunSetup(view.capacity, view.system, view.switchChecks(), m_place))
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
    connect(m_setup, &RunSetup::startRequested, this, &RunPage::startAsPlanned);
    connect(m_setup, &RunSetup::resumeRequested, this, &RunPage::resume);
    connect(m_monitor, &RunMonitor::resumeRequested, this, &RunPage::resume);
    connect(m_gate, &StartGate::abandoned, this, showSetup);
    connect(m_gate, &StartGate::opened, this, &RunPage::launch);
    connect(&controller, &RunController::progressed, m_monitor, &RunMonitor::showProgress);
    connect(&controller, &RunController::finished, this, &RunPage::finish);
    connect(m_monitor, &RunMonitor::cancelRequested, &controller, &RunController::cancel);
    connect(m_monitor, &RunMonitor::againRequested, this, showSetup);
    connect(m_monitor, &RunMonitor::compareRequested, this, [this] { Q_EMIT compareRequested(measuredMachine()); });
    connect(m_monitor, &RunMonitor::elsewhereRequested, this, [this] {
        dialogs::chooseFolder(this, tr("A folder to save the run in"),
                              [this](const QString &folder) { saveElsewhere(folder); });
    });
    connect(&library, &RunLibrary::changed, this, [this] {
        const QList<RunSummary> &runs = m_library.runs();
        m_setup->learnFrom(runs, m_library.store());
        const auto isComparable = [machine = measuredMachine()](const RunSummary &run) {
            return run.kind != RunKind::Toggle && run.mayBeOf(machine);
        };
        m_monitor->setCanCompare(std::ranges::count_if(runs, isComparable) > 1);
        if (!m_awaitedIds.isEmpty() && std::ranges::count(runs, m_awaitedIds.last(), &RunSummary::id) > 0) {
            Q_EMIT comparisonReady(std::exchange(m_awaitedIds, {}));
        }
    });
}

QString RunPage::measuredMachine() const
{
    return m_outcome.run ? machineOf(m_outcome.run->system) : QString();
}

void RunPage::startPlainRun()
{
    m_setup->dropToggle();
    startAsPlanned();
}

void RunPage::startAsPlanned()
{
    if (m_setup->plan()) {
        start({*m_setup->plan()});
    } else if (!m_controller.isRunning()) {
        m_setup->showChoices();
        setCurrentWidget(m_setup);
    }
}

void RunPage::repeat(const Run &earlier)
{
    confirmCommands(m_controller.workflow().repeating(earlier, m_library.runs()), commandsIn(earlier));
}

void RunPage::setResolution(const std::optional<Resolution> &resolution)
{
    m_monitor->setResolution(resolution);
}

void RunPage::resume(const QString &id)
{
    const Result<Job> job = m_controller.workflow().resuming({id});
    if (!job) {
        return refuse(job.error());
    }
    QStringList commands;
    for (const UserCommand &command : commandsIn({.plan = job->plan})) {
        commands << withoutSecrets(command).script();
    }
    if (const std::optional<SwitchCommands> &ofSwitch = job->plan.switchCommands) {
        const RunPlan asCommands{.commands = {{.text = ofSwitch->on, .setup = ofSwitch->off}}};
        commands << withoutSecrets(commandsIn({.plan = asCommands}).constFirst()).script();
    }
    if (commands.isEmpty()) {
        return start(*job);
    }
    dialogs::ask(this, tr("Finishing the run executes its commands again:\n%1").arg(commands.join(u'\n')),
                 tr("Finish the run"), [this, job] { start(*job); });
}

void RunPage::confirmCommands(Job job, QList<UserCommand> unconfirmed)
{
    if (unconfirmed.isEmpty()) {
        // An empty plan would stand for the default tests.
        return job.plan.tests.isEmpty() && job.plan.commands.isEmpty() ? setCurrentWidget(m_setup) : start(job);
    }
    // The user has seen what is saved as a workload.
    const Result<QList<UserCommand>> saved = savedWorkloads(m_library.store());
    const auto isNext = [&](const UserCommand &workload) {
        return placedIn(Home::Here, workload) == unconfirmed.first();
    };
    if (saved && std::ranges::any_of(*saved, isNext)) {
        job.plan.commands << unconfirmed.takeFirst();
        return confirmCommands(job, unconfirmed);
    }
    auto *dialog = new CommandDialog(this, unconfirmed.takeFirst(), CommandDialog::Origin::RunFile, m_place);
    connect(dialog, &QDialog::finished, this, [this, dialog, job, unconfirmed](int result) mutable {
        if (result == QDialog::Accepted) {
            job.plan.commands << dialog->command();
        }
        confirmCommands(job, unconfirmed);
    });
    dialog->open();
}

void RunPage::start(const Job &job)
{
    if (m_controller.isRunning()) {
        return;
    }
    if (hasUnsavedSamples()) {
        setCurrentWidget(m_monitor);
        return dialogs::ask(this, tr("The last run is not saved."), tr("Discard it"), [this, job] {
            m_outcome = {};
            start(job);
        });
    }
    m_job = job;
    m_elsewhere.reset();
    if (const Status free = m_controller.workflow().checkNobodyMeasures(); !free) {
        return refuse(free.error());
    }
    awaitIdleMachine();
}

void RunPage::awaitIdleMachine()
{
    // A server looks for itself, and warns.
    if (m_place == CommandDialog::Place::Server) {
        return launch({});
    }
    setCurrentWidget(m_gate);
    m_gate->check();
}

void RunPage::refuse(const Notice &reason)
{
    if (!m_controller.isRunning() && !hasUnsavedSamples()) {
        m_monitor->begin();
        m_monitor->showOutcome({.error = reason});
    }
    setCurrentWidget(m_monitor);
}

void RunPage::launch(const QList<Notice> &startWarnings)
{
    m_monitor->begin();
    setCurrentWidget(m_monitor);
    m_controller.start(m_job, startWarnings, m_elsewhere);
}

void RunPage::finish(const RunOutcome &outcome)
{
    m_outcome = outcome;
    m_monitor->showOutcome(outcome, m_elsewhere ? std::optional(m_elsewhere->folder()) : std::nullopt);
    m_awaitedIds = outcome.comparisonIds;
    m_library.reload();
}

void RunPage::saveElsewhere(const QString &folder)
{
    m_elsewhere.emplace(folder);
    if (!m_outcome.run) {
        return awaitIdleMachine();
    }
    const Status saved = m_outcome.saveInto(*m_elsewhere);
    m_outcome.error = saved ? std::nullopt : std::optional(saved.error());
    m_outcome.isStoreAtFault = !saved;
    finish(m_outcome);
}

}
