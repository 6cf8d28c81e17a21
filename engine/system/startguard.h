// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "sensors.h"

namespace mitibench {

/// Looks for reasons not to start yet, between its construction and a call some tenths of a second later.
class StartGuard
{
public:
    static constexpr std::chrono::milliseconds watchTime{400};

    explicit StartGuard(SystemRoot root = SystemRoot());
    [[nodiscard]] QList<Notice> objections() const;

private:
    SystemRoot m_root;
    std::optional<CpuTimes> m_before;
    std::chrono::steady_clock::time_point m_since = std::chrono::steady_clock::now();
};

/// Blocks while a guard watches.
QList<Notice> watchForObjections(std::chrono::milliseconds time = StartGuard::watchTime);

}
