// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/analysis/comparison.h"

namespace mitibench {

/// What was measured and what came of it, as its author would say it.
QString articleOpening(const Comparison &comparison);

}
