// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/analysis/comparison.h"

#include <random>

/// Judging the answers on real runs of an unchanged machine, for the tests and for benchmark-verdicts.
namespace mitibench::testing {

using Pairs = QList<std::pair<Run, Run>>;

/// Each two, once.
Pairs pairsOf(const QList<Run> &runs);
/// As if it had been measured after a reboot that moved the tests by that many times the usual amount.
Run inAnotherBoot(Run run, std::mt19937 &random, double drift = 1);
/// With that speed in all that enters the kernel.
Run slowedInKernel(Run run, double speed);

/// The lines of tests/data/steady-figures.csv for that run.
QString figureLinesOf(const Run &run);
/// Runs with the steady figures of that file, by machine. Their means show nothing.
QMap<QString, QList<Run>> recordedRuns();

/// Shares of the comparisons, but for the half widths.
struct Quality {
    double falseAlarms = 0;
    double bounded = 0;
    double covered = 0; ///< Of the areas' intervals.
    double passed = 0; ///< A gate of 5%.
    QMap<Area, double> halfWidths; ///< The medians.
    double coreHalfWidth = 0; ///< The median of the rows in cycles that are bound by the core.
};

/// For pairs between which nothing changed.
Quality qualityOf(const Pairs &pairs);

struct Detection {
    double found = 0; ///< The answer is "slower".
    double foundInKernel = 0;
    double passed = 0; ///< A gate of 5%.
};

/// With each run of each pair slowed in turn.
Detection detectionOf(const Pairs &pairs, double speed);

}
