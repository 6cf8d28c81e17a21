// SPDX-License-Identifier: GPL-3.0-or-later
#include "commands.h"
#include "comparisonoutput.h"
#include "engine/wording/text.h"
#include "hostoption.h"
#include "measuring.h"
#include "planoptions.h"

#include <QDir>

namespace mitibench::cli {

namespace {

RunPlan readToggle(Arguments &arguments)
{
    if (!arguments.has(u"off"_s) && !arguments.has(u"on"_s)) {
        const QString name = arguments.operands().value(0);
        if (fromId<Switch>(name).value_or(Switch::Commands) == Switch::Commands) {
            arguments.reject(
                Text::tr("Name ssbd or ibpb, not “%1”, or give the commands of another switch with --off and --on.")
                    .arg(name));
        }
        arguments.rejectWithout(u"end"_s, u"--off, --on"_s);
        RunPlan plan = readPlan(arguments, arguments.operands().mid(1));
        plan.toggle = fromId<Switch>(name);
        return plan;
    }
    if (!arguments.has(u"off"_s) || !arguments.has(u"on"_s)) {
        arguments.reject(Text::tr("A switch needs both --off and --on."));
    }
    const QString end = arguments.text(u"end"_s);
    if (!end.isEmpty() && end != "off"_L1 && end != "on"_L1) {
        arguments.rejectChoice(u"end"_s, {"off", "on"});
    }
    RunPlan plan = readPlan(arguments, arguments.operands());
    plan.toggle = Switch::Commands;
    plan.switchCommands = {arguments.text(u"off"_s), arguments.text(u"on"_s), QDir::currentPath(), end != "off"_L1};
    return plan;
}

}

ExitStatus toggleCommand(Arguments &arguments)
{
    arguments.define({u"off"_s}, u"COMMAND"_s,
                     Text::tr("Turns a switch of your own off, such as a governor or a sysctl."));
    arguments.define({u"on"_s}, u"COMMAND"_s, Text::tr("Turns it on."));
    arguments.define({u"end"_s}, u"off|on"_s,
                     Text::tr("The state that it is left in, whatever happens; by default on."));
    definePlanOptions(arguments);
    ComparisonOutput::define(arguments);
    defineHost(arguments);
    arguments.parse(0);
    const RunPlan plan = readToggle(arguments);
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
