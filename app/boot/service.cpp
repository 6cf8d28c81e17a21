// SPDX-License-Identifier: GPL-3.0-or-later
#include "service.h"

#include "engine/boot/bootrequest.h"
#include "engine/boot/notices.h"
#include "engine/boot/ownership.h"
#include "engine/boot/systemtool.h"
#include "engine/storage/files.h"
#include "wayback.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>

#include <pwd.h>

namespace mitibench::boot {
namespace {

constexpr QLatin1StringView requestName{"mitibench-request.service"};
constexpr QLatin1StringView emergencyName{"mitibench-emergency.service"};
constexpr QLatin1StringView unitFolder{"/etc/systemd/system/"};
constexpr QLatin1StringView serviceText{R"([Unit]
Description=Mitibench experiment across reboots ("mitibench-cli experiment cancel" ends it)
After=multi-user.target
ConditionPathExists=%1

[Service]
ExecStart=%1 continue
Restart=on-abnormal
OOMPolicy=continue

[Install]
WantedBy=multi-user.target
)"};
// As when an older kernel cannot mount a disk.
constexpr QByteArrayView emergencyText{R"([Unit]
Description=Leave a failed boot of a Mitibench experiment
DefaultDependencies=no
ConditionKernelCommandLine=mitibench.boot
SuccessAction=reboot

[Service]
Type=oneshot
ExecStart=/bin/sleep 10

[Install]
WantedBy=emergency.target
)"};

Status systemctl(const QStringList &arguments)
{
    return useSystemTool(u"systemctl"_s, arguments);
}

/// Whoever could replace this program would be root at the next boot.
Status checkOnlyRootWrites(const QString &program)
{
    static const QRegularExpression plainPath(uR"(\A[\w/.+-]+\z)"_s);
    if (!program.contains(plainPath)) {
        return notices::refusedArgument(program);
    }
    const auto open = openToOthers(program, Lasting::AcrossBoots);
    return open ? notices::unsafeInstallation(*open) : Status();
}

}

Status installService()
{
    const QString program = QCoreApplication::applicationFilePath();
    Status status = checkOnlyRootWrites(program);
    status = status ? writeAtomically(unitFolder + experimentService, serviceText.arg(program).toUtf8()) : status;
    status = status ? writeAtomically(unitFolder + emergencyName, emergencyText.toByteArray()) : status;
    status = status ? writeAtomically(unitFolder + deadlineName, deadlineUnit()) : status;
    return status ? systemctl({u"enable"_s, experimentService, emergencyName, deadlineName}) : status;
}

Status startService()
{
    return systemctl({u"start"_s, u"--no-block"_s, experimentService});
}

void stopService()
{
    // It may not exist.
    static_cast<void>(systemctl({u"stop"_s, experimentService}));
    withdrawRequestAtShutdown();
}

Status removeService()
{
    for (const QLatin1StringView name : {emergencyName, deadlineName, experimentService}) {
        QFile file(unitFolder + name);
        if (!file.exists()) {
            continue;
        }
        if (const Status disabled = systemctl({u"disable"_s, u"--no-reload"_s, name}); !disabled || !file.remove()) {
            return disabled ? notices::cannotWrite(file.fileName(), file.errorString()) : disabled;
        }
    }
    // It is refused during a shutdown, where it does not matter.
    static_cast<void>(systemctl({u"daemon-reload"_s}));
    return {};
}

void withdrawRequestAtShutdown()
{
    static_cast<void>(systemctl({u"stop"_s, requestName}));
}

Status requestAtShutdown()
{
    const QString program = QCoreApplication::applicationFilePath();
    return runAtShutdown(requestName, program + " request"_L1, "/boot /var/lib "_L1 + program);
}

Status runAtShutdown(QLatin1StringView unit, const QString &command, const QString &paths)
{
    // What starts before the ordinary services is stopped after them.
    const QStringList properties{
        u"DefaultDependencies=no"_s, u"Conflicts=shutdown.target"_s,  u"Before=sysinit.target shutdown.target"_s,
        u"After=local-fs.target"_s,  "RequiresMountsFor="_L1 + paths, "ExecStop="_L1 + command};
    QStringList arguments{"--unit="_L1 + unit, u"--service-type=oneshot"_s, u"--remain-after-exit"_s, u"--collect"_s};
    for (const QString &property : properties) {
        arguments << "--property="_L1 + property;
    }
    return useSystemTool(u"systemd-run"_s, arguments << u"/bin/true"_s);
}

bool isShuttingDown()
{
    const Result<QString> state = runSystemTool(u"systemctl"_s, {u"show"_s, u"--property=SystemState"_s});
    return state && *state == "SystemState=stopping"_L1;
}

void awaitEndOfStartup()
{
    // It fails where some unit has, which is no reason not to measure.
    static_cast<void>(systemctl({u"is-system-running"_s, u"--wait"_s}));
}

int runAsUser(uid_t user, const QString &dataFolder, const QString &action, const QByteArray &input,
              std::chrono::minutes timeLimit)
{
    const passwd *account = getpwuid(user);
    if (account == nullptr) {
        return -1;
    }
    QProcess process;
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.setWorkingDirectory(u"/"_s);
    process.setEnvironment({u"PATH=/usr/local/bin:/usr/bin:/bin"_s, "HOME="_L1 + QFile::decodeName(account->pw_dir),
                            "USER="_L1 + QFile::decodeName(account->pw_name), "XDG_DATA_HOME="_L1 + dataFolder,
                            "LANG="_L1 + qEnvironmentVariable("LANG", u"C.UTF-8"_s),
                            u"DBUS_SESSION_BUS_ADDRESS=unix:path=/run/user/%1/bus"_s.arg(user)});
    const QString cli = QCoreApplication::applicationDirPath() + "/" MITIBENCH_BIN_FROM_LIBEXEC "/mitibench-cli"_L1;
    process.start(systemProgram(SystemRoot(), u"setpriv"_s).value_or(QString()),
                  {u"--reuid=%1"_s.arg(user), u"--regid=%1"_s.arg(account->pw_gid), u"--init-groups"_s,
                   u"--no-new-privs"_s, QDir::cleanPath(cli), u"experiment"_s, action});
    process.write(input);
    process.closeWriteChannel();
    const QDeadlineTimer deadline(timeLimit);
    const auto timeLeft = [&] { return static_cast<int>(deadline.remainingTime()); };
    // It prints a line when its countdown begins.
    if (process.waitForReadyRead(timeLeft())) {
        tellEveryone({notices::rebootIsNear()});
    }
    const bool hasEnded = process.state() == QProcess::NotRunning || process.waitForFinished(timeLeft());
    return hasEnded && process.error() != QProcess::FailedToStart && process.exitStatus() == QProcess::NormalExit
        ? process.exitCode()
        : -1;
}

}
