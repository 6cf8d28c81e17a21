// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "copy.h"
#include "workloads.h"

#include <functional>
#include <optional>
#include <set>
#include <string>

namespace mitibench {

/// A line of the protocol.
struct Outcome {
    std::string keyword;
    std::string fields;
    std::string linesBefore;

    static Outcome fromErrno(const std::string &call);
};

/// Runs the copies of one sample in this process's own group. End-of-file on standard input or a termination signal
/// cancels. The destructor ends and reaps every descendant.
class Supervisor
{
public:
    Supervisor();
    ~Supervisor();
    Supervisor(const Supervisor &) = delete;
    Supervisor &operator=(const Supervisor &) = delete;

    /// `copyMain` gets the index of the copy.
    [[nodiscard]] Outcome run(const std::function<void(int)> &copyMain, const workloads::Request &request);

private:
    [[nodiscard]] bool openChannels();
    [[nodiscard]] std::optional<Outcome> startCopy(const std::function<void()> &copyMain);
    /// Handles events until `counter` reaches `target`, or returns why it never will.
    [[nodiscard]] std::optional<Outcome> await(const int &counter, int target);
    /// A long execution cannot pause for the reference loops, so they run beside it, on each CPU in turn.
    [[nodiscard]] std::optional<Outcome> awaitWithReferences(int copies);
    [[nodiscard]] std::optional<Outcome> handleEvent(int timeoutMilliseconds);
    [[nodiscard]] std::optional<Outcome> readReport();
    [[nodiscard]] std::optional<Outcome> readSignal() const;

    sigset_t m_watchedSignals{};
    int m_signals = -1;
    std::array<int, 2> m_barrier{-1, -1};
    std::array<int, 2> m_reports{-1, -1};
    std::array<int, 2> m_complaints{-1, -1};
    int m_deadline = -1;
    int m_marks = -1;
    std::set<pid_t> m_copies;
    int m_ready = 0;
    int m_done = 0;
    copy::Report m_total{.usage = {.queued = 0}}; ///< Of the copies that are done.
};

}
