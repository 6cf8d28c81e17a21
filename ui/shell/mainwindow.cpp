// SPDX-License-Identifier: GPL-3.0-or-later
#include "mainwindow.h"

#include "engine/system/notification.h"
#include "engine/wording/quantities.h"
#include "machinepages.h"
#include "machineselector.h"
#include "menubar.h"
#include "sidebar.h"
#include "ui/pages/comparepage.h"
#include "ui/pages/experimentbanner.h"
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
    , m_importer(m_library, this)
    , m_root(root)
    , m_menus(new MenuBar(this))
    , m_messages(new MessageBar)
    , m_pages(new QTabWidget)
    , m_comparePage(new ComparePage(m_workflow, m_library))
{
    m_library.reload();
    m_controller.setParent(this);
    const MachineView view = *m_workflow.machine()->view();
    m_isSandboxed = view.system.isInFlatpak();
    m_historyPage = new HistoryPage(m_library);
    m_selector = new MachineSelector(m_workflow.machine(), store, m_isSandboxed);

    m_pages->setObjectName("pages");
    for (QWidget *place : {m_overviewPlace, m_measuringPlace, m_bannerPlace}) {
        (new QVBoxLayout(place))->setContentsMargins({});
    }
    for (QWidget *page :
         std::initializer_list<QWidget *>{m_overviewPlace, m_measuringPlace, m_historyPage, m_comparePage}) {
        m_pages->addTab(page, {});
    }
    setCentralWidget(new QWidget);
    m_sidebar = new Sidebar(*m_pages);
    auto *selecting = new QHBoxLayout;
    selecting->setContentsMargins(8, 10, 8, 0);
    selecting->addWidget(m_selector);
    auto *side = new QVBoxLayout;
    side->addLayout(selecting);
    side->addWidget(m_sidebar);
    auto *content = new QVBoxLayout;
    content->setContentsMargins(0, 6, 8, 0);
    content->addWidget(m_messages);
    content->addWidget(m_bannerPlace);
    content->addWidget(m_pages, 1);
    auto *layout = new QHBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(side);
    layout->addLayout(content, 1);
    statusBar()->setSizeGripEnabled(false);
    setWindowTitle(u"Mitibench"_s);
    setAcceptDrops(true);
    const bool isRestored = restoreGeometry(QSettings().value(geometryKey).toByteArray());
    // Qt also restores a size that was saved on a larger screen.
    if (const QSize room = screen()->availableSize(); !isRestored || size() != size().boundedTo(room)) {
        resize((isRestored ? size() : QSize(1240, 860)).boundedTo(room * 0.95));
    }

    showMachine(view);
    createMenus();
    connectPages();
    connectController();
    retranslate();
}

MainWindow::~MainWindow()
{
    m_workflow.machine()->hangUp();
    // The pages refer to members, which go before a widget's children do.
    m_machinePages.reset();
    delete takeCentralWidget();
}

void MainWindow::switchTo(const std::shared_ptr<Machine> &machine, const MachineView &view)
{
    m_workflow.machine()->hangUp();
    m_machinePages.reset();
    m_workflow.setMachine(machine);
    showMachine(view);
    m_comparePage->picker().followMachine(machineOf(view.system));
    m_messages->showNotices({}, view.warnings);
    m_library.reload();
}

void MainWindow::showMachine(const MachineView &view)
{
    m_comparePage->setRunning(view.system);
    m_machinePages = std::make_unique<MachinePages>(m_controller, m_library, view, m_root);
    const MachinePages *pages = m_machinePages.get();
    m_overviewPlace->layout()->addWidget(&pages->overview());
    m_measuringPlace->layout()->addWidget(&pages->measuring());
    m_bannerPlace->layout()->addWidget(&pages->banner());
    m_historyPage->setMachine(view.system, m_workflow.machine()->isRemote());
    m_historyPage->runActions().setBootId(view.system.bootId);
    connect(pages, &MachinePages::measuringWanted, this, [this] { m_pages->setCurrentWidget(m_measuringPlace); });
    connect(pages, &MachinePages::compareRequested, this, &MainWindow::showComparison);
    connect(pages, &MachinePages::importRequested, &m_importer, &Importer::chooseFiles);
    connect(pages, &MachinePages::changed, this, &MainWindow::describePages);
    connect(pages, &MachinePages::outdated, m_selector, &MachineSelector::readAnew);
    connect(pages, &MachinePages::failed, this, &MainWindow::showError);
    connect(&pages->overview(), &OverviewPage::measureRequested, this, &MainWindow::measureNow);
    connect(&pages->overview(), &OverviewPage::copied, this, &MainWindow::showCopied);
    connect(&pages->measuring(), &RunPage::compareRequested, this, [this](const QString &machine) {
        m_comparePage->picker().followMachine(machine);
        m_pages->setCurrentWidget(m_comparePage);
    });
}

