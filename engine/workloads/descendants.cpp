// SPDX-License-Identifier: GPL-3.0-or-later
#include "descendants.h"

#include "copy.h"

#include <cstdlib>
#include <filesystem>

#include <sys/mman.h>
#include <sys/wait.h>

namespace mitibench {
namespace {

std::span<pid_t> sharedGroups;

/// An unreaped child keeps its pid, so none of these can be another process by now.
void killChildrenIn(pid_t group)
{
    std::error_code error;
    for (std::filesystem::directory_iterator entry("/proc", error);
         !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
        const auto pid = static_cast<pid_t>(std::strtol(entry->path().filename().c_str(), nullptr, 10));
        siginfo_t unused{};
        if (pid > 1 && waitid(P_PID, static_cast<id_t>(pid), &unused, WEXITED | WNOHANG | WNOWAIT) == 0
            && getpgid(pid) == group) {
            kill(pid, SIGKILL);
        }
    }
}

}

void endGroup(pid_t group, copy::Nanoseconds nextKilling)
{
    // Only a child in it proves that the number is still that of our group.
    if (siginfo_t unused{}; waitid(P_PGID, static_cast<id_t>(group), &unused, WEXITED | WNOHANG | WNOWAIT) != 0) {
        return;
    }
    kill(-group, SIGTERM);
    kill(-group, SIGCONT);
    sigset_t childEnded{};
    sigemptyset(&childEnded);
    sigaddset(&childEnded, SIGCHLD);
    const timespec pause{0, 20'000'000};
    for (pid_t reaped = 0; (reaped = waitpid(-group, nullptr, WNOHANG)) >= 0;) {
        if (copy::now() > nextKilling) {
            // Their orphans come to us, and are next.
            killChildrenIn(group);
            nextKilling = copy::now() + pause.tv_nsec;
        }
        if (reaped == 0) {
            sigtimedwait(&childEnded, nullptr, &pause);
        }
    }
}

std::span<pid_t> groupsOfCopies(int copies)
{
    if (sharedGroups.empty()) {
        void *memory = mmap(nullptr, copies * sizeof(pid_t), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        sharedGroups = memory == MAP_FAILED ? std::span<pid_t>() : std::span(static_cast<pid_t *>(memory), copies);
    }
    return sharedGroups;
}

void endDescendants()
{
    const copy::Nanoseconds endOfGrace = copy::now() + copy::nanosecondsPerSecond / 4;
    // The copies first, which leaves what they started to us.
    endGroup(getpid(), endOfGrace);
    for (const pid_t group : sharedGroups) {
        if (group > 1) {
            endGroup(group, endOfGrace);
        }
    }
}

}
