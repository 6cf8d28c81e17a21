// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "document.h"
#include "engine/experiment/experiment.h"
#include "ownwork.h"

/// An experiment in plain words.
namespace mitibench {

QString nameOf(BootWay way);
QString questionText(const Question &question);
/// What the user agrees to by starting it.
QStringList risksOf(const Experiment &experiment, const BootSetup &setup);
/// Each boot, and whether it has been measured.
Table bootTable(const Experiment &experiment);
Document planDocument(const Experiment &experiment, const BootSetup &setup, const Capacity &capacity,
                      const KnownTimes &times = {});

/// Where it stands, and what comes next.
struct ExperimentNews {
    QString heading;
    QStringList paragraphs;
};
ExperimentNews newsOf(const Standing &standing);

}
