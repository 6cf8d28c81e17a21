// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/run/runner.h"

#include <QTableWidget>

namespace mitibench {

/// Tests by copy count, each cell with its progress and the rate so far.
class ProgressGrid : public QTableWidget
{
    Q_OBJECT

public:
    ProgressGrid();

    /// Repaints only the cells that changed, since painting competes with the tests.
    void showProgress(const Progress &progress);

private:
    void layOut(const QList<RowProgress> &rows);

    QMap<RowKey, QTableWidgetItem *> m_cells;
    QString m_language; ///< Of the tests' names.
};

}
