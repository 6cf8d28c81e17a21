// SPDX-License-Identifier: GPL-3.0-or-later
#include "supervisor.h"

#include "descendants.h"
#include "placement.h"
#include "sample.h"

#include <algorithm>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

namespace mitibench {
namespace {

Outcome cancelled()
{
    return {protocol::failedLine, "cancelled"};
}

/// Closes what the launcher leaked, which also keeps our own descriptors clear of the copies' fixed numbers.
void closeInheritedDescriptors()
{
    for (int descriptor = STDERR_FILENO + 1; descriptor <= copy::marksFd; ++descriptor) {
        close(descriptor);
    }
}

}

Outcome Outcome::fromErrno(const std::string &call)
{
    // These two say too little by themselves.
    const char *hint = errno == EAGAIN ? " (ulimit -u)" : "";
    hint = errno == EMFILE ? " (ulimit -n)" : hint;
    const std::string cause = std::strerror(errno) + std::string(hint);
    return {protocol::failedLine, call + ": " + cause};
}

Supervisor::Supervisor()
{
    setpgid(0, 0);
    // Orphaned grandchildren come to us, so that waiting for our children waits for everything.
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    sigemptyset(&m_watchedSignals);
    for (const int number : {SIGCHLD, SIGTERM, SIGINT, SIGHUP, SIGPIPE}) {
        sigaddset(&m_watchedSignals, number);
    }
    sigprocmask(SIG_BLOCK, &m_watchedSignals, nullptr);
    // An ignored signal would be inherited: copies could not be ended, nor their children waited for.
    std::signal(SIGTERM, SIG_DFL);
    std::signal(SIGCHLD, SIG_DFL);
}

Supervisor::~Supervisor()
{
    if (getpgrp() == getpid()) {
        endDescendants();
    }
}

bool Supervisor::openChannels()
{
    closeInheritedDescriptors();
    if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur <= copy::marksFd) {
        errno = EMFILE;
        return false;
    }
    m_signals = signalfd(-1, &m_watchedSignals, SFD_CLOEXEC);
    m_deadline = memfd_create("deadline", MFD_CLOEXEC);
    m_marks = memfd_create("marks", MFD_CLOEXEC);
    return m_signals >= 0 && m_deadline >= 0 && m_marks >= 0 && fcntl(m_marks, F_SETFL, O_APPEND) == 0
        && pipe2(m_barrier.data(), O_CLOEXEC) == 0 && pipe2(m_reports.data(), O_CLOEXEC) == 0
        && pipe2(m_complaints.data(), O_CLOEXEC) == 0;
}

Outcome Supervisor::run(const std::function<void(int)> &copyMain, const workloads::Request &request)
{
    const int copies = request.copies;
    if (getpgrp() != getpid() || !openChannels()) {
        return Outcome::fromErrno("supervisor");
    }
    for (int i = 0; i < copies; ++i) {
        if (auto failure = startCopy([&] { copyMain(i); })) {
            return *failure;
        }
    }
    if (auto failure = await(m_ready, copies)) {
        return *failure;
    }

    // One clock for all: with a clock each, copies that wake late would count time in which they had no rivals.
    const copy::TimedSpan span = spanFromNow(request);
    if (write(m_deadline, &span, sizeof span) != sizeof span) {
        return Outcome::fromErrno("write");
    }
    close(m_barrier[1]);
    if (auto failure = request.takesReferencesBeside ? awaitWithReferences(copies) : await(m_done, copies)) {
        return *failure;
    }
    return outcomeOf(m_total, m_marks, span, copies);
}

