// SPDX-License-Identifier: GPL-3.0-or-later
#include "trial.h"

#include "densesystem.h"
#include "engine/protocol/cpumask.h"
#include "engine/protocol/protocol.h"
#include "engine/protocol/slicesummary.h"
#include "threads.h"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include <sys/mman.h>
#include <sys/resource.h>

namespace mitibench {
namespace {

/// That of a huge page on x86-64. With small pages, every column of a block needs a TLB entry of its own.
constexpr int alignmentKib = 2048;
constexpr int warmUpSize = 1000;

struct Solve {
    std::vector<double> solution;
    std::chrono::duration<double> time{};
    std::array<double, 2> cpuSeconds{}; ///< User and system.
    std::vector<protocol::Mark> marks;
};

std::array<double, 2> cpuSecondsSoFar()
{
    rusage used{};
    getrusage(RUSAGE_SELF, &used);
    const auto seconds = [](const timeval &time) {
        return static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
    };
    return {seconds(used.ru_utime), seconds(used.ru_stime)};
}

/// The solver cannot pause, so the reference loops run just before and after it, on as many threads.
void addMarks(std::vector<protocol::Mark> &marks, int threads)
{
    constexpr std::size_t marksEach = 100;
    const std::size_t first = marks.size();
    marks.resize(first + marksEach * threads);
    onThreads(threads, [&](int thread) {
        std::generate_n(&marks[first + marksEach * thread], marksEach, [] { return protocol::takeReferences(0); });
    });
}

/// A singular matrix needs no handling of its own: its residual fails.
Solve timeSolve(double *memory, int size, int threads, const std::function<void(const LinearSystem &)> &solver)
{
    const LinearSystem system{memory, size, static_cast<int>(protocol::linpackLeadingDimension(size))};
    double *lastColumn = system.at(0, size);
    std::ranges::copy(densesystem::generate(memory, size, system.leadingDimension), lastColumn);
    std::vector<protocol::Mark> marks;
    addMarks(marks, threads);
    const auto cpuBefore = cpuSecondsSoFar();
    const auto start = std::chrono::steady_clock::now();
    solver(system);
    const auto time = std::chrono::steady_clock::now() - start;
    const auto cpuAfter = cpuSecondsSoFar();
    addMarks(marks, threads);
    return {{lastColumn, lastColumn + size}, time, {cpuAfter[0] - cpuBefore[0], cpuAfter[1] - cpuBefore[1]}, marks};
}

}

int runTrial(int size, int threads, const std::function<void(const LinearSystem &)> &solver)
{
    void *memory = nullptr;
    const auto bytes = static_cast<std::size_t>(protocol::linpackMatrixBytes(size));
    if (const int error = posix_memalign(&memory, std::size_t{alignmentKib} * 1024, bytes); error != 0) {
        std::printf("%s posix_memalign: %s\n", protocol::failedLine, std::strerror(error));
        return 1;
    }
    // OpenBLAS retries for ever where it cannot map a thread's buffer. Each also takes a stack and a heap.
    const std::size_t ofThreads = threads * (std::size_t{200} << 20);
    void *probe = mmap(nullptr, ofThreads, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (probe == MAP_FAILED) {
        std::printf("%s mmap: %s (ulimit -v)\n", protocol::failedLine, std::strerror(errno));
        std::free(memory);
        return 1;
    }
    munmap(probe, ofThreads);
    madvise(memory, bytes, MADV_HUGEPAGE);
    // The first call pays for loading the library's code and touching its buffers.
    timeSolve(static_cast<double *>(memory), std::min(size, warmUpSize), threads, solver);
    const Solve trial = timeSolve(static_cast<double *>(memory), size, threads, solver);
    std::free(memory);

    const densesystem::Residual residual = densesystem::check(trial.solution);
    std::printf("%s %.6f %.6f\n", protocol::cpuLine, trial.cpuSeconds[0], trial.cpuSeconds[1]);
    if (CpuMask mask{}; sched_getaffinity(0, sizeof mask, mask.data()) == 0) {
        std::printf("%s %d\n", protocol::cpusLine, CPU_COUNT_S(sizeof mask, mask.data()));
    }
    if (const auto references = protocol::summariseReferences(trial.marks)) {
        std::printf("%s %.6g %.6g\n", protocol::referencesLine, references->megahertz, references->sharing);
    }
    std::printf("%s %lld %d %.9f %.9g %.6e %.6e %d\n", protocol::trialLine, protocol::linpackLeadingDimension(size),
                alignmentKib, trial.time.count(), protocol::linpackOperations(size) / trial.time.count() / 1e9,
                residual.absolute, residual.normalized, residual.passes() ? 1 : 0);
    return 0;
}

}
