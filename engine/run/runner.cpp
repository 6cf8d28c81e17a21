// SPDX-License-Identifier: GPL-3.0-or-later
#include "runner.h"

#include "engine/model/logging.h"
#include "engine/storage/inprogress.h"
#include "engine/storage/kernelconfigurations.h"
#include "engine/storage/notices.h"
#include "engine/storage/plausibility.h"
#include "newruns.h"
#include "notices.h"
#include "parts.h"
#include "stepresults.h"

#include <QRandomGenerator>

namespace mitibench {
namespace {

Run withRows(Run run, const QList<RowKey> &rows)
{
    run.results.clear();
    std::ranges::transform(rows, std::back_inserter(run.results), TestResult::emptyFor);
    return run;
}

/// What the samples so far have used of the time limit.
Seconds timeSpentOn(const QList<Run> &runs)
{
    Seconds spent{};
    for (const Run &run : runs) {
        spent += run.timeSpent();
    }
    return spent;
}

}

int Progress::percent() const
{
    const int estimate = elapsed > Seconds(0) ? static_cast<int>(100 * (elapsed / (elapsed + remaining))) : 0;
    // A sample can outlast its estimate.
    return current ? std::min(estimate, 99) : estimate;
}

QList<Run> RunOutcome::runs() const
{
    return (run ? QList{*run} : QList<Run>()) + (switchedOn ? QList{*switchedOn} : QList<Run>());
}

Status RunOutcome::saveInto(const RunStore &store) const
{
    Status status = store.prepare();
    for (const Run &side : runs()) {
        status = status ? store.save(side) : status;
    }
    return status;
}

Runner::Runner(Executor &executor, RunStore store, const std::atomic<bool> &cancelled, Listener listener,
               IsEnough isEnough)
    : m_executor(executor)
    , m_store(std::move(store))
    , m_cancelled(cancelled)
    , m_listener(std::move(listener))
    , m_isEnough(std::move(isEnough))
{
}

RunOutcome Runner::run(const RunPlan &plan, const QList<Notice> &startWarnings, std::unique_ptr<Way> way)
{
    m_way = way ? std::move(way) : wayOf(plan, m_executor);
    return carryOut(plan, startWarnings,
                    [&](const QList<Setting> &settings) { return newRuns(plan, settings, m_store); });
}

RunOutcome Runner::resume(const QString &id, const RunPlan &plan, const QList<Notice> &startWarnings)
{
    m_way = wayOf(plan, m_executor);
    const Result<QList<Run>> saved = interruptedRuns(m_store, id);
    // Before a side is entered, which may run commands from the file.
    const Result<Setting> now = saved ? m_executor.prepare(plan) : saved.error();
    if (!now || saved->first().system.bootId != now->system.bootId) {
        return {.error = now ? notices::resumedInOtherBoot(saved->first().label) : now.error()};
    }
    return carryOut(plan, startWarnings, [&](const QList<Setting> &settings) -> Result<QList<Run>> {
        const Result<QList<Run>> runs = interruptedRuns(m_store, id);
        const Status resumable = runs ? checkResumable(runs->first(), settings.first()) : runs.error();
        return resumable ? runs : resumable.error();
    });
}

RunOutcome Runner::carryOut(const RunPlan &plan, const QList<Notice> &startWarnings, const RunMaker &makeRuns)
{
    m_start = m_executor.now();
    m_startDate = QDateTime::currentDateTime();
    if (const Status prepared = m_store.prepare(); !prepared) {
        return {.error = prepared.error(), .isStoreAtFault = true};
    }
    const FolderLock lock = m_store.lockForMeasuring();
    Result<Schedule> schedule =
        lock.isHeldElsewhere() ? notices::alreadyMeasuring() : begin(plan, startWarnings, makeRuns);
    if (!schedule) {
        const Result<QList<Notice>> left = m_way->leave();
        const Notice &error = left ? schedule.error() : left.error();
        return left && m_cancelled ? RunOutcome{.wasCancelled = true} : RunOutcome{.error = error};
    }
    m_isKeptAwake = m_executor.holdOffSleep();
    report(*schedule);
    m_lastStepEnd = m_executor.now();
    Status saved;
    while (!schedule->isDone() && saved && !m_cancelled && !m_faultOfWay) {
        saved = takeStep(*schedule);
    }
    const Result<QList<Notice>> left = m_way->leave();
    m_faultOfWay = left ? m_faultOfWay : left.error();
    for (const Notice &failure : left ? *left : QList<Notice>()) {
        warnOnce(failure);
    }
    m_executor.allowSleep();
    RunOutcome outcome{.wasCancelled = saved && !m_faultOfWay && !schedule->isDone()};
    if (!m_recording->runs().first().results.isEmpty()) {
        m_recording->settle(schedule->isDone());
        saved = saved ? m_recording->saveWhole() : saved;
        outcome.run = m_recording->runs().first();
        outcome.switchedOn = plan.toggle ? std::optional(m_recording->runs().last()) : std::nullopt;
    }
    outcome.error = saved ? std::exchange(m_faultOfWay, {}) : std::optional(saved.error());
    outcome.isStoreAtFault = !saved;
    report(*schedule);
    m_recording.reset();
    return outcome;
}

Result<QList<Setting>> Runner::proveSides(const RunPlan &plan)
{
    QList<Setting> settings;
    for (int side = 0; side < plan.sideCount(); ++side) {
        const Status entered = m_way->enter(side, [this] { return !m_cancelled; });
        const Result<Setting> setting = entered ? m_way->prove(plan) : entered.error();
        if (!setting) {
            return setting.error();
        }
        // The run holds the options that matter, and its own saving tells of a full disk.
        static_cast<void>(saveKernelConfiguration(m_store, setting->kernelConfiguration));
        settings << *setting;
    }
    return settings;
}

Result<Schedule> Runner::begin(const RunPlan &plan, const QList<Notice> &startWarnings, const RunMaker &makeRuns)
{
    const Result<QList<Setting>> settings = proveSides(plan);
    if (!settings) {
        return settings.error();
    }
    // Until the runs are marked as being measured, an edit could get in between.
    const FolderLock lock = m_store.lockForChanges();
    const Result<QList<Run>> runs = makeRuns(*settings);
    if (!runs) {
        return runs.error();
    }
    Schedule schedule(
        plan, std::ranges::min(*settings, {}, [](const Setting &side) { return side.capacity.usableCpus; }).capacity);
    if (const auto part = implausiblePartOf(withRows(runs->first(), schedule.rows()))) {
        return notices::beyondLimits(*part);
    }
    schedule.continueAfter(runs->first().results);
    const Seconds spent = timeSpentOn(*runs);
    m_start -= spent;
    m_startDate =
        m_startDate.addMSecs(qRound64(-1000 * spent.count())).toOffsetFromUtc(runs->first().started->offsetFromUtc());
    m_recording.emplace(m_store, *runs);
    for (const Notice &warning : startWarnings) {
        warnOnce(warning);
    }
    qCDebug(runLog) << "measuring" << idsOfRuns(*runs) << "with" << schedule.rows().size() << "rows";
    return schedule;
}

Result<QList<Measurement>> Runner::measure(const Step &step, const Schedule &schedule)
{
    const Seconds stepStart = m_executor.now();
    const KeepGoing keepGoing = [&] {
        reportIfDue(schedule, m_executor.now() - stepStart);
        return !m_cancelled;
    };
    const qsizetype sides = m_recording->runs().size();
    const TestResult *soFar = m_recording->find(step.row);
    const qsizetype round = (soFar != nullptr ? soFar->samples.size() : 0) + m_parts.value(step.row).front().size();
    QList<Measurement> measurements(sides);
    for (qsizetype place = 0; place < sides; ++place) {
        const qsizetype side = sideInRound(round, place, sides);
        if (const Status entered = m_way->enter(side, keepGoing); !entered) {
            m_faultOfWay = entered.error();
            return entered.error();
        }
        const Result<Measurement> measurement = m_way->measure(step, keepGoing);
        if (!measurement) {
            return measurement.error();
        }
        measurements[side] = *measurement;
    }
    return measurements;
}

Status Runner::takeStep(Schedule &schedule)
{
    Step step = schedule.next(m_executor.now() - m_start);
    step.readsOutput =
        step.command && !step.command->isTimed && m_warmUps.value(step.row.test, {{}, true}).printsFigures;
    const Result<QList<Measurement>> measurements = measure(step, schedule);
    if (!measurements && (m_cancelled || m_faultOfWay)) {
        return {};
    }
    // From the end of the step before, so that saving counts as overhead too.
    const Seconds took = m_executor.now() - m_lastStepEnd;
    m_lastStepEnd += took;
    qCDebug(runLog) << step.row.test << "with" << step.row.copies.value_or(1) << "copies took" << took.count()
                    << "s:" << (measurements ? QString::number(measurements->first().rate) : measurements.error().code);
    if (measurements && std::ranges::any_of(*measurements, &Measurement::wasSuspended)) {
        m_recording->warn(notices::suspendDiscarded({{step.row}}));
        return {};
    }
    if (measurements && step.command && !m_warmUps.contains(step.row.test)) {
        const Measurement &first = measurements->first();
        m_warmUps[step.row.test] = {first.conditions.watched, !first.figures.isEmpty()};
        schedule.expect(step, first.conditions.watched * measurements->size());
        report(schedule);
        return {};
    }
    // The last few steps make up for every error of the estimate, and are no part of the run to speak of.
    const Seconds elapsed = m_lastStepEnd - m_start;
    if (step.length < schedule.plannedLength(step.row) / 3 && schedule.remaining(elapsed) > elapsed / 20) {
        warnOnce(notices::samplesShortened());
    }
    for (const Measurement &side : measurements ? *measurements : QList<Measurement>()) {
        for (const Notice &warning : side.warnings) {
            warnOnce(warning);
        }
    }
    const Result<QList<Measurement>> samples = measurements ? gather(step, *measurements) : measurements;
    if (samples && samples->isEmpty()) {
        schedule.complete(step, took);
        // Whoever follows from afar has to know that a long silence begins.
        const bool isLongNext = !schedule.isDone() && isOpenEnded(schedule.next({}).row);
        isLongNext ? report(schedule) : reportIfDue(schedule);
        return {};
    }
    return record(step, samples, schedule, took);
}

Status Runner::record(const Step &step, const Result<QList<Measurement>> &samples, Schedule &schedule, Seconds took)
{
    const QList<QList<TestResult>> rows = resultsOf(step, samples, *m_recording, schedule.rows());
    if (rows.last().first().failure) {
        schedule.drop(step.row);
    } else {
        const auto gflops = step.row.hasSizes() ? std::optional(samples->first().rate) : std::nullopt;
        for (const RowKey &skipped : schedule.complete(step, took, gflops)) {
            warnOnce(notices::sizeSkipped(skipped.size.value_or(0)));
        }
    }
    const QDateTime now = m_startDate.addMSecs(qRound64(1000 * (m_lastStepEnd - m_start).count()));
    Status saved;
    for (const QList<TestResult> &row : rows) {
        saved = saved ? m_recording->add(row, now) : saved;
    }
    if (m_isEnough && schedule.mayEndHere() && m_isEnough(m_recording->runs().first())) {
        schedule.end();
    }
    report(schedule);
    return saved;
}

QList<Measurement> Runner::gather(const Step &step, const QList<Measurement> &parts)
{
    QList<Measurement> samples;
    for (qsizetype side = 0; side < parts.size(); ++side) {
        QList<Measurement> &soFar = m_parts[step.row][side] << parts[side];
        if (step.endsSample) {
            samples << joinParts(std::exchange(soFar, {}));
        }
    }
    return samples;
}

void Runner::warnOnce(const Notice &warning)
{
    if (!m_recording->runs().first().warnings.contains(warning)) {
        m_recording->warn(warning);
    }
}

void Runner::reportIfDue(const Schedule &schedule, std::optional<Seconds> intoStep)
{
    if (m_executor.now() - m_lastReport >= Seconds(1)) {
        report(schedule, intoStep);
    }
}

void Runner::report(const Schedule &schedule, std::optional<Seconds> intoStep)
{
    m_lastReport = m_executor.now();
    const Run &run = m_recording->runs().first();
    Progress progress{
        .runIds = idsOfRuns(m_recording->runs()), .warnings = run.warnings, .elapsed = m_executor.now() - m_start};
    progress.isWithinSample = intoStep.has_value();
    // It is not saved: a sample that sleep does interrupt is taken again, with a warning of its own.
    if (!m_isKeptAwake) {
        progress.warnings.prepend(notices::sleepNotHeldOff());
    }
    const Seconds spent = intoStep.value_or(Seconds());
    progress.remaining = std::max(schedule.remaining(progress.elapsed - spent) - spent, Seconds(0));
    if (!schedule.isDone()) {
        progress.current = schedule.next(progress.elapsed).row;
    }
    for (const RowKey &key : schedule.rows()) {
        RowProgress &row = progress.rows.emplace_back(RowProgress{.key = key, .planned = schedule.plannedSamples(key)});
        row.warmUp = m_warmUps.value(key.test).time;
        if (const TestResult *result = m_recording->find(key)) {
            row.taken = static_cast<int>(result->samples.size());
            row.value = result->value;
            row.failure = result->failure;
            row.unit = result->command ? result->units() : Unit();
            row.valueSwitchedOn = run.pairing ? m_recording->find(key, 1)->value : std::nullopt;
        }
    }
    m_listener(progress);
}

}
