// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "capacity.h"
#include "engine/model/run.h"
#include "systemroot.h"

namespace mitibench {

/// Totals since boot, over the CPUs that this process may use.
struct CpuTimes {
    Seconds busy{}; ///< Without interrupts, which the tests themselves cause.
    Seconds steal{};
    int cpus = 0;
};

/// Of all CPUs where none is given.
std::optional<CpuTimes> readCpuTimes(const SystemRoot &root, const QSet<int> &allowed);
/// The highest of all CPUs.
std::optional<double> readClockMegahertz(const SystemRoot &root);
std::optional<double> readCpuCelsius(const SystemRoot &root);
/// Grows only while the machine sleeps.
Seconds timeSuspended();
/// Takes an earlier reading of that.
inline bool hasSleptSince(Seconds suspended)
{
    return timeSuspended() - suspended > Seconds(0.1);
}

}
