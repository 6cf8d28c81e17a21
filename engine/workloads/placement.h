// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <vector>

namespace mitibench::workloads {

/// Confines the calling thread to those CPUs, which are then the allowed ones, in that order.
void useOnly(const std::vector<int> &cpus);
/// By default those of the affinity mask that the copy started with, the highest first.
int allowedCpuCount();
/// Moves the calling thread to that one of them, counting round, and checks that it is there.
void pinTo(int index);
/// The same, if that CPU is still there.
void moveTo(int index);

}
