// SPDX-License-Identifier: GPL-3.0-or-later
#include "measuring.h"

#include "engine/documents/ownwork.h"
#include "engine/run/interrupts.h"
#include "engine/run/rescue.h"
#include "engine/storage/runindex.h"
#include "engine/system/startguard.h"
#include "engine/wording/text.h"
#include "progressprinter.h"

namespace mitibench::cli {
namespace {

std::atomic<bool> isInterrupted = false;

}

RunOutcome carryOut(Workflow &workflow, const Job &job)
{
    if (const Status free = workflow.checkNobodyMeasures(); !free) {
        return {.error = free.error()};
    }
    if (!job.plan.commands.isEmpty() && !job.resumedId) {
        std::ranges::for_each(executionsTexts(job.plan, latestTimesIn(RunIndex(workflow.store()).list().runs)), tell);
    }
    ProgressPrinter printer(job.plan);
    return carryOutNow(workflow, job, objectionsToStarting(workflow), printer);
}

QList<Notice> objectionsToStarting(const Workflow &workflow)
{
    handleInterrupts([](int) { isInterrupted = true; });
    return workflow.machine()->isRemote() ? QList<Notice>() : watchForObjections();
}

RunOutcome carryOutNow(Workflow &workflow, const Job &job, const QList<Notice> &objections, ProgressPrinter &printer)
{
    return workflow.carryOut(job, objections, isInterrupted, std::ref(printer));
}

ExitStatus conclude(const RunOutcome &outcome, const QString &destination)
{
    if (outcome.error) {
        const ExitStatus status = fail(*outcome.error);
        if (outcome.run && outcome.isStoreAtFault) {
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
        tell(Text::tr("“mitibench-cli run --resume %1” finishes it, until the next reboot.")
                 .arg(destination.isEmpty() ? outcome.run->id : outcome.run->id + " --host "_L1 + destination));
        return ExitStatus::Interrupted;
    }
    return outcome.run->hasFailure() ? ExitStatus::Failed : ExitStatus::Done;
}

}
