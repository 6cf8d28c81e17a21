// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fleetestimate.h"

/// What the machines of a fleet show of each other's noise.
namespace mitibench {

/// With fewer machines, their scatter says too little.
inline constexpr qsizetype fewestWitnesses = 5;

struct FleetRow {
    double median = 0;
    statistics::Variance scatter; ///< Of one machine's log ratio. A few bad machines do not move it.
};

/// Over those machines.
QMap<RowKey, FleetRow> fleetRows(const QStringList &hosts, const Matchup &matchup, const HostEstimates &estimates);
/// Widens each machine's rows to what the fleet shows of how a single test drifts.
void allowForLoneScatter(const Matchup &matchup, HostEstimates &estimates);

}
