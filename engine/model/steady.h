// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "run.h"
#include "statistics.h"

namespace mitibench {

/// Levels of sharing this close are one level.
inline constexpr double peakWidth = 0.01;

/// Something that a steady figure leaves out, in logarithms. By the median, which a few stalls of the host do not move.
struct HiddenCost {
    double median = 0;
    double scatter = 0; ///< The variance of one reading.
    qsizetype readings = 0;
};

/// What a test costs on a core that it has to itself. docs/method.md explains it.
struct SteadyFigure {
    double cycles = 0; ///< For one unit of work.
    double megahertz = 0; ///< The run's usual clock on such a core.
    qsizetype processes = 0; ///< Those that had quiet slices.
    statistics::Variance error; ///< Of the logarithm of `cycles`.
    statistics::Variance scatter; ///< Of that of one process.
    HiddenCost tail; ///< By how much the mean of a process's quiet slices exceeds its figure.
    HiddenCost lostTime; ///< The stalls of a sample that other programs and the hypervisor do not explain.

    /// In the result's unit.
    [[nodiscard]] double value() const { return 1e6 * megahertz / cycles; }
};

/// What the reference loops tell of a whole run.
struct RunReferences {
    bool isSliced = false; ///< Some sample was timed in short slices.
    std::optional<double> quietPeak; ///< The sharing of a core that is not shared. Absent if that did not show.
    QList<double> logClocks; ///< In megahertz: one for each round.
    std::optional<double> memoryNanoseconds; ///< The median of its readings.
    bool wasBusy = false; ///< Other programs were in the way for much of it.
    bool wasCrowded = false; ///< Its core was shared for most of it.
    QMap<RowKey, SteadyFigure> figures;
};

RunReferences referencesOf(const Run &run);

}
