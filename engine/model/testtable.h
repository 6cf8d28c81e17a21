// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ids.h"

#include <QStringList>

#include <chrono>
#include <optional>

namespace mitibench {

using Seconds = std::chrono::duration<double>;

inline constexpr QLatin1StringView linpackId{"linpack"};
/// The unit of a command that is scored by its time.
inline constexpr QLatin1StringView runsPerSecond{"runs/s"};
/// Ends the id of a latency that a command printed.
inline constexpr QLatin1StringView latencySuffix{".latency"};

/// In the order of reports.
enum class TestGroup { UnixBench, Kernel, Application, Command, Sweep, Linpack, Tool };

enum class TestRole {
    Subject,
    Control, ///< Hardly enters the kernel, and so reveals drift.
    WaitsForDevices, ///< No other test sees what disturbs it.
};

/// The value is the number of CPUs that each copy gets for itself.
enum class Pinning { None, OneCpu, TwoCpus };

enum class Program { Workload, Apps, Linpack };

/// What a test's result is pooled into. Each command of a user's is an area of its own.
enum class Area { Command, Kernel, Applications, Compute, None };

constexpr auto idsOf(Area /*overload*/)
{
    return std::array{"command", "kernel", "applications", "compute", "none"};
}

/// What limits a test. It decides how well its steady figure repeats, and so what the test weighs in its area.
enum class Bound {
    Arithmetic, ///< Only the core's units.
    Core, ///< The core, and where the kernel's code and data happen to lie.
    Mixture, ///< As the core, but it runs through so much code that much of that luck averages out.
    Memory, ///< As the core, and a little by what else uses the caches.
    Neighbours, ///< What all cores share: the last cache, the memory, or the random number generator.
    FileSystem, ///< That, and the state of the file system, which earlier work has left.
    Unsliced, ///< Its operation is too long, or spans CPUs, so it has no steady figure.
};

constexpr bool followsNeighbours(Bound bound)
{
    return bound == Bound::Neighbours || bound == Bound::FileSystem;
}

/// What a test does much of, and a mitigation can make slower.
enum class Stress {
    KernelEntry,
    KernelWork,
    AnySwitch,
    ProcessSwitch,
    UserBranches,
    Stores,
    RandomNumbers,
    Gathers,
    Vectors,
    GuestExits,
    FreshMemory,
    Copying,
    Forking
};

/// Those whose added time a comparison states.
enum class Operation { SystemCall, ContextSwitch, PageFault };

constexpr auto idsOf(Operation /*overload*/)
{
    return std::array{"syscall", "context-switch", "page-fault"};
}

/// All that the engine knows of a test. Ask for a property, and never for an id.
struct TestSpec {
    struct Classic {
        Seconds length{};
        int samples = 0;
    };

    /// About how often each Operation occurs in one unit of its work.
    using Operations = std::array<double, idsOf(Operation()).size()>;

    QString id; ///< If it ends in a dot, it is the start of many ids.
    TestGroup group = TestGroup::UnixBench;
    const char *name = ""; ///< This and the description are untranslated, in the context "Test".
    const char *description = "";
    const char *plainName = nullptr; ///< Only where the name tells a newcomer nothing.
    QString unit = u"ops/s"_s;
    std::optional<double> baseline; ///< Only the twelve of UnixBench's index have one.
    Classic classic; ///< How UnixBench itself samples those twelve.
    int version = 1; ///< Raise it whenever a change can move the score.
    TestRole role = TestRole::Subject;
    Program program = Program::Workload;
    Pinning pinning = Pinning::None;
    Seconds leadIn{}; ///< Runs this long before the clock starts.
    Area area = Area::Kernel;
    Bound bound = Bound::Core;
    Seconds processLength{0.01}; ///< A sample with a steady figure is taken in fresh processes of about this length.
    QStringList aliases; ///< Names that select it, besides its id and its group's.
    QList<Stress> stresses; ///< The strongest first.
    Operations operations{}; ///< None where that depends on the machine.
    double lengthShare = 1; ///< Of the preset's length of a sample.
    bool isLatency = false; ///< Its rate is the inverse of a waiting time.
    bool isBrief = false; ///< One of briefTests().
    bool isRecent = false; ///< A server with an earlier release cannot run it.

    [[nodiscard]] QString englishName() const { return QString::fromUtf8(name); }
};

/// In the order of reports, which is also that of a round.
const QList<TestSpec> &testTable();

}
