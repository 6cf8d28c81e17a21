// SPDX-License-Identifier: GPL-3.0-or-later
// benchmark-throttle PERCENT PROGRAM ARGUMENT...: runs the program, and keeps its process group stopped for that share
// of the time. A real slowdown of a known size.
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <thread>

#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    const pid_t child = argc > 2 ? fork() : -1;
    if (child == 0) {
        setpgid(0, 0);
        execv(argv[2], argv + 2);
    }
    if (child <= 0) {
        return 2;
    }
    setpgid(child, child);
    constexpr std::chrono::microseconds period{25000};
    const auto stopped = period * std::strtol(argv[1], nullptr, 10) / 100;
    int status = 0;
    for (auto next = std::chrono::steady_clock::now() + period; waitpid(child, &status, WNOHANG) == 0; next += period) {
        std::this_thread::sleep_until(next - stopped);
        kill(-child, SIGSTOP);
        std::this_thread::sleep_for(stopped);
        kill(-child, SIGCONT);
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 1;
}
