// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "runner.h"

namespace mitibench {

/// For when the store has failed and nobody can be asked: saves the samples into a new private folder among the
/// temporary files. Returns what to tell the user.
[[nodiscard]] Notice rescue(const RunOutcome &outcome);

}
