// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <functional>

namespace mitibench {

/// Runs `work` on that many threads, each with its number, and waits for them. The caller is thread 0. The allowed CPUs
/// are dealt out among them: in a virtual machine the scheduler can leave two on one CPU for a whole short trial.
void onThreads(int threads, const std::function<void(int)> &work);

}
