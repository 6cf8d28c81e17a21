// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "comparison.h"

namespace mitibench {

/// What could make a reader draw the wrong conclusion, the gravest first and once for each kind and side.
QList<Notice> audit(const Comparison &comparison);

// The three parts of it.
QList<Notice> auditSnapshots(const Comparison &comparison);
QList<Notice> auditFigures(const Comparison &comparison);
/// Its own warnings, and what its samples' conditions show.
QList<Notice> auditRun(const Run &run);

}
