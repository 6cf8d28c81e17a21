// SPDX-License-Identifier: GPL-3.0-or-later
#include "systempage.h"

#include "engine/report/runtables.h"
#include "engine/report/text.h"

#include <QGridLayout>

namespace mitibench {

SystemPage::SystemPage(SystemInfo system)
    : m_system(std::move(system))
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
    layout->addWidget(m_facts, 1, 0, 2, 1);
    layout->addWidget(m_mitigations, 1, 1);
    layout->addWidget(m_vulnerabilities, 2, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 2);
    layout->setRowStretch(2, 1);
    SystemPage::retranslate();
}

void SystemPage::setExpectedTime(Seconds expected)
{
    m_expected = expected;
    m_measure->setText(tr("&Measure now (about %1)").arg(durationText(m_expected)));
}

void SystemPage::retranslate()
{
    m_cpu->setText(m_system.cpu.model.value_or(tr("Unknown CPU")));
    m_kernel->setText(tr("Kernel %1").arg(m_system.kernel.release.value_or(tr("unknown"))));
    m_steps->setText(tr("Measure now, then update and reboot, measure again, and compare. If the “before” survives "
                        "only as a log, drop the log on this window."));
    m_mitigations->setText(mitigationSummary(m_system));
    m_facts->setTable(factTable({}, systemFacts(m_system)));
    m_vulnerabilities->setTable(vulnerabilityTable(m_system));
    setExpectedTime(m_expected);
}

}
