// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "executor.h"
#include "recording.h"

namespace mitibench {

/// What a step adds to the recording: for each row, a sample for every run or the failure for every run, so that a
/// toggle's samples stay in pairs. The step's own row is last, after any further figures of its command.
QList<QList<TestResult>> resultsOf(const Step &step, const Result<QList<Measurement>> &measurements,
                                   const Recording &recording, const QList<RowKey> &plannedRows);

}
