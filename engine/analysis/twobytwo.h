// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "comparison.h"

namespace mitibench {

/// Finds a 2 x 2 among four configurations, by their snapshots or else by their names, and judges the interaction.
std::optional<TwoByTwo> analyseTwoByTwo(const Comparison &comparison, Design design);

}
