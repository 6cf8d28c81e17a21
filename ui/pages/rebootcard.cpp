// SPDX-License-Identifier: GPL-3.0-or-later
#include "rebootcard.h"

#include "engine/experiment/baseline.h"
#include "engine/experiment/planning.h"
#include "engine/wording/text.h"

#include <QGridLayout>

namespace mitibench {

RebootCard::RebootCard(const SystemInfo &system, const std::optional<Status> &timer)
    : m_timer(timer.value_or(Status()))
{
    m_baseline->setObjectName("keepBaseline");
    m_baseline->setEnabled(static_cast<bool>(m_timer));
    m_baseline->setChecked(m_timer && isBaselineTimerOn());
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_all, 0, 0);
    layout->addWidget(m_kernel, 0, 1);
    layout->setColumnStretch(2, 1);
    layout->addWidget(m_baseline, 1, 0, 1, 3);
    m_baseline->setVisible(timer.has_value());
    m_all->setVisible(static_cast<bool>(parametersFor(allMitigations, system)));
    connect(m_baseline, &QCheckBox::clicked, this, &RebootCard::switchBaseline);
    RebootCard::retranslate();
}

void RebootCard::switchBaseline(bool isOn)
{
    m_worker.start([this, isOn] {
        m_worker.reply([this, status = switchBaselineTimer(isOn)] {
            m_baseline->setChecked(isBaselineTimerOn());
            if (!status) {
                Q_EMIT failed(status.error());
            }
        });
    });
}

void RebootCard::retranslate()
{
    m_all->setText(Text::tr("What do all my mitigations cost?"));
    m_kernel->setText(tr("Already updated?"));
    m_baseline->setText(m_timer ? tr("Keep a baseline, and tell me when an update has had a cost")
                                : tr("Keep a baseline (needs the native package on this machine)"));
    m_baseline->setToolTip(m_timer ? tr("Takes a quick run when the machine is idle and on mains power, in three boots "
                                        "after each update.")
                                   : describe(m_timer.error()));
}

}
