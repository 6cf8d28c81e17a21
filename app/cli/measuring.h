// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "arguments.h"
#include "engine/run/runner.h"

/// What `run` and `toggle` share.
namespace mitibench::cli {

void definePlanOptions(Arguments &arguments);
/// After parsing. `tests` are ids of tests and groups.
RunPlan readPlan(Arguments &arguments, const QStringList &tests);
/// Shows progress, and cancels on SIGINT, SIGTERM and SIGHUP.
RunOutcome carryOut(const RunPlan &plan);
/// Says how it ended and what was saved.
ExitStatus conclude(const RunOutcome &outcome);

}
