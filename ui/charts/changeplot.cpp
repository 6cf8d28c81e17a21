// SPDX-License-Identifier: GPL-3.0-or-later
#include "changeplot.h"

#include <QGraphicsScene>
#include <QPainterPath>
#include <QtMath>

#include <numbers>

namespace mitibench {

namespace {

class ChangePlot
{
public:
    ChangePlot(const Canvas &canvas, const ChartSpec::Panel &panel, qreal top);
    [[nodiscard]] qreal draw() const;

private:
    void chooseRange();
    void drawAxis() const;
    void drawBar(const ChartSpec::Bar &bar, qreal y) const;
    void drawMarks(const QList<double> &marks, qreal y) const;
    void drawInterval(const Interval &interval, qreal y) const;
    [[nodiscard]] TextBlock nameOf(const ChartSpec::Row &row) const
    {
        return {row.label, chartstyle::font(18, row.isTotal), 0.38 * m_canvas.contentWidth()};
    }
    [[nodiscard]] TextBlock remarkOf(const ChartSpec::Bar &bar) const
    {
        return {bar.remark, chartstyle::font(15), 0.2 * m_canvas.contentWidth()};
    }
    [[nodiscard]] qreal xOf(double ratio) const
    {
        return m_plot.left()
            + m_plot.width() * std::clamp((ratio - m_range.low) / (m_range.high - m_range.low), 0.0, 1.0);
    }

