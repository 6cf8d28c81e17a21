// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/selection/factrows.h"

namespace mitibench {

/// "Kernel: 6.1 → 6.2", for each row of two sides.
QStringList describeChanges(const QList<FactRow> &changes);

/// "a" where the sides agree, "a → b" where they do not.
QString courseOf(const FactRow &row);

enum class Kernels { Named, LeftOut };
/// What an update changed, in a few words each.
QStringList updateTexts(const QList<FactRow> &facts, Kernels kernels = Kernels::Named);

}
