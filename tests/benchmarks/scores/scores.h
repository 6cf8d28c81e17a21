// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/run/processexecutor.h"
#include "engine/storage/runstore.h"
#include "tests/support/fixtures.h"

/// The parts of benchmark-scores. Each prints rows of a Markdown table.
namespace mitibench::testing {

void compareWithUnixBench(const QString &folder, int rounds, const QStringList &tests);
void compareScatter(const QString &folder);
void compareSampleLengths(int pairCount, Seconds longLength, const QStringList &tests);
void compareWithDgesv(const QString &library, int pairCount);
void compareWithDgemm(int pairCount);
void compareWindowWithCommandLine(int pairCount);
void timeRunsInWindow();

/// Ratios of rates that were measured next to each other.
class Pairs
{
public:
    /// Calls both, each time in the other order, and keeps first / second.
    double measure(const std::function<double()> &first, const std::function<double()> &second);
    /// Calls `outer` before and after `inner`, which cancels a steady drift, and keeps outer / inner.
    double measureAround(const std::function<double()> &outer, const std::function<double()> &inner);
    void add(double ratio) { m_logRatios << std::log(ratio); }
    /// The geometric mean and its 95% interval.
    [[nodiscard]] QString text() const;

private:
    QList<double> m_logRatios;
};

/// Takes single samples as a run does. Stops the benchmark on any failure.
class Sampler
{
public:
    explicit Sampler(const QString &scratch = {}, const QString &programs = {});

    double rate(const Step &step);
    /// The mean of that many samples of the `standard` preset, each in its parts.
    double standardRate(const RowKey &row, int samples);
    [[nodiscard]] const Method &method() const { return m_method; }

private:
    Measurement measure(const Step &step);

    ProcessExecutor m_executor;
    Capacity m_capacity;
    Method m_method;
};

void printRow(const QStringList &cells);
/// Standard output and error together. Stops the benchmark unless the program succeeds.
QString outputOf(const QStringList &command, const QStringList &environment, const QString &folder = {});
/// A run by the real command line.
Run runFromCommandLine(const QStringList &arguments);

}
