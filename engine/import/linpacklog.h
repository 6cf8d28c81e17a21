// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "scanner.h"

namespace mitibench {

/// Collects the trials of LINPACK logs into runs. What Intel's and HPL's readers have in common.
class LinpackLog
{
public:
    explicit LinpackLog(LogFormat format)
        : m_format(format)
    {
    }

    /// The run being read; it starts at this record if there is none.
    Run &run(const Record &record);
    TestResult &result(const Record &record, int size);
    [[nodiscard]] bool hasResults() const { return !m_results.isEmpty(); }
    void setThreads(std::optional<int> threads) { m_threads = threads; }

    /// Warns where the printed rate does not follow from the size and the time, as printed with that rounding.
    void addTrial(const Record &record, int size, const LinpackTrial &trial, Seconds rounding);
    /// Sets the check of the trial that was added last.
    void checkLastTrial(const Record &record, bool passed, std::optional<double> normalizedResidual);
    void skip(const Record &record) { addWarning(run(record), skippedLine(record.text(0), record.line)); }
    /// Says that the run's results reached their regular end.
    void markEnd() { m_isAtEnd = true; }

    void finishRun();
    [[nodiscard]] const FoundRuns *found() const { return &m_found; }
    QList<FoundRun> finish();

private:
    LogFormat m_format;
    FoundRuns m_found;
    std::optional<FoundRun> m_current;
    QMap<int, TestResult> m_results;
    std::optional<int> m_threads;
    std::optional<int> m_lastSize;
    int m_lastLine = 0;
    bool m_isAtEnd = false;
};

}
