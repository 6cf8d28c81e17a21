// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "arguments.h"
#include "engine/model/plan.h"

/// The options that `run`, `toggle` and `experiment` share.
namespace mitibench::cli {

void definePlanOptions(Arguments &arguments);
/// After parsing. `tests` are ids of tests and groups.
RunPlan readPlan(Arguments &arguments, const QStringList &tests);

}
