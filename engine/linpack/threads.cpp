// SPDX-License-Identifier: GPL-3.0-or-later
#include "threads.h"

#include "engine/protocol/cpumask.h"

#include <algorithm>
#include <thread>
#include <vector>

#include <pthread.h>

namespace mitibench {
namespace {

/// Fewer than asked for where the CPUs run out.
std::vector<CpuMask> dealOut(const CpuMask &allowed, int threads)
{
    std::vector<CpuMask> shares(std::clamp(CPU_COUNT_S(sizeof allowed, allowed.data()), 1, threads));
    for (std::size_t cpu = 0, dealt = 0; cpu < 8 * sizeof allowed; ++cpu) {
        if (CPU_ISSET_S(cpu, sizeof allowed, allowed.data())) {
            CPU_SET_S(cpu, sizeof allowed, shares[dealt++ % shares.size()].data());
        }
    }
    return shares;
}

/// If it is refused, the scheduler places the thread, and the engine warns of a trial that got too little CPU time.
void confine(pthread_t thread, const CpuMask &mask)
{
    pthread_setaffinity_np(thread, sizeof mask, mask.data());
}

}

void onThreads(int threads, const std::function<void(int)> &work)
{
    CpuMask allowed{};
    sched_getaffinity(0, sizeof allowed, allowed.data());
    const std::vector<CpuMask> shares = dealOut(allowed, threads);
    std::vector<std::jthread> others;
    for (int thread = 1; thread < threads; ++thread) {
        // From here, since a new thread that waits for this CPU cannot move itself.
        confine(others.emplace_back(work, thread).native_handle(), shares[thread % shares.size()]);
    }
    confine(pthread_self(), shares.front());
    work(0);
    confine(pthread_self(), allowed);
}

}
