// SPDX-License-Identifier: GPL-3.0-or-later
#include "systempage.h"

#include "engine/report/explanation.h"
#include "engine/report/runtables.h"
#include "engine/report/text.h"

#include <QGridLayout>

namespace mitibench {

SystemPage::SystemPage(SystemInfo system, SwitchChecks switches)
    : m_system(std::move(system))
    , m_switches(std::move(switches))
    , m_files(filesByUrgency(m_system))
    , m_measure(makeButton(u"measureNow"_s, this, [this] { Q_EMIT measureRequested(); }))
{
    emphasize(m_measure);
    auto *heading = new QGridLayout;
    heading->addWidget(m_cpu, 0, 0);
    heading->addWidget(m_kernel, 1, 0);
    heading->addWidget(m_measure, 0, 1, 2, 1);
    heading->addWidget(m_steps, 2, 0, 1, 2);
    heading->setColumnStretch(0, 1);

    auto *layout = new QGridLayout(this);
    layout->addLayout(heading, 0, 0, 1, 2);
    layout->addWidget(m_facts, 1, 0, 4, 1);
    layout->addWidget(m_mitigations, 1, 1);
    layout->addWidget(m_vulnerabilities, 2, 1);
    layout->addWidget(m_explained, 3, 1);
    layout->addWidget(m_explanation, 4, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 2);
    layout->setRowStretch(2, 1);
    m_explanation->showAllRows();
    connect(m_vulnerabilities->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &SystemPage::explainCurrent);
    SystemPage::retranslate();
}

void SystemPage::setExpectedTime(Seconds expected)
{
    m_expected = expected;
    m_measure->setText(tr("&Measure now (about %1)").arg(durationText(m_expected)));
}

void SystemPage::fillVulnerabilities()
{
    constexpr int buttonColumn = 2;
    const int current = std::max(0, m_vulnerabilities->currentIndex().row());
    Table table = vulnerabilityTable(m_system);
    table.columns.insert(buttonColumn, {tr("Without a reboot")});
    QMap<int, Switch> switchable;
    for (int row = 0; row < m_files.size(); ++row) {
        const std::optional<Switch> mitigation = switchFor(m_files[row]);
        if (mitigation && m_switches[*mitigation]) {
            switchable[row] = *mitigation;
        }
        const bool isFixed = mitigation && !switchable.contains(row);
        table.rows[row].cells.insert(buttonColumn, {isFixed ? tr("not switchable") : QString(), Tone::Muted});
    }
    m_vulnerabilities->setTable(table);
    for (const auto &[row, mitigation] : switchable.asKeyValueRange()) {
        QPushButton *button = makeButton("measureCost-"_L1 + idOf(mitigation), this,
                                         [this, chosen = mitigation] { Q_EMIT toggleRequested(chosen); });
        button->setText(tr("Measure its cost"));
        button->setToolTip(tr("Runs tests with %1 off and on, in their own processes alone. It takes under a minute.")
                               .arg(nameOf(mitigation)));
        m_vulnerabilities->setCellWidget(row, buttonColumn, button);
    }
    m_vulnerabilities->selectRow(current);
    explainCurrent();
}

void SystemPage::explainCurrent()
{
    const QString file = m_files.value(m_vulnerabilities->currentIndex().row());
    Table table = explanationTable(explain(file, m_system));
    if (const auto mitigation = switchFor(file)) {
        const SwitchCheck &check = m_switches[*mitigation];
        table.rows << Table::Row{{tr("Without a reboot"),
                                  check ? tr("“Measure its cost” switches %1 for the tests alone. %2")
                                              .arg(nameOf(*mitigation), scopeOf(*mitigation))
                                        : describe(check.error())}};
    }
    m_explained->setText(table.title);
    m_explanation->setTable(table);
    m_explanation->setVisible(!file.isEmpty());
}

void SystemPage::retranslate()
{
    m_cpu->setText(m_system.cpu.model.value_or(tr("Unknown CPU")));
    m_kernel->setText(tr("Kernel %1").arg(m_system.kernel.release.value_or(tr("unknown"))));
    m_steps->setText(tr("Measure now, then update and reboot, measure again, and compare. If the “before” survives "
                        "only as a log, drop the log on this window."));
    m_mitigations->setText(mitigationSummary(m_system));
    m_facts->setTable(factTable({}, systemFacts(m_system)));
    fillVulnerabilities();
    setExpectedTime(m_expected);
}

}
