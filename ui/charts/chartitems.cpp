// SPDX-License-Identifier: GPL-3.0-or-later
#include "chartitems.h"

#include "chartstyle.h"

#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsSimpleTextItem>
#include <QValueAxis>

#include <cmath>

namespace mitibench {
namespace {

/// Above and below the plot area, for the labels of the axes.
constexpr qreal axisRoom = 72;

}

qreal addLabel(QGraphicsScene &scene, const QString &text, const QFont &font, const QColor &colour, QPointF anchor,
               Qt::Alignment side)
{
    QGraphicsSimpleTextItem *item = scene.addSimpleText(withoutControls(text), font);
    item->setBrush(colour);
    const QSizeF size = item->boundingRect().size();
    const qreal shift = side == Qt::AlignLeft ? 0 : size.width() / (side == Qt::AlignRight ? 1 : 2);
    item->setPos(anchor - QPointF(shift, size.height() / 2));
    return size.width();
}

QChart *addChart(QGraphicsScene &scene, const QRectF &plot)
{
    auto *chart = new QChart;
    scene.addItem(chart);
    chart->setPos(0, plot.top() - axisRoom);
    // Before the axes: set later, it moves the series but leaves the axes where they were.
    chart->setPlotArea(plot.translated(-chart->pos()));
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setMargins({});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    return chart;
}

void layOutChart(QChart *chart)
{
    chart->resize(chartstyle::width, chart->plotArea().height() + 2 * axisRoom);
    chart->layout()->activate();
}

QValueAxis *percentAxis(double span)
{
    constexpr double mostSteps = 7;
    const double decade = std::pow(10, std::floor(std::log10(100 * span / mostSteps)));
    double step = 10 * decade;
    for (const double smaller : {5 * decade, (decade >= 10 ? 2.5 : 2) * decade}) {
        step = 100 * span / smaller <= mostSteps ? smaller : step;
    }
    auto *axis = new QValueAxis;
    axis->setTickType(QValueAxis::TicksDynamic);
    axis->setTickInterval(step);
    axis->setLabelFormat(step < 1 ? u"%.1f%%"_s : u"%.0f%%"_s);
    axis->setLabelsFont(chartstyle::font(15));
    axis->setLabelsColor(chartstyle::mutedInk);
    axis->setTruncateLabels(false);
    axis->setGridLineColor(chartstyle::grid);
    axis->setLineVisible(false);
    return axis;
}

}
