// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "comparison.h"

namespace mitibench {

/// What could make a reader draw the wrong conclusion, the gravest first and once for each kind and side.
QList<Notice> audit(const Comparison &comparison, const Selection &selection, const QStringList &unreadable);

/// Where the sides are of that machine, which now runs another kernel than any of them.
std::optional<Notice> auditRunning(const Comparison &comparison, const SystemInfo &running);

/// The part of it that looks at the rows.
QList<Notice> auditFigures(const Comparison &comparison);

}
