// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "columns.h"
#include "engine/import/foundruns.h"

/// The third stage of reading a table: what each column is.
namespace mitibench {

/// Gives their roles to the columns that are no runs, and to results with their indices beside them.
void findDerivedColumns(TypedTable &table);
/// Tells results from index values. `values` is the user's word. What cannot be told stays Unclear.
void decideValues(QList<TypedTable> &tables, std::optional<TableValues> values);
/// Gives each column without a copy count of its own that of its table, where that is stated.
void giveCopies(QList<TypedTable> &tables);
/// "Haswell" for "Haswell, 4 copies". Empty for a caption that is more, or less, than one name and a copy count.
QString subjectOf(const TypedTable &table);
/// Marks the columns that repeat a log of the same text, or a larger or earlier column of their name. Articles copy
/// their logs into tables, with typing mistakes, and quote a few rows before the whole.
void markRepeats(QList<TypedTable> &tables, const QList<FoundRun> &logs);

}
