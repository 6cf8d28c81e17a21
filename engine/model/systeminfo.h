// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "vulnerability.h"

#include <QMap>

namespace mitibench {

enum class PowerSource { Mains, Battery };

constexpr auto idsOf(PowerSource /*overload*/)
{
    return std::array{"mains", "battery"};
}

/// The hypervisor or sandbox of a machine that is known to have none.
inline constexpr QLatin1StringView noneValue{"none"};

enum class CpuFamily { X86, Arm64, Power, Other };

struct CpuInfo {
    std::optional<QString> model;
    std::optional<QString> architecture;
    std::optional<int> sockets;
    std::optional<int> cores;
    std::optional<int> threads;
    std::optional<int> usable; ///< After affinity and the cgroup's quota.
    std::optional<QString> microcode;
    std::optional<QString> smt;
    std::optional<QString> governor;
    std::optional<bool> turbo;
    UnknownMembers unknown;

    /// x86 where the architecture is not known.
    [[nodiscard]] CpuFamily family() const
    {
        const QString name = architecture.value_or(u"x86_64"_s);
        if (name.contains("86"_L1)) {
            return CpuFamily::X86;
        }
        if (name == "aarch64"_L1) {
            return CpuFamily::Arm64;
        }
        return name.startsWith("ppc"_L1) ? CpuFamily::Power : CpuFamily::Other;
    }
};

struct KernelInfo {
    std::optional<QString> release;
    std::optional<QString> version;
    std::optional<QString> bootParameters; ///< Only those that steer mitigations; empty when there are none.
    std::optional<QString> configuration; ///< The id of its build configuration.
    QMap<QString, QString> options; ///< Those of that which are known to cost time.
    UnknownMembers unknown;
};

enum class CoreKind { Uniform, Performance, Middle, Efficiency };

constexpr auto idsOf(CoreKind /*overload*/)
{
    return std::array{"uniform-cores", "performance-cores", "middle-cores", "efficiency-cores"};
}

/// Settings that move a benchmark as a mitigation would. Where CPUs differ in one, it holds each value once.
struct Tuning {
    std::optional<QString> energyPreference;
    std::optional<QString> platformProfile;
    std::optional<QString> frequencyDriver;
    QList<int> lowestMegahertz;
    QList<int> highestMegahertz;
    std::optional<QString> hugePages;
    std::optional<QString> clockSource;
    std::optional<QString> idleDriver;
    std::optional<QString> idleGovernor;
    std::optional<QString> preemption;
    std::optional<QString> bpfScheduler;
    std::optional<int> seccompFilters; ///< On the measuring process.
    std::optional<double> cpuQuota; ///< In CPUs, by its cgroups. 0 for none.
    std::optional<QString> bootParameters; ///< Those that bear on speed, and are not among the kernel's.
    std::optional<CoreKind> coreKind; ///< That of pinned tests and steady figures.
    QMap<QString, qint64> sysctls; ///< Those that are known to cost time.
    UnknownMembers unknown;
};

/// The machine under a throw-away guest.
struct GuestHost {
    KernelInfo kernel;
    std::optional<QString> microcode;
    std::optional<QString> bios;
    QMap<QString, Vulnerability> vulnerabilities;
    bool isEmulated = false; ///< Its figures are then no cost of anything.
    UnknownMembers unknown;
};

/// A snapshot of a machine. What could not be read is absent.
struct SystemInfo {
    CpuInfo cpu;
    KernelInfo kernel;
    QMap<QString, Vulnerability> vulnerabilities;
    std::optional<QString> host;
    std::optional<QString> distribution;
    std::optional<qint64> memoryBytes;
    std::optional<QString> board;
    std::optional<QString> bios;
    std::optional<QString> hypervisor;
    std::optional<QString> sandbox;
    std::optional<PowerSource> power;
    std::optional<QString> bootId;
    std::optional<double> loadAverage; ///< Over one minute.
    std::optional<Tuning> tuning; ///< Absent for logs, and for runs of the first release.
    std::optional<GuestHost> guestOf;
    UnknownMembers unknown;

    [[nodiscard]] bool isEmulatedGuest() const { return guestOf && guestOf->isEmulated; }
    [[nodiscard]] bool isInFlatpak() const { return sandbox.value_or(QString()).startsWith("Flatpak"_L1); }
    [[nodiscard]] bool isVirtual() const { return hypervisor.value_or(noneValue) != noneValue; }
};

}
