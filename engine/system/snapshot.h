// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/systeminfo.h"
#include "systemroot.h"

namespace mitibench {

/// Needs no privileges.
SystemInfo readSystem(const SystemRoot &root = SystemRoot());
std::optional<PowerSource> readPowerSource(const SystemRoot &root);

}
