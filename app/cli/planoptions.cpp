// SPDX-License-Identifier: GPL-3.0-or-later
#include "planoptions.h"

#include "commandentry.h"
#include "engine/wording/text.h"

#include <QDir>

namespace mitibench::cli {
namespace {

QList<UserCommand> readCommands(Arguments &arguments)
{
    const auto limit = arguments.count(u"timeout"_s, longestCommand.count());
    // On another machine, a login starts in the home.
    const QString folder = arguments.has(u"host"_s) ? u"."_s : QDir::currentPath();
    QList<UserCommand> commands;
    for (const QString &entry : arguments.texts(u"command"_s)) {
        UserCommand command{entry.section(u'=', 0, 0).trimmed(), entry.section(u'=', 1).trimmed(), folder};
        command.timeLimit = limit ? Seconds(*limit) : command.timeLimit;
        if (command.name.isEmpty() || command.text.isEmpty()) {
            arguments.reject(Text::tr("--command needs the form NAME=COMMAND, not “%1”.").arg(withoutSecrets(entry)));
        } else if (isCutCommand(command.name, command.text)) {
            arguments.reject(
                Text::tr("“%1” looks like a command without a name. Put one in front, as in --command 'mine=%1'.")
                    .arg(withoutSecrets(entry)));
        } else if (std::ranges::count(commands, command.name, &UserCommand::name) > 0) {
            arguments.reject(Text::tr("Two commands have the name “%1”.").arg(command.name));
        }
        commands << command;
    }
    if (folder.isEmpty() && !commands.isEmpty()) {
        arguments.reject(Text::tr("The working folder no longer exists. Change to another."));
    }
    if (commands.isEmpty()) {
        arguments.rejectWithout(u"timeout"_s, u"--command"_s);
    }
    return commands;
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
    arguments.define({u"command"_s}, u"NAME=COMMAND"_s,
                     Text::tr("Time a shell command of your own as a test. Repeatable."));
    arguments.define({u"timeout"_s}, u"S"_s, Text::tr("How long such a command may take; by default 600."));
    arguments.defineLabelAndNotes();
    arguments.define({u"scratch"_s}, u"DIR"_s, Text::tr("The folder for the tests' files."));
}

RunPlan readPlan(Arguments &arguments, const QStringList &tests)
{
    RunPlan plan{
        .copies = arguments.counts(u"c"_s, mostCopies),
        .samples = arguments.count(u"i"_s, mostSamples),
        .sampleLength = std::optional<Seconds>(arguments.number(u"seconds"_s, 0.001, 86400)),
        .sizes = arguments.counts(u"sizes"_s, largestLinpackSize),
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
            const QStringList groups{indexId, u"kernel"_s, u"apps"_s, u"sweep"_s, u"all"_s};
            arguments.reject(
                Text::tr("Unknown test “%1”. Choose from: %2.")
                    .arg(name,
                         joinList(specOf(name).group == TestGroup::UnixBench
                                      ? testsOf(TestGroup::UnixBench) + testsOf(TestGroup::Linpack) + groups
                                      : testsOf(specOf(name).group) + groups)));
        }
    }
    if (!plan.sizes.isEmpty() && !plan.uses(Program::Linpack)) {
        arguments.reject(Text::tr("--sizes is for linpack, which is not among the tests."));
    }
    return plan;
}

}
