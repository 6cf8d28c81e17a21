// SPDX-License-Identifier: GPL-3.0-or-later
#include "addedtimes.h"

namespace mitibench {
namespace {

struct TimedTest {
    Operation operation;
    Workload workload;
    int operationsPerCount;
};

/// The best source of an operation first.
constexpr std::array<TimedTest, 4> timedTests{{
    {Operation::SystemCall, Workload::NullSyscall, 1},
    {Operation::SystemCall, Workload::Syscall, 5},
    {Operation::ContextSwitch, Workload::PinnedSwitch, 1},
    {Operation::PageFault, Workload::PageFault, 1},
}};

std::optional<AddedTime> addedTime(const Comparison &comparison, qsizetype side, const TimedTest &test)
{
    const auto row = std::ranges::find(comparison.rows, RowKey{testId(test.workload), 1}, &ComparisonRow::key);
    // Not from logs: on some systems UnixBench made four calls, not five.
    if (row == comparison.rows.end() || !row->cells[side].change || !row->cells[side].change->verdict) {
        return std::nullopt;
    }
    const Change &change = *row->cells[side].change;
    const Seconds base(1 / (*row->cells[0].value() * test.operationsPerCount));
    const auto addedAt = [base](double ratio) { return base / ratio - base; };
    AddedTime time{test.operation, side, row->key, base, addedAt(change.ratio), std::nullopt, change.verdict};
    if (change.interval) {
        time.interval = {addedAt(change.interval->high), addedAt(change.interval->low)};
    }
    return time;
}

}

QList<AddedTime> addedTimes(const Comparison &comparison)
{
    QList<AddedTime> times;
    for (qsizetype side = 1; side < comparison.configurations.size(); ++side) {
        std::optional<Operation> latest;
        for (const TimedTest &test : timedTests) {
            if (const auto time = latest == test.operation ? std::nullopt : addedTime(comparison, side, test)) {
                times << *time;
                latest = test.operation;
            }
        }
    }
    return times;
}

}
