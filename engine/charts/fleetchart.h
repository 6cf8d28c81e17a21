// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "chartspec.h"
#include "engine/analysis/comparison.h"

namespace mitibench {

/// A bar for the fleet and for each CPU model, a mark for each machine, and the worst that stand out by name.
ChartSpec::Panel fleetPanel(const Comparison &comparison, const Fleet &fleet);

}
