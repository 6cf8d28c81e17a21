// SPDX-License-Identifier: GPL-3.0-or-later
#include "tablestack.h"

#include "controls.h"
#include "tableview.h"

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
