// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "workflow.h"

namespace mitibench {

/// The time in which a machine kept its kernel, firmware, mitigations and notes.
struct Chapter {
    RunSummary firstRun;
    std::optional<Comparison> update; ///< Against the chapter before, where they have a result in common.
};

/// The latest chapters of that machine, the oldest first. Without runs of its own, those of the one measured last.
QList<Chapter> storyOf(const QString &machine, QList<RunSummary> saved, const RunStore &store);

}