void MainWindow::describePages()
{
    m_sidebar->setRemark(m_overviewPlace, m_machinePages->overview().remark());
    m_selector->setEnabled(!isMeasuring() && !unsavedOutcome() && !m_machinePages->isBusy());
    m_sidebar->setRemark(m_measuringPlace, isMeasuring() ? tr("Measuring") : tr("Ready"));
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
    connect(m_selector, &MachineSelector::chosen, this, &MainWindow::switchTo);
    connect(m_selector, &MachineSelector::failed, this, &MainWindow::showError);
    connect(&m_library, &RunLibrary::changed, this, &MainWindow::describePages);
    connect(m_comparePage, &ComparePage::compared, this, &MainWindow::describePages);
    connect(m_comparePage, &ComparePage::saved, this, &MainWindow::showStatus);
    connect(m_comparePage, &ComparePage::failed, this, &MainWindow::showError);
    connect(m_historyPage, &HistoryPage::compareRequested, this, &MainWindow::showComparison);
    connect(m_historyPage, &HistoryPage::importRequested, &m_importer, &Importer::chooseFiles);
    connect(&m_historyPage->runActions(), &RunActions::failed, this, &MainWindow::showError);
    connect(&m_historyPage->runActions(), &RunActions::resumeRequested, this, [this](const QString &id) {
        m_pages->setCurrentWidget(m_measuringPlace);
        m_machinePages->measuring().resume(id);
    });
    connect(m_comparePage, &ComparePage::copied, this, &MainWindow::showCopied);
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
    connect(&m_controller, &RunController::started, m_selector, &MachineSelector::stopConnecting);
    connect(&m_controller, &RunController::started, this, &MainWindow::describePages);
    connect(&m_controller, &RunController::progressed, this,
            [this](const Progress &progress) { m_historyPage->setRunsInProgress(progress.runIds); });
    // Queued, so that it comes after the pages, which may have been connected later.
    connect(
        &m_controller, &RunController::finished, this,
        [this](const RunOutcome &outcome) {
            m_historyPage->setRunsInProgress({});
            m_quitting == Quitting::No ? announceEnd(outcome) : static_cast<void>(close());
        },
        Qt::QueuedConnection);
}

void MainWindow::announceEnd(const RunOutcome &outcome)
{
    constexpr std::chrono::seconds longRun{30};
    if (!outcome.run || outcome.wasCancelled
        || outcome.run->started.value_or(QDateTime()).secsTo(outcome.run->finished.value_or(QDateTime()))
            < longRun.count()) {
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
    m_selector->retranslate();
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
        dialogs::ask(this, tr("A run is under way. If you quit, its finished samples are kept."), tr("Stop and quit"),
                     [this] { quit(Quitting::UnlessUnsaved); });
    } else if (m_machinePages->measuring().hasUnsavedSamples() && m_quitting != Quitting::Regardless) {
        event->ignore();
        m_quitting = Quitting::No;
        m_pages->setCurrentWidget(m_measuringPlace);
        dialogs::ask(this, tr("The last run is not saved."), tr("Discard it"), [this] { quit(Quitting::Regardless); });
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
    return m_machinePages->measuring().hasUnsavedSamples() ? std::optional(m_machinePages->measuring().lastOutcome())
                                                           : std::nullopt;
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
    m_pages->setCurrentWidget(m_measuringPlace);
    m_machinePages->measuring().startPlainRun();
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

void MainWindow::showCopied()
{
    showStatus(tr("Copied to the clipboard."));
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
