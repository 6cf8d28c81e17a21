// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/run.h"

namespace mitibench {

/// Whatever its case, spacing and punctuation; by its id or a usual short name too.
const IndexTest *indexTestNamed(QStringView name);
/// For a result of any UnixBench test. A test outside the index gets UnixBench's id, or one made from its name.
TestResult resultNamed(const QString &name);
bool isScoreName(QStringView name);

/// Warns where a printed index or score is further from the recomputed one than rounding explains.
void checkPrintedIndex(Run &run, const TestResult &result, double printed, int line);
void checkPrintedScore(Run &run, const QList<TestResult> &scored, double printed, int line, double rounding = 0.05);

}
