// SPDX-License-Identifier: GPL-3.0-or-later
#include "replicates.h"

#include <cmath>
#include <map>
#include <numbers>

namespace mitibench {
namespace {

using statistics::Variance;

/// The prior after that evidence. It keeps its weight as far as it makes the evidence likely, so a machine that is far
/// noisier than usual is believed at once, and a far calmer one soon.
Variance updated(Variance prior, const Variance &seen)
{
    const double ratio = seen.value / prior.value;
    // The root of the likelihood ratio, so that chance alone seldom unseats it.
    const double likelihood = std::pow(ratio * std::exp(1 - ratio), seen.degreesOfFreedom / 4);
    const double least = ratio < 1 ? std::min(prior.degreesOfFreedom, looseDegrees) : 0;
    prior.degreesOfFreedom = std::max(prior.degreesOfFreedom * likelihood, least);
    return statistics::pooled({prior, seen});
}

/// As a multiple of what was expected.
Variance seenIn(QList<double> deviations, double degrees, double expected, Outliers outliers)
{
    Variance seen{0, degrees};
    if (outliers == Outliers::AreReal) {
        // It finds the outliers. By itself it too often comes out low.
        seen = statistics::robustVariance(deviations);
        deviations.removeIf(
            [&](double deviation) { return std::abs(deviation) > outlierDeviations * std::sqrt(seen.value); });
    }
    double meanSquare = 0;
    for (const double deviation : std::as_const(deviations)) {
        meanSquare += deviation * deviation / static_cast<double>(deviations.size());
    }
    return {std::max(seen.value, meanSquare) / expected, seen.degreesOfFreedom};
}

/// The rows that one disturbance moves together.
auto companyOf(const Replicates &row)
{
    const TestSpec &test = row.key.spec();
    return std::tuple(row.kind, row.key.copies, test.area == Area::Compute,
                      test.role == TestRole::WaitsForDevices ? row.key.test : QString());
}

/// The rows whose own noise departs from their priors alike.
auto likenessOf(const Replicates &row)
{
    return std::tuple(row.kind, followsNeighbours(row.bound), row.bound == Bound::Arithmetic,
                      row.key.spec().role == TestRole::WaitsForDevices ? row.key.test : QString());
}

/// The places of the rows that have replicates.
template<typename KeyOf>
QList<QList<qsizetype>> groupsOf(const QList<Replicates> &rows, KeyOf keyOf)
{
    std::map<std::invoke_result_t<KeyOf, Replicates>, QList<qsizetype>> byKey;
    for (qsizetype i = 0; i < rows.size(); ++i) {
        if (rows[i].degrees > 0) {
            byKey[keyOf(rows[i])] << i;
        }
    }
    QList<QList<qsizetype>> groups;
    for (const auto &[key, places] : byKey) {
        groups << places;
    }
    return groups;
}

/// By how much each replicate moved the typical row. The median, so that one restless row moves no other.
QMap<QString, double> shiftsOf(const QList<Replicates> &rows, const QList<qsizetype> &company)
{
    QMap<QString, QList<double>> all;
    for (const qsizetype row : company) {
        for (const auto &[name, deviation] : rows[row].deviations.asKeyValueRange()) {
            all[name] << deviation;
        }
    }
    QMap<QString, double> shifts;
    for (const auto &[name, deviations] : all.asKeyValueRange()) {
        shifts[name] = median(deviations);
    }
    return shifts;
}

/// A row without company cannot tell its own noise from the common one.
Variance ownNoiseOf(const Replicates &row, const QMap<QString, double> &shifts, bool hasCompany, Outliers outliers)
{
    QList<double> rest;
    for (const auto &[name, deviation] : row.deviations.asKeyValueRange()) {
        rest << deviation - (hasCompany ? shifts[name] : 0);
    }
    return seenIn(rest, row.degrees, row.expected.own.value + (hasCompany ? 0 : row.expected.common.value), outliers);
}

/// Each row's replicates are few, so its kind sets the level that they start from.
void shareStrength(const QList<qsizetype> &kind, const QList<Replicates> &rows, QList<Variance> &seen)
{
    QList<double> levels;
    double degrees = 0;
    for (const qsizetype row : kind) {
        levels << seen[row].value / statistics::medianShare(seen[row].degreesOfFreedom);
        // A median has about half the efficiency of a mean.
        degrees += kind.size() < fewestWitnesses ? 0 : seen[row].degreesOfFreedom / 2;
    }
    const Variance level = updated({1, looseDegrees}, {median(levels), degrees});
    for (const qsizetype row : kind) {
        const double trust = std::min(rows[row].expected.own.degreesOfFreedom, ownDegrees);
        const bool isSurprise = degrees > 0 && level.value > 1;
        seen[row] = updated(
            {degrees > 0 ? level.value : 1, isSurprise ? std::min(trust, level.degreesOfFreedom) : trust}, seen[row]);
    }
}

}

void Replicates::add(const QMap<QString, double> &alike)
{
    const auto count = static_cast<double>(alike.size());
    if (count < 2) {
        return;
    }
    const double centre = arithmeticMean(alike.values());
    for (const auto &[name, value] : alike.asKeyValueRange()) {
        // Each has drawn the centre towards itself.
        deviations[name] = (value - centre) * std::sqrt(count / (count - 1));
    }
    degrees += count - 1;
}

std::pair<Estimate, Replicates> poolMachines(const QMap<QString, Estimate> &machines)
{
    Weighted parts;
    QMap<QString, double> logRatios;
    qsizetype doubted = 0;
    for (const auto &[host, machine] : machines.asKeyValueRange()) {
        parts.emplace_back(1, machine);
        logRatios[host] = machine.logRatio;
        doubted += machine.doubt == Estimate::Doubt::None ? 0 : 1;
    }
    Estimate mean = meanOf(parts, Common::ToNone);
    // It weighs in its area as it does on the typical machine.
    std::ranges::sort(parts, {}, [](const auto &part) { return part.second.bound; });
    mean.bound = parts[parts.size() / 2].second.bound;
    // One machine's doubt is in its own row. It is the fleet's where many have it.
    mean.doubt = 4 * doubted >= machines.size() ? mean.doubt : Estimate::Doubt::None;
    Replicates replicates{mean.key, mean.kind, mean.bound};
    if (mean.uncertainty && machines.size() > 1) {
        mean.design = Design::ByMachine;
        replicates.expected = mean.uncertainty->noise.times(static_cast<double>(machines.size()));
        replicates.add(logRatios);
    }
    return {mean, replicates};
}

QList<std::optional<Noise>> factorsFrom(const QList<Replicates> &rows, Outliers outliers)
{
    const QList<QList<qsizetype>> companies = groupsOf(rows, companyOf);
    QList<QMap<QString, double>> shifts;
    QList<Variance> own(rows.size());
    for (const QList<qsizetype> &company : companies) {
        shifts << shiftsOf(rows, company);
        for (const qsizetype row : company) {
            own[row] = ownNoiseOf(rows[row], shifts.last(), company.size() >= fewestWitnesses, outliers);
        }
    }
    for (const QList<qsizetype> &kind : groupsOf(rows, likenessOf)) {
        shareStrength(kind, rows, own);
    }
    QList<std::optional<Noise>> factors(rows.size());
    for (qsizetype i = 0; i < companies.size(); ++i) {
        QList<double> expected;
        QList<double> common;
        QList<double> degrees;
        // A median keeps this share of the rows' own noise.
        const double leak = 1 / (1 + 2 / std::numbers::pi * static_cast<double>(companies[i].size() - 1));
        for (const qsizetype row : companies[i]) {
            const double ownFactor = companies[i].size() < fewestWitnesses ? 1 : own[row].value;
            expected << rows[row].expected.common.value + leak * ownFactor * rows[row].expected.own.value;
            common << rows[row].expected.common.value;
            degrees << rows[row].degrees;
        }
        Variance seen = seenIn(shifts[i].values(), median(degrees), median(expected), outliers);
        // Where the rows' own noise is accounted for, all of an excess is common. One machine of hundreds is judged so
        // far out in the tail that it is taken to be in any case.
        if ((companies[i].size() >= fewestWitnesses || outliers == Outliers::AreReal) && seen.value > 1) {
            seen.value = 1 + (seen.value - 1) * median(expected) / median(common);
        }
        for (const qsizetype row : companies[i]) {
            // A few replicates can miss a wide scatter, so the prior must not lend them its short tails.
            const double trust = rows[row].expected.common.degreesOfFreedom / std::pow(1 + seen.degreesOfFreedom, 2);
            factors[row] = {own[row], updated({1, trust}, seen)};
        }
    }
    return factors;
}

Noise scaledBy(const Noise &noise, const std::optional<Noise> &factors)
{
    return factors ? Noise{factors->own.times(noise.own.value), factors->common.times(noise.common.value)} : noise;
}

}
