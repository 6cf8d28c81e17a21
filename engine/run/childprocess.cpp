// SPDX-License-Identifier: GPL-3.0-or-later
#include "childprocess.h"

#include "engine/model/secrets.h"
#include "notices.h"
#include "processgroup.h"

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QRegularExpression>

#include <csignal>

namespace mitibench {
namespace {

constexpr std::chrono::milliseconds pollTime{200};
constexpr std::chrono::milliseconds graceTime{600};

std::optional<Notice> failureIn(const QString &keyword, const QString &rest)
{
    const auto is = [&](const char *line) { return keyword == QLatin1StringView(line); };
    if (is(protocol::commandFailedLine) || is(protocol::commandTimedOutLine)) {
        const auto &kind = is(protocol::commandFailedLine) ? notices::commandFailed : notices::commandTimedOut;
        return kind(rest.section(u' ', 0, 0).toLongLong(), readableOutput(rest.section(u' ', 1)));
    }
    if (is(protocol::hookFailedLine)) {
        return notices::hookFailed(rest.section(u' ', 0, 0), rest.section(u' ', 1, 1).toLongLong(),
                                   readableOutput(rest.section(u' ', 2)));
    }
    for (const auto &[line, kind] : {std::pair(protocol::failedLine, &notices::workloadFailed),
                                     {protocol::wrongLine, &notices::wrongResult},
                                     {protocol::lacksInstructionLine, &notices::lacksInstruction},
                                     {protocol::noKvmLine, &notices::needsKvm},
                                     {protocol::notSwitchedLine, &notices::notSwitched}}) {
        if (is(line)) {
            return (*kind)(rest);
        }
    }
    return is(protocol::oneCpuLine) ? std::optional(notices::needsTwoCpus()) : std::nullopt;
}

}

QString readableOutput(QString text)
{
    static const QRegularExpression controls(uR"(\x1b\[[0-9;?]*[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f\x{fffd}])"_s);
    return text.replace(QLatin1Char(protocol::lineBreak), u'\n').remove(controls).trimmed();
}

QString companionPath(const QString &program)
{
    const QDir application(QCoreApplication::applicationDirPath());
    return application.exists(program)
        ? application.filePath(program)
        : QDir::cleanPath(application.filePath(QStringLiteral(MITIBENCH_LIBEXEC_FROM_BIN "/") + program));
}

QString ChildCommand::shellArgumentFor(const QString &text)
{
    if (withoutSecrets(text) == text) {
        return text;
    }
    const QString variable = u"MITIBENCH_COMMAND_%1"_s.arg(environment.keys().size());
    environment.insert(variable, text);
    return u"eval \"$%1\""_s.arg(variable);
}

Result<QList<std::pair<QString, QString>>> protocolLinesOf(const QByteArray &output)
{
    QList<std::pair<QString, QString>> lines;
    for (const QString &line : QString::fromLocal8Bit(output).split(u'\n', Qt::SkipEmptyParts)) {
        const auto &[keyword, rest] = lines.emplace_back(line.section(u' ', 0, 0), line.section(u' ', 1));
        if (const auto failure = failureIn(keyword, rest)) {
            return *failure;
        }
    }
    return lines;
}

Result<QList<std::pair<QString, QString>>> runChild(const ChildCommand &command, const KeepGoing &keepGoing)
{
    ProcessGroup process(command.program, command.arguments, command.environment);
    if (process.startError() != 0) {
        return notices::programMissing(command.program, qt_error_string(process.startError()));
    }
    QElapsedTimer timer;
    timer.start();
    while (!process.waitForEnd(pollTime)) {
        const Seconds waited = std::chrono::milliseconds(timer.elapsed());
        if (!keepGoing() || waited > command.timeLimit.value_or(Seconds::max())) {
            process.askToEnd();
            process.waitForEnd(graceTime);
            return notices::timedOut(qRound(waited.count()));
        }
    }

    const QString name = command.program.section(u'/', -1);
    if (const int number = process.endingSignal().value_or(0);
        number == SIGKILL || number == SIGSTOP || number == SIGTSTP) {
        return number == SIGKILL ? notices::killed(name) : notices::stopped(name);
    }
    const auto lines = protocolLinesOf(process.output());
    if (lines && (lines->isEmpty() || !process.abnormalEnd().isEmpty())) {
        const QString complaint = QString::fromLocal8Bit(process.complaints()).trimmed().section(u'\n', 0, 0);
        return notices::noResult(name, complaint.isEmpty() ? process.abnormalEnd() : complaint);
    }
    return lines;
}

}
