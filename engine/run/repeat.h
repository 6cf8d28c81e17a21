// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/plan.h"
#include "engine/model/run.h"

namespace mitibench {

/// The plan that gives the rows of a finished run. It has no label, and no commands: those need the user's consent.
RunPlan planRepeating(const Run &run);

}
