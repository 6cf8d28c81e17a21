// SPDX-License-Identifier: GPL-3.0-or-later
#include "repeat.h"

namespace mitibench {

RunPlan planRepeating(const Run &run)
{
    RunPlan plan = run.plan.value_or(RunPlan{.preset = run.method.preset.value_or(Preset::Standard)});
    // A log has no plan, but its tests can be measured.
    for (const TestResult &result : run.plan ? QList<TestResult>() : run.results) {
        plan.tests << result.key.test;
    }
    plan.tests.removeDuplicates();
    plan.tests.removeIf([](const QString &id) { return !allTests().contains(id); });
    plan.label.clear();
    plan.notes = run.notes;
    // Commands from a file are never run unasked.
    plan.commands.clear();
    plan.toggle = std::exchange(plan.switchCommands, {}) ? std::nullopt : plan.toggle;
    plan.unknown = {};
    return plan;
}

}
