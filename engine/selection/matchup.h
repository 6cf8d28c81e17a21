// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "configuration.h"
#include "exclusion.h"
#include "referencepair.h"
#include "series.h"

namespace mitibench {

/// What one configuration and the baseline are compared by. No other configuration has a say in it.
struct Matchup {
    QList<Series> rows; ///< In report order, with the baseline's copy counts.
    QMap<QString, QList<Series>> rowsByHost; ///< Where a side holds several machines.
    QMap<QString, ReferencePair> referencesByHost;
    ReferencePair references; ///< Of the whole sides. Empty for a fleet.
    QList<Exclusion> excluded;
    QList<Notice> caveats; ///< On rows that are compared although they are not quite alike.
    bool isOfOtherMachines = false; ///< The sides have no machine in common.

    /// Whether several machines are each compared with themselves.
    [[nodiscard]] bool isFleet() const { return !referencesByHost.isEmpty(); }
};

Matchup matchUp(const Configuration &baseline, const Configuration &other, qsizetype side);

}
