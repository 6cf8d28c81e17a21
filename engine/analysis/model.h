// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "estimate.h"

namespace mitibench {

/// The one model, for every design. The logarithm of a run's figure is
///
///     side + common[boot] + own[boot] + common[run] + own[run] + error
///
/// and a term that both sides of a contrast share cancels. docs/method.md explains it.
/// It takes the rows of one machine, each with its figures, and gives an estimate for each.
QList<Estimate> fitModel(const QList<Contrast> &rows, const QList<Figures> &figures);

}
