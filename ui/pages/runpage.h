// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "commanddialog.h"
#include "engine/analysis/resolution.h"
#include "engine/workflow/runcontroller.h"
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
    RunPage(RunController &controller, RunLibrary &library, const MachineView &view, const SystemRoot &root);

    /// Starts what the form holds for the machine as it is, unless a run is under way or the form has a mistake.
    void startPlainRun();
    /// Unless a run is under way.
    void start(const Job &job);
    /// With its default tests.
    void startToggle(Switch mitigation) { start({{.toggle = mitigation}}); }
    /// Measures as that run did, and then compares with it.
    void repeat(const Run &earlier);

    /// Takes the samples that an interrupted run lacks.
    void resume(const QString &id);
    void setResolution(const std::optional<Resolution> &resolution);
    [[nodiscard]] Seconds expectedTime() const { return m_setup->expectedTime(); }
    /// Whether it holds samples that could not be saved.
    [[nodiscard]] bool hasUnsavedSamples() const { return m_outcome.run && m_outcome.isStoreAtFault; }
    [[nodiscard]] const RunOutcome &lastOutcome() const { return m_outcome; }
    [[nodiscard]] CommandDialog::Place place() const { return m_place; }

Q_SIGNALS:
    void plainRunChanged(mitibench::Seconds expectedTime);
    void compareRequested(const QString &machine);
    /// A run that was started to be compared has ended well, and the library has it.
    void comparisonReady(const QStringList &ids);

private:
    [[nodiscard]] QString measuredMachine() const;
    /// Shows the form instead, where it has a mistake.
    void startAsPlanned();
    void awaitIdleMachine();
    void refuse(const Notice &reason);
    /// Asks about each command in turn, then starts.
    void confirmCommands(Job job, QList<UserCommand> unconfirmed);
    void launch(const QList<Notice> &startWarnings);
    void finish(const RunOutcome &outcome);
    void saveElsewhere(const QString &folder);

    RunController &m_controller;
    RunLibrary &m_library;
    CommandDialog::Place m_place;
    // Of the latest start.
    Job m_job;
    std::optional<RunStore> m_elsewhere;
    RunOutcome m_outcome;
    QStringList m_awaitedIds;

    RunSetup *m_setup;
    StartGate *m_gate;
    RunMonitor *m_monitor;
};

}
