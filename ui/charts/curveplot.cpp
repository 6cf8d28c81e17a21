// SPDX-License-Identifier: GPL-3.0-or-later
#include "curveplot.h"

#include <QChart>
#include <QLineSeries>
#include <QValueAxis>

#include <cmath>

namespace mitibench {
namespace {

/// In decades, so that the outer points stand clear of the edges.
constexpr double rateMargin = 0.15;

QPen penOf(const Canvas &canvas, const ChartSpec::Curve &curve)
{
    return {canvas.colours.series(curve.series + 1), 2.5, curve.isDashed ? Qt::DashLine : Qt::SolidLine};
}

/// Its shape tells the configuration, and its filling the working set, so colour is never needed.
void drawMarker(const Canvas &canvas, const ChartSpec::Curve &curve, QPointF centre)
{
    // Corners, and the direction of the first.
    constexpr std::array<std::pair<int, qreal>, 7> shapes{
        {{24, 0}, {4, 45}, {3, 90}, {4, 0}, {3, 270}, {3, 0}, {3, 180}}};
    const auto [corners, direction] = shapes[static_cast<std::size_t>(curve.series) % shapes.size()];
    QPolygonF outline;
    for (int corner = 0; corner < corners; ++corner) {
        outline << centre + QLineF::fromPolar(corners > 4 ? 4.5 : 6, direction + 360.0 * corner / corners).p2();
    }
    const QColor colour = penOf(canvas, curve).color();
    canvas.scene.addPolygon(outline, QPen(colour, 1.5), curve.isDashed ? canvas.colours.paper : colour);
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

void drawLines(const Canvas &canvas, const ChartSpec::Panel &panel, const QRectF &plot, const QRectF &extent)
{
    QChart *chart = canvas.addChart(plot);
    auto *rates = new QValueAxis;
    rates->setVisible(false);
    QValueAxis *losses = canvas.valueAxis(100 * extent.height(), 7, true);
    chart->addAxis(rates, Qt::AlignBottom);
    chart->addAxis(losses, Qt::AlignLeft);
    for (const ChartSpec::Curve &curve : panel.curves) {
        auto *series = new QLineSeries;
        for (const ChartSpec::Point &point : curve.points) {
            series->append(std::log10(point.callsPerSecond), 100 * point.loss);
        }
        series->setPen(penOf(canvas, curve));
        chart->addSeries(series);
        series->attachAxis(rates);
        series->attachAxis(losses);
    }
    rates->setRange(extent.left(), extent.right());
    losses->setRange(100 * extent.top(), 100 * extent.bottom());
    canvas.layOut(chart);
}

qreal drawCurveLegend(const Canvas &canvas, const QList<ChartSpec::Curve> &curves, qreal top)
{
    QStringList names;
    for (const ChartSpec::Curve &curve : curves) {
        names << curve.label;
    }
    const auto drawKey = [&](qsizetype index, const QRectF &area) {
        const qreal y = area.center().y();
        canvas.scene.addLine(area.left(), y, area.right(), y, penOf(canvas, curves[index]));
        drawMarker(canvas, curves[index], area.center());
    };
    return canvas.addLegend(names, 44, drawKey, top);
}

}

qreal drawCurves(const Canvas &canvas, const ChartSpec::Panel &panel, qreal top)
{
    const QFont font = chartstyle::font(15);
    const chartstyle::Colours &colours = canvas.colours;
    top =
        canvas.addParagraph({panel.lossTitle, font}, colours.mutedInk, drawCurveLegend(canvas, panel.curves, top) + 8);
    const qreal left = chartstyle::margin + 60;
    const QRectF plot(left, top + 8, canvas.right() - left, 220 + 140 * canvas.spacing);
    const QRectF extent = extentOf(panel.curves);
    const auto placeOf = [&](double callsPerSecond, double loss) {
        return QPointF(plot.left() + plot.width() * (std::log10(callsPerSecond) - extent.left()) / extent.width(),
                       plot.bottom() - plot.height() * std::clamp((loss - extent.top()) / extent.height(), 0.0, 1.0));
    };

    for (int decade = static_cast<int>(std::ceil(extent.left())); decade < extent.right(); ++decade) {
        const double rate = std::pow(10, decade);
        const qreal x = placeOf(rate, 0).x();
        canvas.scene.addLine(x, plot.top(), x, plot.bottom(), colours.grid);
        canvas.addText({QLocale(QLocale::English).toString(rate, 'f', std::max(0, -decade)), font}, colours.mutedInk,
                       {x, plot.bottom() + 16}, Qt::AlignHCenter);
    }
    drawLines(canvas, panel, plot, extent);
    const qreal zero = placeOf(1, 0).y();
    canvas.scene.addLine(plot.left(), zero, plot.right(), zero, QPen(colours.ink, 1));
    for (const ChartSpec::Curve &curve : panel.curves) {
        // Side by side, since the curves of one working set share their rates.
        const QPointF aside(3 * curve.series, 0);
        for (const auto &[rate, loss, whisker, toolTip] : curve.points) {
            if (whisker) {
                canvas.scene.addLine({placeOf(rate, whisker->low) + aside, placeOf(rate, whisker->high) + aside},
                                     QPen(penOf(canvas, curve).color(), 1.5));
            }
            drawMarker(canvas, curve, placeOf(rate, loss));
            canvas.addToolTip({placeOf(rate, loss) - QPointF(8, 8), QSizeF(16, 16)}, toolTip);
        }
    }
    const TextBlock title(panel.rateTitle, font, plot.width());
    canvas.addText(title, colours.mutedInk, {plot.center().x(), plot.bottom() + 32 + title.height() / 2},
                   Qt::AlignHCenter);
    return plot.bottom() + 40 + title.height();
}

}
