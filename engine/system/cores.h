// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/systeminfo.h"
#include "systemroot.h"

namespace mitibench {

struct Core {
    QList<int> cpus; ///< The highest first.
    std::optional<qint64> package;
};

/// By their highest CPU, the highest first. Empty where the topology is not known.
QList<Core> readCores(const SystemRoot &root);

/// Where the tests run. It follows from topology and affinity alone, so every run chooses alike.
struct CpuChoice {
    QList<int> order; ///< All that may be used, as pinned copies take them.
    qsizetype ofKind = 0; ///< So many of the first are of the chosen kind.
    std::optional<CoreKind> kind;

    /// What a process is confined to, in order. Empty where it need not be told: then it counts down from the highest.
    [[nodiscard]] QList<int> cpusFor(bool isPinned, bool hasSteadyFigure) const;
};

/// The fastest kind that has two CPUs to use; of that one package first, and in it one CPU of each core first. Higher
/// numbers go before lower, since CPU 0 often takes most interrupts.
CpuChoice chooseCpus(const SystemRoot &root, const QList<Core> &cores);

}
