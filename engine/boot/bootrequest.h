// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "bootsetup.h"

/// What the privileged program, mitibench-boot, is asked for, and all that it accepts.
namespace mitibench {

inline constexpr int mostBoots = 40;
/// From the root. It exists for as long as an automatic experiment goes on.
inline constexpr QLatin1StringView bootStateFile{"var/lib/mitibench/boots.json"};
inline constexpr QLatin1StringView experimentService{"mitibench-experiment.service"};
/// How long the measuring of one boot may take, with its waiting, before it counts as hung.
inline constexpr std::chrono::minutes longestBoot{120};
inline constexpr std::chrono::seconds usualCountdown{30};
inline constexpr Seconds longestPause{600};

/// An installed kernel, with the normal command line and those parameters.
struct Boot {
    QString kernel;
    QStringList parameters;

    bool operator==(const Boot &) const = default;
};

struct BootRequest {
    BootWay way = BootWay::Grub;
    QString dataFolder; ///< The user's XDG_DATA_HOME. Root passes it on, and never opens it.
    QList<Boot> boots;
};

/// What the unprivileged step of a boot asks for by its exit status. Anything else ends the experiment with a reboot.
enum class StepStatus { GoOn = 0, Stop = 1, Stay = 130 };

QStringList argumentsOf(const BootRequest &request);
/// Refuses all but installed kernels and the fixed list of parameters.
Result<BootRequest> parseBootRequest(const QStringList &arguments, const QStringList &installedKernels);

/// Without what the loader adds itself.
QStringList ownWordsOf(const QString &commandLine);
/// What that boot, which counts from 1, gets beyond the normal one. A failure on the way up reboots the machine.
QStringList addedWordsOf(const Boot &boot, int number);
QStringList commandLineFor(const Boot &boot, int number, const QString &normalCommandLine);
/// The number that `commandLineFor` gave the running boot.
std::optional<int> numberOfOneShotBoot(const SystemRoot &root);
/// The parameters that turn mitigations off in the running boot, if an experiment made it.
QStringList offInOneShotBoot(const SystemRoot &root);

}
