// SPDX-License-Identifier: GPL-3.0-or-later
#include "systemtool.h"

#include "bootsetup.h"
#include "engine/model/logging.h"
#include "notices.h"

#include <QProcess>

namespace mitibench {

Result<QString> runSystemTool(const QString &name, const QStringList &arguments)
{
    constexpr std::chrono::milliseconds timeLimit = std::chrono::minutes(5);
    qCDebug(runLog) << name << arguments;
    const std::optional<QString> path = systemProgram(SystemRoot(), name);
    if (!path) {
        return notices::toolFailed(name, qt_error_string(ENOENT));
    }
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(*path, arguments);
    if (!process.waitForFinished(timeLimit.count()) || process.exitStatus() != QProcess::NormalExit) {
        return notices::toolFailed(name, process.errorString());
    }
    if (process.exitCode() != 0) {
        return notices::toolFailed(name, QString::fromUtf8(process.readAllStandardError()).simplified());
    }
    return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
}

Status useSystemTool(const QString &name, const QStringList &arguments)
{
    const Result<QString> output = runSystemTool(name, arguments);
    return output ? Status() : output.error();
}

}
