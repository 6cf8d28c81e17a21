// SPDX-License-Identifier: GPL-3.0-or-later
#include "callcounter.h"

#include "systemroot.h"

#include <linux/perf_event.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace mitibench {

CallCounter::CallCounter(const QList<int> &threads)
{
    const SystemRoot root;
    const auto tracepoint = root.number(u"sys/kernel/tracing/events/raw_syscalls/sys_enter/id"_s);
    if (!tracepoint) {
        return;
    }
    perf_event_attr event{};
    event.type = PERF_TYPE_TRACEPOINT;
    event.size = sizeof event;
    event.config = static_cast<quint64>(*tracepoint);
    event.inherit = threads.isEmpty() ? 0 : 1;
    const QList<int> cpus = parseCpuList(root.text(cpuFolder + "/online"_L1).value_or(QString())).values();
    for (const int target : threads.isEmpty() ? cpus : threads) {
        const auto descriptor = static_cast<int>(syscall(SYS_perf_event_open, &event, threads.isEmpty() ? -1 : target,
                                                         threads.isEmpty() ? target : -1, -1, PERF_FLAG_FD_CLOEXEC));
        if (descriptor >= 0) {
            m_events << descriptor;
        } else if (errno != ESRCH) {
            return;
        }
    }
    m_isWhole = !m_events.isEmpty();
}

CallCounter::~CallCounter()
{
    std::ranges::for_each(m_events, close);
}

std::optional<double> CallCounter::count() const
{
    quint64 total = 0;
    for (const int event : m_events) {
        quint64 own = 0;
        total += read(event, &own, sizeof own) == sizeof own ? own : 0;
    }
    return m_isWhole ? std::optional(static_cast<double>(total)) : std::nullopt;
}

}
