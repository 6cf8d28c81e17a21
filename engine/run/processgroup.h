// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/catalogue.h"

#include <QProcessEnvironment>

#include <sys/types.h>

namespace mitibench {

/// A child that leads a process group of its own, and its output. Not QProcess, which before Qt 6.5 forks: copying a
/// window's mappings for every sample costs more than all else that the window does meanwhile.
class ProcessGroup
{
public:
    ProcessGroup(const QString &program, const QStringList &arguments, const QProcessEnvironment &environment);
    /// Kills whatever is left of the group.
    ~ProcessGroup();
    ProcessGroup(const ProcessGroup &) = delete;
    ProcessGroup &operator=(const ProcessGroup &) = delete;

    /// An errno, or 0 if it has started.
    [[nodiscard]] int startError() const { return m_startError; }
    [[nodiscard]] pid_t leader() const { return m_leader; }
    /// Collects output meanwhile. Returns whether the leader has ended.
    bool waitForEnd(std::chrono::milliseconds longest);
    /// A few bytes for the leader's input. They are lost if it has ended.
    void tell(QByteArrayView bytes) const;
    void closeInput();
    /// Closes the leader's input, and sends the group SIGTERM.
    void askToEnd();

    [[nodiscard]] QByteArray output() const { return m_streams[0].bytes; }
    [[nodiscard]] QByteArray complaints() const { return m_streams[1].bytes; }
    /// SIGKILL, SIGSTOP or the like, if that ended or paused it. A paused leader counts as ended.
    [[nodiscard]] std::optional<int> endingSignal() const { return m_endingSignal; }
    /// "exit 1" or "signal 9"; empty after a clean exit.
    [[nodiscard]] QString abnormalEnd() const { return m_abnormalEnd; }

private:
    struct Stream {
        int descriptor = -1;
        QByteArray bytes;
    };

    /// Returns whether there was any news.
    bool collect(std::chrono::milliseconds longest);
    bool hasEnded();

    pid_t m_leader = 0;
    int m_startError = 0;
    int m_input = -1;
    int m_inputsOtherEnd = -1; ///< Kept open, so that telling a dead leader raises no SIGPIPE.
    std::array<Stream, 2> m_streams;
    QString m_abnormalEnd;
    std::optional<int> m_endingSignal;
};

}
