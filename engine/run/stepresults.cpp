// SPDX-License-Identifier: GPL-3.0-or-later
#include "stepresults.h"

#include "notices.h"

namespace mitibench {
namespace {

TestResult emptyResultOf(const Step &step)
{
    TestResult result = TestResult::emptyFor(step.row);
    result.workloadVersion = step.row.spec().version;
    result.command = step.command;
    return result;
}

/// The step's own row first.
QList<TestResult> samplesOf(const Step &step, const Measurement &measurement)
{
    TestResult own = emptyResultOf(step);
    own.samples = {measurement.rate};
    own.conditions = {measurement.conditions};
    own.trials = measurement.trial ? QList{*measurement.trial} : QList<LinpackTrial>();
    QList<TestResult> results;
    for (const CommandFigure &figure : measurement.figures) {
        TestResult &result = results.emplace_back(own);
        result.key.test = figure.id;
        result.name = figure.name;
        result.unit = figure.unit.ofRate;
        result.costUnit = figure.unit.ofCost;
        result.samples = {figure.rate};
    }
    return results.isEmpty() ? QList{own} : results;
}

bool areAlike(const TestResult &a, const TestResult &b)
{
    return a.key == b.key && (!a.command || (a.name == b.name && a.units() == b.units()));
}

/// Why the step's own row has no score.
std::optional<Notice> flawOf(const Step &step, const TestResult &result, const TestResult &earlier)
{
    if (!result.trials.isEmpty() && result.trials.first().passed != true) {
        return notices::residualFailed(step.row.size.value_or(0));
    }
    if (!areAlike(result, earlier) || (step.readsOutput && result.unit == runsPerSecond && !step.command->figure)) {
        return notices::figuresChanged();
    }
    if (!isPlausibleRate(result.samples.first())) {
        return notices::wrongResult(QString::number(result.samples.first()) + u' ' + result.unit);
    }
    return std::nullopt;
}

/// Empty unless every side has it, as earlier samples had it. A tool may print a latency only now and then.
QList<TestResult> furtherFigure(const TestResult &figure, const QList<QList<TestResult>> &sides,
                                const TestResult *earlier)
{
    QList<TestResult> results;
    for (const QList<TestResult> &side : sides) {
        std::ranges::copy_if(side, std::back_inserter(results), [&](const TestResult &result) {
            return areAlike(result, figure) && areAlike(result, earlier != nullptr ? *earlier : figure)
                && isPlausibleRate(result.samples.first());
        });
    }
    return results.size() == sides.size() ? results : QList<TestResult>();
}

}

QList<QList<TestResult>> resultsOf(const Step &step, const Result<QList<Measurement>> &measurements,
                                   const Recording &recording, const QList<RowKey> &plannedRows)
{
    std::optional<Notice> failure = measurements ? std::nullopt : std::optional(measurements.error());
    const TestResult *earlier = recording.find(step.row);
    QList<QList<TestResult>> sides;
    QList<TestResult> own;
    for (const Measurement &measurement : measurements ? *measurements : QList<Measurement>()) {
        own << sides.emplace_back(samplesOf(step, measurement)).takeFirst();
        failure = failure ? failure : flawOf(step, own.last(), earlier != nullptr ? *earlier : own.first());
    }
    QList<QList<TestResult>> rows;
    for (const TestResult &figure : sides.value(0)) {
        failure = plannedRows.contains(figure.key) ? notices::figureIdTaken(figure.key.test) : failure;
        rows << furtherFigure(figure, sides, recording.find(figure.key));
    }
    if (!failure) {
        rows.removeIf([](const QList<TestResult> &row) { return row.isEmpty(); });
        return rows += QList<QList<TestResult>>{own};
    }
    own.resize(recording.runs().size(), emptyResultOf(step));
    for (TestResult &result : own) {
        result.failure = failure;
        result.samples.clear();
        result.conditions.clear();
    }
    return {own};
}

}
