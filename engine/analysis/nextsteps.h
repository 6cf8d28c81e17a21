// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "estimate.h"

#include <QList>

namespace mitibench {

struct Comparison;

/// What would settle some of the rows that cannot be told.
struct NextStep {
    Remedy remedy = Remedy::None;
    TestNames tests; ///< Empty where it is for all of them.
    std::optional<int> boots; ///< For MoreBoots: how many a side would do, where the boots so far tell.
};

/// The one for the most rows first.
QList<NextStep> nextStepsFor(const Comparison &comparison);

}
