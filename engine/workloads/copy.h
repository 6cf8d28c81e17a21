// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/protocol/protocol.h"
#include "engine/protocol/references.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/uio.h>
#include <unistd.h>

/// One copy's side of a sample: wait at the barrier, work until the deadline, report. Uses libc alone.
namespace mitibench::copy {

using protocol::Nanoseconds;
using protocol::nanosecondsPerSecond;
using protocol::now;

// Fixed numbers, so that they survive exec without being passed on.
inline constexpr int barrierFd = 20; ///< Reaches end-of-file when all copies are to start.
inline constexpr int deadlineFd = 21; ///< A file that holds the TimedSpan by then.
inline constexpr int reportFd = 22;
inline constexpr int marksFd = 23; ///< A file that all copies append their marks to.

/// The same for all copies. It starts at the barrier, or after a lead-in.
struct TimedSpan {
    Nanoseconds start = 0;
    Nanoseconds deadline = 0;
    Nanoseconds slice = 0; ///< The work between two marks.
    bool isGated = false; ///< There is one copy, and its slices are short.
};

/// What a copy and the children that it has waited for have used.
struct Usage {
    Nanoseconds user = 0;
    Nanoseconds system = 0;
    Nanoseconds queued = -1; ///< Waiting for a CPU. Negative where the kernel does not tell.
};

/// Smaller than PIPE_BUF, so that the reports of many copies never mix.
struct Report {
    enum class Kind : std::int64_t { Ready, Done, Abandoned };
    Kind kind = Kind::Ready;
    double work = 0;
    Nanoseconds end = 0;
    std::uint64_t operations = 0;
    Usage usage;
    bool hasLeftWorkRunning = false;
    std::array<char, 488> line{}; ///< Of the protocol, saying why it was abandoned.
};

inline void send(const Report &report)
{
    if (write(reportFd, &report, sizeof report) != sizeof report) {
        _exit(1);
    }
}

[[noreturn]] inline void abandon(const char *keyword, const char *what, const char *why = nullptr)
{
    Report report{.kind = Report::Kind::Abandoned};
    std::snprintf(report.line.data(), report.line.size(), "%s %s%s%s", keyword, what, why != nullptr ? ": " : "",
                  why != nullptr ? why : "");
    send(report);
    _exit(1);
}

/// Ends the copy with errno as the cause unless the call succeeded.
inline void require(bool succeeded, const char *call)
{
    if (!succeeded) [[unlikely]] {
        abandon(protocol::failedLine, call, std::strerror(errno));
    }
}

inline void verify(bool correct, const char *what)
{
    if (!correct) [[unlikely]] {
        abandon(protocol::wrongLine, what, "unexpected value");
    }
}

inline void hideChannelsFromChildren()
{
    for (const int descriptor : {barrierFd, deadlineFd, reportFd, marksFd}) {
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    }
}

inline TimedSpan readSpan()
{
    TimedSpan span;
    if (pread(deadlineFd, &span, sizeof span, 0) != sizeof span) {
        _exit(1);
    }
    return span;
}

inline TimedSpan waitAtBarrier()
{
    send({});
    if (char unused = 0; read(barrierFd, &unused, 1) != 0) {
        _exit(1);
    }
    return readSpan();
}

/// The pause before the first slice. It takes in what the lead-in's last operation used of the span.
inline protocol::Mark firstMarkOf(const TimedSpan &span)
{
    protocol::Mark first = protocol::takeReferences(0);
    // With several copies, one that starts late must still be charged for that time.
    first.entered = span.isGated ? span.start : first.entered;
    return first;
}

inline Usage usageSoFar()
{
    Usage usage;
    const auto nanoseconds = [](const timeval &time) {
        return time.tv_sec * nanosecondsPerSecond + time.tv_usec * 1000;
    };
    for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
        rusage used{};
        getrusage(who, &used);
        usage.user += nanoseconds(used.ru_utime);
        usage.system += nanoseconds(used.ru_stime);
    }
    // Its second number. The first is the time on a CPU.
    const int statistics = open("/proc/self/schedstat", O_RDONLY | O_CLOEXEC);
    std::array<char, 96> text{};
    if (char *second = nullptr; statistics >= 0 && read(statistics, text.data(), text.size() - 1) > 0) {
        std::strtoll(text.data(), &second, 10);
        usage.queued = std::strtoll(second, nullptr, 10);
    }
    close(statistics);
    return usage;
}

inline Usage usageSince(const Usage &start)
{
    const Usage now = usageSoFar();
    return {now.user - start.user, now.system - start.system, now.queued - (start.queued > 0 ? start.queued : 0)};
}

inline void saveMarks(protocol::Mark *marks, std::size_t count)
{
    // No test uses writev, so a trace tells this apart from the work.
    const iovec bytes{marks, count * sizeof *marks};
    require(writev(marksFd, &bytes, 1) == static_cast<ssize_t>(bytes.iov_len), "writev");
}

[[noreturn]] inline void finish(Report report)
{
    report.kind = Report::Kind::Done;
    send(report);
    // Exiting frees pages and files, which would slow the copies that are still running. Wait for the supervisor.
    pollfd supervisor{reportFd, 0, 0};
    while (poll(&supervisor, 1, -1) < 0 && errno == EINTR) { }
    _exit(0);
}

}
