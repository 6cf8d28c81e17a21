// SPDX-License-Identifier: GPL-3.0-or-later
#include "digest.h"

#include "fixedduration.h"

namespace mitibench {
namespace {

QList<Causes> causesOf(const TestResult &result)
{
    QList<Causes> causes;
    causes.reserve(result.conditions.size());
    for (const Conditions &sample : result.conditions) {
        if (sample.references && sample.userTime && sample.systemTime) {
            const double own = std::max((*sample.userTime + *sample.systemTime).count(), 1e-3);
            const double stolen = std::max(sample.stealTime.value_or(Seconds()).count(), 0.0);
            causes << Causes{std::log(sample.references->megahertz), std::log(sample.references->sharing),
                             std::log(own / (own + stolen))};
        }
    }
    return causes.size() == result.samples.size() && causes.size() == result.conditions.size() ? causes
                                                                                               : QList<Causes>();
}

}

std::shared_ptr<const RunDigest> digestOf(const Run &run)
{
    if (run.digest) {
        return run.digest;
    }
    const auto digest = std::make_shared<RunDigest>(RunDigest{referencesOf(run)});
    const QMap<RowKey, SteadyFigure> figures = std::exchange(digest->references.figures, {});
    QList<Conditions> all;
    QList<Disturbance> spans;
    digest->rows.reserve(run.results.size());
    for (const TestResult &result : run.results) {
        // A test that fills all CPUs leaves other programs too little to show in its own samples.
        digest->rows << RowDigest{figures.contains(result.key) ? std::optional(figures[result.key]) : std::nullopt,
                                  causesOf(result), digest->references.wasBusy || wereBusy(result.conditions),
                                  seemsOfFixedDuration(result)};
        all << result.conditions;
        // In a classic run, a disturbance can fall on one test alone.
        spans << disturbanceOf(result.conditions, Seconds(20));
    }
    // The kernel counts CPU time in hundredths of a second, too coarse for less.
    spans << disturbanceOf(all, Seconds(0.5));
    digest->worst = {std::ranges::max(spans, {}, &Disturbance::foreign).foreign,
                     std::ranges::max(spans, {}, &Disturbance::stolen).stolen};
    digest->watchedCpus = std::max(1, all.value(0).watchedCpus.value_or(1));
    digest->reportedMegahertz = medianOfReadings(all, &Conditions::clockMegahertz);
    digest->loopMegahertz = medianOfReadings(
        all, [](const Conditions &sample) { return sample.references ? sample.references->megahertz : 0; });
    digest->celsius = medianOfReadings(all, &Conditions::temperatureCelsius);
    // The programs report CPU times on every CPU, and references only where they have the loops.
    digest->lacksLoops =
        !digest->loopMegahertz && std::ranges::any_of(all, &std::optional<Seconds>::has_value, &Conditions::userTime);
    return digest;
}

Run digested(Run run)
{
    run.digest = digestOf(run);
    for (TestResult &result : run.results) {
        result.conditions = QList<Conditions>();
    }
    return run;
}

}
