// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/plan.h"
#include "engine/model/systeminfo.h"
#include "systemroot.h"

namespace mitibench {

/// Those that are online and in the affinity mask. Empty where neither is known.
QSet<int> readAllowedCpus(const SystemRoot &root);
/// A line of meminfo.
std::optional<qint64> readMemoryBytes(const SystemRoot &root, const QString &name);
/// In CPUs: the least that any of its cgroups allows.
std::optional<double> readCpuQuota(const SystemRoot &root);
/// The least of the CPUs online, the affinity mask and the cgroups' quota, rounded up.
std::optional<int> readUsableCpus(const SystemRoot &root, std::optional<int> onlineCpus);
/// The least of the available memory and what the cgroups still allow.
std::optional<qint64> readFreeBytes(const SystemRoot &root);
Capacity readCapacity(const SystemInfo &system, const SystemRoot &root = SystemRoot());

}
