// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "constants.h"
#include "engine/model/statistics.h"
#include "engine/selection/series.h"

namespace mitibench {

enum class Basis {
    Average, ///< The mean of the samples alone.
    Steady, ///< Cycles on an unshared core, or the mean corrected by what the references saw.
};

constexpr auto idsOf(Basis /*overload*/)
{
    return std::array{"average", "steady"};
}

/// The number that stands for a run's result.
enum class FigureKind { Mean, CorrectedMean, Cycles };

/// The readings that a figure may follow. The first three are those that a mean is corrected for.
enum Influence { OfClock, OfSharing, OfSteal, OfMemory, OfPrograms, InfluenceCount };
/// Each is scaled so that its difference between the sides is the standard deviation of the error that it causes.
using Influences = std::array<double, InfluenceCount>;

/// In logarithms.
struct RunFigure {
    qsizetype term = 0;
    QString run;
    QString boot;
    double weight = 0; ///< In the contrast, with its term's sign. Each boot of a term weighs the same.
    double value = 0;
    statistics::Variance error; ///< What its own samples show.
    Influences influences{};
};

/// One row's figure in each of its runs.
struct Figures {
    FigureKind kind = FigureKind::Mean;
    Bound bound = Bound::Unsliced;
    Prior prior;
    statistics::Variance scatter; ///< Of one sample, or one process, within its run.
    QList<RunFigure> runs;
};

/// What the reference loops allow.
struct FigureRules {
    Basis sharpest = Basis::Average;
    bool isOwnClock = false; ///< A guest's clock follows the load of its host, and says nothing of an update.
    bool lacksQuietCore = false; ///< Then nothing is corrected, though the sides' cores may have been shared unequally.
    std::optional<statistics::Variance> clockChange; ///< Where its own clock changed, which is a real cost.
};

/// One for each observation, with no error yet.
QList<RunFigure> meansOf(const Contrast &row);
/// The sharpest kind that the test has and that all its runs recorded.
Figures figuresOf(const Contrast &row, const FigureRules &rules);

}
