// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "answercard.h"
#include "chartpane.h"
#include "engine/workflow/workflow.h"
#include "outlineview.h"
#include "runpicker.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/tablestack.h"

#include <QTabWidget>

namespace mitibench {

/// It compares only while it is shown, so that it takes no time from a run.
class ComparePage : public Panel
{
    Q_OBJECT

public:
    ComparePage(const Workflow &workflow, RunLibrary &library);

    [[nodiscard]] RunPicker &picker() const { return *m_picker; }
    /// The machine that the window shows, as it is now.
    void setRunning(const SystemInfo &system) { m_running = system; }
    /// For the menu.
    [[nodiscard]] QList<QAction *> exportActions() const
    {
        return {m_savePng, m_exportChart, m_exportArticle, m_exportTables, m_copy};
    }
    /// For the sidebar.
    [[nodiscard]] QString remark() const;

Q_SIGNALS:
    void copied();
    void compared();
    void saved(const QString &message);
    void failed(const mitibench::Notice &error);
    void measureRequested();
    void importRequested();

protected:
    void retranslate() override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void refresh();
    void fillCurrentView();
    void setExportable(bool isExportable);
    void copyMarkdown();
    void savePng();
    void exportChart();
    void exportTables();
    void exportArticle();

    const RunLibrary &m_library;
    std::optional<SystemInfo> m_running;
    std::optional<Comparison> m_comparison;
    Document m_costs;
    QSet<QWidget *> m_filledViews;

    QPushButton *m_export = new QPushButton;
    RunPicker *m_picker;
    AnswerCard *m_answer = new AnswerCard;

    QWidget *m_firstSteps = new QWidget;
    QTabWidget *m_views = new QTabWidget;
    OutlineView *m_outline = new OutlineView;
    ChartPane *m_chart = new ChartPane;
    TableStack *m_tables = new TableStack(u"tables"_s);
    TableStack *m_changes = new TableStack(u"changes"_s);
    TableStack *m_meaning = new TableStack(u"costs"_s);
    TableStack *m_method = new TableStack(u"method"_s);
    QAction *m_exportChart = makeAction(u"exportChart"_s, Qt::CTRL | Qt::Key_E, this, [this] { exportChart(); });
    QAction *m_exportTables = makeAction(u"exportTables"_s, Qt::CTRL | Qt::Key_T, this, [this] { exportTables(); });
    QAction *m_exportArticle =
        makeAction(u"exportArticle"_s, Qt::CTRL | Qt::SHIFT | Qt::Key_E, this, [this] { exportArticle(); });
    QAction *m_savePng = makeAction(u"quickPng"_s, QKeySequence::Save, this, [this] { savePng(); });
    QAction *m_copy = makeAction(u"copyMarkdown"_s, {}, this, [this] { copyMarkdown(); });
    QPushButton *m_measure = makeButton(u"measureFirst"_s, this, [this] { Q_EMIT measureRequested(); });
    QPushButton *m_import = makeButton(u"importFirst"_s, this, [this] { Q_EMIT importRequested(); });
};

}
