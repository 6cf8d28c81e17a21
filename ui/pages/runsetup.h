// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/runsummary.h"
#include "engine/storage/runstore.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/foldbutton.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/tableview.h"
#include "workloadbar.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>

namespace mitibench {

/// The form that a run is planned in.
class RunSetup : public Panel
{
    Q_OBJECT

public:
    RunSetup(const Capacity &capacity, SystemInfo system, SwitchChecks switches, CommandDialog::Place place);

    /// Absent while the form has a mistake, which it then shows.
    [[nodiscard]] const std::optional<RunPlan> &plan() const { return m_plan; }
    [[nodiscard]] Seconds expectedTime() const;
    /// Offers the labels and commands in use, and the preset of the latest run, so that "after" is measured like
    /// "before".
    void learnFrom(const QList<RunSummary> &runs, const RunStore &store);
    void showChoices() { m_showChoices->setChecked(true); }
    /// Goes back from a toggle to a plain run.
    void dropToggle() { m_toggle->setCurrentIndex(0); }

Q_SIGNALS:
    void planChanged();
    void startRequested();
    void resumeRequested(const QString &id);

protected:
    void retranslate() override;

private:
    [[nodiscard]] std::optional<Switch> chosenToggle() const;
    /// Returns the mistake, if there is one.
    QString readForm(RunPlan &plan) const;
    void updatePlan();

    void followToggle();
    void offerToResume();

    Capacity m_capacity;
    SystemInfo m_system;
    SwitchChecks m_switches;
    std::optional<RunSummary> m_interrupted; ///< The latest run, if it can be finished.
    bool m_hasLearned = false;

    std::optional<QStringList> m_testsBeforeToggle;
    std::optional<RunPlan> m_plan;
    std::array<QLabel *, 5> m_fieldNames{new QLabel, new QLabel, new QLabel, new QLabel, new QLabel};
    QComboBox *m_toggle = new QComboBox;
    QComboBox *m_preset = new QComboBox;
    QLineEdit *m_copies = new QLineEdit;
    QLineEdit *m_label = new QLineEdit;
    QLineEdit *m_notes = new QLineEdit;
    QLabel *m_resumeOffer = makeLabel(u"resumeOffer"_s, Tone::Caution);
    QPushButton *m_resume = makeButton(u"resumeLatest"_s, this, [this] { Q_EMIT resumeRequested(m_interrupted->id); });
    QLabel *m_title = makeLabel({}, Tone::Plain, 1.7);
    QLabel *m_planText = makeLabel(u"planText"_s, Tone::Plain, 1.2);
    TableView *m_planTable = new TableView(u"plan"_s);
    QWidget *m_choices = new QWidget;
    FoldButton *m_showChoices = new FoldButton(u"showChoices"_s, m_choices, m_planTable);
    QLabel *m_hint = makeLabel({}, Tone::Muted);
    TestList *m_tests = new TestList;
    QLabel *m_expected = makeLabel(u"expected"_s);
    QLabel *m_mistake = makeLabel(u"mistake"_s, Tone::Bad);
    QPushButton *m_toggleTests;
    WorkloadBar *m_workloads;
    QPushButton *m_start;
};

}
