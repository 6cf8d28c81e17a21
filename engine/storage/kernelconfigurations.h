// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "runstore.h"

/// Each kernel's whole build configuration is kept once, beside the runs, which name it by its id.
namespace mitibench {

/// Does nothing for an empty one.
Status saveKernelConfiguration(const RunStore &store, const QByteArray &text);
/// Empty where it was measured elsewhere.
QByteArray savedKernelConfiguration(const RunStore &store, const QString &id);

}
