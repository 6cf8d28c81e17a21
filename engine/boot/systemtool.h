// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/result.h"

namespace mitibench {

/// Runs one of the system's programs, such as systemctl, and returns what it printed. PATH has no say.
Result<QString> runSystemTool(const QString &name, const QStringList &arguments);
/// The same, for its effect alone.
Status useSystemTool(const QString &name, const QStringList &arguments);

}
