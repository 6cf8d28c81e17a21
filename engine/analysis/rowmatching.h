// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "comparison.h"

namespace mitibench {

/// The rows that the baseline shares with another configuration, and the overall rows, without their changes.
QList<ComparisonRow> matchRows(const QList<Configuration> &configurations);

/// The key under which a side's result meets the baseline's. LINPACK matches by size alone where each side has one
/// thread count, since logs often do not state it.
class KeyMatcher
{
public:
    KeyMatcher(const Configuration &baseline, const Configuration &side);

    [[nodiscard]] RowKey operator()(RowKey key) const;
    /// The baseline's and the side's, where both are known and differ.
    [[nodiscard]] std::optional<std::pair<int, int>> unlikeThreads() const;

private:
    QList<std::optional<int>> m_baselineThreads;
    QList<std::optional<int>> m_sideThreads;
};

}
