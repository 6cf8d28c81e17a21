// SPDX-License-Identifier: GPL-3.0-or-later
#include "commands.h"
#include "completion.h"
#include "engine/documents/document.h"
#include "engine/formats/plaintext.h"
#include "engine/model/notices.h"
#include "engine/system/startmask.h"
#include "engine/wording/language.h"
#include "engine/wording/text.h"

#include <cerrno>
#include <cstdio>

using namespace mitibench;
using namespace mitibench::cli;

namespace {

struct Command {
    QString synopsis;
    QString description;
    ExitStatus (*run)(Arguments &);
};

QList<Command> commands()
{
    return {
        {u"system"_s, Text::tr("Show the CPU, the kernel and the mitigation status."), systemCommand},
        {u"explain [NAME|CVE...]"_s, Text::tr("Say what each vulnerability is, and whether this machine pays for it."),
         explainCommand},
        {u"run [TEST|GROUP|WORKLOAD...]"_s, Text::tr("Measure, and save the run."), runCommand},
        {u"tests"_s, Text::tr("List the tests with their groups, and the saved workloads."), testsCommand},
        {u"workload add|list|try|remove [NAME [COMMAND]]"_s, Text::tr("Keep a command of your own by name."),
         workloadCommand},
        {u"watch [PID|UNIT]"_s,
         Text::tr("Observe a running program or the whole machine, for a forecast in comparisons."), watchCommand},
        {u"toggle [ssbd|ibpb] [TEST|GROUP...]"_s,
         Text::tr("Measure a mitigation, or a switch of your own, off and on without a reboot."), toggleCommand},
        {u"experiment plan|start|status|continue|cancel"_s,
         Text::tr("Measure mitigations off and on, or another kernel, across reboots or in guests."),
         experimentCommand},
        {u"baseline on|off|status"_s,
         Text::tr("Have quick runs taken while the machine is idle, so that every update has a “before”."),
         baselineCommand},
        {u"import FILE..."_s, Text::tr("Save the runs found in logs, tables and run files; - is standard input."),
         importCommand},
        {u"list"_s, Text::tr("List the saved runs."), listCommand},
        {u"show RUN"_s, Text::tr("Print a run in UnixBench's layout."), showCommand},
        {u"compare [BASE OTHER...]"_s,
         Text::tr("Compare runs with a baseline; by default, those before and after the latest update."),
         compareCommand},
        {u"edit RUN"_s, Text::tr("Change a saved run's label, notes or copy count, or attach mitigation evidence."),
         editCommand},
        {u"export RUN..."_s, Text::tr("Write runs to a file that another Mitibench can open."), exportCommand},
        {u"delete RUN..."_s, Text::tr("Move saved runs into the bin."), deleteCommand},
        {u"restore RUN..."_s, Text::tr("Take deleted runs out of the bin."), restoreCommand},
        {u"serve"_s, Text::tr("Answer another Mitibench, which calls this through ssh."), serveCommand},
    };
}

void printOverview()
{
    Table table{Text::tr("Commands:"), {{}, {}}};
    for (const Command &command : commands()) {
        table.rows << Table::Row{{QString("  "_L1 + command.synopsis), command.description}};
    }
    print(Text::tr("Usage: mitibench-cli %1").arg("COMMAND [--json] [--language en|ja] ..."_L1) + "\n\n"_L1
          + toPlainText(table) + u'\n'
          + Text::tr("A run is named by its id or its label; for show, compare and export also by a file's path. "
                     "“mitibench-cli COMMAND --help” lists the options.")
          + u'\n');
}

/// Ahead of parsing, whose own messages are translated.
Language chosenLanguage(const QStringList &words)
{
    std::optional<Language> language;
    for (qsizetype i = 0; i < words.size(); ++i) {
        if (words[i].section(u'=', 0, 0) == "--language"_L1) {
            language = fromId<Language>(words[i].contains(u'=') ? words[i].section(u'=', 1) : words.value(i + 1));
        }
    }
    return language.value_or(systemLanguage());
}

/// The last word is the one that is being typed.
void complete(const QStringList &words)
{
    QStringList candidates;
    for (const Command &command : commands()) {
        const QString name = command.synopsis.section(u' ', 0, 0);
        if (words.size() <= 1) {
            candidates << name;
        } else if (name == words.first()) {
            Arguments arguments(command.synopsis, command.description, {u"--help"_s});
            arguments.divertHelp([&](const QList<QCommandLineOption> &options) {
                candidates = wordsAfter(words[words.size() - 2], command.synopsis, options);
            });
            command.run(arguments);
        }
    }
    printCompletions(candidates, words.value(words.size() - 1));
}

ExitStatus dispatch(QStringList words)
{
    if (words.value(0) == "--complete"_L1) {
        complete(words.sliced(1));
        return ExitStatus::Done;
    }
    qsizetype position = 0;
    while (position < words.size() && words[position].startsWith(u'-')) {
        position += words[position] == "--language"_L1 ? 2 : 1;
    }
    if (position >= words.size() || words[position] == "help"_L1) {
        if (words.contains("--version"_L1)) {
            print(QStringLiteral("Mitibench " MITIBENCH_VERSION "\n"));
        } else if (words.contains("--help"_L1) || words.contains("-h"_L1) || words.contains("help"_L1)) {
            printOverview();
        } else {
            return failUsage(Text::tr("A command is missing. “mitibench-cli --help” lists the commands."));
        }
        return ExitStatus::Done;
    }
    const QString name = words.takeAt(position);
    for (const Command &command : commands()) {
        if (command.synopsis.section(u' ', 0, 0) == name) {
            Arguments arguments(command.synopsis, command.description, words);
            return command.run(arguments);
        }
    }
    return failUsage(Text::tr("Unknown command “%1”. “mitibench-cli --help” lists the commands.").arg(name));
}

}

int main(int argc, char **argv)
{
    mitibench::undoBindingAtLoad();
    useUtf8();
    const QCoreApplication application(argc, argv);
    QStringList words;
    for (int i = 1; i < argc; ++i) {
        words << textOfArgument(argv[i]);
    }
    setLanguage(chosenLanguage(words));
    const ExitStatus status = dispatch(words);
    // Ctrl-C also ends the rest of a pipeline.
    if (std::ferror(stdout) != 0 && status != ExitStatus::Interrupted) {
        return static_cast<int>(fail(notices::cannotWrite(u"stdout"_s, qt_error_string(errno))));
    }
    return static_cast<int>(status);
}
