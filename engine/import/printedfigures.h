// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/run.h"

namespace mitibench {

/// Warns where a printed index or score is further from the recomputed one than rounding explains.
void checkPrintedIndex(Run &run, const TestResult &result, double printed, int line);
void checkPrintedScore(Run &run, const QList<TestResult> &scored, double printed, int line, double rounding = 0.05);

}
