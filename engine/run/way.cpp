// SPDX-License-Identifier: GPL-3.0-or-later
#include "way.h"

namespace mitibench {

std::unique_ptr<Way> wayOf(const RunPlan &plan, Executor &executor)
{
    if (!plan.toggle) {
        return std::make_unique<Way>(executor);
    }
    return plan.switchCommands ? makeCommandWay(plan, executor) : makeProcessWay(*plan.toggle, executor);
}

}
