// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "document.h"
#include "engine/analysis/comparison.h"

namespace mitibench {

struct OutlineEntry {
    QString label;
    std::optional<Change> change;
    QString remark; ///< Its values, or how many of its tests moved.
    QString description;
};

/// A workload or an area with its tests. Where there are too few tests for areas, or no verdicts, a test alone.
struct OutlineBranch : OutlineEntry {
    QList<OutlineEntry> tests; ///< The confirmed changes first.
    bool isOpen = false; ///< No area has moved, but some of its tests have.
};

/// What stands below the answer.
QList<OutlineBranch> outlineOf(const Comparison &comparison);
/// Each with its change, interval and verdict.
Table outlineTable(const QString &heading, const QList<OutlineEntry> &entries);

}
