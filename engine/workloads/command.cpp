// SPDX-License-Identifier: GPL-3.0-or-later
// The user's own command, run by /bin/sh again and again.
#include "descendants.h"
#include "slices.h"
#include "workloads.h"

#include <algorithm>
#include <string>

#include <fcntl.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

namespace mitibench::workloads {
namespace {

/// Keeps the end of what a command prints, however much that is.
class OutputTail
{
public:
    OutputTail()
    {
        copy::require(pipe2(m_pipe.data(), O_CLOEXEC) == 0 && fcntl(readEnd(), F_SETFL, O_NONBLOCK) == 0, "pipe");
    }

    [[nodiscard]] int readEnd() const { return m_pipe[0]; }
    [[nodiscard]] int writeEnd() const { return m_pipe[1]; }
    void clear() { m_text.clear(); }

    /// One read takes all that a pipe holds.
    void collect()
    {
        constexpr std::size_t keptBytes = 400;
        m_text.append(m_buffer.data(), std::max<ssize_t>(read(readEnd(), m_buffer.data(), m_buffer.size()), 0));
        m_text.erase(0, m_text.size() - std::min(m_text.size(), keptBytes));
    }

    [[noreturn]] void abandon(const char *keyword, long number)
    {
        std::ranges::replace(m_text, '\n', protocol::lineBreak);
        std::ranges::replace(m_text, '\0', ' ');
        copy::abandon(keyword, (std::to_string(number) + ' ' + m_text).c_str());
    }

private:
    std::array<int, 2> m_pipe{};
    std::array<char, 65536> m_buffer{};
    std::string m_text;
};

/// A command that asked for a password there would stop the whole process group.
void giveUpTerminal()
{
    if (const int terminal = open("/dev/tty", O_RDWR); terminal >= 0) {
        ioctl(terminal, TIOCNOTTY);
        close(terminal);
    }
}

/// In a group of its own, so that its `kill 0` does not reach the supervisor.
pid_t startShell(const char *text, int output, const sigset_t &blocked)
{
    const pid_t shell = fork();
    if (shell >= 0) {
        setpgid(shell, shell);
    }
    if (shell == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(output, STDOUT_FILENO);
        dup2(output, STDERR_FILENO);
        sigprocmask(SIG_UNBLOCK, &blocked, nullptr);
        execl("/bin/sh", "sh", "-c", text, nullptr);
        copy::require(false, "/bin/sh");
    }
    copy::require(shell > 0, "fork");
    return shell;
}

/// Until the shell ends, not its output: something in the background may hold that open. Leaves it unreaped, so that
/// its pid still names its group.
siginfo_t awaitShell(pid_t shell, int signalEvents, OutputTail &output, long timeLimitSeconds)
{
    const copy::Nanoseconds limit = copy::now() + timeLimitSeconds * copy::nanosecondsPerSecond;
    siginfo_t end{};
    while (waitid(P_ALL, 0, &end, WEXITED | WNOHANG | WNOWAIT) == 0 && end.si_pid != shell) {
        // A server that the command stops would seem alive for as long as it is not reaped.
        if (end.si_pid != 0) {
            waitpid(end.si_pid, nullptr, 0);
            continue;
        }
        const copy::Nanoseconds left = limit - copy::now();
        std::array<pollfd, 2> sources{{{output.readEnd(), POLLIN, 0}, {signalEvents, POLLIN, 0}}};
        poll(sources.data(), sources.size(), static_cast<int>(std::max<copy::Nanoseconds>(left, 0) / 1'000'000 + 1));
        output.collect();
        signalfd_siginfo caught{};
        if ((read(signalEvents, &caught, sizeof caught) > 0 && caught.ssi_signo == SIGTERM) || left <= 0) {
            kill(-shell, SIGTERM);
            output.abandon(protocol::commandTimedOutLine, timeLimitSeconds);
        }
    }
    output.collect();
    return end;
}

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
    const long timeLimitSeconds = std::strtol(request.ownArguments[2], nullptr, 10);
    copy::hideChannelsFromChildren();
    giveUpTerminal();
    copy::require(chdir(folder) == 0, folder);
    sigset_t watched{};
    sigemptyset(&watched);
    sigaddset(&watched, SIGCHLD);
    sigaddset(&watched, SIGTERM);
    const int signalEvents = signalfd(-1, &watched, SFD_CLOEXEC | SFD_NONBLOCK);
    copy::require(signalEvents >= 0, "signalfd");
    // What the shell leaves behind becomes our child, and so shows.
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    pid_t &group = groupsOfCopies(request.copies)[request.copyIndex];
    bool hasLeftWorkRunning = false;
    OutputTail output;
    copy::Repeated done = copy::repeat([&] {
        output.clear();
        // While the shell runs, a request to end has to be passed on to its group.
        sigprocmask(SIG_BLOCK, &watched, nullptr);
        const pid_t shell = startShell(text, output.writeEnd(), watched);
        group = shell;
        const siginfo_t end = awaitShell(shell, signalEvents, output, timeLimitSeconds);
        // What it left running would slow the next execution.
        kill(-shell, SIGKILL);
        waitpid(shell, nullptr, 0);
        hasLeftWorkRunning |= reapGroup(shell);
        group = 0;
        sigprocmask(SIG_UNBLOCK, &watched, nullptr);
        if (end.si_status != 0) {
            output.abandon(protocol::commandFailedLine,
                           end.si_code == CLD_EXITED ? end.si_status : 128 + end.si_status);
        }
    });
    done.report.work = static_cast<double>(done.report.operations);
    done.report.hasLeftWorkRunning = hasLeftWorkRunning;
    copy::finish(done.report);
}

const Workload userCommandTest{"command.", userCommand};

}

}
