// SPDX-License-Identifier: GPL-3.0-or-later
#include "audit.h"

#include "auditrun.h"
#include "engine/model/runsummary.h"
#include "engine/selection/notices.h"
#include "notices.h"

#include <set>

namespace mitibench {
namespace {

/// The kernel's major and minor number.
QString seriesOf(const Fact &release)
{
    return release.value.value_or(QString()).section(u'-', 0, 0).section(u'.', 0, 1);
}

std::optional<Notice> kernelJump(const FactRow &release)
{
    const QString base = seriesOf(release.sides.first());
    for (const Fact &side : release.sides) {
        if (!base.isEmpty() && side.value && seriesOf(side) != base) {
            return notices::kernelJump(base, seriesOf(side));
        }
    }
    return std::nullopt;
}

/// Only where the kernels are known: two typed tables say nothing either way.
std::optional<Notice> sameness(const Comparison &comparison, qsizetype side)
{
    const Configuration &baseline = comparison.configurations.first();
    const Configuration &other = comparison.configurations[side];
    if (!baseline.runs.first().system.kernel.release || !other.runs.first().system.kernel.release
        || comparison.clocks.contains(side)
        || std::ranges::any_of(compareFacts({baseline, other}),
                               [](const FactRow &row) { return row.differs && row.fact.role != FactRole::Detail; })) {
        return std::nullopt;
    }
    const bool mayBeVirtual = other.isVirtual() || !other.runs.first().system.hypervisor;
    return (mayBeVirtual ? notices::nothingDiffersInVm : notices::nothingDiffers)(baseline.name, other.name);
}

/// One for each reason, naming all that was left out for it.
QList<Notice> auditExclusions(const QList<Exclusion> &excluded, qsizetype side)
{
    QMap<Exclusion::Reason, QList<Exclusion>> byReason;
    for (const Exclusion &exclusion : excluded) {
        if (exclusion.side == side) {
            byReason[exclusion.reason] << exclusion;
        }
    }
    QList<Notice> notices;
    std::ranges::transform(byReason, std::back_inserter(notices), noticeOf);
    return notices;
}

QList<Notice> auditHosts(const QList<HostChange> &hosts, qsizetype side)
{
    QStringList named;
    for (const HostChange &host : hosts) {
        if (host.side == side && host.standsOut) {
            named << host.host + u' ' + percentText(host.line.change.ratio);
        }
    }
    return named.isEmpty() || std::ranges::count(hosts, side, &HostChange::side) <= mostHostsToldSingly
        ? QList<Notice>()
        : QList{notices::hostsStandOut(hostList(named))};
}

QList<Notice> auditSnapshots(const Comparison &comparison)
{
    QList<Notice> notices;
    QStringList confounders;
    const bool areGuests = std::ranges::all_of(comparison.configurations, [](const Configuration &side) {
        return side.runs.first().system.guestOf.has_value();
    });
    for (const FactRow &row : comparison.facts) {
        // A clock that is confirmed to have changed has a warning of its own.
        const bool isToldApart = row.fact.key == loopClockKey && !comparison.clocks.isEmpty();
        // There, such a difference is the very thing that is measured.
        const bool wasMade = row.fact.role == FactRole::Confounder
            && (comparison.isPaired || (areGuests && row.fact.key.startsWith("tuning."_L1)));
        if (row.differs && !isToldApart && !wasMade
            && (row.fact.role == FactRole::Confounder || row.fact.role == FactRole::Reading)) {
            confounders << row.fact.key;
        }
        if (const auto jump = row.fact.kind == FactKind::Kernel ? kernelJump(row) : std::nullopt) {
            notices << *jump;
        }
    }
    if (!confounders.isEmpty()) {
        notices << notices::confounded({confounders});
    }
    for (qsizetype side = 1; side < comparison.configurations.size(); ++side) {
        if (const auto notice = sameness(comparison, side)) {
            return notices << *notice;
        }
    }
    return notices;
}

QList<Notice> auditSide(const Comparison &comparison, const Selection &selection, qsizetype side)
{
    const Configuration &configuration = comparison.configurations[side];
    QList<Notice> notices;
    for (const Run &run : configuration.runs) {
        for (const Notice &notice : auditRun(run)) {
            // What befell one side of a toggle befell both, and is told once.
            notices << notice.about(
                comparison.isPaired || notice.is(notices::emulated) ? std::nullopt : std::optional(configuration.name));
        }
    }
    if (configuration.isPartOfLabel) {
        notices << notices::labelSplit(configuration.runs.first().label);
    }
    notices << configuration.caveats;
    if (const QStringList shared = configuration.sharedHostNames(); !shared.isEmpty()) {
        notices << notices::sharedHostName(hostList(shared));
    }
    for (const Notice &notice : selection.matchups.value(side).caveats + auditExclusions(comparison.excluded, side)
             + auditHosts(comparison.hosts, side)) {
        // With two sides it is plain which are meant, unless it is of one side's own runs.
        const bool isOfItsRuns = notice.is(notices::failedInPool) || notice.is(notices::fragmentLeftOut);
        notices << notice.about(isOfItsRuns || comparison.configurations.size() > 2 ? std::optional(configuration.name)
                                                                                    : std::nullopt);
    }
    return notices;
}

}

std::optional<Notice> auditRunning(const Comparison &comparison, const SystemInfo &running)
{
    const bool isOnNoSide = std::ranges::all_of(comparison.configurations, [&](const Configuration &side) {
        const Run &run = side.runs.last();
        return !run.source && machineOf(run.system) == machineOf(running)
            && run.system.kernel.release != running.kernel.release;
    });
    return isOnNoSide && running.kernel.release
        ? std::optional(notices::runningKernelNotCompared(*running.kernel.release))
        : std::nullopt;
}

QList<Notice> audit(const Comparison &comparison, const Selection &selection, const QStringList &unreadable)
{
    QList<Notice> found = auditSnapshots(comparison) + auditFigures(comparison);
    // Ids start with the date.
    if (const QString newest = unreadable.isEmpty() ? QString() : std::ranges::max(unreadable);
        newest > std::ranges::min(idsOfRuns(comparison.configurations.first().runs))) {
        found << notices::newerRunUnreadable(newest);
    }
    for (qsizetype side = 0; side < comparison.configurations.size(); ++side) {
        found << auditSide(comparison, selection, side);
    }
    QList<Notice> notices;
    std::set<std::tuple<QString, std::optional<QString>, std::optional<int>, QStringList>> told;
    for (const Notice &notice : std::as_const(found)) {
        // One that only names tests says nothing of the tests that another of its kind names.
        const bool namesTests = notice.arguments.size() == 1 && std::holds_alternative<TestNames>(notice.arguments[0]);
        if (notice.concern() != Concern::Aside
            && told.emplace(notice.code, notice.subject, notice.copies, namesTests ? notice.texts() : QStringList())
                   .second) {
            notices << notice;
        }
    }
    std::ranges::stable_sort(notices, {}, &Notice::concern);
    return notices;
}

}
