// SPDX-License-Identifier: GPL-3.0-or-later
#include "keeper.h"

#include "copy.h"
#include "descendants.h"
#include "usershell.h"

#include <sys/wait.h>

namespace mitibench::workloads {
namespace {

void say(const char *keyword, const std::string &fields)
{
    std::printf("%s %s\n", keyword, fields.c_str());
    std::fflush(stdout);
}

/// Returns its process group, and whether it succeeded.
std::pair<pid_t, bool> runHook(UserShell &shell, const char *name, const char *text,
                               UserShell::OnRequestToEnd onRequest)
{
    const pid_t group = shell.start(text);
    const std::optional<int> status = shell.await(group, onRequest);
    if (status) {
        waitpid(group, nullptr, 0);
    }
    if (status != 0) {
        say(protocol::hookFailedLine, shell.hookFields(name, status));
    }
    return {group, status == 0};
}

/// Nothing but SIGKILL may prevent the last command. Returns the input, which the commands do not get.
std::optional<int> standFast(const char *folder)
{
    if (chdir(folder) != 0) {
        say(protocol::failedLine, folder + (": " + std::string(std::strerror(errno))));
        return std::nullopt;
    }
    sigset_t heldBack{};
    sigemptyset(&heldBack);
    for (const int number : {SIGHUP, SIGINT, SIGPIPE}) {
        sigaddset(&heldBack, number);
    }
    sigprocmask(SIG_BLOCK, &heldBack, nullptr);
    std::signal(SIGTERM, SIG_DFL);
    const int control = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0);
    const int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    dup2(nothing, STDIN_FILENO);
    return control;
}

}

int switchWhenTold(const char *folder, long timeLimitSeconds, const char *off, const char *on, bool endsOn)
{
    const std::optional<int> control = standFast(folder);
    if (!control) {
        return 1;
    }
    UserShell shell(timeLimitSeconds);
    const auto switchTo = [&](bool isOn) {
        if (runHook(shell, "switch", isOn ? on : off, UserShell::OnRequestToEnd::Finish).second) {
            say(protocol::readyLine, "");
        }
    };
    for (char side = 0; shell.idle(*control) && read(*control, &side, 1) == 1;) {
        switchTo(side == '1');
    }
    switchTo(endsOn);
    shell.handOverOutput();
    return 0;
}

int keep(const char *folder, long timeLimitSeconds, const char *setup, const char *cleanup)
{
    const std::optional<int> control = standFast(folder);
    if (!control) {
        return 1;
    }
    UserShell shell(timeLimitSeconds);
    const auto [ofSetup, isSetUp] = runHook(shell, "setup", setup, UserShell::OnRequestToEnd::Stop);
    if (isSetUp) {
        say(protocol::readyLine, "");
        shell.idle(*control);
    }
    // Half a set-up needs it too.
    const auto [ofCleanup, isClean] = runHook(shell, "cleanup", cleanup, UserShell::OnRequestToEnd::Finish);
    for (const pid_t group : {ofSetup, ofCleanup}) {
        endGroup(group, copy::now() + 2 * copy::nanosecondsPerSecond);
    }
    shell.handOverOutput();
    return isSetUp && isClean ? 0 : 1;
}

}
