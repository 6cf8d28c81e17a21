// SPDX-License-Identifier: GPL-3.0-or-later
#include "linpacklog.h"

#include <cmath>

namespace mitibench {

Run &LinpackLog::run(const Record &record)
{
    if (!m_current) {
        m_current = FoundRun{{.source = Source{m_format}}, record.offset()};
    }
    m_lastLine = record.line;
    m_current->spans << record.span();
    return m_current->run;
}

TestResult &LinpackLog::result(const Record &record, int size)
{
    run(record);
    if (!m_results.contains(size)) {
        m_results[size] = TestResult::emptyFor({linpackId, std::nullopt, size});
    }
    return m_results[size];
}

void LinpackLog::addTrial(const Record &record, int size, const LinpackTrial &trial, Seconds rounding)
{
    if (size < 1 || !isPlausibleRate(trial.gflops)) {
        m_lastSize.reset();
        return skip(record);
    }
    result(record, size).trials << trial;
    m_lastSize = size;
    m_isAtEnd = false;
    const double work = protocol::linpackOperations(size) / 1e9;
    const Seconds implied(work / trial.gflops);
    if (std::chrono::abs(implied - trial.time) > rounding + 0.01 * implied) {
        addWarning(run(record),
                   notices::rateMismatch(QString::number(size), QString::number(trial.gflops),
                                         QString::number(work / trial.time.count()))
                       .at(record.line));
    }
}

void LinpackLog::checkLastTrial(const Record &record, bool passed, std::optional<double> normalizedResidual)
{
    if (!m_lastSize) {
        return;
    }
    Run &current = run(record);
    // HPL 1 prints three checks; one failure is enough.
    if (LinpackTrial &trial = m_results[*m_lastSize].trials.last(); trial.passed != false) {
        trial.passed = passed;
        trial.normalizedResidual = normalizedResidual;
        if (!passed) {
            addWarning(current, notices::residualFailed(*m_lastSize).at(record.line));
        }
    }
}

void LinpackLog::finishRun()
{
    if (m_current) {
        Run &finished = m_current->run;
        for (TestResult result : std::as_const(m_results)) {
            result.key.copies = m_threads;
            for (const LinpackTrial &trial : std::as_const(result.trials)) {
                if (trial.passed != false) {
                    result.samples << trial.gflops;
                }
            }
            // The plain average, because that is the figure that the log prints and its author published.
            if (!result.samples.isEmpty()) {
                result.value = arithmeticMean(result.samples);
            } else if (!result.trials.isEmpty()) {
                result.value.reset();
                result.failure = notices::residualFailed(result.key.size.value_or(0));
            }
            finished.results << result;
        }
        finished.complete = m_isAtEnd;
        if (!m_isAtEnd) {
            addWarning(finished, notices::cutOff().at(m_lastLine));
        }
        m_found.add(std::move(*m_current));
    }
    m_current.reset();
    m_results.clear();
    m_threads.reset();
    m_lastSize.reset();
    m_isAtEnd = false;
}

QList<FoundRun> LinpackLog::finish()
{
    finishRun();
    return m_found.take();
}

}
