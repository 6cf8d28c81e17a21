// SPDX-License-Identifier: GPL-3.0-or-later
#include "measuring.h"

#include "engine/run/interrupts.h"
#include "engine/run/rescue.h"
#include "engine/system/snapshot.h"
#include "engine/system/startguard.h"
#include "engine/wording/text.h"
#include "progressprinter.h"

#include <thread>

namespace mitibench::cli {
namespace {

std::atomic<bool> isInterrupted = false;

}

RunOutcome carryOut(Workflow &workflow, const Job &job)
{
    if (const Status free = workflow.checkNobodyMeasures(); !free) {
        return {.error = free.error()};
    }
    warnIfUnprotected(readSystem());
    handleInterrupts([](int) { isInterrupted = true; });
    const StartGuard guard;
    std::this_thread::sleep_for(StartGuard::watchTime);
    return workflow.carryOut(job, guard.objections(), isInterrupted, ProgressPrinter());
}

void warnIfUnprotected(const SystemInfo &system)
{
    static bool hasWarned = false;
    if (const auto warning = unprotectedWarning(system); warning && !std::exchange(hasWarned, true)) {
        warn({*warning});
    }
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
    for (const Run &run : outcome.runs()) {
        tell((outcome.wasCancelled ? Text::tr("Cancelled. What was finished is saved as “%1” (%2).")
                                   : Text::tr("Saved as “%1” (%2)."))
                 .arg(run.label, run.id));
    }
    if (outcome.wasCancelled) {
        tell(Text::tr("“mitibench-cli run --resume %1” finishes it, until the next reboot.").arg(outcome.run->id));
        return ExitStatus::Interrupted;
    }
    return outcome.run->hasFailure() ? ExitStatus::Failed : ExitStatus::Done;
}

}
