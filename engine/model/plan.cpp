// SPDX-License-Identifier: GPL-3.0-or-later
#include "plan.h"

#include <QRegularExpression>

namespace mitibench {

QList<UserCommand> commandsIn(const QList<Run> &runs)
{
    static const QRegularExpression invisible(uR"((?![\n\t])[\p{C}\p{Zl}\p{Zp}])"_s);
    static const QRegularExpression blankLines(uR"(\n\s*\n\s*\n)"_s);
    QList<UserCommand> commands;
    for (const Run &run : runs) {
        for (const TestResult &result : run.results) {
            UserCommand command = result.command.value_or(UserCommand());
            for (QString *text : {&command.name, &command.text, &command.folder}) {
                text->replace(invisible, u"\ufffd"_s).replace(blankLines, u"\n\n"_s);
            }
            if (result.command && !commands.contains(command)) {
                commands << command;
            }
        }
    }
    return commands;
}

QStringList RunPlan::chosenTests() const
{
    using enum Workload;
    QStringList ids = tests;
    if (ids.isEmpty() && !commands.isEmpty()) {
        ids = toggle ? QStringList{testId(Registers)} : QStringList();
    } else if (ids.isEmpty() && toggle == Switch::Ssbd) {
        // SSBD slows any code that stores and loads, so Dhrystone is no control here.
        ids = {testId(Dhrystone), testId(StoreForwarding), testId(Registers)};
    } else if (ids.isEmpty() && toggle == Switch::Ibpb) {
        ids = {testId(Dhrystone), testId(PinnedSwitch)};
    } else if (ids.isEmpty()) {
        ids = defaultTests();
    }
    for (const UserCommand &command : commands) {
        ids << command.id();
    }
    return ids;
}

}
