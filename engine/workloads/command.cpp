// SPDX-License-Identifier: GPL-3.0-or-later
// The user's own command, run by /bin/sh again and again.
#include "descendants.h"
#include "slices.h"
#include "usershell.h"
#include "workloads.h"

#include <sched.h>
#include <sys/wait.h>

namespace mitibench::workloads {
namespace {

/// Returns whether any of them was still at work when its shell ended.
bool reapGroup(pid_t group)
{
    bool wasAtWork = false;
    int status = 0;
    // What runs as another user, as under sudo, cannot be killed.
    const copy::Nanoseconds limit = copy::now() + copy::nanosecondsPerSecond / 4;
    for (pid_t orphan = 0; (orphan = waitpid(-group, &status, WNOHANG)) >= 0;) {
        if (orphan == 0 && copy::now() > limit) {
            return true;
        }
        wasAtWork = wasAtWork || (orphan > 0 && WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        sched_yield();
    }
    return wasAtWork;
}

void userCommand(const Request &request)
{
    copy::verify(request.ownArguments.size() == 3, "number of arguments");
    const char *text = request.ownArguments[0];
    const char *folder = request.ownArguments[1];
    copy::hideChannelsFromChildren();
    copy::require(chdir(folder) == 0, folder);
    UserShell shell(std::strtol(request.ownArguments[2], nullptr, 10));
    pid_t &group = groupsOfCopies(request.copies)[request.copyIndex];
    bool hasLeftWorkRunning = false;
    copy::Repeated done = copy::repeat([&] {
        group = shell.start(text);
        const std::optional<int> status = shell.await(group);
        if (status) {
            // What it left running would slow the next execution.
            kill(-group, SIGKILL);
            waitpid(group, nullptr, 0);
            hasLeftWorkRunning |= reapGroup(std::exchange(group, 0));
        }
        if (status != 0) {
            shell.handOverOutput();
            copy::abandon(status ? protocol::commandFailedLine : protocol::commandTimedOutLine,
                          shell.failureFields(status).c_str());
        }
        shell.allowRequestToEnd();
    });
    shell.handOverOutput();
    done.report.work = static_cast<double>(done.report.operations);
    done.report.hasLeftWorkRunning = hasLeftWorkRunning;
    copy::finish(done.report);
}

const Workload userCommandTest{"command.", userCommand};

}

}
