// SPDX-License-Identifier: GPL-3.0-or-later
#include "cheapermodes.h"

#include "bootparameters.h"
#include "mechanism.h"

#include <QVersionNumber>

namespace mitibench {
namespace {

bool pays(const SystemInfo &system, const QString &file, Mechanism mechanism)
{
    return system.cpu.family() == CpuFamily::X86 && costOf(file, system).mechanisms.contains(mechanism);
}

bool isAtLeast(const SystemInfo &system, const QVersionNumber &release)
{
    return QVersionNumber::fromString(system.kernel.release.value_or(QString())) >= release;
}

/// The parameter would replace one that says more, such as mitigations=auto,nosmt.
bool offersAttackVectors(const SystemInfo &system)
{
    return system.cpu.family() == CpuFamily::X86 && isAtLeast(system, {6, 17})
        && !system.kernel.bootParameters.value_or(QString()).contains("mitigations=auto,"_L1);
}

}

const QList<CheaperMode> &cheaperModes()
{
    using enum Mechanism;
    // clang-format off
    static const QList<CheaperMode> table{
    {{u"spectre_v2=retpoline"_s, u"retbleed=stuff"_s},
     QT_TRANSLATE_NOOP("Text", "Call depth tracking in place of IBRS"),
     QT_TRANSLATE_NOOP("Text", "It stopped the known attacks on Retbleed, but unlike IBRS it is not known to stop all."),
     [](const SystemInfo &system) { return pays(system, u"retbleed"_s, PlainIbrs) && isAtLeast(system, {6, 2}); }},
    {{u"retbleed=unret"_s},
     QT_TRANSLATE_NOOP("Text", "Guarded returns in place of IBPB, for Retbleed"),
     QT_TRANSLATE_NOOP("Text", "Returns stay protected. Mispredictions at other instructions, which IBPB covers too, do not."),
     [](const SystemInfo &system) { return pays(system, u"retbleed"_s, EntryIbpb); }},
    {{u"spec_rstack_overflow=safe-ret"_s},
     QT_TRANSLATE_NOOP("Text", "Safe RET in place of IBPB, for SRSO"),
     QT_TRANSLATE_NOOP("Text", "Nothing that is known, if the microcode is up to date. It is the kernel's default."),
     [](const SystemInfo &system) { return pays(system, u"spec_rstack_overflow"_s, EntryIbpb); }},
    {{u"spectre_v2_user=prctl"_s},
     QT_TRANSLATE_NOOP("Text", "IBPB and STIBP only for programs that ask"),
     QT_TRANSLATE_NOOP("Text", "A program could read the memory of other programs that do not ask. It is the kernel's default."),
     [](const SystemInfo &system) { return pays(system, u"spectre_v2"_s, SwitchIbpb); }},
    {{u"spec_store_bypass_disable=prctl"_s},
     QT_TRANSLATE_NOOP("Text", "SSBD only for programs that ask"),
     QT_TRANSLATE_NOOP("Text", "Code in a sandbox could read the rest of a process that does not ask. It is the kernel's default."),
     [](const SystemInfo &system) { return pays(system, u"spec_store_bypass"_s, Ssbd); }},
    {{u"mitigations=auto,no_guest_host,no_guest_guest"_s},
     QT_TRANSLATE_NOOP("Text", "No protection against guests"),
     QT_TRANSLATE_NOOP("Text", "A guest could read the memory of the host and of other guests."), offersAttackVectors},
    {{trustingPrograms},
     QT_TRANSLATE_NOOP("Text", "No protection against programs"),
     QT_TRANSLATE_NOOP("Text", "A program, or a web page's scripts, could read the memory of the kernel and of other programs."), offersAttackVectors},
    };
    // clang-format on
    return table;
}

QStringList weakeningParameters()
{
    QStringList parameters = switchingOffParameters();
    for (const CheaperMode &mode : cheaperModes()) {
        parameters << mode.parameters;
    }
    return parameters;
}

const CheaperMode *cheaperModeWith(const QStringList &parameters)
{
    const auto found = std::ranges::find_if(cheaperModes(), [&](const CheaperMode &mode) {
        return std::ranges::is_permutation(mode.parameters, parameters);
    });
    return found == cheaperModes().end() ? nullptr : &*found;
}

}
