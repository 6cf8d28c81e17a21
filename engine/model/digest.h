// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "steady.h"

namespace mitibench {

/// The logarithms of the clock, of the sharing, and of the share of its CPU time that the hypervisor let a test have.
using Causes = std::array<double, 3>;

struct RowDigest {
    std::optional<SteadyFigure> steady;
    QList<Causes> causes; ///< One for each sample, where the references ran with all of them.
    bool wasBusy = false; ///< Other programs were in the way.
    bool seemsOfFixedDuration = false;
};

/// All that a comparison asks of the conditions of a run's samples.
struct RunDigest {
    RunReferences references; ///< Its figures are in the rows.
    QList<RowDigest> rows; ///< In the order of the results.
    bool lacksLoops = false; ///< Its CPU has no reference loops.
    Disturbance worst; ///< Of the whole run, or of one long test.
    int watchedCpus = 1;
    std::optional<double> reportedMegahertz; ///< This and the next two are medians.
    std::optional<double> loopMegahertz;
    std::optional<double> celsius;
};

std::shared_ptr<const RunDigest> digestOf(const Run &run);
/// With its digest in place of its conditions, which take most of its memory. It can be compared, but not saved.
Run digested(Run run);

}
