// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "verdicts.h"

namespace mitibench {

/// How much longer one operation takes on a side than on the baseline, fitted across the tests that make it.
/// It explains rows, and narrows no interval. Negative where it is faster.
struct AddedTime {
    Operation operation = Operation::SystemCall;
    qsizetype side = 1;
    RowKey source; ///< The test that shows it best.
    Seconds base{}; ///< What that test takes for each.
    Seconds added{};
    std::pair<Seconds, Seconds> interval;
    Change change; ///< What it does to that test.
    QStringList explained; ///< The ids of the tests whose confirmed change it accounts for.
};

QList<AddedTime> addedTimes(const QList<Line> &rows, qsizetype side);

}
