// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "inference.h"

namespace mitibench {

/// Among so few, none is typical and none an outlier.
constexpr qsizetype mostHostsToldSingly = 3;

/// One machine of a side that holds several.
struct HostChange {
    QString host;
    qsizetype side = 1;
    Line line; ///< What speaks for it: the worst confirmed loss, an area before a row, or else its first area.
    bool standsOut = false; ///< From the other machines.
    double confirmedLoss = -1; ///< The largest, as a share.
    double possibleLoss = 1; ///< The largest that an area leaves open.
};

struct ModelChange {
    std::optional<QString> cpu;
    Change change;
    QList<double> ratios; ///< One for each machine.
};

/// A side whose machines are each compared with themselves, summed up by one line.
struct Fleet {
    qsizetype side = 1;
    Line line; ///< Chosen as a machine's is.
    double medianRatio = 1;
    QList<ModelChange> models; ///< The worst first.
    QStringList missingFromBaseline;
    QStringList missingFromSide;

    [[nodiscard]] int hostCount() const;
};

struct Comparison;
/// Adds that side's hosts, the worst first, and its fleet. It takes the verdicts of the whole side.
void judgeHosts(Comparison &comparison, qsizetype side, const Judged &whole, QMap<QString, QList<Line>> byHost,
                bool isFleet, const Bar &bar);

}
