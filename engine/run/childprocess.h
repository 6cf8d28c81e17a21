// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "executor.h"

#include <QProcessEnvironment>

namespace mitibench {

/// Looks beside the application, as in a build folder, then where the programs are installed.
QString companionPath(const QString &program);

/// What a command printed, without colours and other controls of a terminal.
QString readableOutput(QString text);

struct ChildCommand {
    QString program;
    QStringList arguments;
    QProcessEnvironment environment;
    std::optional<Seconds> timeLimit;

    /// Anyone can read a process's arguments, so a user's text with a secret goes through the environment.
    QString shellArgumentFor(const QString &text);
};

/// What a measuring program printed, as keyword and fields. A line that tells of a failure is an error.
Result<QList<std::pair<QString, QString>>> protocolLinesOf(const QByteArray &output);

/// Runs a measuring program in a process group of its own and returns its protocol lines, as keyword and fields.
/// A line that tells of a failure, or no line at all, is an error. Nothing of the group is left afterwards.
Result<QList<std::pair<QString, QString>>> runChild(const ChildCommand &command, const KeepGoing &keepGoing);

}
