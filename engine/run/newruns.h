// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/run.h"
#include "engine/storage/runstore.h"
#include "executor.h"

namespace mitibench {

/// An empty run for the setting of each side, with ids that the store does not have yet.
QList<Run> newRuns(const RunPlan &plan, const QList<Setting> &settings, const RunStore &store);

/// The saved runs that an interrupted run consists of, ready to take more samples.
Result<QList<Run>> interruptedRuns(const RunStore &store, const QString &id);
/// Whether more samples would be of the same boot, machine and method.
Status checkResumable(const Run &run, const Setting &now);

}
