// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/result.h"
#include "engine/model/watchedprogram.h"

namespace mitibench {

/// Observes a pid with its descendants, or a systemd unit, or where that is empty the whole machine. It only reads the
/// kernel's counters, at the start and at the end.
Result<WatchedProgram> watchProgram(const QString &pidOrUnit, Seconds length);

}
