// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "comparisontables.h"

/// Tables for readers: one set of values, no digit that the intervals do not support, and nothing of the method.
namespace mitibench {

QList<Table::Column> plainChangeColumns(bool isJudged);
QList<TableCell> plainChangeCells(const std::optional<Change> &change, bool isJudged);
/// Logs keep all their digits, by which a reader can check them.
QList<Table> plainResultTables(const Comparison &comparison, Descriptions descriptions = Descriptions::Hidden);

}
