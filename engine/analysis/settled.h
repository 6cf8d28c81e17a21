// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/selection/configuration.h"

namespace mitibench {

/// Whether more boots of those sides would add little. It goes by how sharp each area is, and not by its verdict:
/// stopping at the first "slower" would give chance a try in every round.
bool isSettled(const QList<Configuration> &sides);

}
