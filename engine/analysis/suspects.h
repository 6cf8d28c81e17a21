// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/knowncauses.h"
#include "verdicts.h"

namespace mitibench {

struct Comparison;

/// A difference between two sides that is known to cost time. It can fit the tests that moved, and proves nothing.
struct Suspect {
    struct Difference {
        QString name;
        QString before;
        QString after;
    };

    qsizetype side = 1;
    const KnownCause *cause = nullptr; ///< Null for a mitigation.
    QStringList files; ///< Of a mitigation's vulnerabilities.
    QList<Difference> differences;
    std::optional<Verdict> expected; ///< Of the side. Absent where it could go either way.
    QStringList tests; ///< The ids of those that it would move, the clearest first.
    QStringList movedTests; ///< Those of them that went that way.
    double fit = 0; ///< 1 where it would move just the tests that moved.
};

/// By side, the best fit first. The comparison must have its causes.
QList<Suspect> suspectsIn(const Comparison &comparison);
/// The options that differ although no known cause names them.
QList<Suspect::Difference> otherOptions(const KernelOptions &before, const KernelOptions &after);

}
