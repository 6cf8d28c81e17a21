// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workflow/runcontroller.h"
#include "ui/models/experimenttracker.h"
#include "ui/models/runlibrary.h"

namespace mitibench {

class ExperimentBanner;
class OverviewPage;
class RunPage;

/// The parts of the window that are about the chosen machine. They are made anew for another.
class MachinePages : public QObject
{
    Q_OBJECT

public:
    /// For the machine of the controller's workflow. `root` is always this one's.
    MachinePages(RunController &controller, RunLibrary &library, const MachineView &view, const SystemRoot &root);
    ~MachinePages() override;

    [[nodiscard]] OverviewPage &overview() const { return *m_overview; }
    [[nodiscard]] RunPage &measuring() const { return *m_measuring; }
    [[nodiscard]] ExperimentBanner &banner() const { return *m_banner; }
    /// An experiment is being started or cancelled, which may wait for a password.
    [[nodiscard]] bool isBusy() const { return m_experiment.isChanging(); }

Q_SIGNALS:
    void changed();
    /// A server has come back in another boot, which these pages do not show.
    void outdated();
    /// The Measure page has been given something to do.
    void measuringWanted();
    void importRequested();
    void compareRequested(const QStringList &ids);
    void failed(const mitibench::Notice &error);

private:
    void connectOverview();
    void connectExperiment();
    void followExperiment();
    /// Reads, in the background, what the saved runs tell of the machine.
    void learnFromRuns();
    void planExperiment(const Question &question);

    RunController &m_controller;
    RunLibrary &m_library;
    MachineView m_view;
    SystemRoot m_root;
    bool m_takesGuests = false; ///< One after the other, until something ends one early.
    ExperimentTracker m_experiment;
    std::unique_ptr<OverviewPage> m_overview;
    std::unique_ptr<RunPage> m_measuring;
    std::unique_ptr<ExperimentBanner> m_banner;
};

}
