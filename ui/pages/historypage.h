// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "runactions.h"
#include "runview.h"
#include "storyview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/tableview.h"

#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTabWidget>

namespace mitibench {

/// The story of the machine; and the saved runs, with the details of the selected one.
class HistoryPage : public Panel
{
    Q_OBJECT

public:
    explicit HistoryPage(RunLibrary &library);

    [[nodiscard]] RunActions &runActions() const { return *m_actions; }
    /// Clears the search, which might hide them.
    void select(const QStringList &ids);
    void startSearch();
    /// Its story is told, and a server's runs are searched for.
    void setMachine(const SystemInfo &system, bool isRemote);
    /// A run that is still being written would undo any change to it.
    void setRunsInProgress(const QStringList &ids);

Q_SIGNALS:
    void importRequested();
    void compareRequested(const QStringList &ids);

protected:
    void retranslate() override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void layOut();
    void refresh();
    void offerStory();
    void fillList();
    void selectShown(const QStringList &ids);
    /// The oldest first.
    [[nodiscard]] QList<RunSummary> selectedRuns() const;
    [[nodiscard]] QStringList selectedIds() const;
    void showSelection();

    RunLibrary &m_library;
    QList<QList<RunSummary>> m_shown;
    QStringList m_runsInProgress;
    RunActions *m_actions;
    QLabel *m_title = makeLabel({}, Tone::Plain, 1.7);
    QString m_machine;
    bool m_isTabChosen = false;
    QTabWidget *m_tabs = new QTabWidget;
    StoryView *m_story;
    QWidget *m_runs = new QWidget;
    QTabWidget *m_views = new QTabWidget;
    RunView *m_results = new RunView(u"saved"_s);
    QLabel *m_empty = makeLabel(u"nothingSaved"_s, Tone::Muted);
    QLineEdit *m_search = new QLineEdit;
    TableView *m_list = new TableView(u"runs"_s);
    QPlainTextEdit *m_details = makeTextView(u"details"_s);
    QLabel *m_deleted = makeLabel(u"deleted"_s, Tone::Caution);
    QPushButton *m_undo = makeButton(u"undo"_s, this, [this] { m_library.undoRemoval(); });
    QPushButton *m_import = makeButton(u"import"_s, this, [this] { Q_EMIT importRequested(); });
    QPushButton *m_sort = new QPushButton;
    QMenu *m_sortBy = new QMenu(m_sort); ///< The keyboard cannot reach a table's header.
    QPushButton *m_edit = new QPushButton;
    QPushButton *m_delete;
    QPushButton *m_compare = makeButton(u"compareSelected"_s, this, [this] { Q_EMIT compareRequested(selectedIds()); });
};

}
