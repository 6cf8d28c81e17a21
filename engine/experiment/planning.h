// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/guest/kernelimage.h"
#include "experiment.h"

namespace mitibench {

inline constexpr int mostBootsPerSide = mostBoots / 4;
inline constexpr int mostGuestsPerSide = 20;
inline constexpr int mostSides = 24;

/// "Meltdown"
QString shortNameOf(const QString &mitigation);
/// What turns that mitigation off, or all of them.
Result<QStringList> parametersFor(const QString &mitigation, const SystemInfo &system);
/// For a release, "previous" or a path.
Result<KernelImage> imageFor(const QString &kernel, const SystemInfo &running, const BootSetup &setup);
/// Gives a draft, which has its question, its sides. Their labels are in the language of the moment. For guests,
/// `system` is what `lookIntoGuest` saw.
Result<Experiment> planExperiment(Experiment draft, const SystemInfo &system, const BootSetup &setup);

Seconds measuringTimeOf(const Experiment &experiment, const Capacity &capacity);
/// With a minute for each reboot.
Seconds totalTimeOf(const Experiment &experiment, const Capacity &capacity);
/// Whether its way can be used on that machine.
Status checkWayOf(const Experiment &experiment, const BootSetup &setup, const Capacity &capacity);

}