    static constexpr qreal gap = 14;
    const Canvas &m_canvas;
    const ChartSpec::Panel &m_panel;
    Interval m_range{1 - 1.5 * sameBand, 1 + 1.5 * sameBand};
    QRectF m_plot;
    qreal m_rowHeight = 0;
    qreal m_valueRight = 0;
};

ChangePlot::ChangePlot(const Canvas &canvas, const ChartSpec::Panel &panel, qreal top)
    : m_canvas(canvas)
    , m_panel(panel)
{
    qreal names = 0;
    qreal values = 0;
    qreal remarks = 0;
    for (const ChartSpec::Row &row : panel.rows) {
        const ChartSpec::Bar &bar = row.bars.first();
        names = std::max(names, nameOf(row).width);
        values = std::max(values, TextBlock(bar.valueText, chartstyle::font(18, true)).width);
        remarks = std::max(remarks, bar.remark.isEmpty() ? 0 : gap + remarkOf(bar).width);
        m_rowHeight = std::max({m_rowHeight, nameOf(row).height(), remarkOf(bar).height()});
    }
    if (std::ranges::any_of(panel.rows, [](const ChartSpec::Row &row) { return !row.bars.first().marks.isEmpty(); })) {
        m_rowHeight = std::max(m_rowHeight, 36.0);
    }
    m_rowHeight += 1 + 10 * canvas.spacing;
    m_valueRight = canvas.right() - remarks;
    const qreal left = std::round(chartstyle::margin + names + gap);
    m_plot = {left, top + 8, std::round(m_valueRight - values - gap) - left,
              m_rowHeight * static_cast<qreal>(panel.rows.size())};
    chooseRange();
}

void ChangePlot::chooseRange()
{
    Interval whiskers = m_range;
    for (const ChartSpec::Row &row : m_panel.rows) {
        const ChartSpec::Bar &bar = row.bars.first();
        const Interval own = bar.whisker.value_or(Interval{1, 1});
        for (const double value : bar.marks + QList{bar.value.value_or(1)}) {
            m_range = {std::min(m_range.low, value), std::max(m_range.high, value)};
        }
        whiskers = {std::min(whiskers.low, own.low), std::max(whiskers.high, own.high)};
    }
    // One wild interval must not squeeze all the bars; it runs off the edge instead.
    const double span = m_range.high - m_range.low;
    m_range = {std::clamp(whiskers.low, m_range.low - 0.3 * span, m_range.low) - 0.03 * span,
               std::clamp(whiskers.high, m_range.high, m_range.high + 0.3 * span) + 0.03 * span};
}

void ChangePlot::drawAxis() const
{
    const chartstyle::Colours &colours = m_canvas.colours;
    // Thinned ink, which shows on a window's background as on paper.
    QColor band = colours.ink;
    band.setAlpha(20);
    m_canvas.scene.addRect(
        QRectF(QPointF(xOf(1 - sameBand), m_plot.top()), QPointF(xOf(1 + sameBand), m_plot.bottom())), Qt::NoPen, band);
    const double least = 100 * (m_range.high - m_range.low) * 70 / std::max(m_plot.width(), 70.0);
    const double decade = std::max(1.0, std::pow(10, std::floor(std::log10(least))));
    double step = 10 * decade;
    for (const double smaller : {5 * decade, 2 * decade, decade}) {
        step = smaller >= least ? smaller : step;
    }
    for (int tick = qCeil(100 * (m_range.low - 1) / step); 1 + tick * step / 100 <= m_range.high; ++tick) {
        const qreal x = xOf(1 + tick * step / 100);
        const QString sign = tick < 0 ? u"−"_s : QString(tick > 0 ? 1 : 0, u'+');
        m_canvas.scene.addLine(x, m_plot.top(), x, m_plot.bottom(),
                               QPen(tick == 0 ? colours.mutedInk : band, tick == 0 ? 1.5 : 1));
        m_canvas.addText({sign + QString::number(std::abs(tick) * step) + u'%', chartstyle::font(15)}, colours.mutedInk,
                         {x, m_plot.bottom() + 15}, Qt::AlignHCenter);
    }
}

void ChangePlot::drawBar(const ChartSpec::Bar &bar, qreal y) const
{
    const chartstyle::Colours &colours = m_canvas.colours;
    const qreal height = std::min(m_rowHeight - 6, 26.0);
    const QRectF area = QRectF(xOf(1), y - height / 2, xOf(bar.value.value_or(1)) - xOf(1), height).normalized();
    // By tone: the same, faster, without a verdict, slower, and not to be told.
    const std::array fills{colours.series(4), colours.series(3), colours.mutedInk, colours.series(5),
                           QColor(Qt::transparent)};
    m_canvas.scene.addRect(area, bar.tone == Tone::Muted ? QPen(colours.mutedInk, 1) : Qt::NoPen,
                           fills[static_cast<std::size_t>(bar.tone)]);
    constexpr qreal stripe = 9;
    for (int i = 1; bar.tone == Tone::Good && stripe * i < area.width(); ++i) {
        m_canvas.scene.addLine(area.left() + stripe * i, area.top(), area.left() + stripe * i, area.bottom(),
                               QPen(colours.paper, 1.5));
    }
}

void ChangePlot::drawMarks(const QList<double> &marks, qreal y) const
{
    const qreal radius = marks.size() > 100 ? 2 : 3.5;
    QColor colour = m_canvas.colours.ink;
    colour.setAlpha(150);
    for (qsizetype i = 0; i < marks.size(); ++i) {
        // Steps of the golden ratio spread any number of them evenly over the row.
        const qreal height = std::fmod(0.5 + static_cast<qreal>(i) * std::numbers::phi, 1) - 0.5;
        m_canvas.scene.addEllipse(xOf(marks[i]) - radius, y + height * (m_rowHeight - 12) - radius, 2 * radius,
                                  2 * radius, Qt::NoPen, colour);
    }
}

void ChangePlot::drawInterval(const Interval &interval, qreal y) const
{
    constexpr qreal cap = 5;
    QPainterPath path({xOf(interval.low), y});
    path.lineTo(xOf(interval.high), y);
    for (const auto &[x, arrow] : {std::pair(xOf(interval.low), interval.low < m_range.low ? cap : 0),
                                   std::pair(xOf(interval.high), interval.high > m_range.high ? -cap : 0)}) {
        path.moveTo(x + arrow, y - cap);
        path.lineTo(x, y);
        path.lineTo(x + arrow, y + cap);
    }
    m_canvas.addWhisker(path);
}

qreal ChangePlot::draw() const
{
    const chartstyle::Colours &colours = m_canvas.colours;
    drawAxis();
    qreal y = m_plot.top() + m_rowHeight / 2;
    for (const ChartSpec::Row &row : m_panel.rows) {
        const ChartSpec::Bar &bar = row.bars.first();
        drawBar(bar, y);
        drawMarks(bar.marks, y);
        if (bar.whisker) {
            drawInterval(*bar.whisker, y);
        }
        m_canvas.addText(nameOf(row), colours.ink, {m_plot.left() - gap, y}, Qt::AlignRight);
        m_canvas.addText({bar.valueText, chartstyle::font(18, bar.tone == Tone::Bad || bar.tone == Tone::Good)},
                         bar.tone == Tone::Muted ? colours.mutedInk : colours.ink, {m_valueRight, y}, Qt::AlignRight);
        m_canvas.addText(remarkOf(bar), colours.of(bar.tone == Tone::Caution ? Tone::Plain : bar.tone),
                         {m_valueRight + gap, y});
        m_canvas.addToolTip({chartstyle::margin, y - m_rowHeight / 2, m_canvas.contentWidth(), m_rowHeight},
                            bar.toolTip);
        y += m_rowHeight;
    }
    return m_canvas.addParagraph({m_panel.note, chartstyle::font(16), m_canvas.contentWidth()}, colours.ink,
                                 m_plot.bottom() + 30);
}

}

qreal drawChanges(const Canvas &canvas, const ChartSpec::Panel &panel, qreal top)
{
    return ChangePlot(canvas, panel, top).draw();
}

}
