// SPDX-License-Identifier: GPL-3.0-or-later
#include "gate.h"

#include "comparison.h"
#include "engine/selection/notices.h"
#include "notices.h"

#include <QSet>

namespace mitibench {
namespace {

/// The machines that kept their kernel while others left theirs, or that run one which another has left.
QStringList canariesBehind(const Configuration &baseline, const Configuration &candidate, bool needsNewKernel)
{
    const auto kernelOf = [](const QList<Run> &runs) -> QString {
        const KernelInfo &kernel = runs.last().system.kernel;
        return kernel.release.value_or(QString()) + u' ' + kernel.version.value_or(QString());
    };
    const QMap<QString, QList<Run>> before = baseline.runsByHost();
    QMap<QString, QList<Run>> after = candidate.runsByHost();
    after.removeIf([&](const auto &host) { return !before.contains(host.key()); });
    QSet<QString> left;
    for (const auto &[host, runs] : after.asKeyValueRange()) {
        if (kernelOf(runs) != kernelOf(before[host])) {
            left << kernelOf(before[host]);
        }
    }
    QStringList behind;
    for (const auto &[host, runs] : after.asKeyValueRange()) {
        const bool hasKept = kernelOf(runs) == kernelOf(before[host]);
        if (left.contains(kernelOf(runs)) || (hasKept && (needsNewKernel || !left.isEmpty()))) {
            behind << host;
        }
    }
    return behind;
}

QList<Notice> reasonsToTrip(const Comparison &comparison, const Finding &finding)
{
    const double threshold = comparison.gate->threshold;
    double loss = confirmedLossOf(finding.areas + finding.slower);
    for (const HostChange &host : comparison.hosts) {
        loss = host.side == finding.side ? std::max(loss, host.confirmedLoss) : loss;
    }
    QList<Notice> reasons;
    if (!finding.failed.isEmpty()) {
        reasons << notices::gateFailed(finding.failed);
    }
    return loss >= threshold ? reasons << notices::gateTripped({threshold}) : reasons;
}

/// Returns whether a loss can hide in that side, and adds the reasons that no warning gives.
bool isOpen(const Comparison &comparison, const Finding &finding, const Matchup &matchup, QList<Notice> &reasons)
{
    const Gate &gate = *comparison.gate;
    const qsizetype known = reasons.size();
    if (const QStringList behind = canariesBehind(comparison.configurations.first(),
                                                  comparison.configurations[finding.side], gate.needsNewKernel);
        !behind.isEmpty()) {
        reasons << notices::notOnNewKernel(hostList(behind));
    }
    QStringList unsettled;
    for (const HostChange &host : comparison.hosts) {
        if (host.side == finding.side && host.possibleLoss >= gate.threshold && matchup.isFleet()) {
            unsettled << host.host;
        }
    }
    if (!unsettled.isEmpty()) {
        reasons << notices::gateOpenOn(hostList(unsettled));
    }
    return reasons.size() > known || finding.areas.isEmpty() || matchup.isOfOtherMachines
        || std::ranges::any_of(matchup.excluded, &Exclusion::mayHideLoss)
        || std::ranges::any_of(finding.areas, [&](const Line &area) { return !area.change.rulesOut(gate.threshold); });
}

/// These mean that the runs may not be the ones that were asked about.
bool putsSidesInDoubt(const Notice &warning)
{
    return warning.is(notices::sharedHostName) || warning.is(notices::newerRunsLeftOut)
        || warning.is(notices::newerRunUnreadable);
}

}

void decideGate(Comparison &comparison, const Selection &selection)
{
    QList<Notice> tripped;
    QList<Notice> open;
    TestNames unjudged;
    bool isUndecided = std::ranges::any_of(comparison.warnings, putsSidesInDoubt);
    Gate &gate = *comparison.gate;
    for (const Finding &finding : std::as_const(comparison.findings)) {
        // The candidates are judged against the first part of the baseline only, so the other parts leave it open.
        if (comparison.configurations[finding.side].isPartOfBaseline || comparison.isEmulated()) {
            isUndecided = true;
            continue;
        }
        tripped << reasonsToTrip(comparison, finding);
        isUndecided = isOpen(comparison, finding, selection.matchups[finding.side], open) || isUndecided;
        for (const ComparisonRow &row : comparison.rowsOf(finding.side)) {
            if (!row.key.isOverall() && !row.cells[finding.side].change->rulesOut(gate.threshold)) {
                unjudged << row.name;
            }
        }
    }
    if (!tripped.isEmpty()) {
        gate.outcome = Gate::Outcome::Tripped;
        gate.reasons = tripped;
    } else if (isUndecided) {
        gate.outcome = Gate::Outcome::Undecided;
        gate.reasons = open << notices::gateUndecided({gate.threshold});
    } else {
        gate.outcome = Gate::Outcome::Passed;
        gate.reasons = unjudged.isEmpty() ? QList<Notice>() : QList{notices::gateUnjudged({gate.threshold}, unjudged)};
    }
}

}
