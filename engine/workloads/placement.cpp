// SPDX-License-Identifier: GPL-3.0-or-later
#include "placement.h"

#include "copy.h"
#include "engine/protocol/cpumask.h"

#include <vector>

namespace mitibench::workloads {
namespace {

/// The last first, since CPU 0 often takes most interrupts.
std::vector<int> &allowedCpus()
{
    static std::vector<int> cpus = [] {
        CpuMask mask{};
        copy::require(sched_getaffinity(0, sizeof mask, mask.data()) == 0, "sched_getaffinity");
        std::vector<int> allowed;
        for (int cpu = 8 * sizeof mask - 1; cpu >= 0; --cpu) {
            if (CPU_ISSET_S(cpu, sizeof mask, mask.data())) {
                allowed.push_back(cpu);
            }
        }
        return allowed;
    }();
    return cpus;
}

bool tryToConfineTo(const std::vector<int> &cpus)
{
    CpuMask mask{};
    for (const int cpu : cpus) {
        CPU_SET_S(cpu, sizeof mask, mask.data());
    }
    return sched_setaffinity(0, sizeof mask, mask.data()) == 0;
}

void confineTo(const std::vector<int> &cpus)
{
    copy::require(tryToConfineTo(cpus), "sched_setaffinity");
}

}

void useOnly(const std::vector<int> &cpus)
{
    confineTo(cpus);
    allowedCpus() = cpus;
}

int allowedCpuCount()
{
    return static_cast<int>(allowedCpus().size());
}

void moveTo(int index)
{
    tryToConfineTo({allowedCpus()[index % allowedCpuCount()]});
}

void pinTo(int index)
{
    const int cpu = allowedCpus()[index % allowedCpuCount()];
    confineTo({cpu});
    copy::verify(sched_getcpu() == cpu, "CPU after pinning");
}

}
