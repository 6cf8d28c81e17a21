// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <array>
#include <csignal>
#include <optional>
#include <string>

#include <sys/types.h>

namespace mitibench::workloads {

/// Runs a user's texts with /bin/sh, one at a time, and collects what they print. What they leave behind becomes the
/// child of this process.
class UserShell
{
public:
    enum class OnRequestToEnd { Stop, Finish };
    static constexpr std::size_t shownBytes = 400;

    /// Of each text's output, it keeps at least the last `keptBytes`.
    explicit UserShell(long timeLimitSeconds, std::size_t keptBytes = shownBytes);

    /// In a group of its own, so that its `kill 0` does not reach us. SIGTERM is held back from now on.
    pid_t start(const char *text);
    /// The exit status, or none if it had to be stopped. The shell is left unreaped, so that its pid still names its
    /// group.
    std::optional<int> await(pid_t shell, OnRequestToEnd onRequest = OnRequestToEnd::Stop);
    void allowRequestToEnd() const;
    /// Until that descriptor has input or closes, which it returns, or there is a request to end.
    bool idle(int control);

    [[nodiscard]] const std::string &output() const { return m_output; }
    /// The protocol's fields for a text that failed: its status or the time limit, and the end of its output.
    [[nodiscard]] std::string failureFields(std::optional<int> status) const;
    /// The same for a text that is not timed.
    [[nodiscard]] std::string hookFields(const char *name, std::optional<int> status) const;
    /// Before this process ends. A server that still has the pipe would die at its next line without a reader.
    void handOverOutput();

private:
    /// Returns whether there was a request to end.
    bool collect(int milliseconds, int control = -1);

    long m_timeLimitSeconds;
    std::size_t m_keptBytes;
    sigset_t m_watched{};
    int m_signals = -1;
    std::array<int, 2> m_pipe{};
    std::array<char, 65536> m_buffer{};
    std::string m_output;
};

}
