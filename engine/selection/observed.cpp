// SPDX-License-Identifier: GPL-3.0-or-later
#include "observed.h"

#include <cmath>

namespace mitibench {
namespace {

Observation observationOf(const Run &run, const TestResult &result)
{
    Observation observation{run.id, run.system.bootId.value_or(QString()), std::log(result.value.value_or(1))};
    observation.time = run.started;
    observation.partner = run.pairing ? std::optional(run.pairing->partner) : std::nullopt;
    observation.isInterleaved = !run.source && run.method.preset != Preset::Classic;
    observation.logSamples.reserve(result.samples.size());
    for (const double sample : result.samples) {
        observation.logSamples << std::log(sample);
    }
    // A guest cannot see most of what its host does.
    observation.wasCrowded = run.system.isVirtual();
    observation.isPrinted = result.command && result.unit != runsPerSecond;
    // A benchmark whose rate was asked for has its latency under the command's own id.
    observation.isLatency =
        result.key.isLatency() || (observation.isPrinted && result.costUnit && !result.command->figure);
    observation.isTimeConfirmed = result.command && result.command->isTimed;
    return observation;
}

struct Found {
    const Run *run;
    const TestResult *result;
    std::shared_ptr<const RunDigest> digest;
};

Observation observationOf(const Found &found)
{
    Observation observation = observationOf(*found.run, *found.result);
    observation.digest = {found.digest, &found.digest->rows[found.result - found.run->results.constData()]};
    if (const std::optional<double> nanoseconds = found.digest->references.memoryNanoseconds) {
        observation.logMemoryTime = std::log(*nanoseconds);
    }
    observation.wasCrowded = observation.wasCrowded || found.digest->references.wasCrowded;
    return observation;
}

/// The samples that a finished run has of the row, or else the most that any has.
qsizetype wholeSampleCount(const QList<Found> &results)
{
    qsizetype most = 0;
    std::optional<qsizetype> fewestFinished;
    for (const auto &[run, result, digest] : results) {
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
    row.observations.reserve(results.size());
    row.isSkipped = first.failure && first.failure->isSkip();
    const qsizetype whole = wholeSampleCount(results);
    row.hasFailed = std::ranges::any_of(
        results, [](const Found &found) { return found.result->failure && !found.result->failure->isSkip(); });
    for (const auto &[run, result, digest] : results) {
        // A run that was cancelled early would count as much as a whole one, and as a boot.
        const bool isFragment = !run->complete && 2 * result->samples.size() < whole;
        if (result->value && !isFragment) {
            row.observations << observationOf({run, result, digest});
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
        const auto digest = digestOf(run);
        for (const TestResult &result : run.results) {
            byRow[result.key] << Found{&run, &result, digest};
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
                       Work(result),      {}, row.observations << observationOf(run, result)};
            }
        }
    }
    return observed;
}

}
