// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/run.h"

namespace mitibench {

/// The smallest change that a machine's runs can show in a typical test: half its 95% interval.
struct Resolution {
    double withinBoot = 0;
    double acrossBoots = 0;
    bool isSteady = false;
};

/// From one run, as if it were compared with another like it. Absent where its samples are too few.
std::optional<Resolution> resolutionOf(const Run &run, const QList<Run> &history = {});

}
