// SPDX-License-Identifier: GPL-3.0-or-later
#include "commands.h"
#include "comparisonoutput.h"
#include "engine/wording/text.h"
#include "hostoption.h"
#include "measuring.h"
#include "planoptions.h"

namespace mitibench::cli {

ExitStatus toggleCommand(Arguments &arguments)
{
    definePlanOptions(arguments);
    ComparisonOutput::define(arguments);
    defineHost(arguments);
    arguments.parse(1);
    const QString name = arguments.operands().value(0);
    if (!fromId<Switch>(name)) {
        arguments.reject(Text::tr("Only ssbd and ibpb can be switched without a reboot, not “%1”.").arg(name));
    }
    RunPlan plan = readPlan(arguments, arguments.operands().mid(1));
    plan.toggle = fromId<Switch>(name);
    const ComparisonOutput output(arguments);
    Workflow workflow = workflowFor(arguments);
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }
    if (const Result<MachineView> view = viewOf(workflow); !view) {
        return fail(view.error());
    }
    const RunOutcome outcome = carryOut(workflow, {plan});
    ExitStatus shown = ExitStatus::Failed;
    if (outcome.run && outcome.switchedOn) {
        const Result<Comparison> comparison =
            compareIn(workflow.store(), unpooled(outcome.runs()), {.sharpest = output.basis()});
        if (comparison) {
            shown = output.show(*comparison, outcome.run->warnings);
        } else {
            tell(Text::tr("No test gave a result, so there is nothing to compare."));
        }
    }
    const ExitStatus status = conclude(outcome, arguments.text(u"host"_s));
    return status == ExitStatus::Done ? shown : status;
}

}
