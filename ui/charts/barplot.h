// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "canvas.h"

namespace mitibench {

/// The bars of one panel. Qt Charts draws bars, grid and axis. Names, values and whiskers are scene items of our own,
/// because it cuts long names short and has no error bars.
class BarPlot
{
public:
    BarPlot(const Canvas &canvas, const ChartSpec::Panel &panel);

    /// Returns the bottom edge.
    qreal draw(qreal top);

private:
    void chooseScale();
    void measure();
    [[nodiscard]] qreal drawLegend(qreal top) const;
    [[nodiscard]] qreal drawBaselineName(qreal top) const;
    void drawBars() const;
    void drawRow(qsizetype row) const;
    void drawWhisker(const Interval &interval, qreal y) const;
    [[nodiscard]] TextBlock nameOf(const ChartSpec::Row &row) const;
    [[nodiscard]] TextBlock remarkOf(const ChartSpec::Bar &bar) const;
    /// With more than two series, each bar has the number of its entry in the legend, so colour is never needed.
    [[nodiscard]] bool isNumbered() const { return m_panel.series.size() > 2; }
    [[nodiscard]] qreal xOf(double value) const;

    const Canvas &m_canvas;
    const ChartSpec::Panel &m_panel;
    int m_valuePixels;
    qreal m_rowHeight = 0;
    qreal m_barHeight = 0;
    QRectF m_plot;
    qreal m_nameRight = 0;
    qreal m_valueRight = 0;
    double m_axisEnd = 1;
};

}
