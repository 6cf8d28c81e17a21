// SPDX-License-Identifier: GPL-3.0-or-later
#include "mainwindow.h"

#include "engine/experiment/baseline.h"
#include "engine/system/capacity.h"
#include "engine/system/notification.h"
#include "engine/system/snapshot.h"
#include "engine/wording/quantities.h"
#include "menubar.h"
#include "sidebar.h"
#include "ui/pages/comparepage.h"
#include "ui/pages/experimentbanner.h"
#include "ui/pages/experimentdialog.h"
#include "ui/pages/historypage.h"
#include "ui/pages/overviewpage.h"
#include "ui/pages/runpage.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/messagebar.h"

#include <QApplication>
#include <QCloseEvent>
#include <QHBoxLayout>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QVBoxLayout>

namespace mitibench {
namespace {

constexpr QLatin1StringView geometryKey{"geometry"};

}

MainWindow::MainWindow(std::unique_ptr<Executor> executor, const RunStore &store, const SystemRoot &root)
    : m_workflow(store, std::move(executor), root)
    , m_library(store)
    , m_controller(m_workflow)
    , m_experiment(m_workflow.experiments())
    , m_importer(m_library, this)
    , m_menus(new MenuBar(this))
    , m_messages(new MessageBar)
    , m_pages(new QTabWidget)

    , m_comparePage(new ComparePage(m_workflow, m_library))
{
    m_library.reload();
    m_controller.setParent(this);
    const SystemInfo system = readSystem(root);
    m_isSandboxed = system.isInFlatpak();
    const SwitchChecks switches = m_workflow.switchChecks(system);
    m_historyPage = new HistoryPage(m_library, system);
    m_overviewPage = new OverviewPage(m_library, system, switches, checkBaselineTimer(root));
    m_runPage = new RunPage(m_controller, m_library, system, switches, root);

    connect(&m_library, &RunLibrary::changed, this, [this, system] { learnOfMachine(system); });
    m_pages->setObjectName("pages");
    for (QWidget *page : std::initializer_list<QWidget *>{m_overviewPage, m_runPage, m_historyPage, m_comparePage}) {
        m_pages->addTab(page, {});
    }
    setCentralWidget(new QWidget);
    m_sidebar = new Sidebar(*m_pages);
    auto *content = new QVBoxLayout;
    content->setContentsMargins(0, 6, 8, 0);
    content->addWidget(m_messages);
    content->addWidget(followExperiment(system, readCapacity(system, root)));
    content->addWidget(m_pages, 1);
    auto *layout = new QHBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_sidebar);
    layout->addLayout(content, 1);
    statusBar()->setSizeGripEnabled(false);
    setWindowTitle(u"Mitibench"_s);
    setAcceptDrops(true);
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        resize(QSize(1240, 860).boundedTo(screen()->availableSize() * 0.95));
    }

    createMenus();
    connectPages();
    connectController();
    retranslate();
}

MainWindow::~MainWindow()
{
    // The pages refer to members, which go before a widget's children do.
    delete takeCentralWidget();
}

void MainWindow::learnOfMachine(const SystemInfo &system)
{
    describePages();
    m_library.inBackground([this, system] { return m_workflow.resolutionOf(system); },
                           [this](const std::optional<Resolution> &resolution) {
                               m_overviewPage->setResolution(resolution);
                               m_runPage->setResolution(resolution);
                           });
    m_library.inBackground(
        [this, system, saved = m_library.runs()] { return m_workflow.compare(m_workflow.latestTwoOf(system, saved)); },
        [this](const Result<Comparison> &latest) {
            m_overviewPage->setLastUpdate(latest ? std::optional(*latest) : std::nullopt);
        });
}

