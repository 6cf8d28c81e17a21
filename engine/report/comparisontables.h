// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "document.h"
#include "engine/analysis/comparison.h"

namespace mitibench {

/// One for each panel.
QList<Table> resultTables(const Comparison &comparison);
/// Empty unless the comparison is a 2 x 2.
QList<Table> interactionTables(const Comparison &comparison);
Table changedFactsTable(const Comparison &comparison);
Table equalFactsTable(const Comparison &comparison);
/// Says so when nothing differs, and points to notes where the cause may lie outside the machine.
QString changedFactsNote(const Comparison &comparison);

QStringList tableFootnotes(const Comparison &comparison);

Document comparisonDocument(const Comparison &comparison);
Tone toneOf(std::optional<Verdict> verdict);

}
