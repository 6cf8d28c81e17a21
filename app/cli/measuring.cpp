// SPDX-License-Identifier: GPL-3.0-or-later
#include "measuring.h"

#include "engine/report/text.h"
#include "engine/run/interrupts.h"
#include "engine/run/processexecutor.h"
#include "engine/run/rescue.h"
#include "engine/system/startguard.h"
#include "progressprinter.h"

#include <thread>

namespace mitibench::cli {
namespace {

std::atomic<bool> isInterrupted = false;

}

RunOutcome carryOut(const RunPlan &plan)
{
    handleInterrupts([](int) { isInterrupted = true; });
    const StartGuard guard;
    std::this_thread::sleep_for(StartGuard::watchTime);
    ProcessExecutor executor;
    return Runner(executor, RunStore(), isInterrupted, ProgressPrinter()).run(plan, guard.objections());
}

ExitStatus conclude(const RunOutcome &outcome)
{
    if (outcome.error) {
        const ExitStatus status = fail(*outcome.error);
        if (outcome.run) {
            tell(describe(rescue(outcome)));
        }
        return status;
    }
    if (!outcome.run) {
        tell(Text::tr("Cancelled before the first sample. Nothing was saved."));
        return ExitStatus::Interrupted;
    }
    for (const std::optional<Run> &run : {outcome.run, outcome.switchedOn}) {
        if (run) {
            tell((outcome.wasCancelled ? Text::tr("Cancelled. What was finished is saved as “%1” (%2).")
                                       : Text::tr("Saved as “%1” (%2)."))
                     .arg(run->label, run->id));
        }
    }
    if (outcome.wasCancelled) {
        return ExitStatus::Interrupted;
    }
    return outcome.run->hasFailure() ? ExitStatus::Failed : ExitStatus::Done;
}

}
