// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/analysis/comparison.h"
#include "engine/workflow/workflow.h"
#include "sidesbar.h"
#include "ui/models/runlibrary.h"
#include "ui/widgets/foldbutton.h"
#include "ui/widgets/panel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>

namespace mitibench {

/// Which runs to compare, and which of their configurations is the baseline. It reads them only while it is shown.
class RunPicker : public Panel
{
    Q_OBJECT

public:
    /// `trailing` ends its first line.
    RunPicker(const Workflow &workflow, RunLibrary &library, QWidget *trailing);

    /// The first is the baseline.
    void pick(const QStringList &ids);
    /// Picks what Workflow::latestTwo does for that machine. Until the user picks, this follows the library.
    void followMachine(const QString &machine);

    /// The baseline first.
    [[nodiscard]] QList<Configuration> configurations() const;
    [[nodiscard]] Layout layoutOfSides() const;
    [[nodiscard]] qsizetype runCount() const { return m_library.runs().size(); }

Q_SIGNALS:
    void changed();

protected:
    void retranslate() override;
    void showEvent(QShowEvent *event) override;

private:
    void rebuild();

    /// Through a cache, which lasts until the library changes.
    QList<Run> load(const QStringList &ids);
    void fillList();
    void regroup();
    void toggle(const QListWidgetItem *item);

    const Workflow &m_workflow;
    RunLibrary &m_library;
    QStringList m_picked;
    QString m_baselineId;
    std::optional<QString> m_machine;
    bool m_followsLatest = true;
    bool m_isStale = true;
    QHash<QString, QList<Run>> m_loaded;
    QList<Configuration> m_configurations;
    SidesBar *m_sides = new SidesBar;
    QWidget *m_choices = new QWidget;
    FoldButton *m_choose = new FoldButton(u"chooseRuns"_s, m_choices);
    QLabel *m_listTitle = new QLabel;
    QLabel *m_baselineTitle = new QLabel;
    QListWidget *m_list = new QListWidget;
    QComboBox *m_baseline = new QComboBox;
    QCheckBox *m_twoByTwo = new QCheckBox;
};

}
