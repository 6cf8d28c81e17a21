// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "comparison.h"
#include "estimate.h"

namespace mitibench {

/// For each side, one for each row of its matchup.
using SideEstimates = QMap<qsizetype, QList<Estimate>>;

/// Judges the interaction in the rows that all four configurations have.
std::optional<TwoByTwo> analyseTwoByTwo(const Selection &selection, const SideEstimates &estimates);

}
