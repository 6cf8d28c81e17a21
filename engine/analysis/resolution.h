// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "verdicts.h"

namespace mitibench {

/// The loss that a machine's runs would show 9 times in 10, with one run a side.
struct Resolution {
    Line area; ///< The first that the run has.
    double withinBoot = 0;
    double acrossBoots = 0;
};

/// From one run, as if it were compared with another like it. Absent where its samples are too few.
std::optional<Resolution> resolutionOf(const Run &run);
/// Whether twice its samples would hardly narrow any area across a reboot, since boots differ by more than they do.
bool isAsSharpAsItGets(const Run &run);

}
