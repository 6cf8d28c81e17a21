// SPDX-License-Identifier: GPL-3.0-or-later
#include "repeat.h"

#include "notices.h"
#include "schedule.h"

namespace mitibench {
namespace {

QList<int> sizesAmong(const QList<RowKey> &rows)
{
    QList<int> sizes;
    for (const RowKey &row : rows) {
        if (row.size && !sizes.contains(*row.size)) {
            sizes << *row.size;
        }
    }
    return sizes;
}

/// LINPACK's threads are capped by the CPUs, so they count only where there is nothing else.
QList<int> copiesAmong(QList<RowKey> rows)
{
    if (!std::ranges::all_of(rows, &RowKey::hasSizes)) {
        rows.removeIf([](const RowKey &row) { return row.hasSizes(); });
    }
    QList<int> counts;
    for (const RowKey &row : std::as_const(rows)) {
        if (!counts.contains(row.copies.value_or(1))) {
            counts << row.copies.value_or(1);
        }
    }
    return counts;
}

QList<RowKey> withoutSizes(QList<RowKey> rows)
{
    for (RowKey &row : rows) {
        row.size.reset();
    }
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

/// For a run of the first release, which did not save its plan.
RunPlan guessedPlan(const Run &run, const Capacity &capacity)
{
    RunPlan plan{.preset = run.method.preset.value_or(Preset::Standard), .sampleLength = run.method.sampleLength};
    QList<RowKey> rows;
    for (const TestResult &result : run.results) {
        if (!expandTests(result.key.test).isEmpty()) {
            rows << result.key;
            plan.tests << result.key.test;
        }
    }
    plan.tests.removeDuplicates();

    // Defaults stay defaults where they give the same rows, because a choice of one's own lifts the time limit.
    if (withoutSizes(Schedule(plan, capacity).rows()) != withoutSizes(rows)) {
        plan.copies = rows.isEmpty() ? QList{run.results.value(0).key.copies.value_or(1)} : copiesAmong(rows);
    }
    if (sizesAmong(Schedule(plan, capacity).rows()) != sizesAmong(rows)
        && std::ranges::count(run.warnings, notices::sizeSkipped.code, &Notice::code) == 0) {
        plan.sizes = sizesAmong(rows);
    }
    const Schedule schedule(plan, capacity);
    for (const TestResult &result : run.results) {
        const int planned = schedule.plannedSamples(result.key);
        if (run.complete && result.value && planned > 0 && planned != result.samples.size()) {
            plan.samples = static_cast<int>(result.samples.size());
        }
    }
    return plan;
}

}

RunPlan planRepeating(const Run &run, const Capacity &capacity)
{
    RunPlan plan = run.plan ? *run.plan : guessedPlan(run, capacity);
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
