// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/ids.h"

#include <QStringList>

namespace mitibench {

/// Where the running kernel's build configuration may be, the surest first.
QStringList configurationFilesOf(const QString &release);
/// Of the first that can be read, packed or not. Empty if none can.
QByteArray readKernelConfiguration(const QStringList &paths);

}
