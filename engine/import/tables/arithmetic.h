// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "columns.h"

/// A table's own arithmetic. It shows what the columns are, and checks how they were read.
namespace mitibench {

/// Whether nearly every number of the one is the index of the other's.
bool isIndexOf(const TableColumn &indices, const TableColumn &results);
/// Whether nearly every number of that column is a ratio or a difference of two others that may be runs.
bool isRatioOfRuns(const TypedTable &table, qsizetype column);
/// The kind of numbers that gives the column's printed score.
std::optional<TableValues> valuesByScore(const TableColumn &column);
/// Where six numbers or more show it by their sizes, or one is too large for an index.
std::optional<TableValues> valuesBySizes(const TableColumn &column);
/// One warning for each printed ratio that does not follow from the columns that the others follow from.
QList<Notice> checkRatios(const TypedTable &table);

}
