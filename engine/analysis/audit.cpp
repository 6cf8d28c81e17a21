// SPDX-License-Identifier: GPL-3.0-or-later
#include "audit.h"

namespace mitibench {
namespace {

/// Other work during some samples, in CPUs.
struct Disturbance {
    double foreign = 0;
    double stolen = 0;
};

Disturbance disturbanceOf(const QList<Conditions> &samples, Seconds shortestSpan)
{
    Seconds watched{};
    Seconds foreign{};
    Seconds stolen{};
    for (const Conditions &conditions : samples) {
        watched += conditions.watched;
        foreign += conditions.foreignCpuTime.value_or(Seconds(0));
        stolen += conditions.stealTime.value_or(Seconds(0));
    }
    return watched < shortestSpan ? Disturbance() : Disturbance{foreign / watched, stolen / watched};
}

QList<Notice> auditConditions(const Run &run)
{
    QList<Conditions> all;
    QList<Disturbance> spans;
    for (const TestResult &result : run.results) {
        all << result.conditions;
        // In a classic run, a disturbance can fall on one test alone.
        spans << disturbanceOf(result.conditions, Seconds(20));
    }
    // The kernel counts CPU time in hundredths of a second, too coarse for less.
    spans << disturbanceOf(all, Seconds(0.5));
    const int cpus = std::max(1, all.value(0).watchedCpus.value_or(1));
    QList<Notice> notices;
    if (const double foreign = std::ranges::max(spans, {}, &Disturbance::foreign).foreign; isBusy(foreign, cpus)) {
        notices << Notice{NoticeCode::BusyWhileMeasuring, {QString::number(foreign, 'f', 1), QString::number(cpus)}};
    }
    if (const double share = std::ranges::max(spans, {}, &Disturbance::stolen).stolen / cpus; share >= 0.05) {
        notices << Notice{NoticeCode::StealTime, {percentText(share)}};
    }
    return notices;
}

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
            return Notice{NoticeCode::KernelJump, {base, seriesOf(side)}};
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
        || std::ranges::any_of(compareFacts({baseline, other}),
                               [](const FactRow &row) { return row.differs && row.fact.role != FactRole::Detail; })) {
        return std::nullopt;
    }
    const bool mayBeVirtual = other.isVirtual() || !other.runs.first().system.hypervisor;
    return Notice{mayBeVirtual ? NoticeCode::NothingDiffersInVm : NoticeCode::NothingDiffers,
                  {baseline.name, other.name}};
}

/// One of each kind, naming all the tests.
QList<Notice> changedTests(const Configuration &baseline, const Configuration &other)
{
    QMap<NoticeCode, QStringList> names;
    for (const Run &run : other.runs) {
        for (const Run &base : baseline.runs) {
            for (const Notice &notice : unlikeTests(base, run)) {
                names[notice.code] << notice.arguments;
            }
        }
    }
    QList<Notice> notices;
    for (auto [code, tests] : names.asKeyValueRange()) {
        tests.removeDuplicates();
        notices << Notice{code, {tests.join(", "_L1)}};
    }
    return notices;
}

QList<Notice> auditSide(const Comparison &comparison, qsizetype side)
{
    const Configuration &configuration = comparison.configurations[side];
    QList<Notice> notices;
    for (const Run &run : configuration.runs) {
        for (Notice notice : auditRun(run)) {
            // What befell one side of a toggle befell both, and is told once.
            notice.subject = comparison.isPaired() ? std::nullopt : std::optional(configuration.name);
            if (affectsComparisons(notice.code)) {
                notices << notice;
            }
        }
    }
    notices << changedTests(comparison.configurations.first(), configuration);
    if (configuration.isPartOfLabel) {
        notices << Notice{NoticeCode::LabelSplit, {configuration.runs.first().label}};
    }
    return notices;
}

}

QList<Notice> auditRun(const Run &run)
{
    QList<Notice> notices = auditConditions(run);
    // A measured run has better evidence: its load average mostly shows the run before it.
    const double load = run.system.loadAverage.value_or(0);
    const int cpus = run.system.cpu.threads.value_or(1);
    if (run.source && load >= std::max(1.0, 0.25 * cpus)) {
        notices << Notice{NoticeCode::HighLoad,
                          {QString::number(load, 'f', 2), run.system.cpu.threads ? QString::number(cpus) : u"?"_s}};
    }
    if (!run.source && !run.complete) {
        notices << Notice{NoticeCode::Incomplete};
    }
    // A run that was read from `--json` output has these among its own already.
    for (const Notice &own : run.warnings) {
        notices.removeAll(own);
    }
    return run.warnings + notices;
}

QList<Notice> auditSnapshots(const Comparison &comparison)
{
    QList<Notice> notices;
    QStringList confounders;
    for (const FactRow &row : comparison.facts) {
        if (row.differs && row.fact.role == FactRole::Confounder) {
            confounders << row.fact.key;
        }
        if (const auto jump = row.fact.key == "kernel.release"_L1 ? kernelJump(row) : std::nullopt) {
            notices << *jump;
        }
    }
    if (!confounders.isEmpty()) {
        notices << Notice{NoticeCode::Confounded, confounders};
    }
    for (qsizetype side = 1; side < comparison.configurations.size(); ++side) {
        if (const auto notice = sameness(comparison, side)) {
            return notices << *notice;
        }
    }
    return notices;
}

QList<Notice> audit(const Comparison &comparison)
{
    QList<Notice> notices = auditSnapshots(comparison) + auditFigures(comparison);
    for (qsizetype side = 0; side < comparison.configurations.size(); ++side) {
        notices << auditSide(comparison, side);
    }
    std::stable_sort(notices.begin(), notices.end(), [](const Notice &a, const Notice &b) { return a.code < b.code; });
    const auto isRepeat = [](const Notice &a, const Notice &b) {
        return a.code == b.code && a.subject == b.subject && a.copies == b.copies;
    };
    notices.erase(std::unique(notices.begin(), notices.end(), isRepeat), notices.end());
    return notices;
}

}
