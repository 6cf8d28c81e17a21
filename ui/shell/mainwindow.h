// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/run/runcontroller.h"
#include "engine/system/systemroot.h"
#include "sleepinhibitor.h"
#include "ui/models/runlibrary.h"

#include <QMainWindow>

class QMimeData;

namespace mitibench {

class ComparePage;
class HistoryPage;
class LanguageMenu;
class MessageBar;
class RunPage;
class SystemPage;

class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(std::unique_ptr<Executor> executor, const RunStore &store, const SystemRoot &root = SystemRoot());
    ~MainWindow() override;

    void importFiles(const QStringList &paths);

protected:
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void createMenus();
    void connectPages();
    void connectController();
    void retranslate();

    void chooseFilesToImport();
    void importData(const QMimeData *content);
    void startImport(const ImportRequest &request);
    void showImported(const QStringList &ids, const QList<Input> &ambiguousTables);
    void showComparison(const QStringList &ids);
    void showAbout();

    RunLibrary m_library;
    RunController m_controller;
    SleepInhibitor m_inhibitor;
    bool m_quitsAfterRun = false;
    QString m_loneImport; ///< The run of an import that had nothing to be compared with yet.

    MessageBar *m_messages;
    QTabWidget *m_pages;
    SystemPage *m_systemPage = nullptr;
    RunPage *m_runPage = nullptr;
    HistoryPage *m_historyPage;
    ComparePage *m_comparePage;
    QMenu *m_fileMenu = nullptr;
    LanguageMenu *m_languageMenu;
    QMenu *m_helpMenu = nullptr;
    QAction *m_import = nullptr;
    QAction *m_paste = nullptr;
    QAction *m_quit = nullptr;
    QAction *m_about = nullptr;
};

}
