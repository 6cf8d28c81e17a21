// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "arguments.h"
#include "engine/workflow/workflow.h"

/// The option --host.
namespace mitibench::cli {

void defineHost(Arguments &arguments);
/// After parsing. Nothing is connected yet.
Workflow workflowFor(Arguments &arguments);
/// Says so where that machine's mitigations are off.
Result<MachineView> viewOf(const Workflow &workflow);

}
