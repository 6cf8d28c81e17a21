// SPDX-License-Identifier: GPL-3.0-or-later
#include "mechanism.h"

#include "statusline.h"

namespace mitibench {
namespace {

QList<Mechanism> allMechanisms()
{
    QList<Mechanism> all;
    while (all.size() < std::ssize(idsOf(Mechanism()))) {
        all << static_cast<Mechanism>(all.size());
    }
    return all;
}

/// The checker's sentences name what a kernel could do rather than what it does. Only those on PTI are plain.
Cost costOfProse(const Vulnerability &finding)
{
    const QString text = finding.text.value_or(QString());
    if (finding.state == MitigationState::NotAffected || text.startsWith("PTI is needed"_L1)) {
        return {Payment::No};
    }
    return text.startsWith("PTI mitigates"_L1) ? Cost{Payment::Yes, {Mechanism::PageTableIsolation}}
                                               : Cost{Payment::Unknown, {}, allMechanisms()};
}

/// On the way back to user space, MMIO Stale Data clears buffers only where MDS or TAA applies too.
bool clearsOnlyForGuests(const QString &file, const SystemInfo &system)
{
    return file == "mmio_stale_data"_L1 && system.vulnerabilities.value(u"mds"_s).state == MitigationState::NotAffected
        && costOf(u"tsx_async_abort"_s, system).payment != Payment::Yes;
}

/// arm64 prints the same line whether programs can choose or not.
bool isSsbdForced(const QString &file, const SystemInfo &system)
{
    return file == "spec_store_bypass"_L1 && system.cpu.family() == CpuFamily::Arm64
        && system.kernel.bootParameters.value_or(QString()).split(u' ').contains("ssbd=force-on"_L1);
}

}

Cost costOf(const QString &file, const SystemInfo &system)
{
    const Vulnerability vulnerability = system.vulnerabilities.value(file);
    const StatusLine line = statusLineOf(system, file);
    if (file == "old_microcode"_L1) {
        return {Payment::No};
    }
    if (line.state == MitigationState::Unknown) {
        return costOfProse(vulnerability);
    }
    if (line.payment == Payment::Yes && clearsOnlyForGuests(file, system)) {
        return {Payment::OnlyGuests};
    }
    if (line.payment == Payment::OnlyOptIn && isSsbdForced(file, system)) {
        return {Payment::Yes, {Mechanism::Ssbd}};
    }
    return {line.isUnderstood || line.payment == Payment::Yes ? line.payment : Payment::Unknown, line.mechanisms,
            line.isUnderstood ? line.hidden : allMechanisms()};
}

QStringList usersOf(Mechanism mechanism, const SystemInfo &system)
{
    QStringList files = system.vulnerabilities.keys();
    files.removeIf([&](const QString &file) { return !costOf(file, system).mechanisms.contains(mechanism); });
    return files;
}

QStringList testsShowing(Mechanism mechanism)
{
    switch (mechanism) {
    case Mechanism::ReturnStackFilling:
        return testsUnder(Stress::AnySwitch);
    case Mechanism::SwitchIbpb:
    case Mechanism::PredictorFlushing:
        return testsUnder(Stress::ProcessSwitch);
    case Mechanism::Stibp:
        return testsUnder(Stress::UserBranches);
    case Mechanism::Ssbd:
        return testsUnder(Stress::Stores);
    case Mechanism::SlowRdrand:
        return testsUnder(Stress::RandomNumbers);
    case Mechanism::SlowGather:
        return testsUnder(Stress::Gathers);
    case Mechanism::VectorsOff:
        return testsUnder(Stress::Vectors);
    case Mechanism::Retpolines:
    case Mechanism::FencedBranches:
    case Mechanism::NoPrediction:
    case Mechanism::EnhancedIbrs:
    case Mechanism::HistoryDisabling:
    case Mechanism::BranchThunks:
    case Mechanism::ReturnThunks:
        return testsUnder(Stress::KernelWork);
    default:
        return testsUnder(Stress::KernelEntry);
    }
}

}
