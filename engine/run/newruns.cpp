// SPDX-License-Identifier: GPL-3.0-or-later
#include "newruns.h"

#include "engine/model/runsummary.h"
#include "engine/model/switches.h"
#include "engine/selection/state.h"
#include "engine/storage/plausibility.h"
#include "engine/storage/runindex.h"
#include "notices.h"

#include <QDir>
#include <QRandomGenerator>

namespace mitibench {
namespace {

QString defaultLabel(const Run &run, const RunStore &store)
{
    return defaultLabelOf(run, store.ids().filter(run.id.section(u'-', 0, 1)).size());
}

/// A firmware update can set the clock back, which must not make the run after it the earlier one.
std::optional<QDateTime> placeAfterSaved(const QDateTime &started, const RunStore &store)
{
    QList<RunSummary> saved = RunIndex(store).list().runs;
    saved.removeIf([](const RunSummary &run) { return run.kind == RunKind::Imported; });
    const std::optional<QDateTime> latest = saved.isEmpty() ? std::nullopt : placeInTimeOf(saved.last());
    return latest >= started ? std::optional(latest->addMSecs(1)) : std::nullopt;
}

/// A kill between the saving of a toggle's two sides leaves one a step ahead.
void dropHalfPair(Run &run, const Run &partner)
{
    run.results.removeIf([&](const TestResult &result) { return partner.find(result.key) == nullptr; });
    for (TestResult &result : run.results) {
        const TestResult &twin = *partner.find(result.key);
        result.samples = result.samples.mid(0, twin.samples.size());
        result.conditions = result.conditions.mid(0, twin.conditions.size());
        result.trials = result.trials.mid(0, twin.trials.size());
        result.failure = twin.failure ? result.failure : std::nullopt;
    }
}

}

QList<Run> newRuns(const RunPlan &plan, const QList<Setting> &settings, const RunStore &store)
{
    const Setting &setting = settings.first();
    const QDateTime local = QDateTime::currentDateTime();
    // The machines of a fleet all start in one second, and their ids must not collide.
    Run run{
        .id = u"%1-%2"_s.arg(local.toString(u"yyyyMMdd-HHmmss"))
                  .arg(QRandomGenerator::global()->generate64() >> 16, 12, 16, QChar(u'0')),
        .started = local.toOffsetFromUtc(local.offsetFromUtc()),
        .system = setting.system,
        .method = setting.method,
        .plan = plan,
        .notes = plan.notes,
        .warnings = setting.warnings,
    };
    run.notBefore = placeAfterSaved(*run.started, store);
    // The default tests may be others by the time it is repeated, and so may the working folder.
    run.plan->tests = plan.namedTests();
    run.plan->scratchFolder = plan.scratchFolder.isEmpty() ? QString() : QDir(plan.scratchFolder).absolutePath();
    run.method.preset = plan.toggle ? std::nullopt : std::optional(plan.preset);
    run.method.sampleLength = plan.sampleLength;
    run.method.application = QStringLiteral("Mitibench " MITIBENCH_VERSION);
    run.label = plan.label.isEmpty() ? defaultLabel(run, store) : plan.label;
    QList<Run> runs(settings.size(), run);
    for (int side = 0; plan.toggle && side < runs.size(); ++side) {
        const std::array endings{"-off"_L1, "-on"_L1};
        runs[side].id += endings[side];
        runs[side].system = settings[side].system;
        runs[side].pairing = Pairing{{*plan.toggle, side == 1}, run.id + endings[1 - side]};
        runs[side].label = nameOf(runs[side].pairing->setting) + u' ' + run.label;
    }
    return runs;
}

Result<QList<Run>> interruptedRuns(const RunStore &store, const QString &id)
{
    Result<Run> run = store.loadToChange(id);
    if (!run) {
        return run.error();
    }
    if (run->complete || run->source) {
        return notices::nothingToResume(run->label);
    }
    if (!run->plan || !run->started || run->plan->toggle.has_value() != run->pairing.has_value()) {
        return notices::resumedWithoutPlan(run->label);
    }
    run->sortResults();
    if (!run->pairing) {
        return QList{*run};
    }
    Result<Run> partner = isValidRunId(run->pairing->partner) ? store.loadToChange(run->pairing->partner)
                                                              : notices::resumedWithoutPlan(run->label);
    if (!partner) {
        return partner.error();
    }
    if (!partner->pairing || partner->pairing->partner != id || !partner->plan || !partner->started) {
        return notices::resumedWithoutPlan(partner->label);
    }
    partner->sortResults();
    dropHalfPair(*run, *partner);
    dropHalfPair(*partner, *run);
    return run->pairing->setting.isOn ? QList{*partner, *run} : QList{*run, *partner};
}

Status checkResumable(const Run &run, const Setting &now)
{
    if (!run.system.bootId || run.system.bootId != now.system.bootId) {
        return notices::resumedInOtherBoot(run.label);
    }
    const auto isKnown = [](const QString &test) { return allTests().contains(test); };
    const auto isCurrent = [](const TestResult &result) { return result.workloadVersion == result.key.spec().version; };
    if (!std::ranges::all_of(run.plan->tests, isKnown) || !std::ranges::all_of(run.results, isCurrent)) {
        return notices::testsChangedSinceStart(run.label);
    }
    Run current = run;
    current.system = now.system;
    current.method = now.method;
    current.method.preset = run.method.preset;
    current.method.sampleLength = run.method.sampleLength;
    const QStringList changed = State(run).conflictsWith(State(current));
    return changed.isEmpty() ? Status() : notices::changedSinceStart(run.label, {changed});
}

}
