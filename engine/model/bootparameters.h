// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "systeminfo.h"

namespace mitibench {

// The rest of the kernel's command line is never kept: it names disks and hosts, and run files get published.

/// Those that steer mitigations. The choice is that of the first release, so that its runs stay comparable.
QString mitigationParametersIn(const QString &commandLine, const QStringList &vulnerabilityFiles);
/// The others that bear on speed, sorted.
QString speedParametersIn(const QString &commandLine, const QStringList &vulnerabilityFiles);

/// Branch history injection is a field of spectre_v2, but has parameters of its own. Below, it counts as a file.
inline constexpr QLatin1StringView branchHistoryFile{"spectre_bhi"};

/// Those that the machine was booted with, and that turn that file's mitigation off or down.
QStringList parametersWeakening(const QString &file, const SystemInfo &system);
/// Those that it was booted with, and that keep the kernel from loading microcode.
QStringList parametersStoppingMicrocode(const SystemInfo &system);
/// The narrowest that turns it off on that machine. Absent where none can.
std::optional<QString> parameterTurningOff(const QString &file, const SystemInfo &system);
/// All that `parameterTurningOff` can give, and the one that leaves all ways of a program's attack open.
QStringList switchingOffParameters();
/// Those of them that the machine was booted with.
QStringList parametersSwitchingOff(const SystemInfo &system);
/// Of those files, the ones that the kernel now reports as more open than in the normal boot.
QStringList openedFlaws(QStringList files, const SystemInfo &normal, const SystemInfo &now);
/// For each mitigation that the command line sets by its own option, the parameter that turns it off.
QStringList parametersUndoingOptions(const SystemInfo &system);
/// The one that asks for its full protection, where x86 has weaker modes too.
std::optional<QString> parameterTurningOn(const QString &file);
/// The file whose mitigation a parameter such as "nopti" weakens.
std::optional<QString> fileWeakenedBy(const QString &parameter);

inline constexpr QLatin1StringView allMitigationsOff{"mitigations=off"};
inline constexpr QLatin1StringView trustingPrograms{"mitigations=auto,no_user_kernel,no_user_user"};

}
