// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "arguments.h"

namespace mitibench::cli {

/// Prints a JSON array of runs, of which only a few are in memory at a time. `load` is called on several threads.
void printRunArray(qsizetype count, const std::function<Result<Run>(qsizetype)> &load, Secrets secrets);
/// As JSON, or else a line for each.
void printRunList(const QList<Run> &runs, const Arguments &arguments);
/// As JSON, or else a report for each.
void printRunReports(const QList<Run> &runs, const Arguments &arguments);

}
