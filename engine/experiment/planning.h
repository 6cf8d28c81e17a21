// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "experiment.h"

namespace mitibench {

inline constexpr int mostBootsPerSide = mostBoots / 4;

/// "Meltdown"
QString shortNameOf(const QString &mitigation);
/// What turns that mitigation off, or all of them.
Result<QStringList> parametersFor(const QString &mitigation, const SystemInfo &system);
/// Gives a draft, which has its question, its sides. Their labels are in the language of the moment.
Result<Experiment> planExperiment(Experiment draft, const SystemInfo &system, const BootSetup &setup);

Seconds measuringTimeOf(const Experiment &experiment, const Capacity &capacity);
/// With a minute for each reboot.
Seconds totalTimeOf(const Experiment &experiment, const Capacity &capacity);
/// Whether its way can be used on that machine.
Status checkWayOf(const Experiment &experiment, const BootSetup &setup, const Capacity &capacity);

}
