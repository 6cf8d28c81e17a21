// SPDX-License-Identifier: GPL-3.0-or-later
#include "textstack.h"

#include <QEvent>
#include <QLabel>
#include <QVBoxLayout>

namespace mitibench {

TextStack::TextStack(std::initializer_list<QLabel *> labels, qreal mostOfWindow)
    : m_first(*labels.begin())
    , m_mostOfWindow(mostOfWindow)
{
    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    for (QLabel *label : labels) {
        layout->addWidget(label);
    }
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(content);
    content->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
}

bool TextStack::eventFilter(QObject *watched, QEvent *event)
{
    if (widget() != nullptr && (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)) {
        // A height that is set while the layout is at work would not reach the widgets around it.
        QMetaObject::invokeMethod(this, &TextStack::fitHeight, Qt::QueuedConnection);
    }
    return watched == widget() && QScrollArea::eventFilter(watched, event);
}

void TextStack::fitHeight()
{
    const int needed = std::max(0, widget()->layout()->heightForWidth(width()));
    const int most = qRound(window()->height() * m_mostOfWindow);
    setFixedHeight(std::min(needed, most));
    setAccessibleName(m_first->text());
    setVerticalScrollBarPolicy(needed > most ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setFocusPolicy(needed > most ? Qt::StrongFocus : Qt::NoFocus);
}

void TextStack::showEvent(QShowEvent *event)
{
    window()->installEventFilter(this);
    QScrollArea::showEvent(event);
}

}
