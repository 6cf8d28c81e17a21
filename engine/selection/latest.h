// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "configuration.h"

/// Which runs answer for the latest update, where there are more than those.
namespace mitibench {

/// As configurationsOf, but a label that was used again for a later update stands for its runs of the latest pair.
QList<Configuration> latestPairOf(const QList<RunGroup> &groups);

/// Takes one machine's runs from before an update and from after it, and gives the two pools that compare best.
QList<Configuration> bestPairOf(const QList<Run> &before, const QList<Run> &after);

}
