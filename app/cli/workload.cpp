// SPDX-License-Identifier: GPL-3.0-or-later
#include "commandoptions.h"
#include "commands.h"
#include "engine/documents/ownwork.h"
#include "engine/formats/plaintext.h"
#include "engine/run/interrupts.h"
#include "engine/run/processexecutor.h"
#include "engine/storage/runfields.h"
#include "engine/wording/text.h"
#include "engine/workflow/notices.h"
#include "engine/workflow/savedlists.h"
#include "engine/workflow/starters.h"

#include <QDir>

namespace mitibench::cli {
namespace {

std::atomic<bool> isTrialInterrupted = false;

QList<UserCommand> startersHere()
{
    const std::optional<UserCommand> build = buildOf(QDir::currentPath());
    return (build ? QList{*build} : QList<UserCommand>()) + databaseStarters();
}

QString workloadTable(const QString &title, const QList<UserCommand> &workloads)
{
    Table table{title, {{}, {}}};
    for (const UserCommand &workload : workloads) {
        table.rows << Table::Row{{QString("  "_L1 + workload.name), workload.text}};
    }
    return workloads.isEmpty() ? QString() : toPlainText(table);
}

ExitStatus addWorkload(Arguments &arguments)
{
    const QStringList operands = arguments.operands();
    const QList<UserCommand> starters = startersHere();
    const auto starter = std::ranges::find(starters, operands.value(1), &UserCommand::name);
    const bool isStarter = operands.size() == 2 && starter != starters.end();
    if (operands.size() < 3 && !isStarter) {
        arguments.reject(Text::tr("“workload add” needs a name and a command, or a name that “workload list” offers."));
    }
    const UserCommand workload = readCommands(arguments,
                                              isStarter ? *starter
                                                        : UserCommand{operands.value(1).trimmed(),
                                                                      operands.value(2).trimmed(), QDir::currentPath()})
                                     .first();
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }
    if (const Status saved = saveWorkload(RunStore(), workload); !saved) {
        return fail(saved.error());
    }
    tell(Text::tr("Saved. “mitibench-cli workload try %1” runs it once, and “mitibench-cli run %1” measures it.")
             .arg(workload.name));
    return ExitStatus::Done;
}

ExitStatus listWorkloads(const Arguments &arguments, QList<UserCommand> saved)
{
    QList<UserCommand> starters = startersHere();
    QJsonArray array;
    for (UserCommand &workload : saved) {
        workload = arguments.secrets() == Secrets::Kept ? workload : withoutSecrets(workload);
        QJsonObject object = json::write(workload).toObject();
        object["arguments"_L1] = json::write(argumentsFor(placedIn(Home::Elsewhere, workload)));
        array << object;
        starters.removeIf([&](const UserCommand &starter) { return starter.name == workload.name; });
    }
    if (arguments.wantsJson()) {
        print(QJsonDocument(array));
        return ExitStatus::Done;
    }
    print(saved.isEmpty() ? Text::tr("No workload is saved.") + u'\n'
                          : workloadTable(Text::tr("Saved workloads:"), saved));
    print(workloadTable(Text::tr("To start from, with “mitibench-cli workload add NAME”:"), starters));
    return ExitStatus::Done;
}

ExitStatus tryWorkload(const Arguments &arguments, const UserCommand &workload)
{
    handleInterrupts([](int) { isTrialInterrupted = true; });
    ProcessExecutor executor;
    const Result<Trial> trial =
        tryCommand(executor, placedIn(Home::Here, workload), [] { return !isTrialInterrupted; });
    if (!trial) {
        return isTrialInterrupted ? ExitStatus::Interrupted : fail(trial.error());
    }
    if (!arguments.wantsJson()) {
        print(toPlainText({.summary = describe(*trial)}));
        return ExitStatus::Done;
    }
    QJsonArray figures;
    for (const CommandFigure &figure : trial->figures) {
        figures << QJsonObject{{u"test"_s, figure.id},
                               {u"value"_s, figure.rate},
                               {u"unit"_s, figure.unit.ofRate},
                               {u"costUnit"_s, json::write(figure.unit.ofCost)}};
    }
    print(QJsonDocument(QJsonObject{{u"seconds"_s, trial->time.count()}, {u"figures"_s, figures}}));
    warn(trial->warnings);
    return ExitStatus::Done;
}

}

ExitStatus workloadCommand(Arguments &arguments)
{
    defineCommandOptions(arguments);
    const QStringList ofAdding = arguments.optionNames();
    arguments.defineKeepPrivate();
    arguments.parse(1, 3);
    const QString action = arguments.action({"add", "list", "try", "remove"});
    if (action == "add"_L1) {
        return addWorkload(arguments);
    }
    for (const QString &option : ofAdding) {
        arguments.rejectWithout(option, u"add"_s);
    }
    arguments.rejectOperandsAfter(action == "list"_L1 ? 1 : 2);
    if (action != "list"_L1 && arguments.operands().size() < 2) {
        arguments.reject(Text::tr("The name of the workload is missing."));
    }
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }
    const QString name = arguments.operands().value(1);
    if (action == "remove"_L1) {
        const Status removed = removeWorkload(RunStore(), name);
        return removed ? ExitStatus::Done : fail(removed.error());
    }
    const Result<QList<UserCommand>> saved = savedWorkloads(RunStore());
    if (!saved || action == "list"_L1) {
        return saved ? listWorkloads(arguments, *saved) : fail(saved.error());
    }
    const auto workload = std::ranges::find(*saved, name, &UserCommand::name);
    return workload == saved->end() ? fail(notices::notSaved(name)) : tryWorkload(arguments, *workload);
}

}
