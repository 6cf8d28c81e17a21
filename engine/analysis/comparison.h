// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "addedtimes.h"
#include "bill.h"
#include "causes.h"
#include "engine/selection/selection.h"
#include "finding.h"
#include "forecasts.h"
#include "gate.h"
#include "hosts.h"
#include "suspects.h"

namespace mitibench {

struct Cell {
    Observations observations; ///< Empty where the configuration has no value for the row.
    std::optional<int> copies; ///< Its own. They differ from the row's where LINPACK ran on other threads.
    std::optional<double> value; ///< On the row's basis.
    std::optional<Change> change; ///< Against the baseline, on that basis.
    std::optional<Change> averageChange; ///< By the means alone.
    Estimate::Doubt doubt = Estimate::Doubt::None;
    bool isInCycles = false;

    /// The score, whatever the basis.
    [[nodiscard]] std::optional<double> mean() const;
};

/// Configurations share a row where they stand against the same value of the baseline. Where they do not, as with an
/// overall figure of fewer tests, each has a row of its own under one key.
struct ComparisonRow {
    RowKey key; ///< With the baseline's copy count.
    TestName name;
    Unit unit;
    std::optional<double> baseline;
    QList<Cell> cells; ///< One for each configuration.
    QList<RowKey> parts; ///< For an overall row: what it is the geometric mean of.

    /// Of one of its values.
    [[nodiscard]] std::optional<double> index(std::optional<double> value) const;
};

/// Four configurations that are the baseline, one change, another change, and both.
struct TwoByTwo {
    struct Row {
        ComparisonRow source; ///< For its key and name.
        double first = 1; ///< The ratio of each change alone.
        double second = 1;
        Change interaction; ///< Measured / expected.

        /// The ratio of both, were the two changes independent.
        [[nodiscard]] double expected() const { return first * second; }
        [[nodiscard]] double measured() const { return expected() * interaction.ratio; }
    };

    Factors factors;
    QList<Row> rows;
    QList<Line> areas; ///< Their change is the interaction.
};

/// The whole answer. The window, charts, articles, the terminal and the gate all read it, and decide nothing more.
struct Comparison {
    QList<Configuration> configurations; ///< The baseline first.
    QList<FactRow> facts;
    QList<Exclusion> excluded;
    bool isPaired = false; ///< It is of the two runs of one toggle.
    QList<ComparisonRow> rows; ///< Those that the baseline shares with some other, in report order.
    QMap<qsizetype, Change> clocks; ///< By side, where the CPU's clock is confirmed to have changed.
    QList<HostChange> hosts;
    QList<Fleet> fleets;
    std::optional<TwoByTwo> twoByTwo;
    std::optional<Bill> bill;
    QList<Finding> findings; ///< One for each configuration but the baseline.
    QList<Cause> causes;
    QList<Suspect> suspects;
    QMap<qsizetype, QList<Suspect::Difference>> otherOptions; ///< By side, where both whole configurations are at hand.
    QList<AddedTime> addedTimes;
    QList<Forecast> forecasts;
    QList<Notice> warnings; ///< The gravest first.
    QList<Notice> asides; ///< For whoever asked, here and now. They are nothing to publish.
    std::optional<Gate> gate; ///< Where one was asked for.

    /// The rows of each group and copy count, the user's commands first; a toggle's few tests stay together. Overall
    /// rows come last.
    [[nodiscard]] QList<QList<ComparisonRow>> panels() const;
    /// Those with a change on that side.
    [[nodiscard]] QList<ComparisonRow> rowsOf(qsizetype side) const;
    /// By its own verdict; or with its area, which is sharper, if it went at least half as far.
    [[nodiscard]] bool hasMoved(const ComparisonRow &row, qsizetype side, Verdict direction) const;
    [[nodiscard]] QList<Change> allChanges() const;
    [[nodiscard]] bool hasSteadyRow() const
    {
        return std::ranges::count(allChanges(), Basis::Steady, &Change::basis) > 0;
    }
    [[nodiscard]] bool hasGuests() const;
    /// Then nothing in it is a cost.
    [[nodiscard]] bool isEmulated() const;
    /// Of a toggle: how its last side was switched.
    [[nodiscard]] std::optional<SwitchSetting> toggled() const;
};

struct CompareOptions {
    Layout layout = Layout::Detect;
    std::optional<double> gateThreshold; ///< The share that must not be lost, such as 0.05.
    Basis sharpest = Basis::Steady;
    bool gateNeedsNewKernel = false;
    std::optional<SystemInfo> running; ///< The machine of the one who asks, as it is now.
    QStringList unreadable; ///< The ids of saved runs that might have been on a side.
    QList<WatchedProgram> watched; ///< Of any machine.
};

Result<Comparison> compare(const QList<Configuration> &configurations, const CompareOptions &options = {});

}
