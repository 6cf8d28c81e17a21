// SPDX-License-Identifier: GPL-3.0-or-later
#include "advice.h"

#include "engine/model/bootparameters.h"
#include "engine/model/statusline.h"
#include "text.h"

namespace mitibench {

namespace {

QString newerKernel()
{
    return Text::tr("Install a newer kernel, and reboot.");
}

QString firmwareAdvice(const SystemInfo &system)
{
    return system.isVirtual()
        ? Text::tr("Ask the host's operator to update the host's firmware and to pass its fixes on to this guest.")
        : Text::tr("Update the machine's firmware and the kernel.");
}

/// Where neither the line nor a boot parameter gives a reason.
QString unprotectedAdvice(const QString &file, const SystemInfo &system)
{
    if (system.cpu.family() != CpuFamily::X86) {
        return firmwareAdvice(system);
    }
    if (file == "itlb_multihit"_L1) {
        return Text::tr("It matters only while this machine runs virtual machines; if it does, boot with %1.")
            .arg(parameterTurningOn(file).value_or(QString()));
    }
    // The kernel does not say so when microcode is what SSBD lacks.
    if (file == "spec_store_bypass"_L1) {
        return microcodeAdvice(system);
    }
    if (!system.kernel.bootParameters) {
        return Text::tr(
                   "If the kernel was booted with a parameter such as %1, remove it; if not, install a newer kernel.")
            .arg(parameterTurningOff(file, system).value_or(allMitigationsOff));
    }
    return system.isVirtual()
        ? Text::tr("No boot parameter turned it off, so install a newer kernel, and if that does not help, ask the "
                   "host's operator for the CPU features that it needs.")
        : Text::tr("No boot parameter turned it off, so the kernel may be built without it: install a newer kernel "
                   "from your distribution.");
}

QString chosenGapAdvice(Gap gap, const QString &file, const SystemInfo &system)
{
    const QString subject = gap == Gap::BranchHistory ? branchHistoryFile : file;
    if (const QStringList parameters = parametersWeakening(subject, system); !parameters.isEmpty()) {
        return removalAdvice(parameters);
    }
    const std::optional<QString> full =
        gap == Gap::Lfence ? u"spectre_v2=retpoline,generic"_s : parameterTurningOn(subject);
    if (gap == Gap::Unrecognised) {
        return Text::tr(
            "Mitibench does not know this wording: update the kernel and the microcode, and see the kernel's "
            "guide “Hardware vulnerabilities”.");
    }
    return gap != Gap::Unprotected && full && system.cpu.family() == CpuFamily::X86
        ? Text::tr("Add %1 to the kernel's boot parameters, and reboot.").arg(*full)
        : unprotectedAdvice(file, system);
}

QString adviceOn(Gap gap, const QString &file, const SystemInfo &system)
{
    switch (gap) {
    case Gap::Microcode:
        return microcodeAdvice(system);
    case Gap::Firmware:
        return firmwareAdvice(system);
    case Gap::OldKernel:
        return newerKernel();
    case Gap::Smt:
        return system.isVirtual()
            ? Text::tr("Ask the host's operator whether other guests share this one's CPU cores through SMT.")
            : Text::tr("If you run code or guests that you do not trust, boot with mitigations=auto,nosmt, which turns "
                       "SMT off and so leaves one thread for each core.");
    case Gap::Host:
        return Text::tr("Ask the host's operator: only the host can tell whether this guest is protected.");
    case Gap::UnprivilegedBpf:
        return Text::tr("Run “sysctl kernel.unprivileged_bpf_disabled=2” as root, which needs no reboot.");
    case Gap::Module:
        return Text::tr("Rebuild with retpolines the module that the kernel's log names, and reboot.");
    case Gap::NoFix:
        return Text::tr("The CPU's maker has not said whether it is affected and offers no fix, so only a newer CPU is "
                        "known to be safe.");
    default:
        return chosenGapAdvice(gap, file, system);
    }
}

}

QString removalAdvice(const QStringList &bootParameters)
{
    return Text::tr("Remove %1 from the kernel's boot parameters, and reboot.").arg(joinList(bootParameters));
}

QString microcodeAdvice(const SystemInfo &system)
{
    if (system.isVirtual()) {
        return Text::tr(
            "Ask the host's operator to update the host's microcode and to pass its fixes on to this guest.");
    }
    const QStringList parameters = parametersStoppingMicrocode(system);
    return parameters.isEmpty() ? Text::tr("Update your distribution's microcode package or the BIOS, and reboot.")
                                : removalAdvice(parameters);
}

std::optional<QString> adviceOn(const QString &file, const SystemInfo &system)
{
    const bool isBranchHistory = file == branchHistoryFile;
    const QString reported = isBranchHistory ? u"spectre_v2"_s : file;
    if (!system.vulnerabilities.contains(reported)) {
        // Only x86 kernels list the flaws of other makers' CPUs.
        return system.cpu.family() == CpuFamily::X86 || system.vulnerabilities.isEmpty()
            ? std::optional(Text::tr("This kernel does not report it: install a newer kernel to find out."))
            : std::nullopt;
    }
    const Vulnerability vulnerability = system.vulnerabilities[reported];
    QList<Gap> gaps = statusLineOf(system, reported).gaps;
    if (isBranchHistory && gaps.value(0, Gap::Smt) != Gap::Unprotected) {
        gaps.removeIf([](Gap gap) { return gap != Gap::BranchHistory && gap != Gap::UnprivilegedBpf; });
    } else if (gaps.isEmpty() && vulnerability.state == MitigationState::Vulnerable) {
        // It is the checker's finding, in its own words.
        gaps << Gap::Unprotected;
    }
    if (gaps.isEmpty()) {
        return std::nullopt;
    }
    const bool isOldMicrocode = file == "old_microcode"_L1 && gaps.first() == Gap::Unprotected;
    return adviceOn(isOldMicrocode ? Gap::Microcode : gaps.first(), reported, system);
}

}
