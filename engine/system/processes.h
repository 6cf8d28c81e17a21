// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/testtable.h"
#include "systemroot.h"

#include <QHash>

namespace mitibench {

/// Since they started, with the children that they have waited for.
struct ProcessUsage {
    Seconds user{};
    Seconds system{};
    double pageFaults = 0;
};

/// The processes of a machine at one moment. It needs no privileges.
class ProcessTable
{
public:
    explicit ProcessTable(SystemRoot root = SystemRoot());

    [[nodiscard]] QSet<int> all() const;
    /// A pid stands for that process and its descendants, and anything else for the processes of that systemd unit.
    /// Empty if there is none. This process and what it started are part of no other.
    [[nodiscard]] QSet<int> membersOf(const QString &pidOrUnit) const;
    [[nodiscard]] QString nameOf(int pid) const { return m_processes.value(pid).name; }
    [[nodiscard]] ProcessUsage usageOf(const QSet<int> &pids) const;

private:
    struct Process {
        QString name;
        ProcessUsage usage;
    };

    SystemRoot m_root;
    QHash<int, Process> m_processes;
    QMultiHash<int, int> m_children;
};

/// The unit in which /proc counts CPU time.
Seconds clockTick();

}
