// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/run/runner.h"
#include "engine/workflow/workflow.h"
#include "progressprinter.h"
#include "terminal.h"

/// What the commands that measure share.
namespace mitibench::cli {

/// Shows progress, and cancels on SIGINT, SIGTERM and SIGHUP.
RunOutcome carryOut(Workflow &workflow, const Job &job);
/// Its two halves, for a row of runs.
QList<Notice> objectionsToStarting(const Workflow &workflow);
RunOutcome carryOutNow(Workflow &workflow, const Job &job, const QList<Notice> &objections, ProgressPrinter &printer);
/// Says how it ended and what was saved.
ExitStatus conclude(const RunOutcome &outcome, const QString &destination = {});

}
