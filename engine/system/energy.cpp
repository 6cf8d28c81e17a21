// SPDX-License-Identifier: GPL-3.0-or-later
#include "energy.h"

namespace mitibench {

EnergyMeter::EnergyMeter(SystemRoot root)
    : m_root(std::move(root))
{
    // AMD's zones have the same names. The other zones are parts of a package, or contain it.
    for (const QString &zone : m_root.entries(u"sys/class/powercap"_s, u"intel-rapl:*"_s)) {
        if (m_root.text(zone + "/name"_L1).value_or(QString()).startsWith("package"_L1)
            && m_root.number(zone + "/energy_uj"_L1)) {
            m_packages << zone;
        }
    }
}

QList<qint64> EnergyMeter::readCounters() const
{
    QList<qint64> counters;
    for (const QString &zone : m_packages) {
        counters << m_root.number(zone + "/energy_uj"_L1).value_or(0);
    }
    return counters;
}

std::optional<double> EnergyMeter::readBatteryWatts() const
{
    double watts = 0;
    for (const QString &supply : m_root.entries(u"sys/class/power_supply"_s)) {
        // A mouse's battery has the scope "Device".
        if (m_root.text(supply + "/status"_L1) == "Discharging"_L1
            && m_root.text(supply + "/scope"_L1) != "Device"_L1) {
            const auto read = [&](QLatin1StringView file) {
                return std::abs(static_cast<double>(m_root.number(supply + u'/' + file).value_or(0))) / 1e6;
            };
            const double power = read("power_now"_L1);
            watts += power > 0 ? power : read("current_now"_L1) * read("voltage_now"_L1);
        }
    }
    return watts > 0 ? std::optional(watts) : std::nullopt;
}

std::optional<double> EnergyMeter::joulesAfter(Seconds length)
{
    if (m_packages.isEmpty()) {
        // A battery is slow to ask, and renews its figure no more often.
        if (m_sinceBattery += length; m_sinceBattery >= Seconds(1)) {
            m_sinceBattery = {};
            m_batteryWatts = readBatteryWatts();
        }
        return m_batteryWatts ? std::optional(*m_batteryWatts * length.count()) : std::nullopt;
    }
    const QList<qint64> end = readCounters();
    qint64 microjoules = 0;
    for (qsizetype i = 0; i < m_start.size(); ++i) {
        const bool hasWrapped = end[i] < m_start[i];
        microjoules += end[i] - m_start[i]
            + (hasWrapped ? m_root.number(m_packages[i] + "/max_energy_range_uj"_L1).value_or(0) : 0);
    }
    return microjoules > 0 ? std::optional(static_cast<double>(microjoules) / 1e6) : std::nullopt;
}

}
