// SPDX-License-Identifier: GPL-3.0-or-later
#include "startguard.h"

#include "notices.h"
#include "snapshot.h"

#include <thread>

namespace mitibench {

StartGuard::StartGuard(SystemRoot root)
    : m_root(std::move(root))
    , m_before(readCpuTimes(m_root, readAllowedCpus(m_root)))
{
}

QList<Notice> StartGuard::objections() const
{
    QList<Notice> notices;
    if (const auto after = readCpuTimes(m_root, readAllowedCpus(m_root)); after && m_before) {
        const Seconds watched = std::chrono::steady_clock::now() - m_since;
        const double busyCpus = std::min<double>((after->busy - m_before->busy) / watched, after->cpus);
        if (isBusy(busyCpus, after->cpus)) {
            notices << notices::busyAtStart({busyCpus}, after->cpus);
        }
    }
    if (readPowerSource(m_root) == PowerSource::Battery) {
        notices << notices::onBattery();
    }
    return notices;
}

QList<Notice> watchForObjections(std::chrono::milliseconds time)
{
    const StartGuard guard;
    std::this_thread::sleep_for(time);
    return guard.objections();
}

}
