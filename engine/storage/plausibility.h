// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/run.h"

namespace mitibench {

/// The key of the first member that is beyond what any real run has, if there is one.
std::optional<QString> implausiblePartOf(const Run &run);
bool isPlausible(const TestResult &result);
/// A plan is carried out when its run is resumed or repeated, and may come from anyone's file.
bool isPlausible(const RunPlan &plan);

/// An id becomes a file name, so it is held to letters, digits and hyphens.
bool isValidRunId(const QString &id);

}
