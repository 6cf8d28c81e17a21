// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workflow/workflow.h"
#include "terminal.h"

/// What systemd has done in the user's name, with nobody watching.
namespace mitibench::cli {

/// One boot of an automatic experiment: settles, measures and counts down. With a reason, it stops the experiment.
StepStatus takeExperimentStep(const std::optional<Notice> &reasonToStop);

}
