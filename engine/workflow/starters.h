// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/plan.h"

/// Workloads to start from. Each keeps its files in the user's cache folder, and its server off the network.
namespace mitibench {

/// Absent where the folder has no file that tells how to build it.
std::optional<UserCommand> buildOf(const QString &folder);
/// Of the databases that are installed.
QList<UserCommand> databaseStarters();

}
