// SPDX-License-Identifier: GPL-3.0-or-later
#include "wayback.h"

#include "engine/boot/bootrequest.h"
#include "engine/boot/notices.h"
#include "engine/boot/systemtool.h"
#include "engine/model/cheapermodes.h"
#include "engine/storage/files.h"
#include "engine/wording/text.h"

#include <QFile>

namespace mitibench::boot {
namespace {

constexpr QLatin1StringView returnName{"mitibench-return.service"};
constexpr QLatin1StringView inhibitedTest{"busctl get-property org.freedesktop.login1 /org/freedesktop/login1 "
                                          "org.freedesktop.login1.Manager BlockInhibited | grep -q shutdown"};
// A reboot must go through the boot loader, whatever else has been loaded.
constexpr QLatin1StringView rebootCommand{
    "SYSTEMCTL_SKIP_AUTO_KEXEC=1 SYSTEMCTL_SKIP_AUTO_SOFT_REBOOT=1 systemctl reboot"};
constexpr QLatin1StringView deadlineText{R"([Unit]
Description=Leave an unprotected boot of a Mitibench experiment that lasts too long
DefaultDependencies=no
ConditionKernelCommandLine=mitibench.boot
%5
Conflicts=shutdown.target
Before=shutdown.target

[Service]
Environment="NEWS=%1"
ExecStart=/bin/sh -c 'sleep %2; printenv NEWS | wall; sleep %3; %4 --ignore-inhibitors'
OOMScoreAdjust=-1000

[Install]
WantedBy=sysinit.target
)"};

}

QByteArray deadlineUnit()
{
    constexpr std::chrono::seconds deadline = longestBoot + std::chrono::minutes(30);
    QStringList anyIsOff;
    for (const QString &parameter : weakeningParameters()) {
        anyIsOff << "ConditionKernelCommandLine=|"_L1 + parameter;
    }
    return deadlineText
        .arg(describe(notices::rebootIsNear()), QString::number(deadline.count()),
             QString::number(usualCountdown.count()), rebootCommand, anyIsOff.join(u'\n'))
        .toUtf8();
}

Status startReturn()
{
    static_cast<void>(useSystemTool(u"systemctl"_s, {u"stop"_s, returnName}));
    const QString script = u"while printenv NEWS | wall; sleep %1; %2; do while %2; do sleep 5; done; done; %3"_s.arg(
        QString::number(usualCountdown.count()), inhibitedTest, rebootCommand);
    return useSystemTool(u"systemd-run"_s,
                         {"--unit="_L1 + returnName, u"--collect"_s,
                          "--setenv=NEWS="_L1 + describe(notices::rebootIsNear()), u"/bin/sh"_s, u"-c"_s, script});
}

void stopWaysBack()
{
    for (const QLatin1StringView name : {returnName, deadlineName}) {
        // It may not exist.
        static_cast<void>(useSystemTool(u"systemctl"_s, {u"stop"_s, name}));
    }
}

bool isRebootInhibited()
{
    return static_cast<bool>(useSystemTool(u"sh"_s, {u"-c"_s, inhibitedTest}));
}

void tellEveryone(const QList<Notice> &news)
{
    static_cast<void>(useSystemTool(u"wall"_s, {describe(news).join(u'\n')}));
}

void tellAtLogin(const QList<Notice> &news)
{
    const QString path = u"/run/motd.d/mitibench"_s;
    if (news.isEmpty()) {
        QFile::remove(path);
    } else if (createFolder(u"/run/motd.d"_s)) {
        static_cast<void>(writeAtomically(path, describe(news).join(u'\n').toUtf8() + '\n'));
    }
}

}
