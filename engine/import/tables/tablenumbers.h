// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "grid.h"

/// The numbers of a table, whose cells together show whether the decimal mark is a point or a comma.
namespace mitibench {

/// Absent where they do not.
std::optional<QChar> decimalMarkOf(const Grid &grid);
/// Absent unless the cell is a positive number, with or without a unit. The mark counts where both would fit.
std::optional<double> numberIn(const QString &cell, QChar mark);

}
