// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "exclusion.h"
#include "series.h"

namespace mitibench {

/// What the runs of one side have for one row.
struct ObservedRow {
    TestName name;
    Unit unit;
    std::optional<double> baseline;
    Work work;
    QString command; ///< The id of the command that it is a figure of.
    Observations observations; ///< Empty where it failed or was skipped in all of them.
    bool isSkipped = false;
    bool hasFailed = false; ///< In some run.
};

struct Observed {
    QMap<RowKey, ObservedRow> rows;
    QMap<RowKey, ObservedRow> wholeScores; ///< Of all twelve tests, for a side that has only such a score.
    QList<Exclusion> excluded;
};

Observed observe(const QList<Run> &runs, qsizetype side);

}
