// SPDX-License-Identifier: GPL-3.0-or-later
#include "tableview.h"

#include "engine/formats/spreadsheet.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QVBoxLayout>

namespace mitibench {

TableView::TableView(const QString &objectName)
    : m_model(new TableModel(this))
{
    setObjectName(objectName);
    setModel(m_model);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
}

void TableView::setTable(const Table &table)
{
    m_model->setTable(table);
    horizontalHeader()->setVisible(
        std::ranges::any_of(table.columns, [](const Table::Column &column) { return !column.title.isEmpty(); }));
    horizontalHeader()->setStretchLastSection(!table.columns.isEmpty() && !table.columns.last().isNumeric);
    fitColumns();
}

void TableView::showAllRows()
{
    m_showsAllRows = true;
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void TableView::useSingleLines()
{
    setWordWrap(false);
    verticalHeader()->setResizeContentsPrecision(40);
    horizontalHeader()->setResizeContentsPrecision(40);
}

void TableView::fitColumns()
{
    // Long texts wrap rather than push other columns out of sight. Short ones and numbers keep their width.
    const int narrowestWrapped = 16 * fontMetrics().horizontalAdvance(u'0');
    QList<int> widths;
    QList<int> headers;
    for (int column = 0; column < m_model->columnCount({}); ++column) {
        setColumnWidth(column, 4000);
        widths << sizeHintForColumn(column) + 8;
        headers << (horizontalHeader()->isHidden() ? 0 : horizontalHeader()->sectionSizeHint(column) + 4);
    }
    int limit = widths.isEmpty() ? 0 : std::ranges::max(widths);
    const auto widthOf = [&](int column) { return std::max(headers[column], std::min(widths[column], limit)); };
    const auto widthWithin = [&] {
        int sum = 0;
        for (int column = 0; column < widths.size(); ++column) {
            sum += widthOf(column);
        }
        return sum;
    };
    while (limit > narrowestWrapped && widthWithin() > viewport()->width()) {
        limit -= 4;
    }
    // Where it has to scroll far anyway, there is nothing to gain by that.
    limit = widthWithin() > viewport()->width() * 1.2 ? 3 * narrowestWrapped : limit;
    for (int column = 0; column < widths.size(); ++column) {
        setColumnWidth(column, widthOf(column));
    }
    if (wordWrap()) {
        resizeRowsToContents();
    }
    if (m_showsAllRows) {
        const int header = horizontalHeader()->isHidden() ? 0 : horizontalHeader()->sizeHint().height();
        const int scrollBar = widthWithin() > viewport()->width() ? horizontalScrollBar()->sizeHint().height() : 0;
        setFixedHeight(header + verticalHeader()->length() + scrollBar + 2 * frameWidth());
    }
}

void TableView::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        fitColumns();
    }
}

void TableView::keyPressEvent(QKeyEvent *event)
{
    if (!event->matches(QKeySequence::Copy)) {
        return QTableView::keyPressEvent(event);
    }
    QString text;
    for (int row = 0; row < m_model->rowCount({}); ++row) {
        QStringList cells;
        for (int column = 0; selectionModel()->isRowSelected(row) && column < m_model->columnCount({}); ++column) {
            cells << spreadsheetText(withoutControls(m_model->index(row, column).data(Qt::EditRole).toString()));
        }
        text += cells.isEmpty() ? QString() : cells.join(u'\t') + u'\n';
    }
    QGuiApplication::clipboard()->setText(text);
}

}
