// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/cheapermodes.h"
#include "engine/selection/configuration.h"
#include "verdicts.h"

namespace mitibench {

/// One kernel as it is, with all mitigations off, and with single ones off or in a cheaper mode.
struct Bill {
    struct Item {
        qsizetype side = 0;
        QStringList parameters; ///< Beyond those of the normal side.
        const CheaperMode *mode = nullptr;
        QStringList files; ///< Of the mitigations that its parameters turn off.
        bool isInEffect = true; ///< The kernel reports something else than on the normal side.
        QList<Line> areas; ///< The speed of the normal side, relative to this one.
    };

    qsizetype normalSide = 0;
    Item total;
    QList<Item> shares; ///< The dearest first.
    QList<Item> modes;
    QList<Line> rest; ///< For each area of the total: what is left of it beside all the shares.
    RowKey lead; ///< The area that speaks for the others.
};

/// Null where it has none of that area.
const Line *findArea(const QList<Line> &areas, const RowKey &area);
/// Absent for any other sides.
std::optional<Bill> billOf(const QList<Configuration> &sides, Basis sharpest);

}
