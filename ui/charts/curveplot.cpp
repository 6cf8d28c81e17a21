// SPDX-License-Identifier: GPL-3.0-or-later
#include "curveplot.h"

#include "chartitems.h"
#include "chartstyle.h"

#include <QChart>
#include <QFontMetricsF>
#include <QLineSeries>
#include <QValueAxis>

#include <cmath>

namespace mitibench {
namespace {

constexpr qreal plotHeight = 360;
constexpr qreal lineHeight = 28;
/// In decades, so that the outer points stand clear of the edges.
constexpr double rateMargin = 0.15;

QPen penOf(const ChartSpec::Curve &curve)
{
    // The dashes tell them apart without colour too.
    const QColor colour = chartstyle::seriesColour(2 * curve.series + (curve.isDashed ? 1 : 0));
    return {colour, 2.5, curve.isDashed ? Qt::DashLine : Qt::SolidLine};
}

/// The data's extent, with x the logarithm of the rate, and y the loss. It always includes no loss, and the rates
/// from a thousand to a million.
QRectF extentOf(const QList<ChartSpec::Curve> &curves)
{
    QList<double> decades{3, 6};
    QList<double> losses{0, 0.02};
    QList<double> bounds{0};
    for (const ChartSpec::Curve &curve : curves) {
        for (const ChartSpec::Point &point : curve.points) {
            decades << std::log10(point.callsPerSecond);
            losses << point.loss;
            bounds << point.whisker.value_or(Interval()).low << point.whisker.value_or(Interval()).high;
        }
    }
    const auto [lowest, highest] = std::ranges::minmax(losses);
    // One wild interval must not flatten the curves; it runs off the edge instead.
    const double room = std::max(highest - lowest, 0.1);
    const double bottom = std::clamp(std::ranges::min(bounds), lowest - room, lowest);
    const double top = std::clamp(std::ranges::max(bounds), highest, highest + room);
    const double padding = (top - bottom) / 20;
    return {QPointF(std::ranges::min(decades) - rateMargin, bottom - padding),
            QPointF(std::ranges::max(decades) + rateMargin, top + padding)};
}

void drawLines(QGraphicsScene &scene, const ChartSpec::Panel &panel, const QRectF &plot, const QRectF &extent)
{
    QChart *chart = addChart(scene, plot);
    auto *rates = new QValueAxis;
    rates->setVisible(false);
    QValueAxis *losses = percentAxis(extent.height());
    chart->addAxis(rates, Qt::AlignBottom);
    chart->addAxis(losses, Qt::AlignLeft);
    for (const ChartSpec::Curve &curve : panel.curves) {
        auto *series = new QLineSeries;
        for (const ChartSpec::Point &point : curve.points) {
            series->append(std::log10(point.callsPerSecond), 100 * point.loss);
        }
        series->setPen(penOf(curve));
        chart->addSeries(series);
        series->attachAxis(rates);
        series->attachAxis(losses);
    }
    rates->setRange(extent.left(), extent.right());
    losses->setRange(100 * extent.top(), 100 * extent.bottom());
    layOutChart(chart);
}

qreal drawCurveLegend(QGraphicsScene &scene, const QList<ChartSpec::Curve> &curves, qreal top)
{
    const QFont font = chartstyle::font(16);
    const qreal columnWidth = chartstyle::width / 2 - chartstyle::margin;
    for (int index = 0; index < curves.size(); ++index) {
        const int line = index / 2;
        const QPointF start(chartstyle::margin + index % 2 * columnWidth, top + (line + 0.5) * lineHeight);
        scene.addLine({start, start + QPointF(40, 0)}, penOf(curves[index]));
        addLabel(scene, QFontMetricsF(font).elidedText(curves[index].label, Qt::ElideMiddle, columnWidth - 60), font,
                 chartstyle::ink, start + QPointF(50, 0), Qt::AlignLeft);
    }
    return top + std::ceil(static_cast<qreal>(curves.size()) / 2) * lineHeight;
}

}

qreal drawCurves(QGraphicsScene &scene, const ChartSpec::Panel &panel, qreal top)
{
    const QFont font = chartstyle::font(15);
    const qreal legendBottom = drawCurveLegend(scene, panel.curves, top);
    const qreal left = chartstyle::margin + 60;
    const QRectF plot(left, legendBottom + lineHeight + 8, chartstyle::width - chartstyle::margin - left, plotHeight);
    const QRectF extent = extentOf(panel.curves);
    const auto placeOf = [&](double callsPerSecond, double loss) {
        return QPointF(plot.left() + plot.width() * (std::log10(callsPerSecond) - extent.left()) / extent.width(),
                       plot.bottom() - plot.height() * std::clamp((loss - extent.top()) / extent.height(), 0.0, 1.0));
    };
    addLabel(scene, panel.lossTitle, font, chartstyle::mutedInk, {chartstyle::margin, legendBottom + lineHeight / 2},
             Qt::AlignLeft);
    for (int decade = static_cast<int>(std::ceil(extent.left())); decade < extent.right(); ++decade) {
        const double rate = std::pow(10, decade);
        const qreal x = placeOf(rate, 0).x();
        scene.addLine(x, plot.top(), x, plot.bottom(), chartstyle::grid);
        addLabel(scene, QLocale(QLocale::English).toString(rate, 'f', std::max(0, -decade)), font, chartstyle::mutedInk,
                 {x, plot.bottom() + lineHeight / 2}, Qt::AlignHCenter);
    }
    drawLines(scene, panel, plot, extent);
    const qreal zero = placeOf(1, 0).y();
    scene.addLine(plot.left(), zero, plot.right(), zero, QPen(chartstyle::ink, 1));

    for (const ChartSpec::Curve &curve : panel.curves) {
        const QColor colour = penOf(curve).color();
        // Side by side, since the curves of one working set share their rates.
        const QPointF aside(3 * curve.series, 0);
        for (const auto &[rate, loss, whisker] : curve.points) {
            if (whisker) {
                scene.addLine({placeOf(rate, whisker->low) + aside, placeOf(rate, whisker->high) + aside},
                              QPen(colour, 1.5));
            }
            scene.addEllipse(QRectF(placeOf(rate, loss) - QPointF(5, 5), QSizeF(10, 10)), QPen(Qt::white), colour);
        }
    }
    addLabel(scene, panel.rateTitle, font, chartstyle::mutedInk, {plot.center().x(), plot.bottom() + 1.5 * lineHeight},
             Qt::AlignHCenter);
    return plot.bottom() + 2 * lineHeight + 4;
}

}
