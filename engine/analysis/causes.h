// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/mechanism.h"
#include "verdicts.h"

namespace mitibench {

struct Comparison;

/// Mechanisms that run on only one of two sides, and the tests that moved as they would move them. It shows what is
/// consistent, and proves nothing.
struct Cause {
    qsizetype side = 1;
    bool wasTurnedOn = true;
    QList<Mechanism> mechanisms;
    QStringList files; ///< Of the vulnerabilities that share them, on the side where they run.
    QStringList movedTests; ///< Ids, the clearest first.
    bool wasTested = false; ///< Whether the sides share any test that would show it.
};

/// One kernel with mitigations on, and turned off by boot parameters.
struct Tradeoff {
    bool isBaselineOpen = true;
    QStringList openedFiles; ///< Of the vulnerabilities.
};

std::optional<Tradeoff> tradeoffOf(const Comparison &comparison, qsizetype side);
QList<Cause> possibleCauses(const Comparison &comparison);

}
