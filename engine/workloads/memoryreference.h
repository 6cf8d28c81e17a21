// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <optional>

namespace mitibench::workloads {

/// The nanoseconds that one load waits for data that is too large for a core's own caches. An unshared core still
/// shares its last cache and its memory, so this rises with what other programs and guests take of those.
std::optional<double> timeMemoryLoad();

}
