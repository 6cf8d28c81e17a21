// SPDX-License-Identifier: GPL-3.0-or-later
#include "fleetscatter.h"

#include "engine/model/rates.h"

namespace mitibench {
namespace {

/// How far one test of one machine moves by itself, beyond what moves all its tests and what moves it on all machines.
/// One boot a side cannot show that, but a fleet can.
QMap<RowKey, statistics::Variance> loneScatter(const Matchup &matchup, const HostEstimates &estimates)
{
    QMap<RowKey, QList<double>> byRow;
    for (const auto &[host, rows] : matchup.rowsByHost.asKeyValueRange()) {
        QMap<RowKey, double> own;
        for (qsizetype i = 0; i < rows.size(); ++i) {
            if (rows[i].parts.isEmpty()) {
                own[rows[i].contrast.key] = estimates[host][i].logRatio;
            }
        }
        const double common = own.isEmpty() ? 0 : median(own.values());
        for (const auto &[key, logRatio] : own.asKeyValueRange()) {
            byRow[key] << logRatio - common;
        }
    }
    byRow.removeIf([](const auto &row) { return row.value().size() < fewestWitnesses; });
    QList<double> residuals;
    for (const QList<double> &values : std::as_const(byRow)) {
        const double centre = arithmeticMean(values);
        const auto count = static_cast<double>(values.size());
        for (const double value : values) {
            residuals << (value - centre) * std::sqrt(count / (count - 1));
        }
    }
    // A few machines say little of one row, so all rows together set a floor.
    const statistics::Variance floor =
        residuals.isEmpty() ? statistics::Variance() : statistics::robustVariance(residuals);
    QMap<RowKey, statistics::Variance> scatter;
    for (const auto &[key, values] : byRow.asKeyValueRange()) {
        scatter[key] = {std::max(floor.value, statistics::robustVariance(values).value), floor.degreesOfFreedom};
    }
    return scatter;
}

}

QMap<RowKey, FleetRow> fleetRows(const QStringList &hosts, const Matchup &matchup, const HostEstimates &estimates)
{
    QMap<RowKey, QList<double>> logRatios;
    for (const QString &host : hosts) {
        const QList<Series> rows = matchup.rowsByHost[host];
        for (qsizetype i = 0; i < rows.size(); ++i) {
            logRatios[rows[i].contrast.key] << estimates[host][i].logRatio;
        }
    }
    QMap<RowKey, FleetRow> rows;
    for (const auto &[key, values] : logRatios.asKeyValueRange()) {
        rows[key] = {median(values),
                     values.size() < fewestWitnesses ? statistics::Variance() : statistics::robustVariance(values)};
    }
    return rows;
}

void allowForLoneScatter(const Matchup &matchup, HostEstimates &estimates)
{
    const QMap<RowKey, statistics::Variance> scatter = loneScatter(matchup, estimates);
    for (const auto &[host, rows] : matchup.rowsByHost.asKeyValueRange()) {
        for (qsizetype i = 0; i < rows.size(); ++i) {
            statistics::Variance seen = scatter.value(rows[i].contrast.key);
            // The row is held against a control, which moves by itself too.
            seen.value *= 2;
            if (auto &uncertainty = estimates[host][i].uncertainty;
                uncertainty && seen.value > uncertainty->own.value) {
                uncertainty->own = seen;
            }
        }
    }
}

}
