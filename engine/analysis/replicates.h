// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "estimate.h"

#include <QMap>

namespace mitibench {

/// The runs, boots or machines of one row that would agree, were it not for noise.
struct Replicates {
    RowKey key;
    FigureKind kind = FigureKind::Mean;
    Bound bound = Bound::Unsliced;
    Noise expected; ///< Of one of them.
    QMap<QString, double> deviations; ///< From the others that it should agree with. By a name that all rows share.
    double degrees = 0;

    /// Adds some that should agree with each other.
    void add(const QMap<QString, double> &alike);
};

/// One row's mean over those machines, and the machines as its replicates if it has an uncertainty.
std::pair<Estimate, Replicates> poolMachines(const QMap<QString, Estimate> &machines);

enum class Outliers { Count, AreReal };

/// How many times the expected noise each row really has, going by its replicates and those of the rows like it.
/// Absent for a row without any.
QList<std::optional<Noise>> factorsFrom(const QList<Replicates> &rows, Outliers outliers = Outliers::Count);
Noise scaledBy(const Noise &noise, const std::optional<Noise> &factors);

}
