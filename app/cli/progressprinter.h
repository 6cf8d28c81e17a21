// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/run/runner.h"

namespace mitibench::cli {

/// Tells warnings and failures once, and progress as suits a terminal or a log.
class ProgressPrinter
{
public:
    explicit ProgressPrinter(RunPlan plan = {})
        : m_plan(std::move(plan))
        , m_untimed(m_plan.commands)
    {
    }

    void operator()(const Progress &progress);

private:
    RunPlan m_plan;
    QList<UserCommand> m_untimed; ///< The commands whose time has not been told.
    QList<Notice> m_warningsTold;
    QList<RowKey> m_failuresTold;
    Seconds m_nextLogLine{};
};

}