std::optional<Outcome> Supervisor::startCopy(const std::function<void()> &copyMain)
{
    const pid_t child = fork();
    if (child < 0) {
        return Outcome::fromErrno("fork");
    }
    if (child > 0) {
        m_copies.insert(child);
        return handleEvent(0);
    }
    const int nothing = open("/dev/null", O_RDWR);
    dup2(nothing, STDIN_FILENO);
    dup2(nothing, STDOUT_FILENO);
    dup2(m_complaints[1], STDERR_FILENO);
    dup2(m_barrier[0], copy::barrierFd);
    dup2(m_deadline, copy::deadlineFd);
    dup2(m_reports[1], copy::reportFd);
    dup2(m_marks, copy::marksFd);
    for (int descriptor = STDERR_FILENO + 1; descriptor < copy::barrierFd; ++descriptor) {
        close(descriptor);
    }
    sigset_t none{};
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    copyMain();
    _exit(1);
}

std::optional<Outcome> Supervisor::await(const int &counter, int target)
{
    std::optional<Outcome> failure;
    while (!failure && counter < target) {
        failure = handleEvent(-1);
    }
    return failure;
}

std::optional<Outcome> Supervisor::awaitWithReferences(int copies)
{
    // A reading takes a few microseconds, so this takes about a thousandth of one CPU.
    constexpr int restMilliseconds = 10;
    std::optional<Outcome> failure;
    for (int reading = 0; !failure && m_done < copies; ++reading) {
        workloads::moveTo(reading);
        failure = handleEvent(restMilliseconds);
        const protocol::Mark mark = protocol::takeReferences(0);
        if (write(m_marks, &mark, sizeof mark) != sizeof mark) {
            return Outcome::fromErrno("write");
        }
    }
    return failure;
}

std::optional<Outcome> Supervisor::handleEvent(int timeoutMilliseconds)
{
    std::array<pollfd, 4> sources{
        {{STDIN_FILENO, POLLIN, 0}, {m_complaints[0], POLLIN, 0}, {m_reports[0], POLLIN, 0}, {m_signals, POLLIN, 0}}};
    if (poll(sources.data(), sources.size(), timeoutMilliseconds) < 0 && errno != EINTR) {
        return Outcome::fromErrno("poll");
    }
    const auto &[input, complaints, reports, caught] = sources;
    if (input.revents != 0) {
        return cancelled();
    }
    // A script whose programs are missing would otherwise score very well.
    if (complaints.revents != 0) {
        // Shells print a message in several writes.
        poll(nullptr, 0, 20);
        std::array<char, 256> text{};
        if (read(complaints.fd, text.data(), text.size() - 1) < 0) {
            return Outcome::fromErrno("read");
        }
        return Outcome{protocol::failedLine, {text.data(), std::strcspn(text.data(), "\n")}};
    }
    // Reports come first, because a copy that gives up says why before it exits.
    if (reports.revents != 0) {
        return readReport();
    }
    return caught.revents != 0 ? readSignal() : std::nullopt;
}

std::optional<Outcome> Supervisor::readReport()
{
    copy::Report report;
    if (read(m_reports[0], &report, sizeof report) != sizeof report) {
        return Outcome::fromErrno("read");
    }
    switch (report.kind) {
    case copy::Report::Kind::Ready:
        ++m_ready;
        break;
    case copy::Report::Kind::Done:
        ++m_done;
        addTo(m_total, report);
        break;
    case copy::Report::Kind::Abandoned:
        const std::string line = report.line.data();
        return Outcome{line.substr(0, line.find(' ')), line.substr(line.find(' ') + 1)};
    }
    return std::nullopt;
}

std::optional<Outcome> Supervisor::readSignal() const
{
    signalfd_siginfo caught{};
    if (read(m_signals, &caught, sizeof caught) != sizeof caught || caught.ssi_signo != SIGCHLD) {
        return cancelled();
    }
    int status = 0;
    for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG | WUNTRACED)) > 0;) {
        // Copies stay until they are told to go. The others are orphans of a user's command.
        if (m_copies.contains(ended) && WIFSTOPPED(status)) {
            return Outcome{protocol::failedLine, strsignal(WSTOPSIG(status))};
        }
        if (m_copies.contains(ended)) {
            return Outcome{protocol::failedLine,
                           WIFSIGNALED(status) ? strsignal(WTERMSIG(status))
                                               : "exit " + std::to_string(WEXITSTATUS(status))};
        }
    }
    return std::nullopt;
}

}
