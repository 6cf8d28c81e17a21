// SPDX-License-Identifier: GPL-3.0-or-later
#include "experiment.h"

#include "engine/model/bootparameters.h"
#include "engine/model/mechanism.h"
#include "engine/run/way.h"
#include "engine/selection/state.h"
#include "notices.h"

namespace mitibench {
namespace {

QSet<QString> parametersOf(const SystemInfo &system)
{
    const QStringList words = system.kernel.bootParameters.value_or(QString()).split(u' ', Qt::SkipEmptyParts);
    return {words.begin(), words.end()};
}

std::optional<int> sideBootedIn(const Experiment &experiment, const SystemInfo &now)
{
    for (int side = static_cast<int>(experiment.sides.size()) - 1; side >= 0; --side) {
        const Boot &boot = experiment.sides[side].boot;
        const QSet<QString> added(boot.parameters.begin(), boot.parameters.end());
        if (now.kernel.release == boot.kernel && parametersOf(now) == parametersOf(experiment.normal) + added) {
            return side;
        }
    }
    return std::nullopt;
}

/// Another kernel may bring other microcode with it, which is then a part of that update.
QStringList changedFacts(const Boot &boot, const SystemInfo &normal, const SystemInfo &now)
{
    if (normal.guestOf) {
        return State({.system = {.guestOf = normal.guestOf}})
            .conflictsWith(State({.system = {.guestOf = now.guestOf}}));
    }
    QStringList keys;
    if (boot.kernel == normal.kernel.release && now.kernel.version != normal.kernel.version) {
        keys << u"kernel.version"_s;
    }
    if (boot.kernel == normal.kernel.release && now.cpu.microcode != normal.cpu.microcode) {
        keys << u"cpu.microcode"_s;
    }
    // A mitigation can be what turns SMT off.
    if (boot.parameters.isEmpty() && now.cpu.threads != normal.cpu.threads) {
        keys << u"cpu.smt"_s;
    }
    return keys;
}

/// Of an experiment that still lacks boots. It may find a reason to stop.
Phase phaseUnderWay(Standing &standing, const SystemInfo &now, bool isServiceInstalled)
{
    Experiment &experiment = standing.experiment;
    const bool isOnNextSide = standing.side == experiment.sideIndexOf(experiment.measured.size());
    if (experiment.isAutomatic() && !isServiceInstalled) {
        experiment.stopReason = notices::experimentInterrupted();
    } else if (standing.isNewBoot && isOnNextSide) {
        experiment.stopReason = faultOfBoot(experiment, standing.nextSide().boot, now);
    } else if (standing.isNewBoot && experiment.isAutomatic()) {
        const QString booted =
            now.kernel.release.value_or(QString()) + u' ' + now.kernel.bootParameters.value_or(QString());
        experiment.stopReason = notices::otherSideBooted(experiment.measured.size() + 1, booted.trimmed());
    }
    if (experiment.stopReason) {
        return Phase::Stopped;
    }
    return standing.isNewBoot && isOnNextSide ? Phase::Measuring : Phase::Rebooting;
}

}

std::optional<Notice> faultOfBoot(const Experiment &experiment, const Boot &boot, const SystemInfo &now)
{
    const SystemInfo &normal = experiment.normal;
    const QStringList open =
        openedFlaws(protectedFiles(experiment.question.mitigation.value_or(QString()), normal), normal, now);
    // An item that changes nothing is told as that in its bill.
    const bool mustOpen = experiment.question.isItemised()
        ? boot == experiment.sides.first().boot
        : experiment.question.mitigation && !boot.parameters.isEmpty();
    if (mustOpen && open.isEmpty()) {
        return notices::notInEffect(boot.kernel, boot.parameters.join(u' '));
    }
    // Another kernel may report a flaw as open whatever it is told, which shows only beside its other side.
    for (qsizetype i = 0; i < experiment.measured.size(); ++i) {
        const Boot &other = experiment.sideOf(i).boot;
        if (other.kernel == boot.kernel && boot.parameters.isEmpty() && !other.parameters.isEmpty()
            && boot.kernel != normal.kernel.release && experiment.question.mitigation
            && experiment.measured[i].statusLines == statusLinesOf(experiment, now)) {
            return notices::notInEffect(boot.kernel, other.parameters.join(u' '));
        }
    }
    for (const QString &file : boot.parameters.isEmpty() && now.kernel.version == normal.kernel.version
                 && boot.kernel == normal.kernel.release
             ? open
             : QStringList()) {
        if (now.vulnerabilities[file].state == MitigationState::Vulnerable
            && normal.vulnerabilities[file].state != MitigationState::Vulnerable) {
            return notices::protectionLost(commonNameOf(file));
        }
    }
    const QStringList changed = changedFacts(boot, normal, now);
    return changed.isEmpty() ? std::nullopt : std::optional(notices::changedBetweenBoots({changed}));
}

qsizetype Experiment::sideIndexOf(qsizetype boot) const
{
    // Counted from the end, which is on the normal side. Guests do not know their end.
    const qsizetype round = boot / sides.size() + (isInGuests() ? 0 : bootsPerSide - 1);
    return sideInRound(isBalanced ? round : 0, boot % sides.size(), sides.size());
}

QList<QStringList> Experiment::runsBySide() const
{
    QList<QStringList> runs(sides.size());
    for (qsizetype boot = 0; boot < measured.size(); ++boot) {
        runs[sideIndexOf(boot)] << measured[boot].run;
    }
    return runs;
}

RunPlan Standing::nextPlan() const
{
    RunPlan plan = experiment.plan;
    plan.label = nextSide().label;
    return plan;
}

Standing standingOf(const Experiment &experiment, const SystemInfo &now, bool isServiceInstalled)
{
    if (experiment.isInGuests()) {
        const Phase phase = experiment.measured.size() < experiment.bootCount() ? Phase::Measuring : Phase::Finished;
        return {.experiment = experiment,
                .phase = experiment.stopReason ? Phase::Stopped : phase,
                .bootId = now.bootId,
                .unprotected = unprotectedWarning(now)};
    }
    Standing standing{.experiment = experiment,
                      .side = sideBootedIn(experiment, now),
                      .isNewBoot = now.bootId != experiment.normal.bootId
                          && std::ranges::count(experiment.measured, now.bootId, &MeasuredBoot::bootId) == 0};
    if (now.kernel.release == experiment.normal.kernel.release && !parametersSwitchingOff(now).isEmpty()) {
        standing.turnedOff = openedFlaws(now.vulnerabilities.keys(), experiment.normal, now);
    }
    standing.bootId = now.bootId;
    standing.unprotected = unprotectedWarning(now);
    standing.mayReboot = experiment.isAutomatic() && isServiceInstalled;
    if (experiment.stopReason) {
        standing.phase = Phase::Stopped;
    } else if (experiment.measured.size() < experiment.bootCount()) {
        standing.phase = phaseUnderWay(standing, now, isServiceInstalled);
    } else {
        standing.phase = standing.mayReboot ? Phase::Returning : Phase::Finished;
    }
    if (standing.mayReboot && experiment.rebootTime) {
        const Seconds left = std::chrono::milliseconds(QDateTime::currentDateTimeUtc().msecsTo(*experiment.rebootTime));
        standing.untilReboot = left > Seconds() ? std::optional(left) : std::nullopt;
    }
    return standing;
}

QStringList protectedFiles(const QString &mitigation, const SystemInfo &system)
{
    const QString wanted = mitigation == branchHistoryFile ? u"spectre_v2"_s : mitigation;
    QStringList files = system.vulnerabilities.keys();
    files.removeIf([&](const QString &file) {
        const MitigationState state = system.vulnerabilities[file].state;
        // "Vulnerable: Safe RET, no microcode" is paid for too.
        const bool isOn = state == MitigationState::Mitigated || state == MitigationState::Partial
            || state == MitigationState::OptIn || costOf(file, system).payment == Payment::Yes;
        return !isOn || (mitigation != allMitigations && mitigation != eachMitigation && file != wanted);
    });
    return files;
}

QStringList statusLinesOf(const Experiment &experiment, const SystemInfo &system)
{
    QStringList lines;
    for (const QString &file : protectedFiles(experiment.question.mitigation.value_or(QString()), experiment.normal)) {
        lines << system.vulnerabilities.value(file).text.value_or(QString());
    }
    return lines;
}

std::optional<Notice> unprotectedWarning(const SystemInfo &system)
{
    const QStringList parameters = parametersSwitchingOff(system);
    return parameters.isEmpty() ? std::nullopt : std::optional(notices::mitigationsAreOff(parameters.join(u' ')));
}

}
