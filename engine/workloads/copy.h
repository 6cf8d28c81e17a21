// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/protocol/protocol.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <ctime>

#include <fcntl.h>
#include <poll.h>
#include <sys/time.h>
#include <unistd.h>

/// One copy's side of a sample: wait at the barrier, work until the deadline, report. Uses libc alone.
namespace mitibench::copy {

using Nanoseconds = std::int64_t;
inline constexpr Nanoseconds nanosecondsPerSecond = 1'000'000'000;

// Fixed numbers, so that they survive exec without being passed on.
inline constexpr int barrierFd = 20; ///< Reaches end-of-file when all copies are to start.
inline constexpr int deadlineFd = 21; ///< A file that holds the TimedSpan by then.
inline constexpr int reportFd = 22;

/// The same for all copies. It starts at the barrier, or after a lead-in.
struct TimedSpan {
    Nanoseconds start = 0;
    Nanoseconds deadline = 0;
};

/// Smaller than PIPE_BUF, so that the reports of many copies never mix.
struct Report {
    enum class Kind : std::int64_t { Ready, Done, Abandoned };
    Kind kind = Kind::Ready;
    double work = 0;
    Nanoseconds end = 0;
    std::array<char, 488> line{}; ///< Of the protocol, saying why it was abandoned.
};

inline volatile std::sig_atomic_t timeIsUp = 0;

inline Nanoseconds now(clockid_t clock = CLOCK_MONOTONIC)
{
    timespec time{};
    clock_gettime(clock, &time);
    return time.tv_sec * nanosecondsPerSecond + time.tv_nsec;
}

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
    for (const int descriptor : {barrierFd, deadlineFd, reportFd}) {
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    }
}

inline TimedSpan waitAtBarrier()
{
    send({});
    char unused = 0;
    TimedSpan span;
    if (read(barrierFd, &unused, 1) != 0 || pread(deadlineFd, &span, sizeof span, 0) != sizeof span) {
        _exit(1);
    }
    return span;
}

/// Waits at the barrier, repeats `leadIn` until the timed span starts, then has a signal set timeIsUp, so that the
/// measured loop reads no clock.
template<typename Operation = void (*)()>
void start(Operation &&leadIn = [] {})
{
    struct sigaction action {
    };
    action.sa_handler = [](int) { timeIsUp = 1; };
    action.sa_flags = SA_RESTART;
    require(sigaction(SIGALRM, &action, nullptr) == 0, "sigaction");

    const TimedSpan span = waitAtBarrier();
    while (now() < span.start) {
        leadIn();
    }
    const std::int64_t microseconds = (span.deadline - now()) / 1000;
    if (microseconds <= 0) {
        timeIsUp = 1;
        return;
    }
    itimerval timer{};
    timer.it_value.tv_sec = microseconds / 1'000'000;
    timer.it_value.tv_usec = microseconds % 1'000'000;
    require(setitimer(ITIMER_REAL, &timer, nullptr) == 0, "setitimer");
}

[[noreturn]] inline void finish(double work, Nanoseconds end = now())
{
    send({.kind = Report::Kind::Done, .work = work, .end = end});
    // Exiting frees pages and files, which would slow the copies that are still running. Wait for the supervisor.
    pollfd supervisor{reportFd, 0, 0};
    while (poll(&supervisor, 1, -1) < 0 && errno == EINTR) { }
    _exit(0);
}

/// Repeats the operation, at least once, from the barrier until the deadline. `check` then gets their number.
template<typename Operation, typename Check = void (*)(std::uint64_t)>
[[noreturn]] void measure(
    Operation operation, double workPerOperation = 1, Check check = [](std::uint64_t) {})
{
    start(operation);
    std::uint64_t count = 0;
    do {
        operation();
        ++count;
    } while (timeIsUp == 0);
    const Nanoseconds end = now();
    check(count);
    finish(static_cast<double>(count) * workPerOperation, end);
}

}
