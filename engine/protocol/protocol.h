// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

/// What the engine and the measuring programs agree on. A program prints lines of a keyword, a space and fields.
namespace mitibench::protocol {

/// In UnixBench's run order.
enum class Workload {
    Dhrystone,
    Whetstone,
    Execl,
    FileCopy1024,
    FileCopy256,
    FileCopy4096,
    Pipe,
    ContextSwitch,
    Spawn,
    Syscall,
    Shell1,
    Shell8,
};

struct WorkloadEntry {
    const char *id;
    int version; ///< Raise it whenever a change can move the score.
};

inline constexpr auto workloads = std::to_array<WorkloadEntry>({
    {"dhry2reg", 1},
    {"whetstone-double", 1},
    {"execl", 1},
    {"fstime", 1},
    {"fsbuffer", 1},
    {"fsdisk", 1},
    {"pipe", 1},
    {"context1", 1},
    {"spawn", 1},
    {"syscall", 1},
    {"shell1", 1},
    {"shell8", 1},
});
inline constexpr int linpackVersion = 1;

constexpr const WorkloadEntry &entryOf(Workload workload)
{
    return workloads[static_cast<std::size_t>(workload)];
}

constexpr std::optional<Workload> workloadFromId(std::string_view id)
{
    for (std::size_t i = 0; i < workloads.size(); ++i) {
        if (workloads[i].id == id) {
            return static_cast<Workload>(i);
        }
    }
    return std::nullopt;
}

/// Asks a program for `fact NAME VALUE` lines about how it was built.
inline constexpr const char *describeOption = "--describe";
inline constexpr const char *factLine = "fact";
/// `result WORK SECONDS`: what all copies did together, and the time from the barrier until the last one stopped.
inline constexpr const char *resultLine = "result";
/// `trial LDA ALIGN_KIB SECONDS GFLOPS RESIDUAL NORMALISED_RESIDUAL PASSED`
inline constexpr const char *trialLine = "trial";
/// `failed DETAIL`: the system refused something, or a child died or complained.
inline constexpr const char *failedLine = "failed";
/// `wrong DETAIL`: a workload's check of its own result did not hold.
inline constexpr const char *wrongLine = "wrong";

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
