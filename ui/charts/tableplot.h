// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "canvas.h"

namespace mitibench {

/// A table of texts across the whole width. Returns the bottom edge.
qreal drawTable(const Canvas &canvas, const Table &table, qreal top);

}
