// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/watchedprogram.h"
#include "engine/storage/runstore.h"

/// What the user keeps by name, in files beside the saved runs.
namespace mitibench {

/// A folder that is not absolute starts from the home.
Result<QList<UserCommand>> savedWorkloads(const RunStore &store);
/// It replaces the one called `formerName`, and refuses to replace any other.
Status saveWorkload(const RunStore &store, const UserCommand &workload, const QString &formerName = {});
Status removeWorkload(const RunStore &store, const QString &name);
/// Why it could not be saved, whatever is saved already.
Status checkWorkload(const UserCommand &workload);

enum class Home { Here, Elsewhere };
/// On another machine, a folder in this home is looked for in that one's.
UserCommand placedIn(Home home, UserCommand workload);

Result<QList<WatchedProgram>> watchedPrograms(const RunStore &store);
/// It replaces an earlier one of that name.
Status saveWatched(const RunStore &store, const WatchedProgram &program);
Status removeWatched(const RunStore &store, const QString &name);

}
