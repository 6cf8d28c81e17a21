// SPDX-License-Identifier: GPL-3.0-or-later
// benchmark-dgemm SIZE: prints the GFLOPS of OpenBLAS's own threaded dgemm, in huge pages. The product has SIZE rows
// and columns, and a third of that depth, which makes as many operations as a LINPACK trial.
#include "engine/linpack/openblas.h"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <random>

#include <sys/mman.h>

namespace {

double *randomMatrix(int rows, int columns)
{
    const std::size_t count = static_cast<std::size_t>(rows) * static_cast<std::size_t>(columns);
    void *memory = nullptr;
    if (posix_memalign(&memory, std::size_t{2} << 20U, count * sizeof(double)) != 0) {
        std::abort();
    }
    madvise(memory, count * sizeof(double), MADV_HUGEPAGE);
    std::minstd_rand engine;
    std::generate_n(static_cast<double *>(memory), count,
                    [&] { return static_cast<double>(engine()) / std::minstd_rand::max() - 0.5; });
    return static_cast<double *>(memory);
}

}

int main(int argc, char **argv)
{
    const int size = argc == 2 ? std::atoi(argv[1]) : 0;
    const int depth = size / 3;
    if (depth < 1) {
        return 2;
    }
    const double *left = randomMatrix(size, depth);
    const double *right = randomMatrix(depth, size);
    double *product = randomMatrix(size, size);
    const auto gflops = [&](int inner) {
        const double one = 1;
        const auto start = std::chrono::steady_clock::now();
        dgemm_("N", "N", &size, &size, &inner, &one, left, &size, right, &depth, &one, product, &size);
        const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
        return 2e-9 * size * size * inner / time.count();
    };
    // The first call pays for starting the threads and touching their buffers.
    gflops(1);
    std::printf("%f\n", gflops(depth));
}
