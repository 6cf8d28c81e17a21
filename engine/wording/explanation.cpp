// SPDX-License-Identifier: GPL-3.0-or-later
#include "explanation.h"

#include "advice.h"
#include "engine/model/bootparameters.h"
#include "text.h"

namespace mitibench {
namespace {

struct Background {
    const char *file;

    std::optional<Mechanism> usualMechanism;
    const char *what;
    const char *risk;
};

// clang-format off
constexpr auto backgrounds = std::to_array<Background>({
    {"meltdown", Mechanism::PageTableIsolation,
     QT_TRANSLATE_NOOP("Text", "The CPU uses kernel data speculatively before it checks that a program may read it."),
     QT_TRANSLATE_NOOP("Text", "Any program could read all of the kernel's memory, and so other programs' too.")},
    {"spectre_v1", Mechanism::EntryFences,
     QT_TRANSLATE_NOOP("Text", "The CPU runs past a bounds check on a guess, and what it read there leaves traces in the cache."),
     QT_TRANSLATE_NOOP("Text", "A program could read parts of the kernel's memory. Only the barriers at kernel entry are removed, so little is gained.")},
    {"spectre_v2", Mechanism::Retpolines,
     QT_TRANSLATE_NOOP("Text", "One program can train the branch predictor, so that the kernel or another program speculatively runs code of its choice."),
     QT_TRANSLATE_NOOP("Text", "A program or a guest could read the memory of the kernel and of other programs.")},
    {"spec_store_bypass", Mechanism::Ssbd,
     QT_TRANSLATE_NOOP("Text", "A load can overtake an earlier store to the same address, and briefly see the old value."),
     QT_TRANSLATE_NOOP("Text", "Code in a sandbox, such as a web page's scripts, could read the rest of its process, and no program could ask for protection.")},
    {"l1tf", std::nullopt,
     QT_TRANSLATE_NOOP("Text", "A page that is marked absent can still be read speculatively while its data is in the level-1 cache."),
     QT_TRANSLATE_NOOP("Text", "A guest could read the memory of the host and of other guests.")},
    {"mds", Mechanism::BufferClearing,
     QT_TRANSLATE_NOOP("Text", "Buffers inside the CPU keep data that other code has just used, and speculation can sample it."),
     QT_TRANSLATE_NOOP("Text", "A program could sample data of the kernel, of other programs and of guests on the same core.")},
    {"tsx_async_abort", Mechanism::BufferClearing,
     QT_TRANSLATE_NOOP("Text", "An aborted TSX transaction can sample the same buffers as MDS."),
     QT_TRANSLATE_NOOP("Text", "A program could sample data of the kernel, of other programs and of guests on the same core.")},
    {"mmio_stale_data", Mechanism::BufferClearing,
     QT_TRANSLATE_NOOP("Text", "Access to a device's memory can move stale data into buffers, where it can be read or sampled."),
     QT_TRANSLATE_NOOP("Text", "A guest or a program with access to a device could read what others have left behind.")},
    {"reg_file_data_sampling", Mechanism::BufferClearing,
     QT_TRANSLATE_NOOP("Text", "On Intel's Atom and efficiency cores, speculation can see old values in registers."),
     QT_TRANSLATE_NOOP("Text", "A program could sample data of the kernel, of other programs and of guests on the same core.")},
    {"tsa", Mechanism::BufferClearing,
     QT_TRANSLATE_NOOP("Text", "On some AMD CPUs, the timing of instructions betrays data in the store queue or the level-1 cache."),
     QT_TRANSLATE_NOOP("Text", "A program could sample data of the kernel, of other programs and of guests on the same core.")},
    {"itlb_multihit", std::nullopt,
     QT_TRANSLATE_NOOP("Text", "Code that is mapped with two page sizes at once can make the CPU stop with a machine check."),
     QT_TRANSLATE_NOOP("Text", "A guest could crash the host.")},
    {"srbds", Mechanism::SlowRdrand,
     QT_TRANSLATE_NOOP("Text", "The results of RDRAND and RDSEED pass through a buffer that all cores share."),
     QT_TRANSLATE_NOOP("Text", "A program on any core could see the random numbers that others make their keys from.")},
    {"retbleed", Mechanism::ReturnThunks,
     QT_TRANSLATE_NOOP("Text", "Returns can be mispredicted like indirect branches, which gets around retpolines."),
     QT_TRANSLATE_NOOP("Text", "A program could read the kernel's memory.")},
    {"spec_rstack_overflow", Mechanism::ReturnThunks,
     QT_TRANSLATE_NOOP("Text", "On AMD CPUs, a program can plant false entries in the return address predictor."),
     QT_TRANSLATE_NOOP("Text", "A program or a guest could read the memory of the kernel and of other programs.")},
    {"gather_data_sampling", Mechanism::SlowGather,
     QT_TRANSLATE_NOOP("Text", "Vector gather instructions can speculatively return old data from the vector registers."),
     QT_TRANSLATE_NOOP("Text", "A program could sample keys and other data that pass through the vector registers of its core.")},
    {"indirect_target_selection", Mechanism::BranchThunks,
     QT_TRANSLATE_NOOP("Text", "On some Intel CPUs, branches in the lower half of a cache line can be mispredicted despite enhanced IBRS."),
     QT_TRANSLATE_NOOP("Text", "A program or a guest could read the memory of the kernel and of other programs.")},
    {"vmscape", std::nullopt,
     QT_TRANSLATE_NOOP("Text", "A guest can train the branch predictor that the host's programs use."),
     QT_TRANSLATE_NOOP("Text", "A guest could read the memory of the program that runs it, such as QEMU.")},
    {"ghostwrite", Mechanism::VectorsOff,
     QT_TRANSLATE_NOOP("Text", "Faulty vector instructions of some T-Head RISC-V CPUs write straight to physical memory."),
     QT_TRANSLATE_NOOP("Text", "Any program could write to all memory, and so take over the machine.")},
    {"old_microcode", std::nullopt,
     QT_TRANSLATE_NOOP("Text", "No flaw of its own: it tells whether the kernel knows of newer microcode for this Intel CPU."),
     QT_TRANSLATE_NOOP("Text", "There is nothing to turn off. Old microcode may lack fixes, so update it.")},
});

constexpr Background unknownBackground{"", std::nullopt,
    QT_TRANSLATE_NOOP("Text", "This Mitibench has no description of it. The kernel's guide “Hardware vulnerabilities” may have one."),
    QT_TRANSLATE_NOOP("Text", "That parameter turns all mitigations off, and programs could then read memory that is not theirs.")};

constexpr std::array<const char *, idsOf(Mechanism()).size()> mechanismNames{
    QT_TRANSLATE_NOOP("Text", "page-table isolation"),
    QT_TRANSLATE_NOOP("Text", "barriers at kernel entry"),
    QT_TRANSLATE_NOOP("Text", "retpolines"),
    QT_TRANSLATE_NOOP("Text", "IBRS at each kernel entry"),
    QT_TRANSLATE_NOOP("Text", "enhanced IBRS, which costs little"),
    QT_TRANSLATE_NOOP("Text", "clearing the branch history at each system call"),
    QT_TRANSLATE_NOOP("Text", "ignoring the branch history in the kernel"),
    QT_TRANSLATE_NOOP("Text", "refilling the return stack at each context switch"),
    QT_TRANSLATE_NOOP("Text", "IBPB at each switch of process"),
    QT_TRANSLATE_NOOP("Text", "IBPB at each kernel entry"),
    QT_TRANSLATE_NOOP("Text", "STIBP for all programs"),
    QT_TRANSLATE_NOOP("Text", "SSBD for all programs"),
    QT_TRANSLATE_NOOP("Text", "clearing CPU buffers at each kernel exit"),
    QT_TRANSLATE_NOOP("Text", "guarding the kernel's returns"),
    QT_TRANSLATE_NOOP("Text", "moving the kernel's indirect branches"),
    QT_TRANSLATE_NOOP("Text", "microcode that slows RDRAND"),
    QT_TRANSLATE_NOOP("Text", "microcode that slows vector gathers"),
    QT_TRANSLATE_NOOP("Text", "disabling vector instructions"),
    QT_TRANSLATE_NOOP("Text", "extra work in the kernel"),
    QT_TRANSLATE_NOOP("Text", "a fence before each of the kernel's indirect branches"),
    QT_TRANSLATE_NOOP("Text", "flushing the level-1 cache at each kernel exit"),
    QT_TRANSLATE_NOOP("Text", "a store barrier at each kernel entry and exit"),
    QT_TRANSLATE_NOOP("Text", "flushing the branch predictor at each switch of process"),
    QT_TRANSLATE_NOOP("Text", "not predicting indirect branches"),
};
// clang-format on

static_assert(mechanismNames.back() != nullptr, "one name for each mechanism");

QString paidFor(const QString &file, const Cost &cost, const SystemInfo &system)
{
    QStringList sharers;
    for (const Mechanism mechanism : cost.mechanisms) {
        for (const QString &user : usersOf(mechanism, system)) {
            sharers << commonNameOf(user);
        }
    }
    sharers.removeAll(commonNameOf(file));
    sharers.removeDuplicates();
    QString text = paymentFor(cost.mechanisms);
    if (!sharers.isEmpty()) {
        text = Text::tr("%1 That is shared with %2, so turning off this one alone may gain nothing.")
                   .arg(text, joinList(sharers));
    }
    return system.vulnerabilities[file].state == MitigationState::Vulnerable
        ? Text::tr("%1 It is paid although the protection is incomplete.").arg(text)
        : text;
}

QString paymentText(const QString &file, const Cost &cost, const SystemInfo &system)
{
    const MitigationState state = system.vulnerabilities.value(file).state;
    switch (cost.payment) {
    case Payment::Yes:
        return paidFor(file, cost, system);
    case Payment::OnlyOptIn:
        return Text::tr("Only programs that ask for it pay, and those in some sandboxes.");
    case Payment::OnlyGuests:
        return Text::tr("Only while this machine runs virtual machines.");
    case Payment::Unknown:
        return Text::tr("Unknown: what the kernel reports does not tell.");
    case Payment::No:
        break;
    }
    if (state == MitigationState::NotAffected) {
        return Text::tr("None: this CPU is not affected.");
    }
    return state == MitigationState::Vulnerable ? Text::tr("None: nothing protects against it.")
                                                : Text::tr("None: nothing extra has to run for it.");
}

}

QString scopeOf(Switch mitigation)
{
    if (mitigation == Switch::Commands) {
        return Text::tr("Your own commands switched between them.");
    }
    return mitigation == Switch::Ssbd
        ? Text::tr("This is what a program pays if SSBD is turned on for it. Others pay nothing.")
        : Text::tr("This is what a program pays if IBPB and STIBP are turned on for it. The kernel's own protection, "
                   "such as retpolines and IBRS, stays as it is.");
}

QString paymentFor(const QList<Mechanism> &mechanisms)
{
    QStringList names;
    for (const Mechanism mechanism : mechanisms) {
        names << nameOf(mechanism);
    }
    return Text::tr("All programs pay for %1.").arg(joinList(names));
}

QString nameOf(Mechanism mechanism)
{
    return Text::tr(mechanismNames[static_cast<std::size_t>(mechanism)]);
}

QStringList testsShowing(const QList<Mechanism> &mechanisms)
{
    QStringList tests;
    for (const Mechanism mechanism : mechanisms) {
        tests << testsShowing(mechanism).mid(0, mechanisms.size() > 1 ? 2 : 3);
    }
    tests.removeDuplicates();
    return tests;
}

Explanation explain(const QString &file, const SystemInfo &system)
{
    const auto *found = std::ranges::find_if(
        backgrounds, [&](const Background &known) { return file == QLatin1StringView(known.file); });
    const Background &background = found == backgrounds.end() ? unknownBackground : *found;
    const Cost cost = costOf(file, system);
    const bool assumesUsual =
        cost.mechanisms.isEmpty() && cost.payment != Payment::OnlyGuests && background.usualMechanism;
    Explanation explanation{.file = file,
                            .name = commonNameOf(file),
                            .cost = cost,
                            .what = Text::tr(background.what),
                            .payment = paymentText(file, cost, system),
                            .tests = cost.payment == Payment::OnlyGuests
                                ? testsUnder(Stress::GuestExits)
                                : testsShowing(assumesUsual ? QList{*background.usualMechanism} : cost.mechanisms),
                            .bootParameter = parameterTurningOff(file, system),
                            .risk = Text::tr(background.risk),
                            .advice = adviceOn(file, system)};
    if (explanation.bootParameter == allMitigationsOff && found != backgrounds.end()) {
        explanation.risk = Text::tr("%1 That parameter turns all other mitigations off too.").arg(explanation.risk);
    } else if (!explanation.bootParameter && cost.payment == Payment::Yes) {
        explanation.risk = Text::tr("The firmware has locked it on, so no parameter turns it off.");
    }
    return explanation;
}

}
