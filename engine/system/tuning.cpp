// SPDX-License-Identifier: GPL-3.0-or-later
#include "tuning.h"

#include "capacity.h"
#include "engine/model/bootparameters.h"
#include "engine/model/knowncauses.h"

#include <QRegularExpression>

#include <set>

namespace mitibench {

namespace {

void readPolicies(const SystemRoot &root, Tuning &tuning)
{
    std::set<QString> preferences;
    std::array<std::set<int>, 2> limits;
    constexpr std::array limitFiles{"/scaling_min_freq"_L1, "/scaling_max_freq"_L1};
    // Tools set all policies alike, and reading many hundreds would delay the start.
    constexpr qsizetype mostPolicies = 128;
    const QStringList policies = root.entries(cpuFolder + "/cpufreq"_L1, u"policy*"_s);
    for (qsizetype i = 0; i < policies.size(); i += (policies.size() - 1) / mostPolicies + 1) {
        const QString &policy = policies[i];
        if (const auto preference = root.word(policy + "/energy_performance_preference"_L1)) {
            preferences.insert(*preference);
        }
        for (std::size_t end = 0; end < limits.size(); ++end) {
            if (const auto kilohertz = root.number(policy + limitFiles[end], lowestKilohertz, highestKilohertz)) {
                limits[end].insert(static_cast<int>(*kilohertz / 1000));
            }
        }
        if (!tuning.frequencyDriver) {
            tuning.frequencyDriver = root.word(policy + "/scaling_driver"_L1);
        }
    }
    if (!preferences.empty()) {
        tuning.energyPreference = QStringList(preferences.begin(), preferences.end()).join(" / "_L1);
    }
    tuning.lowestMegahertz = {limits[0].begin(), limits[0].end()};
    tuning.highestMegahertz = {limits[1].begin(), limits[1].end()};
}

/// A kernel that can choose at boot shows its default only to root.
std::optional<QString> readPreemption(const SystemRoot &root, const QString &version, const QString &parameters)
{
    static const QRegularExpression chosen(uR"(.*(?:^| )preempt=(none|voluntary|full|lazy)\b)"_s);
    const QStringList marks = version.split(u' ');
    if (marks.contains("PREEMPT_RT"_L1)) {
        return u"rt"_s;
    }
    if (auto current = root.word(u"sys/kernel/debug/sched/preempt"_s)) {
        return current;
    }
    if (const QRegularExpressionMatch match = chosen.match(parameters);
        match.hasMatch() && marks.contains("PREEMPT_DYNAMIC"_L1)) {
        return match.captured(1);
    }
    return marks.contains("PREEMPT"_L1) ? std::optional(u"full"_s) : std::nullopt;
}

std::optional<QString> readBpfScheduler(const SystemRoot &root)
{
    const std::optional<QString> state = root.word(u"sys/kernel/sched_ext/state"_s);
    if (state == "enabled"_L1) {
        return root.word(u"sys/kernel/sched_ext/root/ops"_s).value_or(u"unidentified"_s);
    }
    // A kernel without the folder cannot have one; but a sandbox hides all of /sys/kernel.
    const bool isAbsent = root.exists(u"sys/kernel/mm"_s) && !root.exists(u"sys/kernel/sched_ext"_s);
    return state == "disabled"_L1 || isAbsent ? std::optional<QString>(noneValue) : std::nullopt;
}

/// The tests inherit those of this process.
std::optional<int> readSeccompFilters(const SystemRoot &root)
{
    constexpr qint64 mostFilters = 32768;
    constexpr qint64 filterMode = 2;
    const QString status = u"proc/self/status"_s;
    if (const auto count = root.numberField(status, u"Seccomp_filters"_s); count >= 0 && count <= mostFilters) {
        return static_cast<int>(*count);
    }
    // Kernels before 5.9 do not count them.
    const qint64 mode = root.numberField(status, u"Seccomp"_s).value_or(-1);
    return mode == 0 || mode == filterMode ? std::optional(mode == 0 ? 0 : 1) : std::nullopt;
}

}

Tuning readTuning(const SystemRoot &root, const SystemInfo &system, const CpuChoice &cpus)
{
    const auto clock = root.word(u"sys/devices/system/clocksource/clocksource0/current_clocksource"_s);
    Tuning tuning{
        .platformProfile = root.word(u"sys/firmware/acpi/platform_profile"_s),
        .hugePages = root.word(u"sys/kernel/mm/transparent_hugepage/enabled"_s),
        // For a boot's first second, the same counter has another name.
        .clockSource = clock == "tsc-early"_L1 ? u"tsc"_s : clock,
        .idleDriver = root.word(cpuFolder + "/cpuidle/current_driver"_L1),
        .idleGovernor = root.word(cpuFolder + "/cpuidle/current_governor_ro"_L1),
        .bpfScheduler = readBpfScheduler(root),
        .seccompFilters = readSeccompFilters(root),
        .cpuQuota = root.exists(u"sys/fs/cgroup"_s) ? std::optional(readCpuQuota(root).value_or(0)) : std::nullopt,
        .coreKind = cpus.kind,
    };
    readPolicies(root, tuning);
    for (const QString &name : knownSysctls()) {
        if (const std::optional<qint64> value = root.number("proc/sys/"_L1 + QString(name).replace(u'.', u'/'))) {
            tuning.sysctls[name] = *value;
        }
    }
    if (const auto governor = root.word(cpuFolder + "/cpuidle/current_governor"_L1)) {
        tuning.idleGovernor = governor;
    }
    if (const auto commandLine = root.text(u"proc/cmdline"_s)) {
        tuning.bootParameters = speedParametersIn(*commandLine, system.vulnerabilities.keys());
    }
    tuning.preemption =
        readPreemption(root, system.kernel.version.value_or(QString()), tuning.bootParameters.value_or(QString()));
    return tuning;
}

}
