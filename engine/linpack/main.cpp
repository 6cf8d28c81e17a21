// SPDX-License-Identifier: GPL-3.0-or-later
// mitibench-linpack SIZE: one LINPACK trial, on as many threads as OPENBLAS_NUM_THREADS says.
#include "densesystem.h"
#include "engine/protocol/protocol.h"

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include <sys/prctl.h>
#include <unistd.h>

// NOLINTBEGIN(readability-identifier-naming): OpenBLAS's names; its headers lie elsewhere on each distribution
extern "C" {
void dgesv_(const int *size, const int *rightSides, double *matrix, const int *leadingDimension, int *pivots,
            double *solution, const int *solutionLength, int *info);
char *openblas_get_config();
char *openblas_get_corename();
int openblas_get_num_threads();
}
// NOLINTEND(readability-identifier-naming)

using namespace mitibench;

namespace {

constexpr int alignmentKib = 4;
constexpr int warmUpSize = 1000;

struct Solve {
    std::vector<double> solution;
    std::chrono::duration<double> time{};
};

/// On an x86 CPU newer than itself OpenBLAS falls back to its SSE3 kernels, several times slower. It chooses while it
/// loads, so correcting the choice means starting again.
void restartIfKernelIsAFallback([[maybe_unused]] char **argv)
{
#ifdef __x86_64__
    if (std::getenv("OPENBLAS_CORETYPE") != nullptr || std::strcmp(openblas_get_corename(), "Prescott") != 0
        || !__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma")) {
        return;
    }
    setenv("OPENBLAS_CORETYPE", __builtin_cpu_supports("avx512vl") ? "SkylakeX" : "Haswell", 1);
    execv("/proc/self/exe", argv);
#endif
}

/// A singular matrix needs no handling of its own: its residual fails.
Solve solve(double *matrix, int size)
{
    const auto leadingDimension = static_cast<int>(protocol::linpackLeadingDimension(size));
    Solve result{densesystem::generate(matrix, size, leadingDimension)};
    std::vector<int> pivots(size);
    const int rightSides = 1;
    int info = 0;
    const auto start = std::chrono::steady_clock::now();
    dgesv_(&size, &rightSides, matrix, &leadingDimension, pivots.data(), result.solution.data(), &size, &info);
    result.time = std::chrono::steady_clock::now() - start;
    return result;
}

int runTrial(int size)
{
    void *memory = nullptr;
    const int error = posix_memalign(&memory, std::size_t{alignmentKib} * 1024, protocol::linpackMatrixBytes(size));
    if (error != 0) {
        std::printf("%s posix_memalign: %s\n", protocol::failedLine, std::strerror(error));
        return 1;
    }
    auto *matrix = static_cast<double *>(memory);
    // The first call pays for starting threads and touching OpenBLAS's buffers.
    solve(matrix, std::min(size, warmUpSize));
    const Solve trial = solve(matrix, size);
    std::free(memory);

    const densesystem::Residual residual = densesystem::check(trial.solution);
    std::printf("%s %lld %d %.9f %.9g %.6e %.6e %d\n", protocol::trialLine, protocol::linpackLeadingDimension(size),
                alignmentKib, trial.time.count(), densesystem::operationCount(size) / trial.time.count() / 1e9,
                residual.absolute, residual.normalized, residual.passes() ? 1 : 0);
    return 0;
}

}

int main(int argc, char **argv)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    restartIfKernelIsAFallback(argv);
    if (argc == 2 && std::string_view(argv[1]) == protocol::describeOption) {
        std::printf("%s blas %s\n", protocol::factLine, openblas_get_config());
        std::printf("%s kernel %s\n", protocol::factLine, openblas_get_corename());
        std::printf("%s threads %d\n", protocol::factLine, openblas_get_num_threads());
        return 0;
    }
    const int size = argc == 2 ? static_cast<int>(std::strtol(argv[1], nullptr, 10)) : 0;
    if (size < 1) {
        std::fputs("usage: mitibench-linpack SIZE\n", stderr);
        return 2;
    }
    return runTrial(size);
}
