// SPDX-License-Identifier: GPL-3.0-or-later
#include "machinepages.h"

#include "engine/experiment/bootways.h"
#include "engine/experiment/notices.h"
#include "engine/workflow/savedlists.h"
#include "ui/pages/experimentbanner.h"
#include "ui/pages/experimentdialog.h"
#include "ui/pages/overviewpage.h"
#include "ui/pages/runpage.h"

#include <QPointer>

namespace mitibench {

MachinePages::MachinePages(RunController &controller, RunLibrary &library, const MachineView &view,
                           const SystemRoot &root)
    : m_controller(controller)
    , m_library(library)
    , m_view(view)
    , m_root(root)
    , m_experiment(controller.workflow().machine())
    , m_overview(std::make_unique<OverviewPage>(
          library, view.system, view.switchChecks(),
          controller.workflow().machine()->isRemote() ? std::nullopt : std::optional(checkBaselineTimer(root))))
    , m_measuring(std::make_unique<RunPage>(controller, library, view, root))
    , m_banner(std::make_unique<ExperimentBanner>(m_experiment, view.system))
{
    connect(&library, &RunLibrary::changed, this, &MachinePages::learnFromRuns);
    connect(m_measuring.get(), &RunPage::comparisonReady, this, &MachinePages::compareRequested);
    connectOverview();
    connectExperiment();
}

MachinePages::~MachinePages() = default;

void MachinePages::connectOverview()
{
    const OverviewPage *page = m_overview.get();
    m_overview->setExpectedTime(m_measuring->expectedTime());
    connect(m_measuring.get(), &RunPage::plainRunChanged, page, &OverviewPage::setExpectedTime);
    connect(page, &OverviewPage::failed, this, &MachinePages::failed);
    connect(page, &OverviewPage::compareRequested, this, &MachinePages::compareRequested);
    connect(page, &OverviewPage::experimentRequested, this, &MachinePages::planExperiment);
    connect(page, &OverviewPage::toggleRequested, this, [this](Switch mitigation) {
        Q_EMIT measuringWanted();
        m_measuring->startToggle(mitigation);
    });
    connect(&page->banner(), &UpdateBanner::repeatRequested, this, [this](const Run &run) {
        Q_EMIT measuringWanted();
        m_measuring->repeat(run);
    });
}

void MachinePages::connectExperiment()
{
    connect(m_banner.get(), &ExperimentBanner::measureRequested, this, [this](const RunPlan &plan) {
        m_takesGuests = true;
        Q_EMIT measuringWanted();
        m_measuring->start({plan});
    });
    connect(m_banner.get(), &ExperimentBanner::compareRequested, this, &MachinePages::compareRequested);
    connect(&m_controller, &RunController::started, this, [this] { m_banner->setMeasuring(true); });
    connect(&m_controller, &RunController::finished, this, [this](const RunOutcome &outcome) {
        m_takesGuests = m_takesGuests && !outcome.error && !outcome.wasCancelled;
        m_banner->setMeasuring(false);
        if (m_experiment.standing()) {
            m_experiment.refresh();
        }
    });
    connect(&m_experiment, &ExperimentTracker::changed, this, &MachinePages::followExperiment);
    connect(&m_experiment, &ExperimentTracker::measured, &m_library, &RunLibrary::reload);
    connect(&m_experiment, &ExperimentTracker::failed, this, &MachinePages::failed);
    m_experiment.refresh();
}

void MachinePages::followExperiment()
{
    const std::optional<Standing> &standing = m_experiment.standing();
    // One next step at a time, and an experiment's boot is no update.
    m_overview->banner().setHidden(standing && !standing->isOver());
    Q_EMIT changed();
    if (standing && standing->bootId != m_view.system.bootId) {
        Q_EMIT outdated();
    } else if (m_takesGuests && !m_experiment.isChanging()) {
        m_takesGuests = standing && standing->experiment.isInGuests() && standing->phase == Phase::Measuring;
        if (m_takesGuests) {
            m_measuring->start({standing->nextPlan()});
        }
    }
}

void MachinePages::learnFromRuns()
{
    const Workflow &workflow = m_controller.workflow();
    const QPointer<MachinePages> self(this);
    m_library.inBackground([&workflow, system = m_view.system] { return workflow.resolutionOf(system); },
                           [self](const std::optional<Resolution> &resolution) {
                               if (self) {
                                   self->m_overview->setResolution(resolution);
                                   self->m_measuring->setResolution(resolution);
                               }
                           });
    m_library.inBackground(
        [&workflow, system = m_view.system, saved = m_library.runs()] {
            return compareIn(workflow.store(), workflow.latestUpdateOf(system, saved));
        },
        [self](const Result<Comparison> &latest) {
            if (self) {
                self->m_overview->setLastUpdate(latest ? std::optional(*latest) : std::nullopt);
            }
        });
}

void MachinePages::planExperiment(const Question &question)
{
    if (m_experiment.standing() && !m_experiment.standing()->isOver()) {
        Q_EMIT failed(notices::experimentUnderWay());
        return;
    }
    const Workflow &workflow = m_controller.workflow();
    const Home home = workflow.machine()->isRemote() ? Home::Elsewhere : Home::Here;
    QList<UserCommand> workloads;
    // The Measure page tells of a list that cannot be read.
    if (const Result<QList<UserCommand>> saved = savedWorkloads(workflow.store())) {
        std::ranges::transform(*saved, std::back_inserter(workloads), std::bind_front(placedIn, home));
    }
    auto *dialog = new ExperimentDialog(m_overview->window(), question, m_view.system, m_view.boots, m_view.capacity,
                                        workloads, latestTimesIn(m_library.runs()));
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_takesGuests = dialog->experiment().isInGuests();
        m_experiment.start(dialog->experiment());
        if (m_takesGuests) {
            Q_EMIT measuringWanted();
        }
    });
    connect(dialog, &ExperimentDialog::importRequested, this, &MachinePages::importRequested);
    connect(dialog, &ExperimentDialog::baselineRequested, m_overview.get(), &OverviewPage::measureRequested);
    connect(dialog, &ExperimentDialog::workloadRequested, this, [this, dialog, home, store = workflow.store()] {
        auto *form = new CommandDialog(dialog, {}, CommandDialog::Origin::Typed, m_measuring->place());
        form->saveThrough([store](const UserCommand &typed) { return saveWorkload(store, typed); });
        connect(form, &QDialog::accepted, dialog, [this, dialog, form, home] {
            dialog->addWorkload(placedIn(home, form->command()));
            m_library.reload();
        });
        form->open();
    });
    // A guest would disturb a run.
    if (!workflow.machine()->isRemote() && workflow.checkNobodyMeasures()) {
        dialog->tryGuests([root = m_root](const KeepGoing &keepGoing) {
            return lookIntoGuest({.way = BootWay::Guest}, root, keepGoing);
        });
    }
    dialog->open();
}

}
