// SPDX-License-Identifier: GPL-3.0-or-later
#include "chartview.h"

#include "engine/wording/text.h"

#include <QGuiApplication>
#include <QScrollBar>

namespace mitibench {

ChartView::ChartView(const QString &objectName)
{
    setObjectName(objectName);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    setFrameShape(NoFrame);
    setInteractive(false);
    setAcceptDrops(false);
    setTransformationAnchor(NoAnchor);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // If it came and went with the height, it would change the width, and so the height again.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

Status ChartView::setChart(const ChartSpec &spec)
{
    m_plots.reset();
    const auto laidOut = layOutChart(spec);
    setScene(laidOut ? laidOut->get() : nullptr);
    m_scene = laidOut ? *laidOut : nullptr;
    m_problem = laidOut ? QString() : describe(laidOut.error());
    fitWidth();
    verticalScrollBar()->setValue(0);
    viewport()->update();
    setAccessibleName(laidOut ? spec.panels.first().title : m_problem);
    setAccessibleDescription(laidOut ? altTextOf(spec.panels.first()) : QString());
    return laidOut ? Status() : laidOut.error();
}

void ChartView::setPlots(ChartSpec spec)
{
    if (spec.panels.isEmpty()) {
        std::ignore = setChart(spec);
        return;
    }
    setAccessibleName(spec.panels.first().title);
    setAccessibleDescription(altTextOf(spec.panels.first()));
    for (ChartSpec::Panel &panel : spec.panels) {
        // The page says the rest, but not which of several this is.
        panel.subtitle = spec.panels.size() > 1 && !panel.title.contains(panel.name) ? panel.name : QString();
        panel.title = spec.panels.size() == 1 && panel.showsChange ? QString() : panel.title;
    }
    m_plots = {.panels = spec.panels, .look = spec.look};
    layOutPlots();
    verticalScrollBar()->setValue(0);
}

void ChartView::layOutPlots()
{
    // An image's text is larger than a window's.
    constexpr qreal narrowest = 560;
    // A layout can leave it no room for a moment.
    const qreal available = std::max(1, viewport()->width());
    const qreal zoom = std::min(fontInfo().pixelSize() / 17.5, available / narrowest);
    const qreal width = available / zoom;
    const ChartSpec plots = m_plots.value_or(ChartSpec());
    const qreal tight = ChartScene(plots, {width, 0}).height();
    auto scene = std::make_shared<ChartScene>(plots, ChartScene::Frame{width});
    // Rows move closer or apart, where that makes all of them fit or fills the view.
    if (const qreal room = viewport()->height() / zoom - 2; tight < room && scene->height() > tight) {
        const qreal spacing = std::min(2.0, (room - tight) / (scene->height() - tight));
        scene = std::make_shared<ChartScene>(plots, ChartScene::Frame{width, spacing});
    }
    // A new palette reaches this view after the page that has it drawn again.
    scene->setBackgroundBrush(QGuiApplication::palette().base());
    setScene(scene.get());
    m_scene = scene;
    setTransform(QTransform::fromScale(zoom, zoom));
}

void ChartView::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    m_plots ? layOutPlots() : fitWidth();
}

void ChartView::paintEvent(QPaintEvent *event)
{
    QGraphicsView::paintEvent(event);
    QPainter painter(viewport());
    if (m_scene) {
        // The scene's paper would cover the whole view, and hide where the image ends.
        const QRect image = mapFromScene(m_scene->sceneRect()).boundingRect();
        painter.setClipRegion(QRegion(viewport()->rect()) - image);
        painter.fillRect(viewport()->rect(), m_plots ? palette().base() : palette().window());
    } else {
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(viewport()->rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap, m_problem);
    }
}

void ChartView::fitWidth()
{
    const qreal factor = m_scene ? std::min(1.0, viewport()->width() / m_scene->width()) : 1;
    setTransform(QTransform::fromScale(factor, factor));
}

}
