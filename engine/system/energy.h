// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/testtable.h"
#include "systemroot.h"

namespace mitibench {

/// The energy of the CPU packages, by RAPL, which most kernels show to root alone. Without that, what a battery gives.
class EnergyMeter
{
public:
    explicit EnergyMeter(SystemRoot root = SystemRoot());

    void start() { m_start = readCounters(); }
    /// Since the start, which was that long ago.
    [[nodiscard]] std::optional<double> joulesAfter(Seconds length);

private:
    [[nodiscard]] QList<qint64> readCounters() const;
    [[nodiscard]] std::optional<double> readBatteryWatts() const;

    SystemRoot m_root;
    QStringList m_packages;
    QList<qint64> m_start;
    std::optional<double> m_batteryWatts;
    Seconds m_sinceBattery = std::chrono::hours(1);
};

}
