// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/switches.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/tableview.h"

namespace mitibench {

class SystemPage : public Panel
{
    Q_OBJECT

public:
    SystemPage(SystemInfo system, SwitchChecks switches);

    void setExpectedTime(Seconds expected);

Q_SIGNALS:
    void measureRequested();
    void toggleRequested(mitibench::Switch mitigation);

protected:
    void retranslate() override;

private:
    void fillVulnerabilities();
    void explainCurrent();

    SystemInfo m_system;
    SwitchChecks m_switches;
    QStringList m_files; ///< Of the table's rows.
    Seconds m_expected{};
    QLabel *m_cpu = makeLabel(u"cpu"_s, Tone::Plain, 1.6);
    QLabel *m_kernel = makeLabel(u"kernel"_s);
    QLabel *m_steps = makeLabel({}, Tone::Muted);
    QLabel *m_mitigations = makeLabel(u"mitigations"_s, Tone::Plain, 1.05);
    QPushButton *m_measure;
    TableView *m_facts = new TableView(u"facts"_s);
    TableView *m_vulnerabilities = new TableView(u"vulnerabilities"_s);
    QLabel *m_explained = makeLabel({}, Tone::Plain, 1.05);
    TableView *m_explanation = new TableView(u"explanation"_s);
};

}
