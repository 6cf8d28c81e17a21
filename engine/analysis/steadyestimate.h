// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "betweenruns.h"
#include "bootscatter.h"
#include "engine/selection/referencepair.h"
#include "estimate.h"

namespace mitibench {

/// The change of the clock between two sides. Absent where it was not recorded.
std::optional<Estimate> clockEstimate(const ReferencePair &references);
/// Absent unless that change of the clock is confirmed, and beyond the band of "same".
std::optional<Estimate> confirmedClock(const std::optional<Estimate> &clock);

/// For a row whose speed differs by that.
Remedy remedyFor(const Contrast &row, const Difference &speed);

/// From cycles, both sides at the baseline's clock. Absent unless every run has a steady figure.
std::optional<Estimate> cycleEstimate(const Contrast &row, const BootScatter &boots);

/// From the means, corrected to the baseline's clock, sharing and steal time. Absent without references, with too few
/// samples to show what those do, or where other programs were in the way.
std::optional<Estimate> correctedEstimate(const Contrast &row);

}
