// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/selection/matchup.h"
#include "verdicts.h"

namespace mitibench {

struct Judging {
    Bar bar;
    Basis sharpest = Basis::Steady;
};

/// What the model makes of a matchup. The lines are in the order of its rows, and have no verdict yet.
struct Inference {
    QList<Line> rows;
    QList<Line> means; ///< The same by their means alone.
    QMap<QString, QList<Line>> byHost;
    std::optional<Estimate> clock; ///< Only where its change is confirmed, and beyond the band of "same".
    bool isOwnClock = false; ///< Not a guest's.
};

Inference infer(const Matchup &matchup, const Judging &judging);

/// The mean of one row over machines, whose scatter says how far it can be off.
Estimate overMachines(const QList<Estimate> &machines);

}
