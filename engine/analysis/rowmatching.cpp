// SPDX-License-Identifier: GPL-3.0-or-later
#include "rowmatching.h"

#include <cmath>

namespace mitibench {
namespace {

QList<std::optional<int>> linpackThreads(const Configuration &configuration)
{
    Run all;
    for (const Run &run : configuration.runs) {
        all.results << run.results;
    }
    return all.copyCounts(TestGroup::Linpack);
}

Observation observe(const Run &run, const TestResult &result)
{
    Observation observation{run.id, run.system.bootId.value_or(QString()), std::log(result.value.value_or(1))};
    observation.time = run.started;
    observation.partner = run.pairing ? std::optional(run.pairing->partner) : std::nullopt;
    observation.isInterleaved = !run.source && run.method.preset != Preset::Classic;
    for (const double sample : result.samples) {
        observation.logSamples << std::log(sample);
    }
    return observation;
}

/// One run's geometric mean of several rows, round by round.
Observation meanObservation(const Observations &parts)
{
    Observation mean = parts.first();
    mean.logSamples.clear();
    QList<double> values;
    QList<qsizetype> counts;
    for (const Observation &part : parts) {
        values << part.logValue;
        counts << part.logSamples.size();
    }
    mean.logValue = arithmeticMean(values);
    for (qsizetype round = 0; round < std::ranges::min(counts); ++round) {
        values.clear();
        for (const Observation &part : parts) {
            values << part.logSamples[round];
        }
        mean.logSamples << arithmeticMean(values);
    }
    return mean;
}

/// Only runs that have every part show the scatter of the mean, but the value must be that of the parts as shown.
Observations overallObservations(const QList<ComparisonRow> &parts, qsizetype side)
{
    QMap<QString, Observations> byRun;
    QList<double> logValues;
    Observations firsts;
    for (const ComparisonRow &part : parts) {
        const Observations &observations = part.cells[side].observations;
        if (observations.isEmpty()) {
            return {};
        }
        logValues << std::log(part.index(side).value_or(*part.cells[side].value()));
        firsts << observations.first();
        for (const Observation &observation : observations) {
            byRun[observation.run] << observation;
        }
    }
    Observations overall;
    for (const Observations &ofRun : std::as_const(byRun)) {
        if (ofRun.size() == parts.size()) {
            overall << meanObservation(ofRun);
        }
    }
    if (overall.isEmpty()) {
        overall << meanObservation(firsts);
    }
    const double shift = arithmeticMean(logValues) - logValueOf(overall);
    for (Observation &observation : overall) {
        observation.logValue += shift;
    }
    return overall;
}

std::optional<ComparisonRow> overallRow(QList<ComparisonRow> parts)
{
    const RowKey panel = parts.first().key;
    const qsizetype sides = parts.first().cells.size();
    parts.removeIf([](const ComparisonRow &row) {
        return !row.key.isLinpack() && (!row.baseline || findIndexTest(row.key.test) == nullptr);
    });
    for (qsizetype side = 1; side < sides; ++side) {
        const auto lacks = [side](const ComparisonRow &row) { return row.cells[side].observations.isEmpty(); };
        if (!std::ranges::all_of(parts, lacks)) {
            parts.removeIf(lacks);
        }
    }
    if (parts.isEmpty()) {
        return std::nullopt;
    }
    ComparisonRow overall{.key = {panel.isLinpack() ? linpackId : indexId, panel.copies},
                          .unit = panel.isLinpack() ? parts.first().unit : QString()};
    for (qsizetype side = 0; side < sides; ++side) {
        overall.cells << Cell{overallObservations(parts, side)};
    }
    for (const ComparisonRow &part : std::as_const(parts)) {
        overall.parts << part.key;
    }
    return overall;
}

/// A run that was cancelled early would count as much as a whole one, and as a boot.
void dropFragments(Observations &observations)
{
    qsizetype most = 0;
    for (const Observation &observation : std::as_const(observations)) {
        most = std::max(most, observation.logSamples.size());
    }
    observations.removeIf([most](const Observation &observation) { return 2 * observation.logSamples.size() < most; });
}

QList<ComparisonRow> testRows(const QList<Configuration> &configurations)
{
    QMap<RowKey, ComparisonRow> rows;
    for (qsizetype side = 0; side < configurations.size(); ++side) {
        const KeyMatcher matched(configurations.first(), configurations[side]);
        for (const Run &run : configurations[side].runs) {
            for (const TestResult &result : run.results) {
                const RowKey key = matched(result.key);
                if (!rows.contains(key)) {
                    rows[key] = {key, result.displayName(), result.unit, result.baseline,
                                 QList<Cell>(configurations.size())};
                }
                if (result.value) {
                    rows[key].cells[side].observations << observe(run, result);
                }
            }
        }
    }
    QList<ComparisonRow> shared = rows.values();
    for (ComparisonRow &row : shared) {
        for (Cell &cell : row.cells) {
            dropFragments(cell.observations);
        }
    }
    shared.removeIf([](const ComparisonRow &row) {
        return !row.cells.first().value()
            || std::ranges::count_if(row.cells, [](const Cell &cell) { return cell.value().has_value(); }) < 2;
    });
    return shared;
}

}

KeyMatcher::KeyMatcher(const Configuration &baseline, const Configuration &side)
    : m_baselineThreads(linpackThreads(baseline))
    , m_sideThreads(linpackThreads(side))
{
}

RowKey KeyMatcher::operator()(RowKey key) const
{
    if (key.isLinpack() && m_baselineThreads.size() == 1 && m_sideThreads.size() == 1) {
        key.copies = m_baselineThreads.first();
    }
    return key;
}

std::optional<std::pair<int, int>> KeyMatcher::unlikeThreads() const
{
    if (m_baselineThreads.size() != 1 || m_sideThreads.size() != 1) {
        return std::nullopt;
    }
    const std::optional<int> baseline = m_baselineThreads.first();
    const std::optional<int> side = m_sideThreads.first();
    return baseline && side && baseline != side ? std::optional(std::pair(*baseline, *side)) : std::nullopt;
}

QList<ComparisonRow> matchRows(const QList<Configuration> &configurations)
{
    QList<ComparisonRow> rows;
    for (const QList<ComparisonRow> &panel : Comparison{.rows = testRows(configurations)}.panels()) {
        rows << panel;
        // A toggle's few tests are chosen to differ, so their mean would say nothing.
        const bool wantsMean = !configurations.first().runs.first().pairing || panel.size() == indexTests().size();
        if (const auto overall = wantsMean ? overallRow(panel) : std::nullopt) {
            rows << *overall;
        }
    }
    return rows;
}

}
