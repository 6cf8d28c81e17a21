// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace mitibench {

/// Ends and reaps all descendants of this process, which must lead its process group, block SIGTERM and SIGCHLD, and be
/// a subreaper. Those that ignore SIGTERM or have left the group are killed after a short grace.
void endDescendants();

}
