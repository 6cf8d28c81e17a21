// SPDX-License-Identifier: GPL-3.0-or-later
#include "sshlink.h"

#include "engine/model/logging.h"
#include "messages.h"
#include "notices.h"

#include <QRegularExpression>

#include <csignal>
#include <unistd.h>

namespace mitibench {
namespace {

constexpr qsizetype longestPreamble = 64 << 10;
constexpr QLatin1StringView firstServingVersion{"0.2.0"};

bool needsWorkloads(const Request &request)
{
    const RunPlan plan = request.job ? request.job->plan : request.experiment.value_or(Experiment()).plan;
    return plan.switchCommands || request.experiment.value_or(Experiment()).question.isItemised()
        || std::ranges::any_of(plan.tests, [](const QString &test) { return specOf(test).isRecent; })
        || std::ranges::any_of(plan.commands, [](const UserCommand &command) {
               return command != UserCommand{command.name, command.text, command.folder, command.timeLimit};
           });
}
/// Fixed, so nothing of the user's meets the shell there. A login's PATH often lacks what was unpacked into the home.
constexpr QLatin1StringView remoteCommand{R"(sh -c 'PATH="$PATH:$HOME/.local/bin" exec mitibench-cli serve')"};

QStringList sshArguments(const QString &destination)
{
    QStringList arguments{u"-T"_s, u"-a"_s, u"-x"_s};
    // No prompt, no listening port, and no packets of ssh's own during a sample. It uses a shared connection,
    // but offers none, which would end with it. Host keys are checked as ever.
    for (const char *option : {"BatchMode=yes", "ClearAllForwardings=yes", "ServerAliveInterval=0",
                               "RemoteCommand=none", "ControlMaster=no"}) {
        arguments << u"-o"_s << QString::fromLatin1(option);
    }
    return arguments << u"--"_s << destination << remoteCommand;
}

QDeadlineTimer deadlineIn(Seconds time)
{
    return {std::chrono::duration_cast<std::chrono::milliseconds>(time)};
}

}

Status checkDestination(const QString &destination)
{
    static const QRegularExpression form(uR"(\A(?!.*[@/]-)[\w\[][\w.@:%/\[\]+-]{0,254}\z)"_s);
    return destination.contains(form) ? Status() : notices::badDestination(destination.left(100));
}

SshLink::SshLink(QString destination, const std::atomic<bool> &cancelled, Seconds grace)
    : m_destination(std::move(destination))
    , m_cancelled(cancelled)
    , m_grace(grace)
{
}

SshLink::~SshLink()
{
    const auto leader = static_cast<pid_t>(m_ssh.processId());
    m_ssh.closeWriteChannel();
    if (leader > 1 && !m_ssh.waitForFinished(m_isGreeted ? 500 : 0)) {
        kill(-leader, SIGKILL);
        m_ssh.waitForFinished();
    }
}

Status SshLink::open(const Request &request, Seconds patience)
{
    if (const Status valid = checkDestination(m_destination); !valid) {
        return valid;
    }
    // Out of reach of the terminal's Ctrl+C, so that the other end can still send what it has.
    m_ssh.setChildProcessModifier([] { setsid(); });
    const QString ssh =
        qEnvironmentVariableIsEmpty("MITIBENCH_SSH") ? u"exec ssh"_s : qEnvironmentVariable("MITIBENCH_SSH");
    qCDebug(runLog) << ssh << sshArguments(m_destination);
    m_ssh.start(u"/bin/sh"_s, QStringList{u"-c"_s, ssh + R"( "$@")"_L1, u"sh"_s} + sshArguments(m_destination));
    // A login script may print before the greeting, even on its line.
    const QDeadlineTimer deadline = deadlineIn(patience);
    for (qsizetype room = longestPreamble; !m_isGreeted;) {
        const Result<QByteArray> line = readLine(deadline, room);
        if (!line) {
            return line.error();
        }
        room -= line->size() + 1;
        Greeting greeting;
        m_isGreeted = !json::read(QJsonDocument::fromJson(line->mid(line->lastIndexOf('{'))).object(), greeting);
        if (m_isGreeted && greeting.protocol != remoteProtocol) {
            return greeting.protocol > remoteProtocol ? notices::tooOldHere(m_destination, greeting.version.left(20))
                                                      : notices::tooOldThere(m_destination, firstServingVersion);
        }
        if (m_isGreeted && !greeting.takesWorkloads && needsWorkloads(request)) {
            return notices::tooOldForPlan(m_destination);
        }
    }
    m_ssh.write(lineOf(request));
    return {};
}

Result<QByteArray> SshLink::readLine(Seconds patience)
{
    return readLine(deadlineIn(patience), longestMessage);
}

Result<QByteArray> SshLink::readLine(QDeadlineTimer deadline, qsizetype longest)
{
    constexpr int pollMilliseconds = 100;
    for (qsizetype searched = 0;;) {
        const bool hasEnded = m_ssh.state() == QProcess::NotRunning;
        m_unread += m_ssh.readAllStandardOutput();
        m_complaints = QByteArray(m_complaints + m_ssh.readAllStandardError()).right(longestPreamble);
        const qsizetype end = m_unread.indexOf('\n', std::exchange(searched, m_unread.size()));
        if ((end < 0 ? m_unread.size() : end) > longest) {
            return notices::badMessage(u"size"_s);
        }
        if (m_cancelled && m_endOfGrace.isForever()) {
            m_ssh.closeWriteChannel();
            m_endOfGrace = deadlineIn(m_isGreeted ? m_grace : Seconds());
        }
        if (end >= 0 && !m_endOfGrace.hasExpired()) {
            const QByteArray line = m_unread.first(end);
            m_unread.remove(0, end + 1);
            return line;
        }
        if (hasEnded) {
            return whyItEnded();
        }
        if (deadline.hasExpired() || m_endOfGrace.hasExpired()) {
            return notices::hostTimedOut(m_destination);
        }
        m_ssh.waitForReadyRead(pollMilliseconds);
    }
}

Notice SshLink::whyItEnded() const
{
    // The shell's status for a missing command, and our own for one that we do not know.
    enum ExitCode { WrongUsage = 2, NotFound = 127 };
    const auto says = [this](const char *words) { return m_complaints.contains(words); };
    qCDebug(runLog) << "ssh ended with" << m_ssh.exitCode() << m_complaints;
    if (m_isGreeted) {
        return notices::linkLost(m_destination);
    }
    if (says("mitibench-cli")
        && (m_ssh.exitCode() == WrongUsage || (m_ssh.exitCode() == NotFound && !says("shared libraries")))) {
        return (m_ssh.exitCode() == NotFound ? notices::missingThere : notices::tooOldThere)(m_destination,
                                                                                             firstServingVersion);
    }
    // OpenSSH exits with 255 whatever the cause, and is never translated.
    for (const auto &[words, kind] : {std::pair("IDENTIFICATION HAS CHANGED", &notices::changedHostKey),
                                      {"Host key verification failed", &notices::unknownHostKey},
                                      {"Permission denied (", &notices::loginRefused},
                                      {"Too many authentication failures", &notices::loginRefused},
                                      {"timed out", &notices::hostTimedOut}}) {
        if (says(words)) {
            return (*kind)(m_destination);
        }
    }
    const QString lastLine = QString::fromUtf8(m_complaints.trimmed()).section(u'\n', -1).left(300);
    return lastLine.isEmpty() ? notices::linkLost(m_destination) : notices::cannotConnect(m_destination, lastLine);
}

}
