// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/run/runner.h"

namespace mitibench::cli {

/// Tells warnings and failures once, and progress as suits a terminal or a log.
class ProgressPrinter
{
public:
    void operator()(const Progress &progress);

private:
    qsizetype m_warningsTold = 0;
    QList<RowKey> m_failuresTold;
    Seconds m_nextLogLine{};
};

}
