// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/run.h"

namespace mitibench::cli {

/// As JSON, or else a line for each.
void printRunList(const QList<Run> &runs, bool asJson);
/// As JSON, or else a report for each.
void printRunReports(const QList<Run> &runs, bool asJson);

}
