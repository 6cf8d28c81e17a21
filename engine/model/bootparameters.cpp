// SPDX-License-Identifier: GPL-3.0-or-later
#include "bootparameters.h"

#include "statusline.h"

#include <QProcess>
#include <QRegularExpression>

namespace mitibench {

namespace {

/// The parameters of one file. What is null has no parameter but the general one.
struct Controls {
    const char *x86;
    const char *arm64 = nullptr;
    const char *power = nullptr;
    const char *alsoWeakening = ""; ///< A pattern.
    const char *full = nullptr;
};

const QHash<QString, Controls> &controlsByFile()
{
    // clang-format off
    static const QHash<QString, Controls> controls{
        {u"meltdown"_s, {"pti=off", "kpti=0", "no_rfi_flush", "nopti|kpti=(?:off|n|N)"}},
        {u"spectre_v1"_s, {"nospectre_v1", nullptr, "nospectre_v1"}},
        {u"spectre_v2"_s, {"spectre_v2=off", "nospectre_v2", "nospectre_v2",
                           "noibrs|spectre_v2=(?:retpoline,(?:lfence|amd))"}},
        {branchHistoryFile, {"spectre_bhi=off", "nospectre_bhb", nullptr,
                             "spectre_bhi=vmexit|nospectre_v2|spectre_v2=off", "spectre_bhi=on"}},
        {u"spec_store_bypass"_s, {"spec_store_bypass_disable=off", "ssbd=force-off", "no_stf_barrier",
                                  "nospec_store_bypass_disable"}},
        {u"l1tf"_s, {"l1tf=off", nullptr, "no_rfi_flush", "kvm_intel.vmentry_l1d_flush=never", "l1tf=flush"}},
        {u"mds"_s, {"mds=off"}},
        {u"tsx_async_abort"_s, {"tsx_async_abort=off"}},
        {u"mmio_stale_data"_s, {"mmio_stale_data=off"}},
        {u"reg_file_data_sampling"_s, {"reg_file_data_sampling=off"}},
        {u"tsa"_s, {"tsa=off", nullptr, nullptr, "tsa=(?:user|vm)", "tsa=on"}},
        {u"itlb_multihit"_s, {"kvm.nx_huge_pages=off", nullptr, nullptr, "kvm.nx_huge_pages=(?:0|n|N|never)",
                              "kvm.nx_huge_pages=force"}},
        {u"srbds"_s, {"srbds=off"}},
        // On Intel CPUs only IBRS protects, and Spectre v2's parameter chooses it.
        {u"retbleed"_s, {"retbleed=off", nullptr, nullptr,
                         "retbleed=(?:unret|ibpb).*|nospectre_v2|spectre_v2=(?:off|retpoline.*)", "retbleed=auto"}},
        {u"spec_rstack_overflow"_s, {"spec_rstack_overflow=off", nullptr, nullptr, "spec_rstack_overflow=microcode",
                                     "spec_rstack_overflow=safe-ret"}},
        {u"gather_data_sampling"_s, {"gather_data_sampling=off"}},
        {u"indirect_target_selection"_s, {"indirect_target_selection=off", nullptr, nullptr,
                                          "indirect_target_selection=vmexit", "indirect_target_selection=on"}},
        {u"vmscape"_s, {"vmscape=off"}},
    };
    // clang-format on
    return controls;
}

Controls controlsOf(const QString &file)
{
    return controlsByFile().value(file, {nullptr});
}

/// The kernel takes a dash in a name for an underscore.
QString nameOf(const QString &parameter)
{
    return parameter.section(u'=', 0, 0).replace(u'-', u'_');
}

bool isOneOf(const QString &text, const QString &pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch();
}

bool weakens(const QString &parameter, const QString &file)
{
    const Controls controls = controlsOf(file);
    const QStringList patterns{QString::fromLatin1(controls.x86), QString::fromLatin1(controls.arm64),
                               QString::fromLatin1(controls.power), QString::fromLatin1(controls.alsoWeakening),
                               QRegularExpression::escape(file) + "=off"_L1};
    const QString name = nameOf(parameter);
    return !parameter.isEmpty() && isOneOf(name + parameter.sliced(name.size()), patterns.join(u'|'));
}

/// Since Linux 6.17 whole ways of attack can be left open, as with mitigations=auto,no_user_kernel. A mitigation is
/// weakened only once all ways of one of its sets are open.
bool opensWaysOf(const QString &parameter, const QString &file)
{
    static const QStringList kernel{u"no_user_kernel"_s};
    static const QStringList user{u"no_user_user"_s};
    static const QStringList host{u"no_guest_host"_s};
    static const QStringList guest{u"no_guest_guest"_s};
    static const QStringList all = kernel + user + host + guest;
    static const QHash<QString, QList<QStringList>> setsByFile{
        {u"meltdown"_s, {kernel}},
        {u"spectre_v1"_s, {kernel}},
        {u"spectre_v2"_s, {kernel + host, user + guest}},
        {branchHistoryFile, {kernel}},
        {u"spec_store_bypass"_s, {user}},
        {u"l1tf"_s, {kernel + host}},
        {u"mds"_s, {all}},
        {u"tsx_async_abort"_s, {all}},
        {u"mmio_stale_data"_s, {all}},
        {u"reg_file_data_sampling"_s, {all}},
        {u"tsa"_s, {kernel + user, host + guest}},
        {u"itlb_multihit"_s, {}},
        {u"srbds"_s, {all}},
        {u"retbleed"_s, {kernel + host}},
        {u"spec_rstack_overflow"_s, {kernel + user}},
        {u"gather_data_sampling"_s, {all}},
        {u"indirect_target_selection"_s, {kernel + host}},
        {u"vmscape"_s, {host}},
    };
    // For a flaw that is not listed, any way may be the cause.
    const QList<QStringList> sets = setsByFile.value(file, {QStringList{u"no_"_s}});
    return nameOf(parameter) == "mitigations"_L1 && std::ranges::any_of(sets, [&](const QStringList &ways) {
               return std::ranges::all_of(ways, [&](const QString &way) { return parameter.contains(way); });
           });
}

/// What follows two dashes is for init.
QStringList forTheKernel(const QStringList &words)
{
    return words.mid(0, words.indexOf("--"_L1));
}

bool steersMitigations(const QString &parameter, const QStringList &vulnerabilityFiles)
{
    static const QRegularExpression known(
        u"^(?:mitigations|(?:no)?(?:k?pti|spectre\\w*|spec_\\w+|smt|ibrs|ibpb|pcid|invpcid|bp)|nospec\\w*|ssbd|tsx\\w*"
        "|l1tf|l1d_flush|mds|srbds|mmio_stale_data|retbleed|gather_data_sampling|reg_file_data_sampling|tsa|vmscape"
        "|indirect_target_selection|kvm\\.nx_huge_pages|kvm_intel\\.vmentry_l1d_flush|dis_ucode_ldr"
        "|no_(?:rfi|entry|uaccess)_flush|no_stf_barrier)$"_s);
    return known.match(nameOf(parameter)).hasMatch() || vulnerabilityFiles.contains(nameOf(parameter));
}

bool bearsOnSpeed(const QString &parameter)
{
    static const QRegularExpression known(
        u"^(?:microcode|(?:clear|set)cpuid|init_on_(?:alloc|free)|preempt|nohz(?:_full)?|rcu_nocbs|isolcpus|threadirqs"
        "|idle|(?:intel_idle|processor)\\.max_cstate|cpuidle\\.(?:off|governor)|cpufreq\\.(?:off|default_governor)"
        "|(?:intel|amd)_pstate|clocksource|tsc|transparent_hugepage|(?:default_)?hugepages(?:z)?|numa_balancing"
        "|selinux|apparmor|lsm|audit|ibt|cfi|split_lock_detect|(?:intel_|amd_)?iommu|iommu\\.(?:strict|passthrough)"
        "|nosm[ae]p|nofsgsbase|noxsave|nokaslr|sl[au]b_(?:debug|nomerge)|page_alloc\\.shuffle|maxcpus|nr_cpus"
        "|cgroup_disable|vsyscall)$"_s);
    // Any list misses some. A plain switch names no disk or host; one with a dot is a module's or a service's.
    static const QRegularExpression plainSwitch(u"^[a-z][a-z0-9_-]*=(?:on|off|0|1)$"_s);
    static const QRegularExpression cosmetic(
        u"^(?:loglevel|splash|quiet|debug|consoleblank|panic|biosdevname|rootdelay|ip|resume\\w*)$"_s);
    static const QRegularExpression plainText(u"^[\\w.,:=+-]+$"_s);
    const QString name = nameOf(parameter);
    return known.match(name).hasMatch() ? plainText.match(parameter).hasMatch()
                                        : plainSwitch.match(parameter).hasMatch() && !cosmetic.match(name).hasMatch();
}

/// Of two with one name, the kernel follows the last.
QStringList inEffect(const SystemInfo &system)
{
    const QString speed = system.tuning.value_or(Tuning()).bootParameters.value_or(QString());
    const QString all = system.kernel.bootParameters.value_or(QString()) + u' ' + speed;
    QStringList parameters;
    for (const QString &parameter : all.split(u' ', Qt::SkipEmptyParts)) {
        parameters.removeIf([&](const QString &earlier) { return nameOf(earlier) == nameOf(parameter); });
        parameters << parameter;
    }
    return parameters;
}

}

QString mitigationParametersIn(const QString &commandLine, const QStringList &vulnerabilityFiles)
{
    QStringList parameters = forTheKernel(commandLine.simplified().split(u' '));
    parameters.removeIf([&](const QString &parameter) { return !steersMitigations(parameter, vulnerabilityFiles); });
    return parameters.join(u' ');
}

QString speedParametersIn(const QString &commandLine, const QStringList &vulnerabilityFiles)
{
    QStringList parameters = forTheKernel(QProcess::splitCommand(commandLine));
    parameters.removeIf([&](const QString &parameter) {
        return steersMitigations(parameter, vulnerabilityFiles) || !bearsOnSpeed(parameter);
    });
    std::ranges::stable_sort(parameters, {}, [](const QString &parameter) { return nameOf(parameter); });
    return parameters.join(u' ');
}

QStringList parametersWeakening(const QString &file, const SystemInfo &system)
{
    QStringList parameters = inEffect(system);
    parameters.removeIf([&](const QString &parameter) {
        return !weakens(parameter, file) && !parameter.startsWith(allMitigationsOff) && !opensWaysOf(parameter, file);
    });
    return parameters;
}

QStringList parametersStoppingMicrocode(const SystemInfo &system)
{
    return inEffect(system).filter(u"dis_ucode_ldr"_s);
}

std::optional<QString> parameterTurningOff(const QString &file, const SystemInfo &system)
{
    const StatusLine line = statusLineOf(system, file);
    if (file == "old_microcode"_L1 || line.clauses.contains("Microcode (locked)"_L1)) {
        return std::nullopt;
    }
    const Controls controls = controlsOf(file);
    const std::array byFamily{controls.x86, controls.arm64, controls.power, static_cast<const char *>(nullptr)};
    const char *own = byFamily[static_cast<std::size_t>(system.cpu.family())];
    return own != nullptr ? QLatin1StringView(own) : allMitigationsOff;
}

QStringList switchingOffParameters()
{
    QStringList parameters{allMitigationsOff, trustingPrograms};
    for (const Controls &controls : controlsByFile()) {
        parameters << QLatin1StringView(controls.x86) << QLatin1StringView(controls.arm64)
                   << QLatin1StringView(controls.power);
    }
    parameters.removeAll(QString());
    return parameters;
}

QStringList openedFlaws(QStringList files, const SystemInfo &normal, const SystemInfo &now)
{
    files.removeIf([&](const QString &file) {
        const Vulnerability &status = now.vulnerabilities.value(file);
        return status.text == normal.vulnerabilities.value(file).text
            || (status.state != MitigationState::Vulnerable && status.state != MitigationState::Partial);
    });
    return files;
}

QStringList parametersSwitchingOff(const SystemInfo &system)
{
    QStringList parameters = inEffect(system);
    parameters.removeIf([all = switchingOffParameters()](const QString &one) { return !all.contains(one); });
    return parameters;
}

QStringList parametersUndoingOptions(const SystemInfo &system)
{
    const QStringList off = switchingOffParameters();
    QStringList parameters;
    for (const QString &option : inEffect(system)) {
        const auto undoing = std::ranges::find(off, nameOf(option), nameOf);
        if (undoing != off.end() && *undoing != option && *undoing != allMitigationsOff) {
            parameters << *undoing;
        }
    }
    return parameters;
}

std::optional<QString> parameterTurningOn(const QString &file)
{
    const char *full = controlsOf(file).full;
    return full != nullptr ? std::optional(QString::fromLatin1(full)) : std::nullopt;
}

std::optional<QString> fileWeakenedBy(const QString &parameter)
{
    // Some parameters weaken these files' mitigations first, and others' as a side effect.
    for (const QString &file :
         QStringList{u"meltdown"_s, u"spectre_v2"_s, branchHistoryFile} + knownVulnerabilityFiles()) {
        if (weakens(parameter, file)) {
            return file;
        }
    }
    return std::nullopt;
}

}
