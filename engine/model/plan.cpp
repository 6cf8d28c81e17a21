// SPDX-License-Identifier: GPL-3.0-or-later
#include "plan.h"

#include <algorithm>

namespace mitibench {

QStringList UserCommand::script() const
{
    QStringList texts{setup, prepare, text, cleanup};
    texts.removeAll(QString());
    return texts;
}

bool UserCommand::usesAPid() const
{
    return std::ranges::any_of(uses, [](const QString &service) { return service.toInt() > 0; });
}

QStringList RunPlan::namedTests() const
{
    const QString control = u"kernel.registers"_s;
    if (!tests.isEmpty() || !commands.isEmpty()) {
        return tests.isEmpty() && toggle ? QStringList{control} : tests;
    }
    if (toggle == Switch::Commands) {
        return briefTests();
    }
    if (toggle == Switch::Ssbd) {
        // SSBD slows any code that stores and loads, so Dhrystone is no control here.
        return {u"dhry2reg"_s, testsUnder(Stress::Stores).constFirst(), control};
    }
    return toggle ? QStringList{u"dhry2reg"_s, testsUnder(Stress::ProcessSwitch).constFirst()} : defaultTests();
}

QStringList RunPlan::chosenTests() const
{
    QStringList ids = namedTests();
    for (const UserCommand &command : commands) {
        ids << command.id();
    }
    return ids;
}

bool RunPlan::uses(Program program) const
{
    return std::ranges::any_of(chosenTests(), [program](const QString &id) { return specOf(id).program == program; });
}

}
