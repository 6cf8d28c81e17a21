// SPDX-License-Identifier: GPL-3.0-or-later
#include "processgroup.h"

#include <QDeadlineTimer>
#include <QFile>

#include <csignal>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace mitibench {
namespace {

/// As exec wants them.
class CStrings
{
public:
    explicit CStrings(const QStringList &texts)
    {
        for (const QString &text : texts) {
            m_pointers.push_back(m_bytes.emplace_back(QFile::encodeName(text)).data());
        }
        m_pointers.push_back(nullptr);
    }

    [[nodiscard]] char *const *pointers() const { return m_pointers.data(); }

private:
    QByteArrayList m_bytes;
    std::vector<char *> m_pointers;
};

void closeOnce(int &descriptor)
{
    if (descriptor >= 0) {
        close(std::exchange(descriptor, -1));
    }
}

/// `standard` become its descriptors 0 to 2. Returns an errno.
int spawnLeader(pid_t &leader, const CStrings &words, const CStrings &environment, const std::array<int, 3> &standard)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int number = 0; number < 3; ++number) {
        posix_spawn_file_actions_adddup2(&actions, standard[number], number);
    }
    sigset_t ignoredHere{};
    sigemptyset(&ignoredHere);
    sigaddset(&ignoredHere, SIGPIPE);
    sigaddset(&ignoredHere, SIGXFSZ);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &ignoredHere);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    const int error =
        posix_spawnp(&leader, words.pointers()[0], &actions, &attributes, words.pointers(), environment.pointers());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

}

ProcessGroup::ProcessGroup(const QString &program, const QStringList &arguments, const QProcessEnvironment &environment)
{
    // Inherited as ignored, it would have the kernel reap the leader, and free its pid for strangers.
    struct sigaction onChild {
    };
    if (sigaction(SIGCHLD, nullptr, &onChild) == 0 && onChild.sa_handler == SIG_IGN) {
        std::signal(SIGCHLD, SIG_DFL);
    }
    std::array<int, 3> theirs{-1, -1, -1};
    const std::array ours{&m_input, &m_streams[0].descriptor, &m_streams[1].descriptor};
    for (std::size_t number = 0; number < ours.size() && m_startError == 0; ++number) {
        std::array<int, 2> ends{-1, -1};
        m_startError = pipe2(ends.data(), O_CLOEXEC) == 0 ? 0 : errno;
        theirs[number] = ends[number == STDIN_FILENO ? 0 : 1];
        *ours[number] = ends[number == STDIN_FILENO ? 1 : 0];
    }
    if (m_startError == 0) {
        m_startError = spawnLeader(m_leader, CStrings(QStringList{program} + arguments),
                                   CStrings(environment.toStringList()), theirs);
    }
    m_inputsOtherEnd = std::exchange(theirs[STDIN_FILENO], -1);
    std::ranges::for_each(theirs, closeOnce);
}

ProcessGroup::~ProcessGroup()
{
    // The leader is reaped only here, so until now its pid can name no other group.
    if (m_startError == 0) {
        kill(-m_leader, SIGKILL);
        while (waitpid(m_leader, nullptr, 0) < 0 && errno == EINTR) { }
    }
    for (int *descriptor : {&m_input, &m_inputsOtherEnd, &m_streams[0].descriptor, &m_streams[1].descriptor}) {
        closeOnce(*descriptor);
    }
}

bool ProcessGroup::waitForEnd(std::chrono::milliseconds longest)
{
    using namespace std::chrono_literals;
    const QDeadlineTimer deadline(longest);
    while (!hasEnded()) {
        if (deadline.hasExpired()) {
            return false;
        }
        // Its output closes a moment before it has ended, and then there is nothing left to wake us.
        const bool isClosing = m_streams[0].descriptor < 0 && m_streams[1].descriptor < 0;
        collect(isClosing ? 1ms : std::chrono::milliseconds(deadline.remainingTime()));
    }
    while (collect(0ms) && !deadline.hasExpired()) { }
    return true;
}

void ProcessGroup::tell(QByteArrayView bytes) const
{
    [[maybe_unused]] const ssize_t written = write(m_input, bytes.data(), bytes.size());
}

void ProcessGroup::closeInput()
{
    closeOnce(m_input);
}

void ProcessGroup::askToEnd()
{
    closeInput();
    kill(-m_leader, SIGTERM);
}

bool ProcessGroup::collect(std::chrono::milliseconds longest)
{
    std::array<pollfd, 2> sources{{{m_streams[0].descriptor, POLLIN, 0}, {m_streams[1].descriptor, POLLIN, 0}}};
    if (poll(sources.data(), sources.size(), static_cast<int>(longest.count())) <= 0) {
        return false;
    }
    for (std::size_t i = 0; i < sources.size(); ++i) {
        std::array<char, 4096> bytes{};
        const ssize_t count = sources[i].revents != 0 ? read(sources[i].fd, bytes.data(), bytes.size()) : -1;
        if (count > 0) {
            m_streams[i].bytes.append(bytes.data(), count);
        } else if (count == 0) {
            closeOnce(m_streams[i].descriptor);
        }
    }
    return true;
}

bool ProcessGroup::hasEnded()
{
    siginfo_t end{};
    if (waitid(P_PID, static_cast<id_t>(m_leader), &end, WEXITED | WSTOPPED | WNOHANG | WNOWAIT) != 0
        || end.si_pid == 0) {
        return false;
    }
    if (end.si_code != CLD_EXITED) {
        m_endingSignal = end.si_status;
    }
    if (end.si_code != CLD_EXITED || end.si_status != 0) {
        m_abnormalEnd = (end.si_code == CLD_EXITED ? u"exit %1"_s : u"signal %1"_s).arg(end.si_status);
    }
    return true;
}

}
