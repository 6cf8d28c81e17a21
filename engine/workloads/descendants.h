// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/protocol/references.h"

#include <span>

#include <sys/types.h>

namespace mitibench {

/// Asks our children in that group to end, and kills those that are left at that time.
void endGroup(pid_t group, protocol::Nanoseconds nextKilling);

/// Shared with the copies that are forked later. Each names there the process group that it has started, while it
/// lasts.
std::span<pid_t> groupsOfCopies(int copies);

/// Ends and reaps the descendants in this process's group and in those. It must lead its group, block SIGTERM and
/// SIGCHLD, and be a subreaper. Those that ignore SIGTERM are killed after a short grace. What has left the groups, as
/// a server does that a command restarted, is not ours.
void endDescendants();

}
