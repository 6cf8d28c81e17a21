// SPDX-License-Identifier: GPL-3.0-or-later
// Waiting for another CPU: to be woken, and for a lock.
#include "placement.h"
#include "slices.h"
#include "threads.h"
#include "workloads.h"

#include <mutex>

namespace mitibench::workloads {
namespace {

std::atomic<copy::Nanoseconds> wokenAt;

void *sleepAndNoteTime(void *cpu)
{
    pinTo(*static_cast<int *>(cpu));
    for (std::uint32_t passed = 0;; passed += 2) {
        awaitTurnAfter(passed);
        wokenAt = copy::now();
        passTurn(passed + 2);
    }
}

[[noreturn]] void timeWakeUps(const Request &request, double quantile)
{
    // Long enough for the other CPU to go idle, and short enough for a thousand wake-ups a sample.
    constexpr copy::Nanoseconds rest = 100'000;
    int otherCpu = 2 * request.copyIndex + 1;
    startThread(sleepAndNoteTime, &otherCpu);
    std::vector<copy::Nanoseconds> latencies;
    const copy::TimedSpan span = copy::waitAtBarrier();
    copy::Slicer slicer(span);
    do {
        for (const copy::Nanoseconds until = copy::now() + rest; copy::now() < until;) { }
        const std::uint32_t next = turn + 1;
        const copy::Nanoseconds start = copy::now();
        passTurn(next);
        awaitTurnAfter(next);
        latencies.push_back(std::max<copy::Nanoseconds>(wokenAt - start, 1));
    } while (copy::now() < span.deadline);
    slicer.endAfter(latencies.size());
    copy::Report report = slicer.report();
    const auto place =
        latencies.begin() + static_cast<std::ptrdiff_t>(quantile * static_cast<double>(latencies.size()));
    std::nth_element(latencies.begin(), place, latencies.end());
    // As many as would fit into the sample, so that the rate is the inverse of the latency.
    report.work = static_cast<double>(report.end - span.start) / static_cast<double>(*place);
    copy::finish(report);
}

std::mutex contended;
std::uint64_t acquisitions = 0;

void takeLock()
{
    const std::scoped_lock lock(contended);
    ++acquisitions;
}

void *contend(void *cpu)
{
    pinTo(*static_cast<int *>(cpu));
    for (;;) {
        takeLock();
    }
}

void contendedLock(const Request &request)
{
    if (allowedCpuCount() < 2) {
        copy::abandon(protocol::oneCpuLine, "");
    }
    std::vector<int> cpus(std::max(2, allowedCpuCount() / request.copies));
    for (std::size_t i = 0; i < cpus.size(); ++i) {
        cpus[i] = request.copyIndex * static_cast<int>(cpus.size()) + static_cast<int>(i);
    }
    // They sleep on it until the sample starts.
    contended.lock();
    std::for_each(cpus.begin() + 1, cpus.end(), [](int &cpu) { startThread(contend, &cpu); });
    pinTo(cpus.front());
    const copy::TimedSpan span = copy::waitAtBarrier();
    copy::Slicer slicer(span);
    contended.unlock();
    constexpr int perClockReading = 64;
    for (int taken = 1; taken % perClockReading != 0 || copy::now() < span.deadline; ++taken) {
        takeLock();
    }
    contended.lock();
    slicer.endAfter(acquisitions);
    copy::Report report = slicer.report();
    report.work = static_cast<double>(acquisitions);
    copy::finish(report);
}

const Workload wakeTest{"kernel.wake", [](const Request &request) { timeWakeUps(request, 0.5); }};
const Workload slowWakeTest{"kernel.wake-p99", [](const Request &request) { timeWakeUps(request, 0.99); }};
const Workload contendedLockTest{"kernel.lock", contendedLock};

}

}
