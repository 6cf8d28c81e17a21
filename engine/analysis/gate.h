// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/selection/selection.h"

namespace mitibench {

struct Comparison;

/// Whether the candidates may be rolled out.
struct Gate {
    enum class Outcome {
        Passed, ///< A loss of the threshold is ruled out in every area, and confirmed in no row.
        Undecided,
        Tripped, ///< Such a loss is confirmed, or a test fails that did not before.
    };

    double threshold = 0; ///< A share, such as 0.05.
    bool needsNewKernel = false; ///< On every machine.
    Outcome outcome = Outcome::Undecided;
    QList<Notice> reasons; ///< Why it tripped or is undecided, or the rows that it could not judge.
};

constexpr auto idsOf(Gate::Outcome /*overload*/)
{
    return std::array{"passed", "undecided", "tripped"};
}

/// Gives the comparison's gate its outcome.
void decideGate(Comparison &comparison, const Selection &selection);

}
