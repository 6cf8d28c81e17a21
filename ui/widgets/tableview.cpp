// SPDX-License-Identifier: GPL-3.0-or-later
#include "tableview.h"

#include "panel.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace mitibench {
namespace {

TableView *wholeTable(const Table &table)
{
    auto *view = new TableView;
    view->setAccessibleName(table.title);
    view->showAllRows();
    view->setTable(table);
    return view;
}

void addFolded(QVBoxLayout *layout, const Table &table)
{
    auto *toggle = new QToolButton;
    toggle->setText(table.title);
    toggle->setCheckable(true);
    toggle->setAutoRaise(true);
    toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toggle->setArrowType(Qt::RightArrow);
    TableView *view = wholeTable(table);
    layout->addWidget(toggle);
    layout->addWidget(view);
    view->hide();
    QObject::connect(toggle, &QToolButton::toggled, view, [toggle, view](bool isOpen) {
        toggle->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
        view->setVisible(isOpen);
    });
}

}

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

void TableView::setCellWidget(int row, int column, QWidget *widget)
{
    auto *holder = new QWidget;
    auto *layout = new QVBoxLayout(holder);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->addWidget(widget);
    setIndexWidget(m_model->index(row, column), holder);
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

TableStack::TableStack(const QString &objectName)
{
    setObjectName(objectName);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    // If it came and went, the tables would wrap anew, and so bring it back.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

void TableStack::setDocument(const Document &document)
{
    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    const auto addText = [layout](const QString &text, Tone tone, qreal scale) {
        QLabel *label = makeLabel({}, tone, scale);
        layout->addWidget(label);
        setOrHide(label, text);
    };
    addText(document.summary.join(u'\n'), Tone::Plain, 1);
    for (const Table &table : document.tables) {
        addText(table.title, Tone::Plain, 1.1);
        layout->addWidget(wholeTable(table));
    }
    for (const Table &table : document.foldedTables) {
        addFolded(layout, table);
    }
    addText(document.footnotes.join(u'\n'), Tone::Muted, 1);
    layout->addStretch();
    setWidget(content);
}

}
