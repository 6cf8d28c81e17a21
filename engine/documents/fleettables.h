// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "document.h"
#include "engine/analysis/comparison.h"

/// A comparison of many machines, each with itself.
namespace mitibench {

QString nameOf(const ModelChange &model);
/// The typical change, the machines that stand out and those that are missing. Empty for a side that is no fleet.
QStringList fleetSentences(const Comparison &comparison, qsizetype side);
QStringList missingHostsNotes(const Comparison &comparison, const Fleet &fleet);
/// By CPU model, and then by machine.
QList<Table> fleetTables(const Comparison &comparison);

}
