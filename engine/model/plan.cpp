// SPDX-License-Identifier: GPL-3.0-or-later
#include "plan.h"

namespace mitibench {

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
