// SPDX-License-Identifier: GPL-3.0-or-later
#include "descendants.h"

#include "copy.h"

#include <cstdlib>
#include <filesystem>

#include <sys/wait.h>

namespace mitibench {
namespace {

/// An unreaped child keeps its pid, so none of these can be another process by now.
void killChildren()
{
    std::error_code error;
    for (std::filesystem::directory_iterator entry("/proc", error);
         !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
        const auto pid = static_cast<pid_t>(std::strtol(entry->path().filename().c_str(), nullptr, 10));
        siginfo_t unused{};
        if (pid > 1 && waitid(P_PID, static_cast<id_t>(pid), &unused, WEXITED | WNOHANG | WNOWAIT) == 0) {
            kill(pid, SIGKILL);
        }
    }
}

}

void endDescendants()
{
    kill(-getpid(), SIGTERM);
    kill(-getpid(), SIGCONT);
    copy::Nanoseconds nextKilling = copy::now() + copy::nanosecondsPerSecond / 4;
    sigset_t childEnded{};
    sigemptyset(&childEnded);
    sigaddset(&childEnded, SIGCHLD);
    const timespec pause{0, 20'000'000};
    for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
        if (copy::now() > nextKilling) {
            // Their orphans come to us, and are next.
            killChildren();
            nextKilling = copy::now() + pause.tv_nsec;
        }
        if (reaped == 0) {
            sigtimedwait(&childEnded, nullptr, &pause);
        }
    }
}

}