QWidget *MainWindow::followExperiment(const SystemInfo &system, const Capacity &capacity)
{
    auto *banner = new ExperimentBanner(m_experiment, system);
    connect(
        m_overviewPage, &OverviewPage::experimentRequested, this, [this, system, capacity](const Question &question) {
            m_experiment.readBootSetup([this, question, system, capacity](const BootSetup &setup) {
                auto *dialog = new ExperimentDialog(this, question, system, setup, capacity);
                connect(dialog, &QDialog::accepted, this, [this, dialog] { m_experiment.start(dialog->experiment()); });
                dialog->open();
            });
        });
    connect(banner, &ExperimentBanner::measureRequested, this, [this](const RunPlan &plan) {
        m_pages->setCurrentWidget(m_runPage);
        m_runPage->start({plan});
    });
    connect(banner, &ExperimentBanner::compareRequested, this, &MainWindow::showComparison);
    connect(&m_controller, &RunController::started, banner, [banner] { banner->setMeasuring(true); });
    connect(&m_controller, &RunController::finished, banner, [this, banner] {
        banner->setMeasuring(false);
        m_experiment.refresh();
    });
    // One next step at a time, and an experiment's boot is no update.
    connect(&m_experiment, &ExperimentTracker::changed, m_overviewPage, [this] {
        m_overviewPage->banner().setHidden(m_experiment.standing() && !m_experiment.standing()->isOver());
    });
    connect(&m_experiment, &ExperimentTracker::measured, &m_library, &RunLibrary::reload);
    connect(&m_experiment, &ExperimentTracker::failed, this, &MainWindow::showError);
    m_experiment.refresh();
    return banner;
}

void MainWindow::describePages()
{
    m_sidebar->setRemark(m_overviewPage, m_overviewPage->remark());
    m_sidebar->setRemark(m_runPage, isMeasuring() ? tr("Measuring") : tr("Ready"));
    m_sidebar->setRemark(m_historyPage, tr("%n run(s)", nullptr, static_cast<int>(m_library.runs().size())));
    m_sidebar->setRemark(m_comparePage, m_comparePage->remark());
}

void MainWindow::createMenus()
{
    setMenuBar(m_menus);
    m_menus->addFileMenu(m_importer, *m_comparePage);
    m_menus->addEditMenu(m_library, m_importer, *m_historyPage);
    m_menus->addViewMenus(*m_pages);
    connect(m_menus, &MenuBar::measureRequested, this, &MainWindow::measureNow);
    connect(m_menus, &MenuBar::languageRefused, this, &MainWindow::showWarning);
    connect(m_menus, &MenuBar::searchRequested, this, [this] {
        m_pages->setCurrentWidget(m_historyPage);
        m_historyPage->startSearch();
    });
}

void MainWindow::connectPages()
{
    const auto showCopied = [this] { showStatus(tr("Copied to the clipboard.")); };
    m_overviewPage->setExpectedTime(m_runPage->expectedTime());
    connect(m_runPage, &RunPage::plainRunChanged, m_overviewPage, &OverviewPage::setExpectedTime);
    connect(m_overviewPage, &OverviewPage::measureRequested, this, &MainWindow::measureNow);
    connect(m_overviewPage, &OverviewPage::failed, this, &MainWindow::showError);
    connect(m_overviewPage, &OverviewPage::copied, this, showCopied);
    connect(m_overviewPage, &OverviewPage::toggleRequested, this, [this](Switch mitigation) {
        m_pages->setCurrentWidget(m_runPage);
        m_runPage->startToggle(mitigation);
    });
    connect(&m_overviewPage->banner(), &UpdateBanner::repeatRequested, this, [this](const Run &run) {
        m_pages->setCurrentWidget(m_runPage);
        m_runPage->repeat(run);
    });
    connect(m_runPage, &RunPage::compareRequested, this, [this] {
        m_comparePage->picker().pickLatest();
        m_pages->setCurrentWidget(m_comparePage);
    });
    connect(m_overviewPage, &OverviewPage::compareRequested, this, &MainWindow::showComparison);
    connect(m_comparePage, &ComparePage::compared, this, &MainWindow::describePages);
    connect(m_comparePage, &ComparePage::saved, this, &MainWindow::showStatus);
    connect(m_comparePage, &ComparePage::failed, this, &MainWindow::showError);
    connect(m_runPage, &RunPage::comparisonReady, this, &MainWindow::showComparison);
    connect(m_historyPage, &HistoryPage::compareRequested, this, &MainWindow::showComparison);
    connect(m_historyPage, &HistoryPage::importRequested, &m_importer, &Importer::chooseFiles);
    connect(&m_historyPage->runActions(), &RunActions::failed, this, &MainWindow::showError);
    connect(&m_historyPage->runActions(), &RunActions::resumeRequested, this, [this](const QString &id) {
        m_pages->setCurrentWidget(m_runPage);
        m_runPage->resume(id);
    });
    connect(m_comparePage, &ComparePage::copied, this, showCopied);
    connect(m_comparePage, &ComparePage::measureRequested, this, &MainWindow::measureNow);
    connect(m_comparePage, &ComparePage::importRequested, &m_importer, &Importer::chooseFiles);
    connect(&m_library, &RunLibrary::noticed, m_messages, &MessageBar::showNotices);
    connect(&m_importer, &Importer::refused, m_messages, &MessageBar::showNotices);
    connect(&m_importer, &Importer::statusChanged, this, &MainWindow::showStatus);
    connect(&m_importer, &Importer::importedTogether, this, &MainWindow::showComparison);
    connect(&m_importer, &Importer::importedAlone, this, [this](const QString &id) {
        m_pages->setCurrentWidget(m_historyPage);
        m_historyPage->select({id});
    });
}

