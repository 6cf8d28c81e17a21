// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "sidebox.h"
#include "ui/models/runlibrary.h"
#include "ui/widgets/panel.h"

#include <QCheckBox>
#include <QLabel>
#include <QToolButton>

namespace mitibench {

/// The sides of a comparison, the baseline first. It reads their runs only while it is shown.
class RunPicker : public Panel
{
    Q_OBJECT

public:
    /// `trailing` ends its line.
    RunPicker(const Workflow &workflow, RunLibrary &library, QWidget *trailing);

    /// The first is the baseline.
    void pick(const QStringList &ids);
    /// Picks what Workflow::latestTwo does for that machine. Until the user picks, this follows the library.
    void followMachine(const QString &machine);

    [[nodiscard]] const QList<Configuration> &configurations() const { return m_configurations; }
    [[nodiscard]] Layout layoutOfSides() const;
    [[nodiscard]] qsizetype runCount() const { return m_library.runs().size(); }

Q_SIGNALS:
    void changed();

protected:
    void retranslate() override;
    void showEvent(QShowEvent *event) override;

private:
    void rebuild();
    /// Makes those runs that side. If they are another side now, the two change places.
    void choose(qsizetype side, const QStringList &ids);
    void addSide();
    void pickSides(const QList<Configuration> &sides);
    void showSides();

    const Workflow &m_workflow;
    RunLibrary &m_library;
    QStringList m_picked;
    std::optional<QString> m_machine;
    bool m_followsLatest = true;
    bool m_isStale = true;
    QList<Configuration> m_configurations;
    QList<SideChoice> m_unused; ///< The choices that are on no side.
    std::array<SideBox *, 4> m_boxes{};
    QLabel *m_more = new QLabel;
    QToolButton *m_add = new QToolButton;
    QToolButton *m_remove = new QToolButton;
    QCheckBox *m_twoByTwo = new QCheckBox;
};

}
