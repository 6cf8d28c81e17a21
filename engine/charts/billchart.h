// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "chartspec.h"
#include "engine/analysis/comparison.h"

namespace mitibench {

/// Of the leading area. It needs a comparison that has a bill.
ChartSpec::Panel billPanel(const Comparison &comparison);

}
