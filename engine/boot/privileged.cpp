// SPDX-License-Identifier: GPL-3.0-or-later
#include "privileged.h"

#include "bootfields.h"
#include "engine/system/portal.h"
#include "notices.h"
#include "ownership.h"

#include <QCoreApplication>
#include <QDBusConnection>
#include <QDir>
#include <QJsonDocument>
#include <QProcess>

#include <unistd.h>

namespace mitibench {
namespace {

QString helperPath()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath()
                           + "/" MITIBENCH_LIBEXEC_FROM_BIN "/mitibench-boot"_L1);
}

std::optional<QString> elevator(Prompt prompt)
{
    const auto sudo = systemProgram(SystemRoot(), u"sudo"_s);
    const auto pkexec = systemProgram(SystemRoot(), u"pkexec"_s);
    return (prompt == Prompt::Desktop && pkexec) || !sudo ? pkexec : sudo;
}

/// Returns why not. A copy of a machine's files must never reboot the one that reads it.
std::optional<QString> askLogind(const SystemRoot &root, QDBusMessage call)
{
    if (!root.isLive()) {
        return qt_error_string(EPERM);
    }
    call.setInteractiveAuthorizationAllowed(true);
    const QDBusMessage reply = QDBusConnection::systemBus().call(call);
    return reply.type() == QDBusMessage::ReplyMessage ? std::nullopt : std::optional(reply.errorMessage());
}

}

Status Privileged::scheduleReboot(const SystemRoot &root) const
{
    const auto time = std::chrono::system_clock::now().time_since_epoch() + usualCountdown;
    const auto microseconds = static_cast<quint64>(time / std::chrono::microseconds(1));
    const auto refusal = askLogind(root, logindCall(u"ScheduleShutdown"_s) << u"reboot"_s << microseconds);
    return refusal ? notices::rebootRefused(*refusal) : Status();
}

Status Privileged::withdrawReboot(const SystemRoot &root) const
{
    const auto refusal = askLogind(root, logindCall(u"CancelScheduledShutdown"_s));
    return refusal ? notices::notAuthorized(*refusal) : Status();
}

bool Privileged::isInstalled() const
{
    return QFile::exists(helperPath());
}

Status Privileged::call(const QStringList &arguments, Prompt prompt) const
{
    if (!isInstalled()) {
        return notices::needsNativePackage();
    }
    // The program's own check would come too late, had somebody replaced it.
    if (const auto open = openToOthers(helperPath(), Lasting::AcrossBoots)) {
        return notices::unsafeInstallation(*open);
    }
    QProcess process;
    process.setInputChannelMode(QProcess::ForwardedInputChannel);
    if (geteuid() == 0) {
        // The runs go to root's store, so it is root's experiment even under sudo.
        process.setEnvironment({u"LC_ALL=C.UTF-8"_s});
        process.start(helperPath(), arguments);
    } else if (const auto program = elevator(prompt)) {
        process.start(*program, QStringList{helperPath()} + arguments);
    } else {
        return notices::toolFailed(u"pkexec, sudo"_s, qt_error_string(ENOENT));
    }
    if (process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0) {
        return {};
    }
    Notice error;
    const bool isOurs = !json::read(QJsonDocument::fromJson(process.readAllStandardOutput()).object(), error);
    return isOurs ? error : notices::notAuthorized(QString::fromUtf8(process.readAllStandardError()).simplified());
}

}
