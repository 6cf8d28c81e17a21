// SPDX-License-Identifier: GPL-3.0-or-later
#include "chartview.h"

#include "chartscene.h"
#include "chartstyle.h"

#include <QScrollBar>

namespace mitibench {

ChartView::ChartView(QWidget *parent)
    : QGraphicsView(parent)
{
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    setFrameShape(NoFrame);
    setInteractive(false);
    setTransformationAnchor(NoAnchor);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // If it came and went with the height, it would change the width, and so the height again.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

void ChartView::setChart(const ChartSpec &spec)
{
    const QGraphicsScene *old = scene();
    setScene(new ChartScene(spec, this));
    delete old;
    fitWidth();
    verticalScrollBar()->setValue(0);
    setAccessibleName(spec.panels.value(0).title);
}

void ChartView::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    fitWidth();
}

void ChartView::fitWidth()
{
    const qreal factor = std::min(1.0, viewport()->width() / chartstyle::width);
    setTransform(QTransform::fromScale(factor, factor));
}

}
