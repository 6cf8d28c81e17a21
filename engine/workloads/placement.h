// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace mitibench::workloads {

/// Those of the affinity mask that the copy started with.
int allowedCpuCount();
/// Moves the calling thread to that one of them, counting round, and checks that it is there.
void pinTo(int index);

}
