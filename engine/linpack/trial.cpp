// SPDX-License-Identifier: GPL-3.0-or-later
#include "trial.h"

#include "densesystem.h"
#include "engine/protocol/protocol.h"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include <sys/mman.h>

namespace mitibench {
namespace {

/// That of a huge page on x86-64. With small pages, every column of a block needs a TLB entry of its own.
constexpr int alignmentKib = 2048;
constexpr int warmUpSize = 1000;

struct Solve {
    std::vector<double> solution;
    std::chrono::duration<double> time{};
};

/// A singular matrix needs no handling of its own: its residual fails.
Solve timeSolve(double *memory, int size, const std::function<void(const LinearSystem &)> &solver)
{
    const LinearSystem system{memory, size, static_cast<int>(protocol::linpackLeadingDimension(size))};
    double *lastColumn = system.at(0, size);
    std::ranges::copy(densesystem::generate(memory, size, system.leadingDimension), lastColumn);
    const auto start = std::chrono::steady_clock::now();
    solver(system);
    const auto time = std::chrono::steady_clock::now() - start;
    return {{lastColumn, lastColumn + size}, time};
}

}

int runTrial(int size, const std::function<void(const LinearSystem &)> &solver)
{
    void *memory = nullptr;
    const auto bytes = static_cast<std::size_t>(protocol::linpackMatrixBytes(size));
    if (const int error = posix_memalign(&memory, std::size_t{alignmentKib} * 1024, bytes); error != 0) {
        std::printf("%s posix_memalign: %s\n", protocol::failedLine, std::strerror(error));
        return 1;
    }
    madvise(memory, bytes, MADV_HUGEPAGE);
    // The first call pays for loading the library's code and touching its buffers.
    timeSolve(static_cast<double *>(memory), std::min(size, warmUpSize), solver);
    const Solve trial = timeSolve(static_cast<double *>(memory), size, solver);
    std::free(memory);

    const densesystem::Residual residual = densesystem::check(trial.solution);
    std::printf("%s %lld %d %.9f %.9g %.6e %.6e %d\n", protocol::trialLine, protocol::linpackLeadingDimension(size),
                alignmentKib, trial.time.count(), protocol::linpackOperations(size) / trial.time.count() / 1e9,
                residual.absolute, residual.normalized, residual.passes() ? 1 : 0);
    return 0;
}

}
