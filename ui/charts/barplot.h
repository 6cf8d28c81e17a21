// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/report/chartspec.h"

#include <QGraphicsScene>

namespace mitibench {

/// The bars of one panel. Qt Charts draws bars, grid and axis. Names, values and whiskers are scene items of our own,
/// because it cuts long names short and has no error bars.
class BarPlot
{
public:
    BarPlot(QGraphicsScene &scene, const ChartSpec &spec, const ChartSpec::Panel &panel, qreal top);

    /// Returns the bottom edge.
    qreal draw();

private:
    void chooseScale();
    void measureColumns();
    void drawBars();
    void drawBaseline();
    void drawRow(qsizetype row);
    void drawWhisker(const Interval &interval, qreal y, const QColor &colour);
    [[nodiscard]] qreal xOf(double ratio) const;

    QGraphicsScene &m_scene;
    const ChartSpec &m_spec;
    const ChartSpec::Panel &m_panel;
    qreal m_rowHeight;
    qreal m_barHeight;
    QRectF m_plot;
    qreal m_valueRight = 0;
    double m_axisEnd = 1;
};

}
