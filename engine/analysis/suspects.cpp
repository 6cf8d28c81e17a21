// SPDX-License-Identifier: GPL-3.0-or-later
#include "suspects.h"

#include "comparison.h"

#include <QSet>

namespace mitibench {
namespace {

/// What a machine is known to have for that option or sysctl.
std::optional<QString> settingOf(const SystemInfo &system, const QString &name)
{
    if (system.tuning && system.tuning->sysctls.contains(name)) {
        return QString::number(system.tuning->sysctls[name]);
    }
    return system.kernel.options.contains(name) ? std::optional(system.kernel.options[name]) : std::nullopt;
}

/// The last with that name, which outranks the configuration.
QString parameterLike(const QString &parameter, const SystemInfo &system)
{
    QStringList words = system.tuning.value_or(Tuning()).bootParameters.value_or(QString()).split(u' ');
    words.removeIf([&](const QString &word) { return word.section(u'=', 0, 0) != parameter.section(u'=', 0, 0); });
    return words.value(words.size() - 1);
}

double levelOf(const QString &value)
{
    return value == u'y' ? 1 : value.toDouble();
}

Suspect suspectFor(const KnownCause &cause, const SystemInfo &base, const SystemInfo &other)
{
    Suspect suspect{.cause = &cause};
    double rise = 0;
    for (const QString &setting : cause.settings) {
        const QString name = setting.section(u'|', 0, 0);
        if (const auto before = settingOf(base, name), after = settingOf(other, name);
            before && after && before != after) {
            suspect.differences << Suspect::Difference{cause.isSysctl() ? name : "CONFIG_"_L1 + name, *before, *after};
            rise += levelOf(*after) - levelOf(*before);
        }
    }
    const QString undoing = QString::fromLatin1(cause.undoing);
    if (const QString before = parameterLike(undoing, base), after = parameterLike(undoing, other);
        !undoing.isEmpty() && base.tuning && other.tuning && !(before.isEmpty() && after.isEmpty())) {
        const Suspect::Difference ofBoot{undoing.section(u'=', 0, 0), before.section(u'=', 1), after.section(u'=', 1)};
        suspect.differences = before == after ? QList<Suspect::Difference>() : suspect.differences << ofBoot;
        rise = after == undoing || (after.isEmpty() && before != undoing) ? -1 : 1;
    }
    if (cause.costs == KnownCause::Costs::WhenHigher && rise != 0) {
        suspect.expected = rise > 0 ? Verdict::Slower : Verdict::Faster;
    }
    for (const Stress stress : cause.stresses) {
        suspect.tests << testsUnder(stress);
    }
    return suspect;
}

Suspect suspectFor(const QStringList &files, const Cost &cost, Verdict expected, const SystemInfo &base,
                   const SystemInfo &other)
{
    Suspect suspect{.files = files, .expected = expected};
    for (const QString &file : files) {
        suspect.differences << Suspect::Difference{file, base.vulnerabilities.value(file).text.value_or(QString()),
                                                   other.vulnerabilities.value(file).text.value_or(QString())};
    }
    for (const Mechanism mechanism : cost.mechanisms) {
        suspect.tests << testsShowing(mechanism);
    }
    if (suspect.tests.isEmpty()) {
        suspect.tests = testsUnder(cost.payment == Payment::OnlyGuests ? Stress::GuestExits : Stress::KernelEntry);
    }
    return suspect;
}

/// Those that began or ended, and any that only the other kernel knows of and may do work for.
QList<Suspect> mitigationSuspects(const Comparison &comparison, qsizetype side, const SystemInfo &base,
                                  const SystemInfo &other)
{
    QList<Suspect> suspects;
    QStringList linked;
    for (const Cause &cause : comparison.causes) {
        if (cause.side == side) {
            suspects << suspectFor(cause.files, {.mechanisms = cause.mechanisms},
                                   cause.wasTurnedOn ? Verdict::Slower : Verdict::Faster, base, other);
            linked << cause.files;
        }
    }
    for (const QString &file : base.vulnerabilities.isEmpty() ? QStringList() : other.vulnerabilities.keys()) {
        const Cost cost = costOf(file, other);
        if (!base.vulnerabilities.contains(file) && !linked.contains(file) && cost.payment != Payment::No
            && cost.payment != Payment::OnlyOptIn) {
            suspects << suspectFor({file}, cost, Verdict::Slower, base, other);
        }
    }
    return suspects;
}

void holdAgainst(const Comparison &comparison, Suspect &suspect)
{
    const QList<ComparisonRow> rows = comparison.rowsOf(suspect.side);
    suspect.tests.removeDuplicates();
    for (const Verdict direction : {Verdict::Slower, Verdict::Faster}) {
        QSet<QString> moved;
        QSet<QString> concerned;
        for (const ComparisonRow &row :
             suspect.expected.value_or(direction) == direction ? rows : QList<ComparisonRow>()) {
            // Nobody knows what a user's command would show.
            if (!row.key.isOverall() && !row.key.spec().stresses.isEmpty()
                && comparison.hasMoved(row, suspect.side, direction)) {
                moved << row.key.test;
            } else if (suspect.tests.contains(row.key.test)) {
                concerned << row.key.test;
            }
        }
        QStringList both = suspect.tests;
        both.removeIf([&](const QString &test) { return !moved.contains(test); });
        if (const double fit = static_cast<double>(both.size())
                / static_cast<double>(std::max<qsizetype>(1, (moved + concerned).size()));
            fit > suspect.fit) {
            suspect.fit = fit;
            suspect.movedTests = both;
        }
    }
}

}

QList<Suspect> suspectsIn(const Comparison &comparison)
{
    QList<Suspect> all;
    const SystemInfo &base = comparison.configurations.first().runs.last().system;
    for (qsizetype side = 1; side < comparison.configurations.size(); ++side) {
        const SystemInfo &other = comparison.configurations[side].runs.last().system;
        // On one kernel, a mitigation is the question and no suspect.
        const bool isUpdate =
            base.kernel.release != other.kernel.release || base.kernel.version != other.kernel.version;
        QList<Suspect> suspects = isUpdate ? mitigationSuspects(comparison, side, base, other) : QList<Suspect>();
        for (const KnownCause &cause : knownCauses()) {
            suspects << suspectFor(cause, base, other);
        }
        suspects.removeIf([](const Suspect &suspect) { return suspect.differences.isEmpty(); });
        const QList<ComparisonRow> rows = comparison.rowsOf(side);
        for (Suspect &suspect : suspects) {
            suspect.side = side;
            holdAgainst(comparison, suspect);
        }
        std::ranges::stable_sort(suspects, std::greater(), &Suspect::fit);
        all << suspects;
    }
    return all;
}

QList<Suspect::Difference> otherOptions(const KernelOptions &before, const KernelOptions &after)
{
    KernelOptions either = before;
    either.insert(after);
    for (const KnownCause &cause : knownCauses()) {
        for (const QString &name : cause.settings.join(u'|').split(u'|')) {
            either.remove(name);
        }
    }
    QList<Suspect::Difference> differences;
    for (const QString &name : either.keys()) {
        if (before.value(name) != after.value(name)) {
            differences << Suspect::Difference{"CONFIG_"_L1 + name, before.value(name, u"n"_s),
                                               after.value(name, u"n"_s)};
        }
    }
    return differences;
}

}
