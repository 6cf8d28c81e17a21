// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/result.h"
#include "engine/model/runsummary.h"
#include "engine/storage/runstore.h"
#include "engine/system/systemroot.h"

/// The baseline that is always there: a user timer of systemd takes quick runs, so that every update has a "before".
namespace mitibench {

inline constexpr int baselineBoots = 3;

/// What the finished, unnamed quick runs of a machine hold of it, as it is now and as it was before.
struct Baseline {
    QStringList currentRuns;
    QStringList earlierRuns;
    int boots = 0; ///< Of the current runs.
    bool hasThisBoot = false;
    QString update; ///< The same for as long as those two configurations are the latest.

    [[nodiscard]] bool wantsRun() const { return boots < baselineBoots && !hasThisBoot; }
};

Baseline baselineOf(const SystemInfo &system, QList<RunSummary> saved);

/// Whether the user has been told of that update's cost.
bool wasTold(const RunStore &store, const Baseline &baseline);
Status rememberTold(const RunStore &store, const Baseline &baseline);

/// Whether this installation and machine can have the timer.
Status checkBaselineTimer(const SystemRoot &root);
bool isBaselineTimerOn();
Status switchBaselineTimer(bool isOn);

}
