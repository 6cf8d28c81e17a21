// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "configuration.h"
#include "engine/model/facts.h"

namespace mitibench {

/// One fact across the sides of a comparison.
struct FactRow {
    Fact fact; ///< For its key, kind, role and title.
    QList<Fact> sides;
    bool differs = false; ///< What a side does not know is no difference.

    /// Whether two sides agree in it.
    [[nodiscard]] bool isAlike(qsizetype first, qsizetype second) const;
};

/// Mitigations first. Facts that no side knows are left out.
QList<FactRow> compareFacts(const QList<Configuration> &sides);
/// What differs in kernel, microcode, BIOS and mitigations, with the run and the machine as the two sides.
QList<FactRow> updatesSince(const Run &run, const SystemInfo &now);

}
