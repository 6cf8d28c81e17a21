// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/run.h"
#include "notices.h"

namespace mitibench {

inline constexpr qsizetype mostWarningsOfAKind = 24;

/// Adds a new warning, or only counts it if the run has so many of its kind that more would bury the others.
void addWarning(Run &run, const Notice &warning);
Notice skippedLine(const QString &text, int line);
/// Warns where a printed index or score is further from the recomputed one than rounding explains.
void checkPrintedIndex(Run &run, const TestResult &result, double printed, int line);
void checkPrintedScore(Run &run, const QList<TestResult> &scored, double printed, int line, double rounding = 0.05);

}
