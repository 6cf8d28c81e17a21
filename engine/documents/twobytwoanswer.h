// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "answer.h"

namespace mitibench {

/// What each change cost, and both. Absent without a 2 x 2, and where no area of it has moved.
std::optional<Answer> answerOfTwoByTwo(const Comparison &comparison);

}
