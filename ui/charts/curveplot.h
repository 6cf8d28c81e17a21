// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/report/chartspec.h"

#include <QGraphicsScene>

namespace mitibench {

/// The curves of a sweep: speed lost against the rate of system calls, on a logarithmic axis. Returns the bottom edge.
qreal drawCurves(QGraphicsScene &scene, const ChartSpec::Panel &panel, qreal top);

}
