// SPDX-License-Identifier: GPL-3.0-or-later
#include "commandoptions.h"

#include "commandentry.h"
#include "engine/run/commandfigures.h"
#include "engine/wording/text.h"

#include <QDir>

namespace mitibench::cli {
namespace {

const QStringList &ownOptions()
{
    static const QStringList names =
        u"figure unit lower-is-better timed setup prepare cleanup uses folder timeout"_s.split(u' ');
    return names;
}

UserCommand commandIn(Arguments &arguments, const QString &entry)
{
    // On another machine, a login starts in the home.
    UserCommand command{entry.section(u'=', 0, 0).trimmed(), entry.section(u'=', 1).trimmed(),
                        arguments.optionNames().contains("host"_L1) && arguments.has(u"host"_s) ? u"."_s
                                                                                                : QDir::currentPath()};
    if (command.name.isEmpty() || command.text.isEmpty()) {
        arguments.reject(Text::tr("--command needs the form NAME=COMMAND, not “%1”.").arg(withoutSecrets(entry)));
    } else if (isCutCommand(command.name, command.text)) {
        arguments.reject(
            Text::tr("“%1” looks like a command without a name. Put one in front, as in --command 'mine=%1'.")
                .arg(withoutSecrets(entry)));
    }
    return command;
}

void applyOption(Arguments &arguments, UserCommand &command, const QString &option, const QString &value)
{
    const auto figure = [&]() -> FigurePattern & {
        return command.figure ? *command.figure : command.figure.emplace();
    };
    const std::map<QString, std::function<void()>> setters{
        {u"figure"_s, [&] { figure().expression = value; }},
        {u"unit"_s, [&] { figure().unit = value.simplified().left(40); }},
        {u"lower-is-better"_s, [&] { figure().isLowerBetter = true; }},
        {u"timed"_s, [&] { command.isTimed = true; }},
        {u"setup"_s, [&] { command.setup = value; }},
        {u"prepare"_s, [&] { command.prepare = value; }},
        {u"cleanup"_s, [&] { command.cleanup = value; }},
        {u"uses"_s, [&] { command.uses << value.trimmed(); }},
        {u"folder"_s, [&] { command.folder = QDir::cleanPath(QDir(command.folder).filePath(value)); }},
        {u"timeout"_s, [&] { command.timeLimit = Seconds(value.toInt()); }},
    };
    setters.at(option)();
    if (value.trimmed().isEmpty() && option != "timed"_L1 && option != "lower-is-better"_L1) {
        arguments.reject(Text::tr("%1 needs a value that is not empty.").arg("--"_L1 + option));
    }
}

void checkCommand(Arguments &arguments, const UserCommand &command)
{
    if (command.folder.isEmpty()) {
        arguments.reject(Text::tr("The working folder no longer exists. Change to another."));
    }
    if (!command.figure) {
        return;
    }
    if (command.isTimed) {
        arguments.reject(Text::tr("--timed and --figure contradict each other."));
    } else if (command.figure->expression.isEmpty()) {
        arguments.reject(Text::tr("%1 is for %2, which is not given.")
                             .arg(command.figure->isLowerBetter ? u"--lower-is-better"_s : u"--unit"_s, u"--figure"_s));
    } else if (const Status valid = checkPattern(command.figure->expression); !valid) {
        arguments.reject(describe(valid.error()));
    }
}

}

void defineCommandOptions(Arguments &arguments)
{
    arguments.define({u"figure"_s}, u"REGEX"_s,
                     Text::tr("Score the command by the first group of the last match in its output."));
    arguments.define({u"unit"_s}, u"TEXT"_s, Text::tr("The unit of that figure."));
    arguments.define({u"lower-is-better"_s}, {}, Text::tr("That figure is a time, or another cost."));
    arguments.define({u"timed"_s}, {},
                     Text::tr("Score the command by its time, whatever it prints and however constant that is."));
    arguments.define({u"setup"_s}, u"COMMAND"_s,
                     Text::tr("Run this once before all, untimed. A server that it starts lives until the cleanup."));
    arguments.define({u"prepare"_s}, u"COMMAND"_s, Text::tr("Run this before each execution, untimed."));
    arguments.define({u"cleanup"_s}, u"COMMAND"_s,
                     Text::tr("Run this once after all, also after a cancel or a failure."));
    arguments.define({u"uses"_s}, u"PID|UNIT"_s,
                     Text::tr("A running service whose CPU time is the command's own. Repeatable."));
    arguments.define({u"folder"_s}, u"DIR"_s, Text::tr("Where the command runs; by default here."));
    arguments.define({u"timeout"_s}, u"S"_s, Text::tr("How long such a command may take; by default 600."));
}

QList<UserCommand> readCommands(Arguments &arguments, const std::optional<UserCommand> &first)
{
    const QList<int> limits = arguments.counts(u"timeout"_s, longestCommand.count());
    QList<std::pair<QString, QString>> given = arguments.inOrder(ownOptions() + QStringList{u"command"_s});
    // With one command it is plain what they belong to, wherever they stand.
    const auto isCommand = [](const auto &option) { return option.first == "command"_L1; };
    if (std::ranges::count_if(given, isCommand) == 1) {
        std::stable_partition(given.begin(), given.end(), isCommand);
    }
    QList<UserCommand> commands = first ? QList{*first} : QList<UserCommand>();
    QSet<QString> seen;
    for (const auto &[option, value] : std::as_const(given)) {
        if (option == "command"_L1) {
            commands << commandIn(arguments, value);
            seen.clear();
        } else if (option == "timeout"_L1 && limits.size() == 1) {
            continue;
        } else if (commands.isEmpty()) {
            arguments.reject(Text::tr("%1 must follow the --command that it belongs to.").arg("--"_L1 + option));
        } else if (seen.contains(option) && option != "uses"_L1) {
            arguments.reject(Text::tr("%1 can be given only once.").arg("--"_L1 + option));
        } else {
            applyOption(arguments, commands.last(), option, value);
            seen << option;
        }
    }
    for (UserCommand &command : commands) {
        command.timeLimit = limits.size() == 1 ? Seconds(limits.first()) : command.timeLimit;
        checkCommand(arguments, command);
    }
    return commands;
}

QStringList argumentsFor(const UserCommand &command)
{
    const FigurePattern figure = command.figure.value_or(FigurePattern());
    QList<std::pair<QString, QString>> options{{u"command"_s, command.name + u'=' + command.text},
                                               {u"folder"_s, command.folder},
                                               {u"timeout"_s, QString::number(qRound(command.timeLimit.count()))},
                                               {u"figure"_s, figure.expression},
                                               {u"unit"_s, figure.unit},
                                               {u"setup"_s, command.setup},
                                               {u"prepare"_s, command.prepare},
                                               {u"cleanup"_s, command.cleanup}};
    for (const QString &service : command.uses) {
        options.emplace_back(u"uses"_s, service);
    }
    QStringList words;
    for (const auto &[option, value] : std::as_const(options)) {
        words << (value.isEmpty() ? QStringList() : QStringList{u"--%1=%2"_s.arg(option, value)});
    }
    return words << (figure.isLowerBetter ? QStringList{u"--lower-is-better"_s} : QStringList())
                 << (command.isTimed ? QStringList{u"--timed"_s} : QStringList());
}

}
