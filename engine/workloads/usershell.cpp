// SPDX-License-Identifier: GPL-3.0-or-later
#include "usershell.h"

#include "copy.h"

#include <algorithm>

#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

namespace mitibench::workloads {
namespace {

/// A command that asked for a password there would stop the whole process group.
void giveUpTerminal()
{
    if (const int terminal = open("/dev/tty", O_RDWR); terminal >= 0) {
        ioctl(terminal, TIOCNOTTY);
        close(terminal);
    }
}

/// As fork, but the child leads a group, and blocks no signal.
pid_t forkLeader()
{
    const pid_t child = fork();
    copy::require(child >= 0, "fork");
    setpgid(child, child);
    if (child == 0) {
        sigset_t none{};
        sigemptyset(&none);
        sigprocmask(SIG_SETMASK, &none, nullptr);
    }
    return child;
}

}

UserShell::UserShell(long timeLimitSeconds, std::size_t keptBytes)
    : m_timeLimitSeconds(timeLimitSeconds)
    , m_keptBytes(keptBytes)
{
    giveUpTerminal();
    sigemptyset(&m_watched);
    sigaddset(&m_watched, SIGCHLD);
    sigaddset(&m_watched, SIGTERM);
    m_signals = signalfd(-1, &m_watched, SFD_CLOEXEC | SFD_NONBLOCK);
    copy::require(m_signals >= 0, "signalfd");
    copy::require(pipe2(m_pipe.data(), O_CLOEXEC) == 0 && fcntl(m_pipe[0], F_SETFL, O_NONBLOCK) == 0, "pipe");
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

pid_t UserShell::start(const char *text)
{
    m_output.clear();
    sigprocmask(SIG_BLOCK, &m_watched, nullptr);
    const pid_t shell = forkLeader();
    if (shell == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(m_pipe[1], STDOUT_FILENO);
        dup2(m_pipe[1], STDERR_FILENO);
        execl("/bin/sh", "sh", "-c", text, nullptr);
        copy::require(false, "/bin/sh");
    }
    return shell;
}

std::optional<int> UserShell::await(pid_t shell, OnRequestToEnd onRequest)
{
    const copy::Nanoseconds limit = copy::now() + m_timeLimitSeconds * copy::nanosecondsPerSecond;
    siginfo_t end{};
    // Until the shell ends, not its output: something in the background may hold that open.
    while (waitid(P_ALL, 0, &end, WEXITED | WNOHANG | WNOWAIT) == 0 && end.si_pid != shell) {
        // A server that the command stops would seem alive for as long as it is not reaped.
        if (end.si_pid != 0) {
            waitpid(end.si_pid, nullptr, 0);
            continue;
        }
        const copy::Nanoseconds left = limit - copy::now();
        const bool isAskedToEnd = collect(static_cast<int>(std::max<copy::Nanoseconds>(left, 0) / 1'000'000 + 1));
        if ((isAskedToEnd && onRequest == OnRequestToEnd::Stop) || left <= 0) {
            kill(-shell, SIGTERM);
            return std::nullopt;
        }
    }
    if (collect(0)) {
        // It came too late for this text, and stands for what follows.
        raise(SIGTERM);
    }
    return end.si_code == CLD_EXITED ? end.si_status : 128 + end.si_status;
}

void UserShell::allowRequestToEnd() const
{
    sigprocmask(SIG_UNBLOCK, &m_watched, nullptr);
}

bool UserShell::idle(int control)
{
    while (!collect(-1, control)) {
        while (waitpid(-1, nullptr, WNOHANG) > 0) { }
    }
    pollfd input{control, POLLIN, 0};
    return poll(&input, 1, 0) > 0;
}

bool UserShell::collect(int milliseconds, int control)
{
    std::array<pollfd, 3> sources{{{m_pipe[0], POLLIN, 0}, {m_signals, POLLIN, 0}, {control, POLLIN, 0}}};
    poll(sources.data(), sources.size(), milliseconds);
    // One read takes all that a pipe holds.
    m_output.append(m_buffer.data(), std::max<ssize_t>(read(m_pipe[0], m_buffer.data(), m_buffer.size()), 0));
    if (m_output.size() > 2 * m_keptBytes) {
        m_output.erase(0, m_output.size() - m_keptBytes);
    }
    signalfd_siginfo caught{};
    return (read(m_signals, &caught, sizeof caught) > 0 && caught.ssi_signo == SIGTERM) || sources[2].revents != 0;
}

std::string UserShell::failureFields(std::optional<int> status) const
{
    std::string shown = m_output.substr(m_output.size() - std::min(m_output.size(), shownBytes));
    std::ranges::replace(shown, '\n', protocol::lineBreak);
    std::ranges::replace(shown, '\0', ' ');
    return std::to_string(status ? *status : m_timeLimitSeconds) + ' ' + shown;
}

std::string UserShell::hookFields(const char *name, std::optional<int> status) const
{
    // As timeout(1) has it.
    constexpr int ofTimeLimit = 124;
    return name + (' ' + failureFields(status.value_or(ofTimeLimit)));
}

void UserShell::handOverOutput()
{
    close(m_pipe[1]);
    pollfd writers{m_pipe[0], 0, 0};
    if (poll(&writers, 1, 0) != 0 || forkLeader() != 0) {
        return;
    }
    const int nothing = open("/dev/null", O_WRONLY);
    fcntl(m_pipe[0], F_SETFL, 0);
    dup2(m_pipe[0], STDIN_FILENO);
    dup2(nothing, STDOUT_FILENO);
    dup2(nothing, STDERR_FILENO);
    // It ends with the last writer, and must not keep a file system busy until then.
    if (chdir("/") == 0) {
        execl("/bin/sh", "sh", "-c", "PATH=$PATH:/bin exec cat", nullptr);
    }
    _exit(1);
}

}
