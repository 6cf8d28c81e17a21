// SPDX-License-Identifier: GPL-3.0-or-later
#include "observed.h"

#include "engine/model/fixedduration.h"

#include <cmath>

namespace mitibench {
namespace {

Observation observationOf(const Run &run, const TestResult &result, const RunReferences &references)
{
    Observation observation{run.id, run.system.bootId.value_or(QString()), std::log(result.value.value_or(1))};
    observation.time = run.started;
    observation.partner = run.pairing ? std::optional(run.pairing->partner) : std::nullopt;
    observation.isInterleaved = !run.source && run.method.preset != Preset::Classic;
    observation.logSamples.reserve(result.samples.size());
    for (const double sample : result.samples) {
        observation.logSamples << std::log(sample);
    }
    const auto hasReferences = [](const Conditions &conditions) {
        return conditions.references && conditions.userTime && conditions.systemTime;
    };
    if (result.conditions.size() == result.samples.size() && std::ranges::all_of(result.conditions, hasReferences)) {
        observation.conditions = result.conditions;
    }
    if (const auto figure = references.figures.find(result.key); figure != references.figures.end()) {
        observation.steady = *figure;
    }
    if (references.memoryNanoseconds) {
        observation.logMemoryTime = std::log(*references.memoryNanoseconds);
    }
    // A test that fills all CPUs leaves other programs too little to show in its own samples.
    observation.wasBusy = references.wasBusy || wereBusy(result.conditions);
    // A guest cannot see most of what its host does.
    observation.wasCrowded = references.wasCrowded || run.system.isVirtual();
    observation.isPrinted = result.command && result.unit != runsPerSecond;
    // A benchmark whose rate was asked for has its latency under the command's own id.
    observation.isLatency =
        result.key.isLatency() || (observation.isPrinted && result.costUnit && !result.command->figure);
    observation.seemsOfFixedDuration = seemsOfFixedDuration(result);
    observation.isTimeConfirmed = result.command && result.command->isTimed;
    return observation;
}

struct Found {
    const Run *run;
    const TestResult *result;
    RunReferences references;
};

/// The samples that a finished run has of the row, or else the most that any has.
qsizetype wholeSampleCount(const QList<Found> &results)
{
    qsizetype most = 0;
    std::optional<qsizetype> fewestFinished;
    for (const auto &[run, result, references] : results) {
        const qsizetype count = result->value ? result->samples.size() : 0;
        most = std::max(most, count);
        fewestFinished =
            run->complete && result->value ? std::min(fewestFinished.value_or(count), count) : fewestFinished;
    }
    return fewestFinished.value_or(most);
}

ObservedRow observeRow(const QList<Found> &results, qsizetype side, QList<Exclusion> &excluded)
{
    const auto scored =
        std::ranges::find_if(results, [](const Found &found) { return found.result->value.has_value(); });
    const bool hasValues = scored != results.end();
    const TestResult &first = *(hasValues ? *scored : results.first()).result;
    ObservedRow row{first.testName(), first.units(), first.baseline, Work(first),
                    first.command ? first.command->id() : first.key.test};
    row.isSkipped = first.failure && first.failure->isSkip();
    const qsizetype whole = wholeSampleCount(results);
    row.hasFailed = std::ranges::any_of(
        results, [](const Found &found) { return found.result->failure && !found.result->failure->isSkip(); });
    for (const auto &[run, result, references] : results) {
        // A run that was cancelled early would count as much as a whole one, and as a boot.
        const bool isFragment = !run->complete && 2 * result->samples.size() < whole;
        if (result->value && !isFragment) {
            row.observations << observationOf(*run, *result, references);
        } else if (hasValues) {
            excluded << Exclusion{result->value ? Exclusion::Reason::Fragment : Exclusion::Reason::FailedInPool, side,
                                  row.name, run->id};
        }
    }
    return row;
}

}

Observed observe(const QList<Run> &runs, qsizetype side)
{
    QMap<RowKey, QList<Found>> byRow;
    for (const Run &run : runs) {
        const RunReferences references = referencesOf(run);
        for (const TestResult &result : run.results) {
            byRow[result.key] << Found{&run, &result, references};
        }
    }
    Observed observed;
    for (const auto &[key, results] : byRow.asKeyValueRange()) {
        observed.rows.insert(key, observeRow(results, side, observed.excluded));
    }
    for (const Run &run : runs) {
        for (const Score &score : run.isLegacy() ? QList<Score>() : run.scores()) {
            const TestResult result = TestResult::ofPrintedScore(score.index, score.copies);
            if (score.tests == indexTests().size()) {
                ObservedRow &row = observed.wholeScores[result.key];
                row = {result.testName(), {}, result.baseline,
                       Work(result),      {}, row.observations << observationOf(run, result, {})};
            }
        }
    }
    return observed;
}

}
