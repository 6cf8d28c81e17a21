// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "testtable.h"
#include "unknownmembers.h"

#include <QDateTime>

namespace mitibench {

/// What a running program, or a whole machine, asked of the kernel while it was watched.
struct WatchedProgram {
    QString name;
    QString machine; ///< As machineOf gives it.
    std::optional<QDateTime> time;
    Seconds length{};
    double busyCpus = 0;
    double kernelShare = 0; ///< Of its CPU time.
    double systemCalls = 0; ///< A second, as are the next two.
    double contextSwitches = 0;
    double pageFaults = 0;
    bool areCallsCounted = false; ///< Otherwise `systemCalls` has only the reads and writes.
    UnknownMembers unknown;

    /// For each second of its CPU time.
    [[nodiscard]] double rateOf(Operation operation) const
    {
        return std::array{systemCalls, contextSwitches, pageFaults}[static_cast<std::size_t>(operation)] / busyCpus;
    }
};

}
