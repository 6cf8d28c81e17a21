// SPDX-License-Identifier: GPL-3.0-or-later
#include "commands.h"
#include "engine/analysis/audit.h"
#include "engine/report/text.h"
#include "measuring.h"
#include "planoptions.h"
#include "runoutput.h"

namespace mitibench::cli {

ExitStatus runCommand(Arguments &arguments)
{
    arguments.define({u"preset"_s}, u"quick|standard|classic"_s,
                     Text::tr("quick: at most 90 s; standard (the default): 5 minutes; classic: UnixBench's lengths."));
    definePlanOptions(arguments);
    arguments.parse(0);
    RunPlan plan = readPlan(arguments, arguments.operands());
    plan.preset = arguments.choice<Preset>(u"preset"_s).value_or(Preset::Standard);
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }
    const RunOutcome outcome = carryOut(plan);
    if (outcome.run) {
        printRunReports({*outcome.run}, arguments.wantsJson());
        warn(auditRun(*outcome.run).mid(outcome.run->warnings.size()));
    } else if (outcome.wasCancelled) {
        printRunReports({}, arguments.wantsJson());
    }
    return conclude(outcome);
}

}
