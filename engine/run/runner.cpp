// SPDX-License-Identifier: GPL-3.0-or-later
#include "runner.h"

#include "engine/storage/inprogress.h"
#include "engine/storage/plausibility.h"
#include "measuringlock.h"

#include <QRandomGenerator>

namespace mitibench {
namespace {

TestResult &resultFor(Run &run, const Step &step)
{
    auto place = std::partition_point(run.results.begin(), run.results.end(),
                                      [&](const TestResult &result) { return result.key < step.row; });
    if (place == run.results.end() || place->key != step.row) {
        place = run.results.insert(place, TestResult::emptyFor(step.row));
        place->workloadVersion = workloadVersionOf(step.row.test);
        place->command = step.command;
    }
    return *place;
}

Run withRows(Run run, const QList<RowKey> &rows)
{
    std::ranges::transform(rows, std::back_inserter(run.results), TestResult::emptyFor);
    return run;
}

/// Why the measurement is no score.
std::optional<Notice> flawOf(const Measurement &measurement, const RowKey &row)
{
    if (measurement.trial && measurement.trial->passed != true) {
        return Notice{NoticeCode::ResidualFailed, {QString::number(row.size.value_or(0))}};
    }
    if (!isPlausibleRate(measurement.rate)) {
        return Notice{NoticeCode::WrongResult,
                      {QString::number(measurement.rate) + u' ' + TestResult::emptyFor(row).unit}};
    }
    return std::nullopt;
}

/// Gives all runs a sample or all the failure, so that a toggle's samples stay in pairs. Returns whether it failed.
bool record(QList<Run> &runs, const Step &step, const Result<QList<Measurement>> &measurements)
{
    std::optional<Notice> failure = measurements ? std::nullopt : std::optional(measurements.error());
    for (qsizetype side = 0; side < runs.size() && !failure; ++side) {
        failure = flawOf(measurements->at(side), step.row);
    }
    for (qsizetype side = 0; side < runs.size(); ++side) {
        TestResult &result = resultFor(runs[side], step);
        if (measurements && measurements->at(side).trial) {
            result.trials << *measurements->at(side).trial;
        }
        if (!failure) {
            result.samples << measurements->at(side).rate;
            result.conditions << measurements->at(side).conditions;
        }
        result.failure = failure;
        result.value = failure ? std::nullopt : valueOfSamples(result.samples, runs[side].method.preset);
    }
    return failure.has_value();
}

}

int Progress::percent() const
{
    const int estimate = elapsed > Seconds(0) ? static_cast<int>(100 * (elapsed / (elapsed + remaining))) : 0;
    // A sample can outlast its estimate.
    return current ? std::min(estimate, 99) : estimate;
}

Status RunOutcome::saveInto(const RunStore &store) const
{
    Status status = store.prepare();
    for (const std::optional<Run> &side : {run, switchedOn}) {
        status = status && side ? store.save(*side) : status;
    }
    return status;
}

Runner::Runner(Executor &executor, RunStore store, const std::atomic<bool> &cancelled, Listener listener)
    : m_executor(executor)
    , m_store(std::move(store))
    , m_cancelled(cancelled)
    , m_listener(std::move(listener))
{
}

RunOutcome Runner::run(const RunPlan &plan, const QList<Notice> &startWarnings)
{
    m_start = m_executor.now();
    if (const Status prepared = m_store.prepare(); !prepared) {
        return {.error = prepared.error(), .isStoreAtFault = true};
    }
    const MeasuringLock lock(m_store);
    if (const Status locked = lock.status(); !locked) {
        return {.error = locked.error()};
    }
    Result<Setting> setting = m_executor.prepare(plan);
    if (!setting) {
        return {.error = setting.error()};
    }
    const SwitchCheck switchable = plan.toggle
        ? checkSwitch(*plan.toggle, m_executor.controlBits(*plan.toggle), setting->system)
        : QList<Notice>();
    if (!switchable) {
        return {.error = switchable.error()};
    }
    setting->warnings << *switchable << startWarnings;
    begin(plan, *setting);
    Schedule schedule(plan, setting->capacity);
    if (const auto part = implausiblePartOf(withRows(m_runs.first(), schedule.rows()))) {
        return {.error = Notice{NoticeCode::BeyondLimits, {*part}}};
    }
    const InProgressMark mark(m_store.folder(), idsOfRuns(m_runs));
    report(schedule);

    RunOutcome outcome;
    m_lastStepEnd = m_executor.now();
    while (!schedule.isDone() && !outcome.error) {
        if (m_cancelled || !takeStep(schedule)) {
            outcome.wasCancelled = true;
            break;
        }
        // Before saving, so that a window repaints between samples rather than during the next one.
        report(schedule);
        if (m_runs.first().results.isEmpty()) {
            continue;
        }
        if (const Status saved = save(schedule.isDone()); !saved) {
            outcome.error = saved.error();
            outcome.isStoreAtFault = true;
        }
        outcome.run = m_runs.first();
        outcome.switchedOn = plan.toggle ? std::optional(m_runs.last()) : std::nullopt;
    }
    return outcome;
}

void Runner::begin(const RunPlan &plan, const Setting &setting)
{
    const QDateTime local = QDateTime::currentDateTime();
    Run run{
        .id = u"%1-%2"_s.arg(local.toString(u"yyyyMMdd-HHmmss"))
                  .arg(QRandomGenerator::global()->bounded(0x10000), 4, 16, QChar(u'0')),
        .started = local.toOffsetFromUtc(local.offsetFromUtc()),
        .system = setting.system,
        .method = setting.method,
        .notes = plan.notes,
        .warnings = setting.warnings,
    };
    run.method.preset = plan.toggle ? std::nullopt : std::optional(plan.preset);
    run.method.sampleLength = plan.sampleLength;
    run.method.application = QStringLiteral("Mitibench " MITIBENCH_VERSION);
    run.label = plan.label.isEmpty() ? defaultLabel(plan, run) : plan.label;
    m_runs = QList<Run>(plan.toggle ? 2 : 1, run);
    for (int side = 0; plan.toggle && side < m_runs.size(); ++side) {
        const std::array endings{"-off"_L1, "-on"_L1};
        m_runs[side].id += endings[side];
        m_runs[side].pairing = Pairing{{*plan.toggle, side == 1}, run.id + endings[1 - side]};
        m_runs[side].label = nameOf(m_runs[side].pairing->setting) + u' ' + run.label;
    }
}

QString Runner::defaultLabel(const RunPlan &plan, const Run &run) const
{
    QStringList words{run.started->toString(u"yyyy-MM-dd HH:mm:ss")};
    if (!plan.toggle) {
        words.prepend(run.system.kernel.release.value_or(u"Linux"_s));
    }
    if (const qsizetype earlier = m_store.countWithIdPrefix(run.id.section(u'-', 0, 1)); earlier > 0) {
        words << u"#%1"_s.arg(earlier + 1);
    }
    return words.join(u' ');
}

Result<QList<Measurement>> Runner::measure(const Step &step, const Schedule &schedule)
{
    const Seconds stepStart = m_executor.now();
    Seconds lastReport = stepStart;
    const KeepGoing keepGoing = [&] {
        if (m_executor.now() - lastReport >= Seconds(1)) {
            lastReport = m_executor.now();
            report(schedule, lastReport - stepStart);
        }
        return !m_cancelled;
    };
    // Off and on take turns to go first, so that neither gains from its place.
    const TestResult *soFar = m_runs.first().find(step.row);
    const qsizetype firstSide = soFar != nullptr ? soFar->samples.size() : 0;
    QList<Measurement> measurements(m_runs.size());
    for (qsizetype turn = 0; turn < m_runs.size(); ++turn) {
        const qsizetype side = (firstSide + turn) % m_runs.size();
        Step own = step;
        own.setting = m_runs[side].pairing ? std::optional(m_runs[side].pairing->setting) : std::nullopt;
        const Result<Measurement> measurement = m_executor.measure(own, keepGoing);
        if (!measurement) {
            return measurement.error();
        }
        measurements[side] = *measurement;
    }
    return measurements;
}

bool Runner::takeStep(Schedule &schedule)
{
    const Step step = schedule.next(m_executor.now() - m_start);
    const Result<QList<Measurement>> measurements = measure(step, schedule);
    if (!measurements && m_cancelled) {
        return false;
    }
    // From the end of the step before, so that saving counts as overhead too.
    const Seconds took = m_executor.now() - m_lastStepEnd;
    m_lastStepEnd += took;
    if (measurements && std::ranges::any_of(*measurements, &Measurement::wasSuspended)) {
        warn({NoticeCode::SuspendDiscarded, {TestResult::emptyFor(step.row).name}});
        return true;
    }
    // A command's first execution finds the caches cold.
    if (measurements && step.command && !m_warmedUp.contains(step.row.test)) {
        m_warmedUp << step.row.test;
        return true;
    }
    if (const Notice shortened{NoticeCode::SamplesShortened};
        step.length < schedule.plannedLength(step.row) / 3 && !m_runs.first().warnings.contains(shortened)) {
        warn(shortened);
    }
    if (record(m_runs, step, measurements)) {
        schedule.drop(step.row);
        return true;
    }
    const auto gflops = step.row.isLinpack() ? std::optional(measurements->first().rate) : std::nullopt;
    for (const RowKey &skipped : schedule.complete(step, took, gflops)) {
        warn({NoticeCode::SizeSkipped, {QString::number(skipped.size.value_or(0))}});
    }
    return true;
}

void Runner::warn(const Notice &warning)
{
    for (Run &run : m_runs) {
        run.warnings << warning;
    }
}

Status Runner::save(bool isComplete)
{
    // Not from the wall clock, which may have jumped since the start.
    const auto elapsed = std::chrono::duration_cast<std::chrono::milliseconds>(m_executor.now() - m_start);
    for (Run &run : m_runs) {
        run.complete = isComplete;
        run.finished = run.started->addMSecs(elapsed.count());
    }
    for (const Run &run : std::as_const(m_runs)) {
        if (const Status saved = m_store.save(run, m_encoders[run.id]); !saved) {
            return saved;
        }
    }
    return {};
}

void Runner::report(const Schedule &schedule, Seconds intoStep)
{
    const Run &run = m_runs.first();
    Progress progress{.runIds = idsOfRuns(m_runs), .warnings = run.warnings, .elapsed = m_executor.now() - m_start};
    progress.remaining = std::max(schedule.remaining(progress.elapsed - intoStep) - intoStep, Seconds(0));
    if (!schedule.isDone()) {
        progress.current = schedule.next(progress.elapsed).row;
    }
    for (const RowKey &key : schedule.rows()) {
        RowProgress &row = progress.rows.emplace_back(RowProgress{.key = key, .planned = schedule.plannedSamples(key)});
        if (const TestResult *result = run.find(key)) {
            row.taken = static_cast<int>(result->samples.size());
            row.value = result->value;
            row.failure = result->failure;
            row.valueSwitchedOn = run.pairing ? m_runs.last().find(key)->value : std::nullopt;
        }
    }
    m_listener(progress);
}

}
