// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "columns.h"

namespace mitibench {

/// What a row or a column says of the figures in it.
struct Margin {
    QString test; ///< Either the rows or the columns have one.
    QString name; ///< Of that test, as written.
    QStringList words;
    bool holdsFigures = false;
};

struct Margins {
    QList<Margin> rows;
    QList<Margin> columns; ///< None if the grid names no test.
};

/// Fills in the table's heading, and warns of each row and column of figures that it leaves out.
Margins marginsOf(const Grid &grid, TypedTable &table);

}
