// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/run/way.h"
#include "experiment.h"

/// The ways to an experiment's next boot.
namespace mitibench {

/// The boot has been made by now, by the user or by the service, which also makes the next.
std::unique_ptr<Way> makeRebootWay(const Standing &standing, Executor &executor);
std::unique_ptr<Way> makeGuestWay(const Standing &standing, Executor &executor);

/// Boots one guest of the draft's kernel with nothing added, to learn whether that works, and which mitigations it is
/// offered.
Result<SystemInfo> lookIntoGuest(const Experiment &draft, const SystemRoot &root, const KeepGoing &keepGoing);

}
