// SPDX-License-Identifier: GPL-3.0-or-later
#include "mainwindow.h"

#include "engine/system/snapshot.h"
#include "languagemenu.h"
#include "ui/pages/comparepage.h"
#include "ui/pages/historypage.h"
#include "ui/pages/runpage.h"
#include "ui/pages/systempage.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/messagebar.h"

#include <QClipboard>
#include <QCloseEvent>
#include <QGuiApplication>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>
#include <QVBoxLayout>

namespace mitibench {

MainWindow::MainWindow(std::unique_ptr<Executor> executor, const RunStore &store, const SystemRoot &root)
    : m_library(store)
    , m_controller(std::move(executor), store)
    , m_messages(new MessageBar)
    , m_pages(new QTabWidget)
    , m_historyPage(new HistoryPage(m_library))
    , m_comparePage(new ComparePage(m_library))
    , m_languageMenu(new LanguageMenu(this))
{
    m_controller.setParent(this);
    const SystemInfo system = readSystem(root);
    SwitchChecks switches;
    for (const Switch mitigation : {Switch::Ssbd, Switch::Ibpb}) {
        switches.insert(mitigation, checkSwitch(mitigation, m_controller.executor().controlBits(mitigation), system));
    }
    m_systemPage = new SystemPage(system, switches);
    m_runPage = new RunPage(m_controller, m_library, system, switches, root);
    m_pages->setObjectName("pages");
    for (QWidget *page : std::initializer_list<QWidget *>{m_systemPage, m_runPage, m_historyPage, m_comparePage}) {
        m_pages->addTab(page, {});
    }
    setCentralWidget(new QWidget);
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(6, 6, 6, 0);
    layout->addWidget(m_messages);
    layout->addWidget(m_pages, 1);
    statusBar()->setSizeGripEnabled(false);
    setWindowTitle(u"Mitibench"_s);
    setAcceptDrops(true);
    resize(QSize(1240, 860).boundedTo(screen()->availableSize() * 0.95));

    createMenus();
    connectPages();
    connectController();
    retranslate();
    m_library.reload();
}

MainWindow::~MainWindow()
{
    // The pages refer to members, which go before a widget's children do.
    delete takeCentralWidget();
}

void MainWindow::createMenus()
{
    m_fileMenu = menuBar()->addMenu(QString());
    m_import = m_fileMenu->addAction({}, QKeySequence::Open, this, &MainWindow::chooseFilesToImport);
    m_paste = m_fileMenu->addAction({}, QKeySequence::Paste, this,
                                    [this] { importData(QGuiApplication::clipboard()->mimeData()); });
    m_paste->setObjectName("paste");
    m_fileMenu->addSeparator();
    m_quit = m_fileMenu->addAction({}, Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    menuBar()->addMenu(m_languageMenu);
    m_helpMenu = menuBar()->addMenu(QString());
    m_about = m_helpMenu->addAction({}, this, &MainWindow::showAbout);
}

void MainWindow::connectPages()
{
    m_systemPage->setExpectedTime(m_runPage->expectedTime());
    connect(m_runPage, &RunPage::plainRunChanged, m_systemPage, &SystemPage::setExpectedTime);
    connect(m_systemPage, &SystemPage::measureRequested, this, [this] {
        m_pages->setCurrentWidget(m_runPage);
        m_runPage->startPlainRun();
    });
    connect(m_systemPage, &SystemPage::toggleRequested, this, [this](Switch mitigation) {
        m_pages->setCurrentWidget(m_runPage);
        m_runPage->startToggle(mitigation);
    });
    connect(m_runPage, &RunPage::compareRequested, this, [this] {
        m_comparePage->picker().pickLatest();
        m_pages->setCurrentWidget(m_comparePage);
    });
    connect(m_historyPage, &HistoryPage::compareRequested, this, &MainWindow::showComparison);
    connect(m_historyPage, &HistoryPage::importRequested, this, &MainWindow::chooseFilesToImport);
    connect(m_historyPage, &HistoryPage::failed, this,
            [this](const Notice &error) { m_messages->showNotices({error}, {}); });
    connect(m_comparePage, &ComparePage::noticed, m_messages, &MessageBar::showNotices);
    connect(m_comparePage, &ComparePage::exported, this,
            [this](const QString &path) { statusBar()->showMessage(tr("Exported to %1").arg(path), 10000); });
    connect(&m_library, &RunLibrary::noticed, m_messages, &MessageBar::showNotices);
    connect(&m_library, &RunLibrary::imported, this, &MainWindow::showImported);
}

void MainWindow::connectController()
{
    connect(&m_controller, &RunController::started, this,
            [this] { m_inhibitor.inhibit(tr("Mitibench is measuring")); });
    connect(&m_controller, &RunController::progressed, this,
            [this](const Progress &progress) { m_historyPage->setRunsInProgress(progress.runIds); });
    connect(&m_controller, &RunController::finished, this, [this](const RunOutcome &outcome) {
        m_inhibitor.release();
        m_historyPage->setRunsInProgress({});
        if (outcome.switchedOn && !outcome.wasCancelled && !outcome.error && !outcome.run->hasFailure()) {
            // Once the library has them.
            connect(
                &m_library, &RunLibrary::changed, this,
                [this, ids = QStringList{outcome.run->id, outcome.switchedOn->id}] { showComparison(ids); },
                Qt::SingleShotConnection);
        }
        if (m_quitsAfterRun) {
            close();
        }
    });
}

void MainWindow::retranslate()
{
    const std::array titles{tr("System"), tr("Run"), tr("Saved runs"), tr("Compare")};
    for (int page = 0; page < m_pages->count(); ++page) {
        m_pages->setTabText(page, titles.at(page));
    }
    m_fileMenu->setTitle(tr("&File"));
    m_import->setText(tr("&Import logs or runs…"));
    m_paste->setText(tr("&Paste a log"));
    m_quit->setText(tr("&Quit"));
    m_languageMenu->retranslate();
    m_helpMenu->setTitle(tr("&Help"));
    m_about->setText(tr("&About Mitibench"));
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
    if (!m_controller.isRunning()) {
        return event->accept();
    }
    event->ignore();
    dialogs::ask(this, tr("A run is under way. If you quit, its finished samples are kept."),
                 {{tr("Stop and quit"), [this] {
                       m_quitsAfterRun = true;
                       m_controller.isRunning() ? m_controller.cancel() : static_cast<void>(close());
                   }}});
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
    importData(event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::importFiles(const QStringList &paths)
{
    startImport({.paths = paths});
}

void MainWindow::chooseFilesToImport()
{
    dialogs::chooseFiles(this, tr("Import logs, tables or run files"),
                         [this](const QStringList &paths) { importFiles(paths); });
}

void MainWindow::importData(const QMimeData *content)
{
    QStringList paths;
    for (const QUrl &url : content != nullptr ? content->urls() : QList<QUrl>()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    if (!paths.isEmpty()) {
        return importFiles(paths);
    }
    startImport({.inputs = {{tr("pasted text"), content != nullptr ? content->text().toUtf8() : QByteArray()}}});
}

void MainWindow::startImport(const ImportRequest &request)
{
    statusBar()->showMessage(tr("Importing…"));
    m_library.import(request);
}

void MainWindow::showImported(const QStringList &ids, const QList<Input> &ambiguousTables)
{
    statusBar()->showMessage(tr("Imported %n run(s).", nullptr, static_cast<int>(ids.size())), 10000);
    for (const Input &table : ambiguousTables) {
        const auto reading = [this, table](TableValues values) {
            return [this, table, values] { startImport({.inputs = {table}, .options = {values}}); };
        };
        dialogs::ask(
            this,
            tr("%1 does not say what its numbers are. Are they results, such as lps and KBps, or index values?")
                .arg(table.name),
            {{tr("Results"), reading(TableValues::Results)}, {tr("Index values"), reading(TableValues::Indices)}});
    }
    if (ids.isEmpty()) {
        return;
    }
    QStringList together = ids;
    if (const QString earlier = std::exchange(m_loneImport, {});
        ids.size() == 1 && !earlier.isEmpty() && earlier != ids.first()) {
        together.prepend(earlier);
    }
    m_historyPage->select(ids);
    if (together.size() == 1) {
        m_loneImport = ids.first();
        return m_pages->setCurrentWidget(m_historyPage);
    }
    // A file manager hands over "after" before "before". Their dates know better.
    showComparison(m_library.inOrderOfDate(together));
}

void MainWindow::showComparison(const QStringList &ids)
{
    m_comparePage->picker().pick(ids);
    m_pages->setCurrentWidget(m_comparePage);
}

void MainWindow::showAbout()
{
    dialogs::tell(this,
                  tr("Mitibench %1\n\nWhat did this kernel, microcode or BIOS update cost me?\n\nFree software under "
                     "the GNU General Public License, version 3 or later. It uses Qt, OpenBLAS and Boost.Math.")
                      .arg(QLatin1StringView(MITIBENCH_VERSION)));
}

}
