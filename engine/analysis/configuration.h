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

}
