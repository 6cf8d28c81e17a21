// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/protocol/speculation.h"
#include "result.h"
#include "systeminfo.h"

namespace mitibench {

/// "SSBD"
QString nameOf(Switch mitigation);
/// "SSBD off", untranslated.
QString nameOf(SwitchSetting setting);
/// For a vulnerability's file.
std::optional<Switch> switchFor(const QString &file);

/// Why a mitigation cannot be switched; or else the warnings about what is.
using SwitchCheck = Result<QList<Notice>>;
using SwitchChecks = QMap<Switch, SwitchCheck>;

/// `controlBits` is what protocol::readControl gave.
SwitchCheck checkSwitch(Switch mitigation, int controlBits, const SystemInfo &system);

}
