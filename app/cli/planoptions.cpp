// SPDX-License-Identifier: GPL-3.0-or-later
#include "planoptions.h"

#include "commandoptions.h"
#include "engine/wording/text.h"
#include "engine/workflow/savedlists.h"

#include <QDir>

namespace mitibench::cli {
namespace {

void addSavedWorkload(Arguments &arguments, RunPlan &plan, const QString &name)
{
    const Result<QList<UserCommand>> saved = savedWorkloads(RunStore());
    if (!saved) {
        return arguments.reject(describe(saved.error()));
    }
    const auto workload = std::ranges::find(*saved, name, &UserCommand::name);
    if (workload == saved->end()) {
        const QStringList groups{indexId, u"kernel"_s, u"apps"_s, u"sweep"_s, u"all"_s};
        QStringList names = specOf(name).group == TestGroup::UnixBench
            ? testsOf(TestGroup::UnixBench) + testsOf(TestGroup::Linpack) + groups
            : testsOf(specOf(name).group) + groups;
        std::ranges::transform(*saved, std::back_inserter(names), &UserCommand::name);
        return arguments.reject(Text::tr("Unknown test “%1”. Choose from: %2.").arg(name, joinList(names)));
    }
    UserCommand &command =
        plan.commands.emplace_back(placedIn(arguments.has(u"host"_s) ? Home::Elsewhere : Home::Here, *workload));
    if (const QList<int> limits = arguments.counts(u"timeout"_s, longestCommand.count()); limits.size() == 1) {
        command.timeLimit = Seconds(limits.first());
    }
}

}

void definePlanOptions(Arguments &arguments)
{
    arguments.define(
        {u"c"_s, u"copies"_s}, u"N"_s,
        Text::tr(
            "Parallel copies. Repeatable; by default 1, and UnixBench's tests also run with one for each usable CPU."));
    arguments.define({u"i"_s, u"samples"_s}, u"N"_s,
                     Text::tr("Samples of each test, LINPACK's trials, and a toggle's pairs."));
    arguments.define({u"seconds"_s}, u"S"_s, Text::tr("The length of a sample."));
    arguments.define({u"sizes"_s}, u"N,N..."_s, Text::tr("LINPACK's problem sizes."));
    arguments.define(
        {u"command"_s}, u"NAME=COMMAND"_s,
        Text::tr(
            "Measure a shell command of your own. Repeatable; the next ten options belong to the one before them."));
    defineCommandOptions(arguments);
    arguments.defineLabelAndNotes();
    arguments.define({u"scratch"_s}, u"DIR"_s, Text::tr("The folder for the tests' files."));
}

RunPlan readPlan(Arguments &arguments, const QStringList &tests)
{
    RunPlan plan{
        .copies = arguments.counts(u"c"_s, mostCopies),
        .samples = arguments.count(u"i"_s, mostSamples),
        .sampleLength = std::optional<Seconds>(arguments.number(u"seconds"_s, 0.001, 86400)),
        .sizes = arguments.counts(u"sizes"_s, largestSize),
        .label = arguments.label(),
        .notes = arguments.notes(),
        .scratchFolder = arguments.text(u"scratch"_s),
        .commands = readCommands(arguments),
    };
    // An experiment or a resumed run goes on in another folder. A server settles the path itself.
    if (!plan.scratchFolder.isEmpty() && !arguments.has(u"host"_s)) {
        plan.scratchFolder = QDir().absoluteFilePath(plan.scratchFolder);
    }
    for (const QString &name : tests) {
        plan.tests << expandTests(name);
        if (expandTests(name).isEmpty()) {
            addSavedWorkload(arguments, plan, name);
        }
    }
    for (const UserCommand &command : std::as_const(plan.commands)) {
        if (std::ranges::count(plan.commands, command.name, &UserCommand::name) > 1) {
            arguments.reject(Text::tr("Two commands have the name “%1”.").arg(command.name));
        }
    }
    if (plan.commands.isEmpty()) {
        arguments.rejectWithout(u"timeout"_s, u"--command"_s);
    }
    if (!plan.sizes.isEmpty() && !plan.uses(Program::Linpack)) {
        arguments.reject(Text::tr("--sizes is for linpack, which is not among the tests."));
    }
    return plan;
}

}
