// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/experiment.h"
#include "engine/workflow/worker.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/panel.h"

#include <QCheckBox>

namespace mitibench {

/// On the Overview: the questions that take reboots, and the switch of the baseline.
class RebootCard : public Panel
{
    Q_OBJECT

public:
    /// `timer` says whether the baseline can be switched. A server has none.
    RebootCard(const SystemInfo &system, const std::optional<Status> &timer);

Q_SIGNALS:
    void experimentRequested(const mitibench::Question &question);
    void failed(const mitibench::Notice &error);

protected:
    void retranslate() override;

private:
    void switchBaseline(bool isOn);

    Status m_timer;
    QPushButton *m_all = makeButton(u"costOfAll"_s, this, [this] { Q_EMIT experimentRequested({allMitigations}); });
    QPushButton *m_kernel =
        makeButton(u"costOfKernel"_s, this, [this] { Q_EMIT experimentRequested({.kernel = previousKernel}); });
    QCheckBox *m_baseline = new QCheckBox;
    Worker m_worker;
};

}
