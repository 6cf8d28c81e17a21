// SPDX-License-Identifier: GPL-3.0-or-later
#include "processes.h"

#include <QRegularExpression>

#include <unistd.h>

namespace mitibench {

Seconds clockTick()
{
    return Seconds(1.0 / static_cast<double>(sysconf(_SC_CLK_TCK)));
}

ProcessTable::ProcessTable(SystemRoot root)
    : m_root(std::move(root))
{
    // Counted from the state, which follows the name.
    enum Column { Parent = 1, MinorFaults = 7, MajorFaults = 9, User = 11, System = 12, ColumnCount = 15 };
    for (const QString &folder : m_root.entries(u"proc"_s, u"[0-9]*"_s)) {
        const QString line = m_root.text(folder + "/stat"_L1).value_or(QString());
        // A name may hold anything.
        const qsizetype endOfName = line.lastIndexOf(u')');
        const QStringList columns = line.sliced(endOfName + 1).split(u' ', Qt::SkipEmptyParts);
        if (columns.size() < ColumnCount) {
            continue;
        }
        const auto sum = [&](int own, int ofChildren) {
            return columns[own].toDouble() + columns[ofChildren].toDouble();
        };
        const int pid = folder.section(u'/', -1).toInt();
        m_processes[pid] = {line.left(endOfName).section(u'(', 1),
                            {clockTick() * sum(User, User + 2), clockTick() * sum(System, System + 2),
                             sum(MinorFaults, MinorFaults + 1) + sum(MajorFaults, MajorFaults + 1)}};
        m_children.insert(columns[Parent].toInt(), pid);
    }
}

QSet<int> ProcessTable::all() const
{
    return {m_processes.keyBegin(), m_processes.keyEnd()};
}

QSet<int> ProcessTable::membersOf(const QString &pidOrUnit) const
{
    QSet<int> members;
    if (const int root = pidOrUnit.toInt(); root > 0) {
        for (QList<int> open{root}; !open.isEmpty();) {
            if (const int pid = open.takeLast();
                m_processes.contains(pid) && pid != getpid() && !members.contains(pid)) {
                members << pid;
                open << m_children.values(pid);
            }
        }
        return members;
    }
    // Debian's postgresql.service has no process, and its clusters are postgresql@15-main.service and the like.
    const QString name = pidOrUnit.endsWith(".service"_L1) ? pidOrUnit.section(u'.', 0, -2) : pidOrUnit;
    const QRegularExpression group(uR"(/%1(?:(?:@[^/\n]*)?\.service)?(?:/|$))"_s.arg(QRegularExpression::escape(name)),
                                   QRegularExpression::MultilineOption);
    for (const int pid : all()) {
        if (m_root.text(u"proc/%1/cgroup"_s.arg(pid)).value_or(QString()).contains(group)) {
            members << pid;
        }
    }
    return members;
}

ProcessUsage ProcessTable::usageOf(const QSet<int> &pids) const
{
    ProcessUsage total;
    for (const int pid : pids) {
        const ProcessUsage own = m_processes.value(pid).usage;
        total = {total.user + own.user, total.system + own.system, total.pageFaults + own.pageFaults};
    }
    return total;
}

}
