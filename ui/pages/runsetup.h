// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/plan.h"
#include "ui/widgets/panel.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTreeWidget>

namespace mitibench {

/// The form that a run is planned in.
class RunSetup : public Panel
{
    Q_OBJECT

public:
    RunSetup(const Capacity &capacity, bool isVirtual);

    /// Absent while the form has a mistake, which it then shows.
    [[nodiscard]] const std::optional<RunPlan> &plan() const { return m_plan; }
    [[nodiscard]] Seconds expectedTime() const;
    /// Offers the labels in use, and the preset of the latest run, so that "after" is measured like "before".
    void learnFrom(const QList<Run> &runs);

Q_SIGNALS:
    void planChanged();
    void startRequested();

protected:
    void retranslate() override;

private:
    /// Returns the mistake, if there is one.
    QString readForm(RunPlan &plan) const;
    void updatePlan();

    Capacity m_capacity;
    bool m_isVirtual;
    bool m_hasLearned = false;
    std::optional<RunPlan> m_plan;
    std::array<QLabel *, 4> m_fieldNames{new QLabel, new QLabel, new QLabel, new QLabel};
    QComboBox *m_preset = new QComboBox;
    QLineEdit *m_copies = new QLineEdit;
    QLineEdit *m_label = new QLineEdit;
    QLineEdit *m_notes = new QLineEdit;
    QLabel *m_hint = makeLabel({}, Tone::Muted);
    QTreeWidget *m_tests = new QTreeWidget;
    QLabel *m_expected = makeLabel(u"expected"_s);
    QLabel *m_mistake = makeLabel(u"mistake"_s, Tone::Bad);
    QPushButton *m_toggleTests;
    QPushButton *m_start;
};

}
