// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workflow/machine.h"
#include "engine/workflow/worker.h"

#include <QComboBox>

namespace mitibench {

/// This machine and the servers that have been added. Choosing one, also the present one, reads it anew.
class MachineSelector : public QComboBox
{
    Q_OBJECT

public:
    MachineSelector(std::shared_ptr<Machine> local, RunStore store, bool isSandboxed);
    ~MachineSelector() override;

    /// Unless it is disabled, or another is being connected to.
    void readAnew();
    /// Gives up on a server that is being connected to.
    void stopConnecting();
    void retranslate();

Q_SIGNALS:
    void chosen(const std::shared_ptr<mitibench::Machine> &machine, const mitibench::MachineView &view);
    void failed(const mitibench::Notice &error);

private:
    void take(int index);
    /// Empty for this machine.
    void connectTo(const QString &destination);
    void remember(const QStringList &destinations);

    std::shared_ptr<Machine> m_local;
    RunStore m_store;
    bool m_isSandboxed;
    QStringList m_destinations;
    QString m_current;
    std::shared_ptr<Machine> m_connecting;
    Worker m_worker;
};

}
