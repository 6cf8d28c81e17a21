// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/facts.h"

namespace mitibench {

/// Runs of one state of one machine. It has at least one.
struct Configuration {
    QString name;
    QList<Run> runs;
    bool isPartOfLabel = false; ///< Other runs have its label, but differ from it.

    [[nodiscard]] int bootCount() const;
    [[nodiscard]] bool isVirtual() const;
};

/// One configuration for each label, in order of appearance; more where runs of a label differ in their kernel,
/// mitigations, notes, machine or method.
QList<Configuration> poolByLabel(const QList<Run> &runs);
QList<Configuration> unpooled(const QList<Run> &runs);
/// Numbers the later ones of a name.
void makeNamesDistinct(QList<Configuration> &configurations);

/// One fact across the sides of a comparison.
struct FactRow {
    Fact fact; ///< As the first side that has it gives it.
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
