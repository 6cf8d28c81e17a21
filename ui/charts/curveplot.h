// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "canvas.h"

namespace mitibench {

/// The curves of a sweep: speed lost against the rate of system calls, on a logarithmic axis. Returns the bottom edge.
qreal drawCurves(const Canvas &canvas, const ChartSpec::Panel &panel, qreal top);

}
