// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "childprocess.h"
#include "engine/system/processes.h"
#include "processgroup.h"

#include <memory>

namespace mitibench {

/// What one command works with: the servers that its set-up starts, and the running services that it names.
class CommandServers
{
public:
    explicit CommandServers(UserCommand command);
    /// Cleans up, if that has not been done.
    ~CommandServers();
    CommandServers(const CommandServers &) = delete;
    CommandServers &operator=(const CommandServers &) = delete;

    /// Does nothing while it is set up. `keeper` is mitibench-workload, with any switch that the servers are to
    /// inherit.
    Status setUp(ChildCommand keeper, const KeepGoing &keepGoing);
    /// Returns a warning if it failed. It also happens if this process is killed.
    std::optional<Notice> cleanUp();
    /// So far.
    [[nodiscard]] Result<ProcessUsage> usage() const;

private:
    UserCommand m_command;
    std::unique_ptr<ProcessGroup> m_keeper;
};

}
