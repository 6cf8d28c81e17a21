// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/system/systemroot.h"
#include "engine/workflow/runcontroller.h"
#include "importer.h"

#include <QMainWindow>

namespace mitibench {

class ComparePage;
class HistoryPage;
class MachinePages;
class MachineSelector;
class MenuBar;
class MessageBar;
class Sidebar;

class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(std::unique_ptr<Executor> executor, const RunStore &store, const SystemRoot &root = SystemRoot());
    ~MainWindow() override;

    void importFiles(const QStringList &paths) { m_importer.importFiles(paths); }
    void showWarning(const Notice &warning);
    /// Closes without a question, once a run under way has been cancelled.
    void stopAndClose();
    [[nodiscard]] bool isMeasuring() const { return m_controller.isRunning(); }
    /// The last run, if the store failed and it was not saved elsewhere.
    [[nodiscard]] std::optional<RunOutcome> unsavedOutcome() const;

protected:
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    enum class Quitting { No, UnlessUnsaved, Regardless };

    void quit(Quitting how);
    void createMenus();
    void connectPages();
    void connectController();
    void retranslate();
    void switchTo(const std::shared_ptr<Machine> &machine, const MachineView &view);
    void showMachine(const MachineView &view);
    void describePages();
    void measureNow();
    void showComparison(const QStringList &ids);
    void showCopied();
    void showError(const Notice &error);
    void showStatus(const QString &text);
    void announceEnd(const RunOutcome &outcome);

    Workflow m_workflow;
    RunLibrary m_library;
    RunController m_controller;
    Importer m_importer;

    SystemRoot m_root;
    bool m_isSandboxed = false;
    Quitting m_quitting = Quitting::No;

    MenuBar *m_menus;
    MessageBar *m_messages;
    QTabWidget *m_pages;
    Sidebar *m_sidebar = nullptr;
    MachineSelector *m_selector = nullptr;
    std::unique_ptr<MachinePages> m_machinePages;
    QWidget *m_overviewPlace = new QWidget;
    QWidget *m_measuringPlace = new QWidget;
    QWidget *m_bannerPlace = new QWidget;
    HistoryPage *m_historyPage = nullptr;
    ComparePage *m_comparePage;
};

}
