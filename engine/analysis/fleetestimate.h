// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "sharpest.h"

namespace mitibench {

/// For each machine, one for each of its rows in the matchup.
using HostEstimates = QMap<QString, QList<Estimate>>;

struct MatchupEstimates : RowEstimates {
    HostEstimates byHost;
};

/// Student's, from the machines' ratios. The rest is that of `average`.
Estimate overMachines(const QList<Estimate> &machines, const Estimate &average);
/// For a whole matchup. A fleet's rows and clock follow from those of its machines.
MatchupEstimates estimateRows(const Matchup &matchup, const Judging &judging);

}
