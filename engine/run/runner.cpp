// SPDX-License-Identifier: GPL-3.0-or-later
#include "runner.h"

#include <QRandomGenerator>

namespace mitibench {

int Progress::percent() const
{
    return elapsed > Seconds(0) ? static_cast<int>(100 * (elapsed / (elapsed + remaining))) : 0;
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
        return {.error = prepared.error()};
    }
    const Result<Setting> setting = m_executor.prepare(plan);
    if (!setting) {
        return {.error = setting.error()};
    }
    begin(plan, *setting);
    m_run.warnings << startWarnings;
    Schedule schedule(plan, setting->capacity);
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
        if (m_run.results.isEmpty()) {
            continue;
        }
        m_run.complete = schedule.isDone();
        m_run.finished = QDateTime::currentDateTime().toOffsetFromUtc(m_run.started->offsetFromUtc());
        outcome.run = m_run;
        if (const Status saved = m_store.save(m_run); !saved) {
            outcome.error = saved.error();
        }
    }
    return outcome;
}

void Runner::begin(const RunPlan &plan, const Setting &setting)
{
    const QDateTime local = QDateTime::currentDateTime();
    const QString second = local.toString(u"yyyyMMdd-HHmmss");
    m_run = {
        .id = u"%1-%2"_s.arg(second).arg(QRandomGenerator::global()->bounded(0x10000), 4, 16, QChar(u'0')),
        .label = plan.label,
        .started = local.toOffsetFromUtc(local.offsetFromUtc()),
        .system = setting.system,
        .method = setting.method,
        .notes = plan.notes,
        .warnings = setting.warnings,
    };
    m_run.method.preset = plan.preset;
    m_run.method.sampleLength = plan.sampleLength;
    m_run.method.application = QStringLiteral("Mitibench " MITIBENCH_VERSION);
    if (m_run.label.isEmpty()) {
        m_run.label = setting.system.kernel.release.value_or(u"Linux"_s) + local.toString(u" yyyy-MM-dd HH:mm:ss");
        if (const qsizetype earlier = m_store.countWithIdPrefix(second); earlier > 0) {
            m_run.label += u" #%1"_s.arg(earlier + 1);
        }
    }
}

bool Runner::takeStep(Schedule &schedule)
{
    const Seconds stepStart = m_executor.now();
    const Step step = schedule.next(stepStart - m_start);
    Seconds lastReport = stepStart;
    const Result<Measurement> measurement = m_executor.measure(step, [&] {
        if (m_executor.now() - lastReport >= Seconds(1)) {
            lastReport = m_executor.now();
            report(schedule, lastReport - stepStart);
        }
        return !m_cancelled;
    });
    if (!measurement && m_cancelled) {
        return false;
    }
    // From the end of the step before, so that saving counts as overhead too.
    const Seconds took = m_executor.now() - m_lastStepEnd;
    m_lastStepEnd += took;
    if (measurement && measurement->wasSuspended) {
        m_run.warnings << Notice{NoticeCode::SuspendDiscarded, {TestResult::emptyFor(step.row).displayName()}};
        return true;
    }
    if (const Notice shortened{NoticeCode::SamplesShortened};
        step.length < schedule.plannedLength(step.row) / 3 && !m_run.warnings.contains(shortened)) {
        m_run.warnings << shortened;
    }
    record(step.row, measurement);
    if (resultFor(step.row).failure) {
        schedule.drop(step.row);
        return true;
    }
    const auto gflops = measurement->trial ? std::optional(measurement->rate) : std::nullopt;
    for (const RowKey &skipped : schedule.complete(step, took, gflops)) {
        m_run.warnings << Notice{NoticeCode::SizeSkipped, {QString::number(skipped.size.value_or(0))}};
    }
    return true;
}

void Runner::record(const RowKey &row, const Result<Measurement> &measurement)
{
    TestResult &result = resultFor(row);
    if (measurement && measurement->trial) {
        result.trials << *measurement->trial;
    }
    if (!measurement) {
        result.failure = measurement.error();
    } else if (measurement->trial && measurement->trial->passed != true) {
        result.failure = Notice{NoticeCode::ResidualFailed, {QString::number(row.size.value_or(0))}};
    } else if (!isPlausibleRate(measurement->rate)) {
        result.failure = Notice{NoticeCode::WrongResult, {QString::number(measurement->rate) + u' ' + result.unit}};
    } else {
        result.samples << measurement->rate;
        result.conditions << measurement->conditions;
    }
    result.value = result.failure ? std::nullopt : valueOfSamples(result.samples, m_run.method.preset);
}

void Runner::report(const Schedule &schedule, Seconds intoStep)
{
    Progress progress{.runId = m_run.id, .warnings = m_run.warnings, .elapsed = m_executor.now() - m_start};
    progress.remaining = std::max(schedule.remaining(progress.elapsed - intoStep) - intoStep, Seconds(0));
    if (!schedule.isDone()) {
        progress.current = schedule.next(progress.elapsed).row;
    }
    for (const RowKey &key : schedule.rows()) {
        RowProgress &row = progress.rows.emplace_back(RowProgress{.key = key, .planned = schedule.plannedSamples(key)});
        if (const TestResult *result = m_run.find(key)) {
            row.taken = static_cast<int>(result->samples.size());
            row.value = result->value;
            row.failure = result->failure;
        }
    }
    m_listener(progress);
}

TestResult &Runner::resultFor(const RowKey &row)
{
    auto place = std::partition_point(m_run.results.begin(), m_run.results.end(),
                                      [&](const TestResult &result) { return result.key < row; });
    if (place == m_run.results.end() || place->key != row) {
        place = m_run.results.insert(place, TestResult::emptyFor(row));
        place->workloadVersion = workloadVersionOf(row.test);
    }
    return *place;
}

}
