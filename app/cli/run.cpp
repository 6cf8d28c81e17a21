// SPDX-License-Identifier: GPL-3.0-or-later
#include "commands.h"
#include "engine/analysis/auditrun.h"
#include "engine/documents/glances.h"
#include "engine/library/references.h"
#include "engine/wording/summary.h"
#include "engine/wording/text.h"
#include "hostoption.h"
#include "measuring.h"
#include "planoptions.h"
#include "runoutput.h"

namespace mitibench::cli {

namespace {

Result<Job> resumingJob(const Workflow &workflow, const QString &reference)
{
    const Result<QStringList> ids = References(workflow.store()).savedIds(reference);
    return ids ? workflow.resuming(*ids) : ids.error();
}

}

ExitStatus runCommand(Arguments &arguments)
{
    arguments.define(
        {u"preset"_s}, u"quick|standard|classic"_s,
        Text::tr("quick: a minute; standard (the default): up to 5 minutes; classic: UnixBench's lengths."));
    definePlanOptions(arguments);
    arguments.define({u"resume"_s}, u"RUN"_s, Text::tr("Finish an interrupted run, in the boot that it started in."));
    defineHost(arguments);
    arguments.defineKeepPrivate();
    arguments.defineAll();
    arguments.parse(0);
    const QString resumed = arguments.text(u"resume"_s);
    if (!resumed.isEmpty()) {
        arguments.rejectAllBut(u"resume"_s);
    }
    RunPlan plan = readPlan(arguments, arguments.operands());
    plan.preset = arguments.choice<Preset>(u"preset"_s).value_or(Preset::Standard);
    Workflow workflow = workflowFor(arguments);
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }
    if (const Result<MachineView> view = viewOf(workflow); !view) {
        return fail(view.error());
    }
    const Result<Job> job = resumed.isEmpty() ? Job{plan} : resumingJob(workflow, resumed);
    if (!job) {
        return fail(job.error());
    }
    const RunOutcome outcome = carryOut(workflow, *job);
    if (std::optional<Screen> screen = arguments.screen();
        screen && outcome.run && outcome.run->complete && !outcome.switchedOn) {
        const ExitStatus status = conclude(outcome, arguments.text(u"host"_s));
        Document glance = glanceAt(*outcome.run);
        glance.warnings = warningTexts(auditRun(*outcome.run).mid(outcome.run->warnings.size()));
        if (const auto resolution = workflow.resolutionOf(outcome.run->system)) {
            glance.footnotes << describe(*resolution);
        }
        // For the line that says where it is saved.
        screen->lines -= 2;
        print(toScreen(glance, *screen));
        return status;
    }
    if (outcome.run) {
        printRunReports(outcome.runs(), arguments);
        warn(auditRun(*outcome.run).mid(outcome.run->warnings.size()));
        if (const auto resolution = outcome.run->complete && !outcome.switchedOn
                ? workflow.resolutionOf(outcome.run->system)
                : std::nullopt) {
            tell(describe(*resolution));
        }
    } else if (outcome.wasCancelled) {
        printRunReports({}, arguments);
    }
    return conclude(outcome, arguments.text(u"host"_s));
}

}
