// SPDX-License-Identifier: GPL-3.0-or-later
#include "facts.h"

#include "digest.h"
#include "rates.h"

namespace mitibench {
namespace {

template<typename T>
std::optional<QString> factText(const std::optional<T> &value)
{
    if (!value) {
        return std::nullopt;
    }
    if constexpr (Identified<T>) {
        return idOf(*value);
    } else if constexpr (std::is_same_v<T, bool>) {
        return *value ? u"on"_s : u"off"_s;
    } else if constexpr (std::is_same_v<T, Seconds>) {
        return QString::number(value->count()) + " s"_L1;
    } else {
        return QString::number(*value);
    }
}

/// Rounded, because each kernel keeps a slightly different amount for itself.
std::optional<QString> memoryText(std::optional<qint64> bytes)
{
    constexpr double bytesPerGib = 1024.0 * 1024 * 1024;
    return bytes ? std::optional(QString::number(static_cast<double>(*bytes) / bytesPerGib, 'f', 1) + " GiB"_L1)
                 : std::optional<QString>();
}

std::optional<QString> megahertzText(const QList<int> &limits)
{
    QStringList texts;
    std::ranges::transform(limits, std::back_inserter(texts), [](int limit) { return QString::number(limit); });
    return limits.isEmpty() ? std::nullopt : std::optional<QString>(texts.join(" / "_L1) + " MHz"_L1);
}

QList<Fact> tuningFacts(const Tuning &tuning)
{
    const auto fact = [](const char *member, const std::optional<QString> &value, const char *title) {
        return Fact{"tuning."_L1 + QLatin1StringView(member), FactRole::Confounder, value, title};
    };
    return {
        fact("energyPreference", tuning.energyPreference, QT_TRANSLATE_NOOP("Fact", "Energy preference")),
        fact("platformProfile", tuning.platformProfile, QT_TRANSLATE_NOOP("Fact", "Platform profile")),
        fact("frequencyDriver", tuning.frequencyDriver, QT_TRANSLATE_NOOP("Fact", "Frequency driver")),
        fact("lowestMegahertz", megahertzText(tuning.lowestMegahertz),
             QT_TRANSLATE_NOOP("Fact", "Lowest clock allowed")),
        fact("highestMegahertz", megahertzText(tuning.highestMegahertz),
             QT_TRANSLATE_NOOP("Fact", "Highest clock allowed")),
        fact("coreKind", factText(tuning.coreKind), QT_TRANSLATE_NOOP("Fact", "Kind of core")),
        fact("hugePages", tuning.hugePages, QT_TRANSLATE_NOOP("Fact", "Transparent huge pages")),
        fact("clockSource", tuning.clockSource, QT_TRANSLATE_NOOP("Fact", "Clock source")),
        fact("idleDriver", tuning.idleDriver, QT_TRANSLATE_NOOP("Fact", "Idle driver")),
        fact("idleGovernor", tuning.idleGovernor, QT_TRANSLATE_NOOP("Fact", "Idle governor")),
        fact("preemption", tuning.preemption, QT_TRANSLATE_NOOP("Fact", "Preemption")),
        fact("bpfScheduler", tuning.bpfScheduler, QT_TRANSLATE_NOOP("Fact", "BPF scheduler")),
        fact("seccompFilters", factText(tuning.seccompFilters), QT_TRANSLATE_NOOP("Fact", "Seccomp filters")),
        fact("cpuQuota",
             tuning.cpuQuota ? std::optional(*tuning.cpuQuota > 0 ? QString::number(*tuning.cpuQuota) : QString())
                             : std::nullopt,
             QT_TRANSLATE_NOOP("Fact", "CPU quota")),
        fact("bootParameters", tuning.bootParameters, QT_TRANSLATE_NOOP("Fact", "Other boot parameters")),
    };
}

QList<Fact> sysctlFacts(const Tuning &tuning)
{
    QList<Fact> facts;
    for (const auto &[name, value] : tuning.sysctls.asKeyValueRange()) {
        facts << Fact{sysctlPrefix + name, FactRole::Confounder, QString::number(value), nullptr, FactKind::Sysctl};
    }
    return facts;
}

QList<Fact> guestFacts(const GuestHost &host)
{
    using enum FactRole;
    QStringList mitigated;
    for (const auto &[file, flaw] : host.vulnerabilities.asKeyValueRange()) {
        if (flaw.state == MitigationState::Mitigated || flaw.state == MitigationState::Partial) {
            mitigated << commonNameOf(file);
        }
    }
    return {
        {u"guestOf"_s, Confounder, host.isEmulated ? u"QEMU (emulated)"_s : u"KVM"_s,
         QT_TRANSLATE_NOOP("Fact", "Throw-away guest"), FactKind::Guest},
        {u"guestOf.kernel.release"_s, Subject, host.kernel.release, QT_TRANSLATE_NOOP("Fact", "Host's kernel")},
        {u"guestOf.kernel.version"_s, Subject, host.kernel.version, QT_TRANSLATE_NOOP("Fact", "Host's kernel build")},
        {u"guestOf.kernel.bootParameters"_s, Subject, host.kernel.bootParameters,
         QT_TRANSLATE_NOOP("Fact", "Host's mitigation boot parameters")},
        {u"guestOf.microcode"_s, Subject, host.microcode, QT_TRANSLATE_NOOP("Fact", "Host's microcode")},
        {u"guestOf.bios"_s, Subject, host.bios, QT_TRANSLATE_NOOP("Fact", "Host's BIOS")},
        {u"guestOf.vulnerabilities"_s, Subject, mitigated.join(", "_L1),
         QT_TRANSLATE_NOOP("Fact", "Host's mitigations")},
    };
}

Reading reading(const QString &key, const char *title, std::optional<double> median, const QString &unit, double gap)
{
    const auto text = median ? std::optional<QString>(QString::number(*median, 'f', 0) + u' ' + unit) : std::nullopt;
    return {{key, FactRole::Reading, text, title}, median, gap};
}

}

QList<Fact> systemFacts(const SystemInfo &system)
{
    using enum FactRole;
    const CpuInfo &cpu = system.cpu;
    const QList<Fact> facts{
        {u"cpu.model"_s, Confounder, cpu.model, QT_TRANSLATE_NOOP("Fact", "CPU"), FactKind::Cpu},
        {u"kernel.release"_s, Subject, system.kernel.release, QT_TRANSLATE_NOOP("Fact", "Kernel"), FactKind::Kernel},
        {u"kernel.version"_s, Subject, system.kernel.version, QT_TRANSLATE_NOOP("Fact", "Kernel build"),
         FactKind::KernelBuild},
        {u"kernel.bootParameters"_s, Subject, system.kernel.bootParameters,
         QT_TRANSLATE_NOOP("Fact", "Mitigation boot parameters"), FactKind::BootParameters},
        {u"cpu.microcode"_s, Subject, cpu.microcode, QT_TRANSLATE_NOOP("Fact", "Microcode")},
        {u"bios"_s, Subject, system.bios, QT_TRANSLATE_NOOP("Fact", "BIOS")},
        {u"board"_s, Detail, system.board, QT_TRANSLATE_NOOP("Fact", "Board")},
        {u"distribution"_s, Detail, system.distribution, QT_TRANSLATE_NOOP("Fact", "Distribution"),
         FactKind::Distribution},
        {u"host"_s, Detail, system.host, QT_TRANSLATE_NOOP("Fact", "Host name"), FactKind::Host},
        {u"memoryBytes"_s, Detail, memoryText(system.memoryBytes), QT_TRANSLATE_NOOP("Fact", "Memory")},
        {u"cpu.architecture"_s, Confounder, cpu.architecture, QT_TRANSLATE_NOOP("Fact", "Architecture")},
        {u"cpu.sockets"_s, Detail, factText(cpu.sockets), QT_TRANSLATE_NOOP("Fact", "Sockets")},
        {u"cpu.cores"_s, Detail, factText(cpu.cores), QT_TRANSLATE_NOOP("Fact", "Cores")},
        {u"cpu.threads"_s, Confounder, factText(cpu.threads), QT_TRANSLATE_NOOP("Fact", "Logical CPUs")},
        {u"cpu.usable"_s, Confounder, factText(cpu.usable), QT_TRANSLATE_NOOP("Fact", "Usable CPUs")},
        {u"cpu.smt"_s, Subject, cpu.smt, QT_TRANSLATE_NOOP("Fact", "SMT")},
        {u"cpu.governor"_s, Confounder, cpu.governor, QT_TRANSLATE_NOOP("Fact", "Governor")},
        {u"cpu.turbo"_s, Confounder, factText(cpu.turbo), QT_TRANSLATE_NOOP("Fact", "Turbo")},
        {u"power"_s, Confounder, factText(system.power), QT_TRANSLATE_NOOP("Fact", "Power source")},
        {u"hypervisor"_s, Confounder, system.hypervisor, QT_TRANSLATE_NOOP("Fact", "Hypervisor")},
        {u"sandbox"_s, Confounder, system.sandbox, QT_TRANSLATE_NOOP("Fact", "Sandbox")},
    };
    const Tuning tuning = system.tuning.value_or(Tuning());
    return facts + tuningFacts(tuning) + sysctlFacts(tuning)
        + (system.guestOf ? guestFacts(*system.guestOf) : QList<Fact>());
}

QList<Fact> methodFacts(const Run &run)
{
    using enum FactRole;
    const Method &method = run.method;
    return {
        {u"pairing"_s, Subject,
         run.source ? std::nullopt : std::optional(run.pairing ? nameOf(run.pairing->setting) : QString()),
         QT_TRANSLATE_NOOP("Fact", "Switched for the tests"), FactKind::Pairing},
        {u"source"_s, Confounder, run.programName(), QT_TRANSLATE_NOOP("Fact", "Measured by")},
        {u"method.preset"_s, Confounder, factText(method.preset), QT_TRANSLATE_NOOP("Fact", "Preset"),
         FactKind::Preset},
        {u"method.sampleSeconds"_s, Confounder,
         run.source ? std::nullopt : std::optional(factText(method.sampleLength).value_or(QString())),
         QT_TRANSLATE_NOOP("Fact", "Custom sample length")},
        {u"method.variant"_s, Confounder, method.variant, QT_TRANSLATE_NOOP("Fact", "Dhrystone and Whetstone variant")},
        {u"method.compiler"_s, Confounder, method.compiler, QT_TRANSLATE_NOOP("Fact", "Compiler")},
        {u"method.flags"_s, Confounder, method.flags, QT_TRANSLATE_NOOP("Fact", "Compiler flags")},
        {u"method.libc"_s, Confounder, method.libc, QT_TRANSLATE_NOOP("Fact", "C library")},
        {u"method.shell"_s, Confounder, method.shell, QT_TRANSLATE_NOOP("Fact", "Shell")},
        {u"method.utilities"_s, Confounder, method.utilities,
         QT_TRANSLATE_NOOP("Fact", "Replacement for the utilities")},
        {u"method.locale"_s, Confounder, method.locale, QT_TRANSLATE_NOOP("Fact", "Locale of the tests")},
        {u"method.scratchFileSystem"_s, Confounder, method.scratchFileSystem,
         QT_TRANSLATE_NOOP("Fact", "Scratch file system")},
        {u"method.blas"_s, Confounder, method.blas, QT_TRANSLATE_NOOP("Fact", "BLAS")},
        {u"method.blasKernel"_s, Confounder, method.blasKernel, QT_TRANSLATE_NOOP("Fact", "BLAS kernel")},
        {u"method.sqlite"_s, Confounder, method.sqlite, "SQLite"},
        {u"method.zstd"_s, Confounder, method.zstd, "zstd"},
    };
}

QList<Reading> readingsOf(const QList<Run> &runs)
{
    // The kernel may give the clock that it asked for, and a guest's follows the load of its host.
    constexpr double clockGap = 0.1;
    constexpr double celsiusGap = 15;
    QList<std::shared_ptr<const RunDigest>> digests;
    std::ranges::transform(runs, std::back_inserter(digests), digestOf);
    const auto reported = medianOfReadings(digests, &RunDigest::reportedMegahertz);
    const auto ofLoops = medianOfReadings(digests, &RunDigest::loopMegahertz);
    return {reading(u"readings.megahertz"_s, QT_TRANSLATE_NOOP("Fact", "Clock, as the kernel reported it"), reported,
                    u"MHz"_s, clockGap * reported.value_or(0)),
            reading(loopClockKey, QT_TRANSLATE_NOOP("Fact", "Clock, as measured"), ofLoops, u"MHz"_s,
                    clockGap * ofLoops.value_or(0)),
            reading(u"readings.celsius"_s, QT_TRANSLATE_NOOP("Fact", "CPU temperature"),
                    medianOfReadings(digests, &RunDigest::celsius), u"°C"_s, celsiusGap)};
}

QList<Fact> allFacts(const Run &run)
{
    QList<Fact> facts;
    for (const auto &[file, vulnerability] : run.system.vulnerabilities.asKeyValueRange()) {
        facts << Fact{vulnerabilityPrefix + file, FactRole::Subject,  vulnerability.text, nullptr,
                      FactKind::Vulnerability,    vulnerability.state};
    }
    for (const auto &[name, text] : run.notes.asKeyValueRange()) {
        facts << Fact{notePrefix + name, FactRole::Subject, text, nullptr, FactKind::Note};
    }
    return facts + systemFacts(run.system) + methodFacts(run);
}

}
