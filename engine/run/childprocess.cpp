// SPDX-License-Identifier: GPL-3.0-or-later
#include "childprocess.h"

#include "engine/protocol/protocol.h"

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QProcess>

#include <csignal>
#include <cstring>

#include <unistd.h>

namespace mitibench {
namespace {

constexpr int pollMilliseconds = 50;
constexpr int graceMilliseconds = 600;

void signalGroup(qint64 leader, int number)
{
    // 0 and 1 would mean our own group and every process.
    if (leader > 1) {
        kill(-static_cast<pid_t>(leader), number);
    }
}

void stopChild(QProcess &process, qint64 leader)
{
    process.closeWriteChannel();
    signalGroup(leader, SIGTERM);
    if (!process.waitForFinished(graceMilliseconds)) {
        signalGroup(leader, SIGKILL);
        process.waitForFinished();
    }
}

QString causeOfSilence(QProcess &process)
{
    QString complaint = QString::fromLocal8Bit(process.readAllStandardError()).trimmed().section(u'\n', 0, 0);
    if (!complaint.isEmpty()) {
        return complaint;
    }
    return process.exitStatus() == QProcess::CrashExit ? u"signal %1"_s.arg(process.exitCode())
                                                       : u"exit %1"_s.arg(process.exitCode());
}

}

QString companionPath(const QString &program)
{
    const QDir application(QCoreApplication::applicationDirPath());
    return application.exists(program)
        ? application.filePath(program)
        : QDir::cleanPath(application.filePath(QStringLiteral(MITIBENCH_LIBEXEC_FROM_BIN "/") + program));
}

Result<QList<std::pair<QString, QString>>> runChild(const ChildCommand &command, const KeepGoing &keepGoing)
{
    QProcess process;
    process.setProcessEnvironment(command.environment);
    process.setChildProcessModifier([] { setpgid(0, 0); });
    process.start(command.program, command.arguments);
    if (!process.waitForStarted()) {
        return Notice{NoticeCode::ProgramMissing, {command.program, process.errorString()}};
    }
    // Kept now, because processId() is 0 after the exit.
    const qint64 leader = process.processId();
    QElapsedTimer timer;
    timer.start();
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(pollMilliseconds)) {
        const Seconds waited = std::chrono::milliseconds(timer.elapsed());
        if (!keepGoing() || waited > command.timeLimit.value_or(Seconds::max())) {
            stopChild(process, leader);
            return Notice{NoticeCode::TimedOut, {QString::number(qRound(waited.count()))}};
        }
    }
    if (process.exitStatus() == QProcess::CrashExit) {
        signalGroup(leader, SIGKILL);
    }

    QList<std::pair<QString, QString>> lines;
    for (const QString &line :
         QString::fromLocal8Bit(process.readAllStandardOutput()).split(u'\n', Qt::SkipEmptyParts)) {
        const auto &[keyword, rest] = lines.emplace_back(line.section(u' ', 0, 0), line.section(u' ', 1));
        if (keyword == QLatin1StringView(protocol::failedLine)) {
            return Notice{NoticeCode::WorkloadFailed, {rest}};
        }
        if (keyword == QLatin1StringView(protocol::wrongLine)) {
            return Notice{NoticeCode::WrongResult, {rest}};
        }
    }
    if (lines.isEmpty() || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        return Notice{NoticeCode::NoResult, {command.program.section(u'/', -1), causeOfSilence(process)}};
    }
    return lines;
}

}
