// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QList>

#include <optional>

namespace mitibench {

/// Counts system calls through a perf event, which takes privileges. While it lives, every call on the machine is a
/// little slower.
class CallCounter
{
public:
    /// Those threads and what they start; without any, the whole machine.
    explicit CallCounter(const QList<int> &threads);
    ~CallCounter();
    CallCounter(const CallCounter &) = delete;
    CallCounter &operator=(const CallCounter &) = delete;

    /// Absent where it is not allowed.
    [[nodiscard]] std::optional<double> count() const;

private:
    QList<int> m_events;
    bool m_isWhole = false;
};

}
