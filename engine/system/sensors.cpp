// SPDX-License-Identifier: GPL-3.0-or-later
#include "sensors.h"

#include "processes.h"

#include <ctime>

namespace mitibench {
namespace {

/// A broken sensor often reads 127 °C or more.
constexpr qint64 hottestMillicelsius = 125'000;

void raiseTo(std::optional<double> &highest, std::optional<qint64> thousandths)
{
    if (thousandths.value_or(0) > 0) {
        highest = std::max(highest.value_or(0), static_cast<double>(*thousandths) / 1000);
    }
}

Seconds readClock(clockid_t clock)
{
    timespec time{};
    clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

}

std::optional<CpuTimes> readCpuTimes(const SystemRoot &root, const QSet<int> &allowed)
{
    enum Column { Name, User, Nice, System, Steal = 8 };
    const Seconds tick = clockTick();
    CpuTimes times;
    const QString stat = root.text(u"proc/stat"_s).value_or(QString());
    for (const QStringView line : QStringTokenizer(stat, u'\n')) {
        if (!line.startsWith("cpu"_L1) || line.startsWith("cpu "_L1)) {
            continue;
        }
        const QList<QStringView> columns = line.split(u' ', Qt::SkipEmptyParts);
        if (columns.size() > Steal && (allowed.isEmpty() || allowed.contains(columns[Name].sliced(3).toInt()))) {
            times.busy +=
                tick * (columns[User].toLongLong() + columns[Nice].toLongLong() + columns[System].toLongLong());
            times.steal += tick * columns[Steal].toLongLong();
            ++times.cpus;
        }
    }
    return times.cpus > 0 ? std::optional(times) : std::nullopt;
}

std::optional<double> readClockMegahertz(const SystemRoot &root)
{
    std::optional<double> highest;
    for (const QString &policy : root.entries(cpuFolder + "/cpufreq"_L1, u"policy*"_s)) {
        raiseTo(highest, root.number(policy + "/scaling_cur_freq"_L1, lowestKilohertz, highestKilohertz));
    }
    return highest;
}

std::optional<double> readCpuCelsius(const SystemRoot &root)
{
    std::optional<double> highest;
    const QStringList drivers{u"coretemp"_s, u"k10temp"_s, u"zenpower"_s, u"cpu_thermal"_s};
    for (const QString &monitor : root.entries(u"sys/class/hwmon"_s)) {
        if (drivers.contains(root.text(monitor + "/name"_L1).value_or(QString()))) {
            raiseTo(highest, root.number(monitor + "/temp1_input"_L1, 0, hottestMillicelsius));
        }
    }
    if (highest) {
        return highest;
    }
    for (const QString &zone : root.entries(u"sys/class/thermal"_s, u"thermal_zone*"_s)) {
        const QString type = root.text(zone + "/type"_L1).value_or(QString()).toLower();
        if (type.contains("cpu"_L1) || type.contains("soc"_L1) || type.contains("pkg"_L1)) {
            raiseTo(highest, root.number(zone + "/temp"_L1, 0, hottestMillicelsius));
        }
    }
    return highest;
}

Seconds timeSuspended()
{
    // Read again if we were preempted between the clocks, which would look like a short sleep.
    for (;;) {
        const Seconds awake = readClock(CLOCK_MONOTONIC);
        const Seconds total = readClock(CLOCK_BOOTTIME);
        if (readClock(CLOCK_MONOTONIC) - awake < Seconds(0.02)) {
            return total - awake;
        }
    }
}

}
