// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "copy.h"

#include <algorithm>
#include <utility>

namespace mitibench::copy {

/// Cuts a copy's timed work into slices, with a pause for the reference loops after each.
class Slicer
{
public:
    explicit Slicer(const TimedSpan &span)
        : m_span(span)
        , m_usageAtStart(usageSoFar())
    {
        const protocol::Mark &first = m_marks[m_count++] = firstMarkOf(span);
        m_paused = first.left - first.entered;
        m_sliceStart = first.left;
    }

    /// The operations of the next slice.
    [[nodiscard]] std::uint64_t batch() const { return m_batch; }

    /// Ends a slice, and returns whether another follows.
    [[gnu::noinline]] bool next()
    {
        protocol::Mark mark = protocol::takeReferences(m_batch);
        m_operations += m_batch;
        const bool goesOn = mark.entered - (m_span.isGated ? m_paused : 0) < m_span.deadline;
        // It only grows, so it settles on what fits while nothing is in the way.
        if (const Nanoseconds took = std::max<Nanoseconds>(mark.entered - m_sliceStart, 1);
            took < m_span.slice / 10 * 9) {
            m_batch = std::min(m_batch * mostGrowth, m_batch * m_span.slice / took);
        }
        if (m_count == m_marks.size()) {
            saveMarks(m_marks.data(), std::exchange(m_count, 0));
            mark.left = now();
        }
        m_marks[m_count++] = mark;
        m_paused += mark.left - mark.entered;
        m_sliceStart = mark.left;
        return goesOn;
    }

    /// Ends the only slice, whose length the caller chose.
    void endAfter(std::uint64_t operations)
    {
        m_batch = operations;
        next();
    }

    /// After the last slice. Its work is left to the caller.
    [[nodiscard]] Report report()
    {
        const Usage usage = usageSince(m_usageAtStart);
        saveMarks(m_marks.data(), m_count);
        return {.end = m_sliceStart, .operations = m_operations, .usage = usage};
    }

private:
    /// One operation that happens to be quick must not make a slice far too long.
    static constexpr std::uint64_t mostGrowth = 8;

    TimedSpan m_span;
    Usage m_usageAtStart;
    Nanoseconds m_sliceStart = 0;
    Nanoseconds m_paused = 0;
    std::uint64_t m_batch = 1;
    std::uint64_t m_operations = 0;
    std::size_t m_count = 0;
    /// Few, because what a process has in memory changes what its fork costs.
    std::array<protocol::Mark, 48> m_marks;
};

struct Repeated {
    Report report;
    std::uint64_t allOperations = 0; ///< With those of the lead-in.
};

/// Waits at the barrier, repeats the operation untimed until the span starts, then timed, at least once, until it ends.
template<typename Operation>
[[gnu::always_inline]] inline Repeated repeat(Operation &&operation)
{
    const TimedSpan span = waitAtBarrier();
    std::uint64_t leadIn = 0;
    for (; now() < span.start; ++leadIn) {
        operation();
    }
    Slicer slicer(span);
    do {
        for (std::uint64_t left = slicer.batch(); left > 0; --left) {
            operation();
        }
    } while (slicer.next());
    const Report report = slicer.report();
    return {report, leadIn + report.operations};
}

/// The whole of a sample. `check` gets the number of all operations.
template<typename Operation, typename Check = void (*)(std::uint64_t)>
[[noreturn]] void measure(
    Operation operation, double workPerOperation = 1, Check check = [](std::uint64_t) {})
{
    Repeated done = repeat(operation);
    check(done.allOperations);
    done.report.work = static_cast<double>(done.report.operations) * workPerOperation;
    finish(done.report);
}

/// The whole of a sample in one slice, for work that a pause would change.
template<typename Operation>
[[noreturn]] void measureUnbroken(Operation operation)
{
    const TimedSpan span = waitAtBarrier();
    while (now() < span.start) {
        operation();
    }
    constexpr std::uint64_t perClockReading = 16;
    Slicer slicer(span);
    std::uint64_t operations = 0;
    do {
        operation();
    } while (++operations % perClockReading != 0 || now() < span.deadline);
    slicer.endAfter(operations);
    Report report = slicer.report();
    report.work = static_cast<double>(operations);
    finish(report);
}

}
