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

/// The last two may be empty.
enum OwnArgument { Text, Folder, TimeLimit, Preparation, OutputFile, ArgumentCount };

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

class Executions
{
public:
    Executions(const Request &request, std::size_t keptBytes)
        : m_shell(std::strtol(request.ownArguments[TimeLimit], nullptr, 10), keptBytes)
        , m_group(groupsOfCopies(request.copies)[request.copyIndex])
    {
    }

    /// It does not return if the text fails. `hook` names one that is not the command itself.
    void run(const char *text, const char *hook = nullptr)
    {
        m_group = m_shell.start(text);
        const std::optional<int> status = m_shell.await(m_group);
        if (status) {
            // What it left running would slow the next execution.
            kill(-m_group, SIGKILL);
            waitpid(m_group, nullptr, 0);
            m_hasLeftWorkRunning |= reapGroup(std::exchange(m_group, 0));
        }
        if (status != 0) {
            m_shell.handOverOutput();
            if (hook != nullptr) {
                copy::abandon(protocol::hookFailedLine, m_shell.hookFields(hook, status).c_str());
            }
            copy::abandon(status ? protocol::commandFailedLine : protocol::commandTimedOutLine,
                          m_shell.failureFields(status).c_str());
        }
        m_shell.allowRequestToEnd();
    }

    void prepare(const char *text)
    {
        const copy::Nanoseconds start = copy::now();
        const copy::Usage before = copy::usageSoFar();
        run(text, "prepare");
        const copy::Usage used = copy::usageSince(before);
        m_untimedUsage.user += used.user;
        m_untimedUsage.system += used.system;
        m_untimed += copy::now() - start;
    }

    /// Of the last execution. All copies append to one file, each ending with a NUL.
    void saveOutput(const char *path) const
    {
        std::string output = m_shell.output();
        std::ranges::replace(output, '\0', ' ');
        const int file = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
        copy::require(file >= 0 && write(file, output.c_str(), output.size() + 1) == std::ssize(output) + 1, path);
    }

    [[noreturn]] void finish(copy::Report report)
    {
        m_shell.handOverOutput();
        report.work = static_cast<double>(report.operations);
        report.end -= m_untimed;
        report.usage.user -= m_untimedUsage.user;
        report.usage.system -= m_untimedUsage.system;
        report.hasLeftWorkRunning = m_hasLeftWorkRunning;
        copy::finish(report);
    }

private:
    UserShell m_shell;
    pid_t &m_group;
    bool m_hasLeftWorkRunning = false;
    copy::Nanoseconds m_untimed = 0;
    copy::Usage m_untimedUsage;
};

void userCommand(const Request &request)
{
    const std::vector<const char *> &own = request.ownArguments;
    copy::verify(own.size() == ArgumentCount, "number of arguments");
    copy::hideChannelsFromChildren();
    copy::require(chdir(own[Folder]) == 0, own[Folder]);
    constexpr std::size_t mostReadBytes = std::size_t{8} << 20U;
    const bool isRead = *own[OutputFile] != '\0';
    Executions executions(request, isRead ? mostReadBytes : UserShell::shownBytes);
    const copy::Repeated done = copy::repeat([&] {
        if (*own[Preparation] != '\0') {
            executions.prepare(own[Preparation]);
        }
        executions.run(own[Text]);
    });
    if (isRead) {
        executions.saveOutput(own[OutputFile]);
    }
    executions.finish(done.report);
}

const Workload userCommandTest{"command.", userCommand};

}

}
