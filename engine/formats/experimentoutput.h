// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/experiment.h"

#include <QJsonObject>

/// An experiment for scripts.
namespace mitibench {

QJsonObject planOutput(const Experiment &experiment, const BootSetup &setup, const Capacity &capacity);
/// Its phase is "none" without an experiment.
QJsonObject standingOutput(const std::optional<Standing> &standing, const SystemInfo &system);

}
