// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/plan.h"
#include "engine/model/rowkey.h"
#include "engine/model/run.h"

namespace mitibench {

/// One process to run: a sample, or a part of one. LINPACK trials have no length: they take what they take.
struct Step {
    RowKey row;
    Seconds length{};
    std::optional<UserCommand> command;
    std::optional<SwitchSetting> setting;
    bool isGated = false; ///< It is timed in slices that are short enough for a steady figure.
    bool endsSample = true;
    bool readsOutput = false; ///< Its command runs once, whatever the length, and its figures are looked for.
};

/// The order and length of a run's samples. It learns what each takes beyond its length, and shortens the remaining
/// ones where the preset's time limit is at risk. In a toggle, each step stands for a pair.
///
/// A sample with a steady figure is taken in many short parts, spread over its round. A shared core is free in spells,
/// and each test must meet many of them. Each part also draws its memory layout anew, which moves some by several
/// percent.
class Schedule
{
public:
    Schedule(const RunPlan &plan, const Capacity &capacity);

    /// In report order.
    [[nodiscard]] QList<RowKey> rows() const { return m_rows.keys(); }
    [[nodiscard]] int plannedSamples(const RowKey &row) const
    {
        return m_rows.value(row).planned / m_rows.value(row).parts;
    }
    /// Of one step.
    [[nodiscard]] Seconds plannedLength(const RowKey &row) const { return m_rows.value(row).length; }
    [[nodiscard]] bool isDone() const { return m_order.isEmpty(); }
    [[nodiscard]] Step next(Seconds elapsed) const;
    [[nodiscard]] Seconds remaining(Seconds elapsed) const;
    /// That row's part of it, before the first step.
    [[nodiscard]] Seconds plannedTime(const RowKey &key) const;

    /// Moves on from the step that `next` gave. Returns the default LINPACK sizes that this showed to be too slow,
    /// and which have been dropped.
    QList<RowKey> complete(const Step &step, Seconds took, std::optional<double> gflops = std::nullopt);
    void drop(const RowKey &row);
    /// Between two rounds of a preset that takes only as many as it needs.
    [[nodiscard]] bool mayEndHere() const;
    void end();
    /// After a step that was no sample.
    void expect(const Step &step, Seconds took);
    /// Leaves out the steps that those results have taken, and the rows that failed.
    void continueAfter(const QList<TestResult> &results);

private:
    struct Row {
        Seconds length{}; ///< Of one step, as is the overhead.
        Seconds overhead{};
        int planned = 0; ///< Steps, as are those taken.
        int taken = 0;
        int parts = 1; ///< The steps of one sample.
        bool isGated = false;
    };

    [[nodiscard]] QList<RowKey> spreadOverRound(const QList<RowKey> &rows) const;
    void addRows(const RunPlan &plan, const Capacity &capacity);
    void addLinpackRows(const RunPlan &plan, const Capacity &capacity);
    void addRow(const RowKey &key, const Row &row);
    /// Those without a sharp figure. They weigh little in their area, so they give way first when time is short.
    void limitLightRows(int samples);
    /// Only between two of its samples.
    void takeInFewerParts(const RowKey &key);
    /// The remaining lengths and overheads.
    [[nodiscard]] std::pair<Seconds, Seconds> outstanding() const;
    [[nodiscard]] double shortening(Seconds elapsed) const;

    QMap<RowKey, Row> m_rows;
    QList<RowKey> m_order;
    QList<UserCommand> m_commands;
    std::optional<Seconds> m_budget;
    int m_fewestRounds;
    int m_samplesPerStep;
};

/// Whether a step of that row can take far longer than any length says: LINPACK's, and a command's.
bool isOpenEnded(const RowKey &row);
/// In one run, at the least: one that is short and timed is repeated for the length of each sample.
int executionsOf(const RunPlan &plan, const UserCommand &command);
/// The matrix and OpenBLAS's buffers.
qint64 linpackBytes(int size, int threads);

}
