// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "comparison.h"

namespace mitibench {

/// Judges the interaction in the rows that all four configurations have. It is one more contrast of the same model.
std::optional<TwoByTwo> analyseTwoByTwo(const Selection &selection, const Comparison &comparison, Basis sharpest);

}
