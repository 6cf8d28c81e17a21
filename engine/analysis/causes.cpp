// SPDX-License-Identifier: GPL-3.0-or-later
#include "causes.h"

#include "comparison.h"
#include "engine/model/bootparameters.h"

namespace mitibench {
namespace {

/// Runs of a configuration agree in what they know, but one may know nothing.
SystemInfo mitigationsOf(const Configuration &configuration)
{
    SystemInfo system;
    for (const Run &run : configuration.runs) {
        system.vulnerabilities.insert(run.system.vulnerabilities);
    }
    return system;
}

/// A file that a side lacks is one that its kernel does not mitigate; but a side without any tells nothing.
bool isKnownToLack(const SystemInfo &system, Mechanism mechanism, const QStringList &files)
{
    const auto leavesItOpen = [&](const QString &file) {
        const Cost cost = costOf(file, system);
        // Unnamed work may be the very mechanism that the other side names.
        return (system.vulnerabilities.contains(file) && cost.undecided.contains(mechanism))
            || (mechanism == Mechanism::OtherKernelWork && cost.payment == Payment::Yes);
    };
    // On a CPU that is not affected, nothing was turned on or off.
    const auto isUnaffected = [&](const QString &file) {
        return system.vulnerabilities.value(file).state == MitigationState::NotAffected;
    };
    return !system.vulnerabilities.isEmpty() && usersOf(mechanism, system).isEmpty()
        && std::ranges::none_of(files, leavesItOpen) && !std::ranges::all_of(files, isUnaffected);
}

void findMovedTests(Cause &cause, const Comparison &comparison)
{
    for (const Mechanism mechanism : std::as_const(cause.mechanisms)) {
        for (const QString &test : testsShowing(mechanism)) {
            for (const ComparisonRow &row : comparison.rows) {
                const std::optional<Change> &change = row.cells[cause.side].change;
                if (change && row.key.test == test) {
                    cause.wasTested = true;
                    if (comparison.hasMoved(row, cause.side, cause.wasTurnedOn ? Verdict::Slower : Verdict::Faster)) {
                        cause.movedTests << test;
                    }
                }
            }
        }
    }
    cause.movedTests.removeDuplicates();
}

/// One for each set of vulnerabilities.
QList<Cause> mechanismsOnlyIn(const SystemInfo &with, const SystemInfo &without)
{
    QList<Cause> causes;
    for (std::size_t index = 0; index < idsOf(Mechanism()).size(); ++index) {
        const auto mechanism = static_cast<Mechanism>(index);
        const QStringList files = usersOf(mechanism, with);
        if (files.isEmpty() || !isKnownToLack(without, mechanism, files)) {
            continue;
        }
        const auto same = std::ranges::find(causes, files, &Cause::files);
        (same != causes.end() ? *same : causes.emplace_back(Cause{.files = files})).mechanisms << mechanism;
    }
    return causes;
}

}

std::optional<Tradeoff> tradeoffOf(const Comparison &comparison, qsizetype side)
{
    const SystemInfo &base = comparison.configurations.first().runs.first().system;
    const SystemInfo &other = comparison.configurations[side].runs.first().system;
    const qsizetype moreOffInBase = parametersSwitchingOff(base).size() - parametersSwitchingOff(other).size();
    if (moreOffInBase == 0 || base.kernel.release != other.kernel.release || base.kernel.version != other.kernel.version
        || base.cpu.microcode != other.cpu.microcode) {
        return std::nullopt;
    }
    const SystemInfo &open = moreOffInBase > 0 ? base : other;
    const QStringList flaws = openedFlaws(open.vulnerabilities.keys(), moreOffInBase > 0 ? other : base, open);
    return flaws.isEmpty() ? std::nullopt : std::optional(Tradeoff{moreOffInBase > 0, flaws});
}

QList<Cause> possibleCauses(const Comparison &comparison)
{
    QList<Cause> causes;
    const SystemInfo base = mitigationsOf(comparison.configurations.first());
    for (qsizetype side = 1; side < comparison.configurations.size(); ++side) {
        const SystemInfo other = mitigationsOf(comparison.configurations[side]);
        for (const bool wasTurnedOn : {true, false}) {
            for (Cause cause : wasTurnedOn ? mechanismsOnlyIn(other, base) : mechanismsOnlyIn(base, other)) {
                cause.side = side;
                cause.wasTurnedOn = wasTurnedOn;
                findMovedTests(cause, comparison);
                causes << cause;
            }
        }
    }
    return causes;
}

}
