// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "factrows.h"
#include "verdicts.h"

namespace mitibench {

struct Cell {
    Observations observations; ///< Empty where the configuration has no value for the row.
    std::optional<Change> change; ///< Against the baseline.

    [[nodiscard]] std::optional<double> value() const;
};

struct ComparisonRow {
    RowKey key; ///< With the baseline's copy count.
    QString name; ///< Empty for overall rows, whose names are translated.
    QString unit;
    std::optional<double> baseline;
    QList<Cell> cells; ///< One for each configuration.
    QList<RowKey> parts; ///< For an overall row: what it is the geometric mean of, on every side alike.

    [[nodiscard]] std::optional<double> index(qsizetype side) const;
};

/// Four configurations that are the baseline, one change, another change, and both.
struct TwoByTwo {
    struct Row {
        qsizetype row = 0;
        double expected = 1; ///< The ratio of both, were the two changes independent.
        Change interaction; ///< Measured / expected.
    };
    qsizetype first = 1;
    qsizetype second = 2;
    qsizetype both = 3;
    QList<Row> rows;
};

enum class Design {
    Detect,
    TwoByTwo, ///< The four are given as baseline, one change, the other change, both.
};

struct Comparison {
    QList<Configuration> configurations; ///< The baseline first.
    QList<ComparisonRow> rows; ///< Those that the baseline shares with some other, in report order.
    QList<FactRow> facts;
    std::optional<TwoByTwo> twoByTwo;
    QList<Notice> warnings; ///< The gravest first.
    Design design = Design::Detect; ///< As it was asked for.

    /// Whether it is of the two runs of one toggle.
    [[nodiscard]] bool isPaired() const;
    /// The rows of each group and copy count; a toggle's few tests stay together. An overall row is the last.
    [[nodiscard]] QList<QList<ComparisonRow>> panels() const;
    /// Whether some row is "slower" and has lost at least that share, such as 0.05.
    [[nodiscard]] bool hasConfirmedSlowdown(double share) const;
    /// Whether some row could have lost that share, or is missing.
    [[nodiscard]] bool mayHideSlowdown(double share) const;
    [[nodiscard]] QList<Change> allChanges() const;
    [[nodiscard]] QList<Change> changesOf(qsizetype side) const;
};

Result<Comparison> compare(QList<Configuration> configurations, Design design = Design::Detect);

}
