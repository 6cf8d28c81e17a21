// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <array>
#include <charconv>
#include <cstddef>
#include <optional>
#include <string_view>

/// What the engine and the measuring programs agree on. A program prints lines of a keyword, a space and fields.
namespace mitibench::protocol {

// Options after a sample's arguments.
inline constexpr std::string_view pinOption = "--pin="; ///< The CPUs that each copy gets for itself.
inline constexpr std::string_view cpusOption = "--cpus="; ///< The only CPUs to use, in order, with commas between.
inline constexpr std::string_view leadInOption = "--lead-in="; ///< Seconds to run before the clock starts.
inline constexpr std::string_view gateOption = "--gate="; ///< If 1, slices are short enough to find the quiet ones.
inline constexpr std::string_view memoryOption = "--memory="; ///< If 1, the memory reference runs after the sample.
inline constexpr std::string_view besideOption = "--beside="; ///< If 1, the references also run beside the work.

struct SweepPoint {
    std::size_t workingSetBytes;
    int readsPerCall;
};

struct WorkingSet {
    std::string_view idStart;
    std::size_t bytes; ///< A power of two.
    int mostReads; ///< Between two calls. It keeps even a fast CPU below 1,000 calls a second.
};

/// The first fits any level-1 cache. The second has about as many pages as a TLB holds, so a flush of that costs most.
inline constexpr std::array<WorkingSet, 2> workingSets{
    {{"sweep.small.", 16U << 10U, 1 << 21}, {"sweep.large.", 8U << 20U, 1 << 20}}};

/// From an id such as "sweep.small.128".
inline std::optional<SweepPoint> sweepPointOf(std::string_view id)
{
    for (const auto &[idStart, bytes, mostReads] : workingSets) {
        int reads = 0;
        if (id.starts_with(idStart)
            && std::from_chars(id.data() + idStart.size(), id.data() + id.size(), reads).ptr == id.data() + id.size()
            && reads > 0) {
            return SweepPoint{bytes, reads};
        }
    }
    return std::nullopt;
}

/// Asks a program for `fact NAME VALUE` lines about how it was built.
inline constexpr const char *describeOption = "--describe";
inline constexpr const char *factLine = "fact";
/// `result WORK SECONDS`: what all copies did together, and the time from the barrier until the last one stopped.
inline constexpr const char *resultLine = "result";
// These come before a result or a trial, where there is something to say. The cycles are for each unit of work.
/// `cpu USER_SECONDS SYSTEM_SECONDS`
inline constexpr const char *cpuLine = "cpu";
/// `references MEGAHERTZ SHARING`
inline constexpr const char *referencesLine = "references";
/// `stalled SECONDS QUEUED_SECONDS`, the second of which is negative where the kernel does not tell.
inline constexpr const char *stalledLine = "stalled";
/// `quiet SHARING MEGAHERTZ CYCLES MEAN_CYCLES`
inline constexpr const char *quietLine = "quiet";
/// `memory NANOSECONDS`, of one load.
inline constexpr const char *memoryLine = "memory";
/// `cpus COUNT`: those that the threads of a trial were free to run on.
inline constexpr const char *cpusLine = "cpus";
/// `left-running`: a user's command ended while work that it had started went on.
inline constexpr const char *leftRunningLine = "left-running";

/// `trial LDA ALIGN_KIB SECONDS GFLOPS RESIDUAL NORMALISED_RESIDUAL PASSED`
inline constexpr const char *trialLine = "trial";
/// `failed DETAIL`: the system refused something, or a child died or complained.
inline constexpr const char *failedLine = "failed";
/// `wrong DETAIL`: a workload's check of its own result did not hold.
inline constexpr const char *wrongLine = "wrong";
/// `lacks INSTRUCTION`, `no-kvm DETAIL` and `one-cpu`: the test cannot run on this machine.
inline constexpr const char *lacksInstructionLine = "lacks";
inline constexpr const char *noKvmLine = "no-kvm";
inline constexpr const char *oneCpuLine = "one-cpu";
/// `not-switched DETAIL`: the mitigation's control did not take.
inline constexpr const char *notSwitchedLine = "not-switched";
/// `exited STATUS OUTPUT` and `timed-out SECONDS OUTPUT`, of a user's command.
inline constexpr const char *commandFailedLine = "exited";
inline constexpr const char *commandTimedOutLine = "timed-out";
/// `hook-failed NAME STATUS OUTPUT`, of its set-up, preparation or cleanup. The status of one that was stopped is 124.
inline constexpr const char *hookFailedLine = "hook-failed";
/// `--keep FOLDER TIME_LIMIT SETUP CLEANUP` runs the set-up and prints this line. The cleanup follows once the input
/// closes.
inline constexpr const char *keepOption = "--keep";
inline constexpr const char *readyLine = "ready";
/// `--switch FOLDER TIME_LIMIT OFF ON END` runs one of two commands for each 0 or 1 of its input, and answers each with
/// a line. Once the input closes it does the same for END.
inline constexpr const char *switchOption = "--switch";
/// Stands for a line break within a field.
inline constexpr char lineBreak = '\x1e';

/// HPL's, for the normalised residual.
inline constexpr double linpackResidualLimit = 16;

constexpr double linpackOperations(double size)
{
    return 2 * size * size * size / 3 + 2 * size * size;
}

/// An odd number of 64-byte cache lines, so that neighbouring columns do not share cache sets.
constexpr long long linpackLeadingDimension(long long size)
{
    return ((size + 7) / 8 | 1) * 8;
}

/// With the right side as a further column.
constexpr long long linpackMatrixBytes(long long size)
{
    return linpackLeadingDimension(size) * (size + 1) * static_cast<long long>(sizeof(double));
}

}
