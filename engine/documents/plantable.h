// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "document.h"
#include "engine/run/schedule.h"

namespace mitibench {

/// What a run would measure and for how long, a row for each workload and each group of tests.
Table planTable(const RunPlan &plan, const Capacity &capacity);

}
