// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/selection/selection.h"
#include "fleetestimate.h"

namespace mitibench {

/// One machine of a side that holds several.
struct HostChange {
    QString host;
    qsizetype side = 1;
    TestName test; ///< The row that speaks for it: the overall one, unless only others are slower.
    Change change; ///< Of that row.
    QList<Change> allChanges;
    bool standsOut = false; ///< From the other machines.
};

struct ModelChange {
    std::optional<QString> cpu;
    Change change;
    QList<double> ratios; ///< One for each machine.
};

/// A side whose machines are each compared with themselves, summed up by one row.
struct Fleet {
    qsizetype side = 1;
    qsizetype row = 0; ///< Its place in the comparison: the overall one, unless only others are slower.
    double medianRatio = 1;
    QList<ModelChange> models; ///< The worst first.
    QStringList missingFromBaseline;
    QStringList missingFromSide;

    [[nodiscard]] int hostCount() const;
};

struct Comparison;
/// Adds that side's hosts, the worst first, and its fleet. All rows must have been judged.
void judgeHosts(Comparison &comparison, const Matchup &matchup, qsizetype side, HostEstimates estimates,
                const Bar &bar);

}
