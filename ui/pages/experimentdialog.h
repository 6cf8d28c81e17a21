// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/documents/ownwork.h"
#include "engine/experiment/experiment.h"
#include "engine/run/executor.h"
#include "engine/workflow/worker.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/tableview.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QSpinBox>

namespace mitibench {

/// Sets up an experiment, and shows its boots, its time and its risks before anything changes.
class ExperimentDialog : public QDialog
{
    Q_OBJECT

public:
    ExperimentDialog(QWidget *parent, const Question &question, SystemInfo system, BootSetup setup, Capacity capacity,
                     QList<UserCommand> workloads = {}, KnownTimes times = {});

    ~ExperimentDialog() override { m_isClosed = true; }

    using GuestProbe = std::function<Result<SystemInfo>(const KeepGoing &)>;
    /// Runs that on another thread, and offers guests first if it boots one.
    void tryGuests(const GuestProbe &probe);
    /// And chooses it.
    void addWorkload(const UserCommand &workload);
    /// Once it has been accepted.
    [[nodiscard]] const Experiment &experiment() const { return m_experiment.value(); }

Q_SIGNALS:
    void workloadRequested();
    /// These close it.
    void importRequested();
    void baselineRequested();

private:
    /// For an update whose older kernel cannot be booted.
    QWidget *makeAlternatives();
    void fillChoices(const Question &question);
    [[nodiscard]] Result<Experiment> planned() const;
    void offerGuests(const Result<SystemInfo> &guest);
    [[nodiscard]] BootWay chosenWay() const;
    void followWay();
    void showPlan();

    SystemInfo m_system;
    BootSetup m_setup;
    Capacity m_capacity;
    QList<UserCommand> m_workloads;
    KnownTimes m_times;
    std::optional<Experiment> m_experiment;
    std::optional<Notice> m_refusal; ///< Of the question that it was opened for.
    std::optional<Result<SystemInfo>> m_guest; ///< Once one was tried.
    bool m_isWayChosen = false; ///< By the user.
    std::atomic<bool> m_isClosed = false;
    QComboBox *m_mitigation = new QComboBox;
    QComboBox *m_kernel = new QComboBox;
    QComboBox *m_way = new QComboBox;
    QComboBox *m_preset = new QComboBox;
    QComboBox *m_workload = new QComboBox;
    QSpinBox *m_boots = new QSpinBox;
    QLabel *m_question = makeLabel(u"question"_s, Tone::Plain, 1.2);
    QLabel *m_time = makeLabel(u"experimentTime"_s);
    QLabel *m_obstacle = makeLabel(u"obstacle"_s, Tone::Caution);
    TableView *m_table = new TableView(u"plannedBoots"_s);
    QLabel *m_risks = makeLabel(u"risks"_s);
    QCheckBox *m_consent = new QCheckBox;
    QPushButton *m_start = nullptr;
    Worker m_worker;
};

}
