// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/import/scanner.h"

/// What the readers of other tools have in common.
namespace mitibench {

enum class Better { Higher, Lower };

/// One test as its tool printed it.
struct ToolFigure {
    QString name;
    QString unit;
    std::optional<Better> better = Better::Higher; ///< Without it the figure is left out.
    QList<double> values; ///< Several are samples.
    std::optional<int> copies = 1; ///< Threads or instances, where the tool has such a count.
};

/// Comparing takes the square of the rows.
inline constexpr qsizetype mostToolTests = 5000;

/// Its id has the tool's, so that tests of two tools never match. It has no value if one of the figure's is unusable.
TestResult resultOf(LogFormat tool, const ToolFigure &figure);
/// Adds the figure to a run of a tool, or a warning that it was left out. A test that it has already gains samples.
void addFigure(Run &run, const ToolFigure &figure, std::optional<int> line);
Run emptyRunOf(LogFormat tool, const QString &label = {});
/// The tool's run of that label, which is added if it is new. Past the limit of runs, the last stands for all.
FoundRun &runLabelled(QList<FoundRun> &runs, LogFormat tool, const QString &label, qsizetype offset);
/// Adds a result of one of UnixBench's own tests. False if the key names none, or the run has it already.
bool addUnixBenchResult(Run &run, const RowKey &key, double rate);
/// Absent where the words do not tell, as with "Count".
std::optional<Better> directionOf(const QString &unit);
/// Counts the rows, and names the first few.
Notice otherRowsLeftOut(QStringList names, int line);

}
