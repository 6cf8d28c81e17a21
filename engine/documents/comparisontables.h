// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "document.h"
#include "engine/analysis/comparison.h"

namespace mitibench {

/// Whether a column says what each test measures.
enum class Descriptions { Hidden, Shown };

/// One for each side that has verdicts.
QList<Table> areaTables(const Comparison &comparison);
/// Those of a 2 x 2 and of a fleet.
QList<Table> designTables(const Comparison &comparison);
/// One for each panel, then those.
QList<Table> resultTables(const Comparison &comparison, Descriptions descriptions = Descriptions::Hidden);
Table changedFactsTable(const Comparison &comparison);
Table equalFactsTable(const Comparison &comparison);
/// Says so when nothing differs, and points to notes where the cause may lie outside the machine.
QString changedFactsNote(const Comparison &comparison);

QStringList tableFootnotes(const Comparison &comparison);

Document comparisonDocument(const Comparison &comparison, Descriptions descriptions = Descriptions::Hidden);
/// What a verdict means for the interaction of two changes.
QString interactionName(Verdict verdict);
Tone toneOf(std::optional<Verdict> verdict);

/// The ratio, and where it is judged its interval and verdict.
void addChangeColumns(Table &table, const QString &ratioTitle, bool isJudged);
void addChangeCells(Table::Row &row, const std::optional<Change> &change, bool isJudged,
                    QString (*verdictName)(Verdict));

}
