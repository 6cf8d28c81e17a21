// SPDX-License-Identifier: GPL-3.0-or-later
// mitibench-linpack takes one LINPACK trial.
#include "engine/protocol/speculation.h"
#include "lusolver.h"
#include "openblas.h"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include <poll.h>
#include <sys/prctl.h>
#include <unistd.h>

using namespace mitibench;

namespace {

/// Returns false if the application has died already, which its closed pipe shows.
bool endWithApplication()
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    pollfd input{STDIN_FILENO, 0, 0};
    return poll(&input, 1, 0) <= 0 || (input.revents & POLLHUP) == 0;
}

/// So that a lack of memory costs a trial, and not one of the user's programs.
void volunteerForTheOutOfMemoryKiller()
{
    if (std::FILE *score = std::fopen("/proc/self/oom_score_adj", "w")) {
        std::fputs("1000", score);
        std::fclose(score);
    }
}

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

}

int main(int argc, char **argv)
{
    if (!endWithApplication()) {
        return 1;
    }
    volunteerForTheOutOfMemoryKiller();
    restartIfKernelIsAFallback(argv);
    if (argc == 2 && std::string_view(argv[1]) == protocol::describeOption) {
        std::printf("%s blas %s\n", protocol::factLine, openblas_get_config());
        std::printf("%s kernel %s\n", protocol::factLine, openblas_get_corename());
        std::printf("%s threads %d\n", protocol::factLine, openblas_get_num_threads());
        // An ordinary exit would wait for OpenBLAS's threads, which may be waiting for memory.
        std::fflush(stdout);
        _exit(0);
    }
    if (!protocol::applySwitchOption(argc, argv)) {
        return 1;
    }
    const int size = argc == 3 ? static_cast<int>(std::strtol(argv[1], nullptr, 10)) : 0;
    const int threads = argc == 3 ? static_cast<int>(std::strtol(argv[2], nullptr, 10)) : 0;
    if (size < 1 || threads < 1) {
        std::fputs("usage: mitibench-linpack [--SWITCH=on|off] SIZE THREADS\n", stderr);
        return 2;
    }
    openblas_set_num_threads(1);
    return runTrial(size, threads, [threads](const LinearSystem &system) { solveByLu(system, threads); });
}
