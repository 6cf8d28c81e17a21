// SPDX-License-Identifier: GPL-3.0-or-later
#include "barplot.h"

#include "chartitems.h"
#include "chartstyle.h"
#include "engine/report/text.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QChart>
#include <QFontMetricsF>
#include <QHorizontalBarSeries>
#include <QValueAxis>

#include <cmath>

namespace mitibench {
namespace {

constexpr int namePixels = 18;
constexpr int verdictPixels = 15;
constexpr qreal gap = 14;
constexpr qreal baselineLabelHeight = 26;
constexpr qreal axisHeight = 36;
constexpr qreal widestName = 400;

qreal textWidth(const QString &text, const QFont &font)
{
    return QFontMetricsF(font).horizontalAdvance(text);
}

}

BarPlot::BarPlot(QGraphicsScene &scene, const ChartSpec &spec, const ChartSpec::Panel &panel, qreal top)
    : m_scene(scene)
    , m_spec(spec)
    , m_panel(panel)
    , m_rowHeight(static_cast<qreal>(spec.series.size()) * (spec.series.size() == 1 ? 27 : 21) + 12)
    , m_barHeight((m_rowHeight - 12) / static_cast<qreal>(spec.series.size()))
    , m_plot(0, top + baselineLabelHeight, 0, m_rowHeight * static_cast<qreal>(panel.rows.size()))
{
}

qreal BarPlot::draw()
{
    chooseScale();
    measureColumns();
    drawBars();
    drawBaseline();
    for (qsizetype row = 0; row < m_panel.rows.size(); ++row) {
        drawRow(row);
    }
    return m_plot.bottom() + axisHeight;
}

void BarPlot::chooseScale()
{
    double longestBar = 1;
    double longestWhisker = 1;
    for (const ChartSpec::Row &row : m_panel.rows) {
        for (const ChartSpec::Bar &bar : row.bars) {
            longestBar = std::max(longestBar, bar.ratio.value_or(0));
            longestWhisker = std::max(longestWhisker, bar.whisker.value_or(Interval()).high);
        }
    }
    // One wild interval must not squeeze all the bars; it runs off the edge instead.
    m_axisEnd = 1.03 * std::clamp(longestWhisker, longestBar, 1.5 * longestBar);
}

void BarPlot::measureColumns()
{
    qreal names = 0;
    qreal values = 0;
    qreal verdicts = 0;
    for (const ChartSpec::Row &row : m_panel.rows) {
        names = std::max(names, textWidth(row.label, chartstyle::font(namePixels, row.isTotal)));
        for (const ChartSpec::Bar &bar : row.bars) {
            values = std::max(values, textWidth(bar.valueText, chartstyle::font(namePixels, true)));
            verdicts = std::max(verdicts,
                                bar.verdictText.isEmpty()
                                    ? 0
                                    : gap + textWidth(bar.verdictText, chartstyle::font(verdictPixels, true)));
        }
    }
    m_valueRight = chartstyle::width - chartstyle::margin - verdicts;
    m_plot.setLeft(std::round(chartstyle::margin + std::min(names + 1, widestName) + gap));
    m_plot.setRight(std::round(m_valueRight - values - gap));
}

void BarPlot::drawBars()
{
    auto *series = new QHorizontalBarSeries;
    series->setBarWidth(m_barHeight * static_cast<qreal>(m_spec.series.size()) / m_rowHeight);
    // Qt Charts draws the first set and the first category lowest.
    for (qsizetype index = m_spec.series.size() - 1; index >= 0; --index) {
        auto *set = new QBarSet(QString());
        for (const ChartSpec::Row &row : m_panel.rows) {
            set->insert(0, 100 * row.bars.value(index).ratio.value_or(0));
        }
        set->setColor(chartstyle::seriesColour(index));
        set->setPen(QPen(Qt::transparent, 0));
        if (m_spec.series.size() == 1 && m_panel.rows.last().isTotal) {
            set->setSelectedColor(chartstyle::total);
            set->selectBar(0);
        }
        series->append(set);
    }

    auto *rows = new QBarCategoryAxis;
    for (qsizetype row = 0; row < m_panel.rows.size(); ++row) {
        rows->append(QString::number(row));
    }
    rows->setVisible(false);
    QValueAxis *percent = percentAxis(m_axisEnd);
    QChart *chart = addChart(m_scene, m_plot);
    chart->addAxis(rows, Qt::AlignLeft);
    chart->addAxis(percent, Qt::AlignBottom);
    chart->addSeries(series);
    series->attachAxis(rows);
    series->attachAxis(percent);
    percent->setRange(0, 100 * m_axisEnd);
    layOutChart(chart);
}

void BarPlot::drawBaseline()
{
    const qreal x = xOf(1);
    m_scene.addLine(x, m_plot.top() - 2, x, m_plot.bottom() + 4, QPen(chartstyle::ink, 1.5, Qt::DashLine));
    const QFont font = chartstyle::font(14);
    const QString label = QFontMetricsF(font).elidedText(m_spec.baselineLabel, Qt::ElideRight, 360) + " = 100%"_L1;
    const qreal half = textWidth(label, font) / 2;
    addLabel(m_scene, label, font, chartstyle::ink,
             {std::clamp(x, chartstyle::margin + half, chartstyle::width - chartstyle::margin - half),
              m_plot.top() - baselineLabelHeight / 2 - 2},
             Qt::AlignHCenter);
}

void BarPlot::drawRow(qsizetype row)
{
    const ChartSpec::Row &content = m_panel.rows[row];
    const qreal top = m_plot.top() + m_rowHeight * static_cast<qreal>(row);
    const QFont font = chartstyle::font(namePixels, content.isTotal);
    if (content.isTotal) {
        m_scene.addLine(chartstyle::margin, top, chartstyle::width - chartstyle::margin, top,
                        QPen(chartstyle::grid.darker(115), 1));
    }
    addLabel(m_scene, QFontMetricsF(font).elidedText(content.label, Qt::ElideMiddle, widestName), font, chartstyle::ink,
             {m_plot.left() - gap, top + m_rowHeight / 2}, Qt::AlignRight);
    qreal y = top + (m_rowHeight - m_barHeight * static_cast<qreal>(content.bars.size() - 1)) / 2;
    for (const ChartSpec::Bar &bar : content.bars) {
        if (bar.whisker) {
            drawWhisker(*bar.whisker, y, chartstyle::ink);
        }
        addLabel(m_scene, bar.valueText, font, bar.ratio ? chartstyle::ink : chartstyle::mutedInk, {m_valueRight, y},
                 Qt::AlignRight);
        addLabel(m_scene, bar.verdictText,
                 chartstyle::font(verdictPixels, bar.tone == Tone::Bad || bar.tone == Tone::Good),
                 chartstyle::toneColour(bar.tone), {m_valueRight + gap, y}, Qt::AlignLeft);
        y += m_barHeight;
    }
}

void BarPlot::drawWhisker(const Interval &interval, qreal y, const QColor &colour)
{
    const qreal cap = m_barHeight / 4;
    QPainterPath path({xOf(interval.low), y - cap});
    path.lineTo(xOf(interval.low), y + cap);
    path.moveTo(xOf(interval.low), y);
    path.lineTo(xOf(interval.high), y);
    const qreal arrow = interval.high > m_axisEnd ? cap : 0;
    path.moveTo(xOf(interval.high) - arrow, y - cap);
    path.lineTo(xOf(interval.high), y);
    path.lineTo(xOf(interval.high) - arrow, y + cap);
    // The white edge keeps it visible on a dark bar.
    m_scene.addPath(path, QPen(QColor(255, 255, 255, 200), 3.5, Qt::SolidLine, Qt::RoundCap));
    m_scene.addPath(path, QPen(colour, 1.5));
}

qreal BarPlot::xOf(double ratio) const
{
    return m_plot.left() + m_plot.width() * std::min(ratio / m_axisEnd, 1.0);
}

}
