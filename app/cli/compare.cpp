// SPDX-License-Identifier: GPL-3.0-or-later
#include "commands.h"
#include "comparisonoutput.h"
#include "engine/analysis/notices.h"
#include "engine/library/references.h"
#include "engine/selection/latest.h"
#include "engine/selection/notices.h"
#include "engine/system/snapshot.h"
#include "engine/wording/summary.h"
#include "engine/wording/text.h"
#include "engine/workflow/workflow.h"

namespace mitibench::cli {
namespace {

Result<Comparison> compareLatest(CompareOptions options)
{
    const Workflow workflow;
    const RunList saved = RunIndex(workflow.store()).list();
    warn(saved.unreadable);
    options.unreadable = saved.unreadableIds;
    const QList<Configuration> sides = workflow.latestUpdate(*options.running, saved.runs);
    Result<Comparison> comparison =
        sides.size() < 2 ? notices::nothingEarlier() : compareIn(workflow.store(), sides, options);
    if (comparison && machineOf(sides.first().runs.first().system) != machineOf(*options.running)) {
        comparison->asides << notices::ofAnotherMachine(sides.first().runs.first().system.host.value_or(u"?"_s));
    }
    return comparison;
}

Result<Comparison> compareReferences(References &references, const QStringList &names, CompareOptions options)
{
    QList<RunGroup> groups;
    for (const QString &name : names) {
        const Result<RunGroup> found = references.group(name, digested);
        if (!found) {
            return found.error();
        }
        groups << *found;
    }
    warn(references.unreadable());
    options.unreadable = references.unreadableIds();
    return compareIn(RunStore(), latestPairOf(groups), options);
}

CompareOptions readCompareOptions(Arguments &arguments)
{
    const auto percent = arguments.number(u"fail-on-slowdown"_s, 0, 100);
    for (const QString &option : {u"fail-on-undecided"_s, u"allow-undecided"_s, u"require-new-kernel"_s}) {
        if (!percent) {
            arguments.rejectWithout(option, u"--fail-on-slowdown"_s);
        }
    }
    if (arguments.has(u"fail-on-undecided"_s) && arguments.has(u"allow-undecided"_s)) {
        arguments.reject(Text::tr("--fail-on-undecided and --allow-undecided contradict each other."));
    }
    return {.layout = arguments.has(u"two-by-two"_s) ? Layout::TwoByTwo : Layout::Detect,
            .gateThreshold = percent ? std::optional(*percent / 100) : std::nullopt,
            .gateNeedsNewKernel = arguments.has(u"require-new-kernel"_s)};
}

/// Says why, and returns the exit status.
ExitStatus concludeGate(const Comparison &comparison, const Arguments &arguments)
{
    const Gate &gate = *comparison.gate;
    std::ranges::for_each(describe(gate.reasons), tell);
    if (gate.outcome != Gate::Outcome::Undecided) {
        return gate.outcome == Gate::Outcome::Tripped ? ExitStatus::Slowdown : ExitStatus::Done;
    }
    if (const QString advice = adviceFor(comparison); !advice.isEmpty()) {
        tell(advice);
    }
    return arguments.has(u"allow-undecided"_s) ? ExitStatus::Done : ExitStatus::Undecided;
}

}

ExitStatus compareCommand(Arguments &arguments)
{
    ComparisonOutput::define(arguments);
    arguments.define({u"fail-on-slowdown"_s}, u"PERCENT"_s,
                     Text::tr("Exit with 3 if a loss of at least this much is confirmed, or a test newly fails."));
    arguments.define({u"fail-on-undecided"_s}, {},
                     Text::tr("Exit with 4 if such a loss is neither confirmed nor ruled out. This is the default."));
    arguments.define({u"allow-undecided"_s}, {}, Text::tr("Exit with 0 instead."));
    arguments.define({u"require-new-kernel"_s}, {},
                     Text::tr("The gate is undecided unless every machine was measured on a new kernel."));
    arguments.define({u"two-by-two"_s}, {},
                     Text::tr("The four configurations are, in order, the baseline, one change, another, and both."));
    arguments.defineOpenOptions();
    arguments.parse(0);
    const ComparisonOutput output(arguments);
    CompareOptions options = readCompareOptions(arguments);
    options.sharpest = output.basis();
    References references(RunStore(), arguments.openOptions());
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }

    options.running = readSystem();
    const Result<Comparison> comparison = arguments.operands().isEmpty()
        ? compareLatest(options)
        : compareReferences(references, arguments.operands(), options);
    if (!comparison) {
        const Notice &error = comparison.error();
        return error.is(notices::needsTwo) || error.is(notices::nothingEarlier) || error.is(notices::needsFour)
            ? failUsage(describe(error))
            : fail(error);
    }
    warn(comparison->asides);
    const ExitStatus status = output.show(*comparison);
    const ExitStatus ofGate = comparison->gate ? concludeGate(*comparison, arguments) : ExitStatus::Done;
    return ofGate == ExitStatus::Slowdown || status == ExitStatus::Done ? ofGate : status;
}

}
