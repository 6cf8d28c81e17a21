// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "document.h"
#include "engine/analysis/comparison.h"

/// What a terminal shows unless all is asked for. Each has one table, with what matters most on top.
namespace mitibench {

Document glanceAt(const Comparison &comparison);
Document glanceAt(const Run &run);
Document glanceAt(const SystemInfo &system);

}
