// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cpuinfo.h"

namespace mitibench {

/// Its name, "unidentified", `noneValue` where the CPU says there is none, or absent where nothing tells.
std::optional<QString> readHypervisor(const SystemRoot &root, const CpuInfoFile &cpuinfo);
std::optional<QString> readSandbox(const SystemRoot &root);

}