void MainWindow::connectController()
{
    connect(&m_controller, &RunController::started, this, &MainWindow::describePages);
    connect(&m_controller, &RunController::progressed, this,
            [this](const Progress &progress) { m_historyPage->setRunsInProgress(progress.runIds); });
    connect(&m_controller, &RunController::finished, this, [this](const RunOutcome &outcome) {
        m_historyPage->setRunsInProgress({});
        m_quitting == Quitting::No ? announceEnd(outcome) : static_cast<void>(close());
    });
}

void MainWindow::announceEnd(const RunOutcome &outcome)
{
    constexpr std::chrono::seconds longRun{30};
    if (!outcome.run || outcome.wasCancelled
        || outcome.run->started->secsTo(*outcome.run->finished) < longRun.count()) {
        return;
    }
    QApplication::alert(this);
    notifyDesktop(QDBusConnection::sessionBus(), m_isSandboxed, tr("The run has ended"),
                  outcome.error || outcome.run->hasFailure() ? tr("Something failed. The window says what.")
                                                             : tr("You can use the machine again."));
}

void MainWindow::retranslate()
{
    m_menus->retranslate();
    m_sidebar->retranslate();
    describePages();
    statusBar()->clearMessage();
}

void MainWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        retranslate();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (m_controller.isRunning()) {
        event->ignore();
        dialogs::ask(this, tr("A run is under way. If you quit, its finished samples are kept."),
                     {{tr("Stop and quit"), [this] { quit(Quitting::UnlessUnsaved); }}});
    } else if (m_runPage->hasUnsavedSamples() && m_quitting != Quitting::Regardless) {
        event->ignore();
        m_quitting = Quitting::No;
        m_pages->setCurrentWidget(m_runPage);
        dialogs::ask(this, tr("The last run is not saved."),
                     {{tr("Discard it"), [this] { quit(Quitting::Regardless); }}});
    } else {
        QSettings().setValue(geometryKey, saveGeometry());
        event->accept();
    }
}

void MainWindow::stopAndClose()
{
    quit(Quitting::Regardless);
}

std::optional<RunOutcome> MainWindow::unsavedOutcome() const
{
    return m_runPage->hasUnsavedSamples() ? std::optional(m_runPage->lastOutcome()) : std::nullopt;
}

void MainWindow::quit(Quitting how)
{
    m_quitting = how;
    m_controller.isRunning() ? m_controller.cancel() : static_cast<void>(close());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        // Never a move, which would make a file manager delete the log.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent *event)
{
    m_importer.importData(event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::measureNow()
{
    m_pages->setCurrentWidget(m_runPage);
    m_runPage->startPlainRun();
}

void MainWindow::showComparison(const QStringList &ids)
{
    m_comparePage->picker().pick(ids);
    m_pages->setCurrentWidget(m_comparePage);
}

void MainWindow::showStatus(const QString &text)
{
    statusBar()->showMessage(text, 10000);
}

void MainWindow::showError(const Notice &error)
{
    m_messages->showNotices({error}, {});
}

void MainWindow::showWarning(const Notice &warning)
{
    m_messages->showNotices({}, {warning});
}

}
