// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/models/tablemodel.h"

#include <QTableView>

namespace mitibench {

/// A read-only table whose selection can be copied into a spreadsheet.
class TableView : public QTableView
{
public:
    explicit TableView(const QString &objectName = {});

    void setTable(const Table &table);
    /// Makes it as tall as its rows, for stacking in a scroll area.
    void showAllRows();
    /// For many rows, which would take too long to wrap.
    void useSingleLines();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitColumns();

    TableModel *m_model;
    bool m_showsAllRows = false;
};

}
