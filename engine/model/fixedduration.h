// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "run.h"

namespace mitibench {

/// Whether a command that is scored by its time seems to end by a timer. Its time would then be the same on any
/// machine. Where in doubt it says so, since the user can confirm the opposite.
bool seemsOfFixedDuration(const TestResult &result);

}
