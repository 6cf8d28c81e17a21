// SPDX-License-Identifier: GPL-3.0-or-later
#include "chartscene.h"

#include "barplot.h"
#include "chartitems.h"
#include "chartstyle.h"
#include "curveplot.h"
#include "engine/storage/files.h"

#include <QBuffer>
#include <QFontDatabase>
#include <QFontMetricsF>
#include <QGraphicsTextItem>
#include <QPainter>
#include <QSvgGenerator>
#include <QTextDocument>

namespace mitibench {
namespace {

constexpr qreal contentWidth = chartstyle::width - 2 * chartstyle::margin;

void paintScene(ChartScene &scene, QPaintDevice &device, QSizeF size)
{
    QPainter painter(&device);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    scene.render(&painter, QRectF({}, size), scene.sceneRect());
}

}

ChartScene::ChartScene(const ChartSpec &spec, QObject *parent)
    : QGraphicsScene(parent)
{
    setBackgroundBrush(Qt::white);
    for (const ChartSpec::Panel &panel : spec.panels) {
        m_bottom += 24;
        addParagraph(panel.title, chartstyle::font(27, true), chartstyle::ink, contentWidth);
        addParagraph(panel.subtitle, chartstyle::font(17), chartstyle::mutedInk, contentWidth);
        if (!panel.curves.isEmpty()) {
            m_bottom = drawCurves(*this, panel, m_bottom);
            continue;
        }
        if (spec.series.size() > 1) {
            addLegend(spec.series);
        }
        m_bottom = BarPlot(*this, spec, panel, m_bottom + 6).draw();
    }
    m_bottom += 4;
    for (const QString &warning : spec.warnings) {
        addParagraph(warning, chartstyle::font(14), chartstyle::toneColour(Tone::Caution), contentWidth);
    }
    addParagraph(spec.footnote, chartstyle::font(14), chartstyle::mutedInk, contentWidth - 100);
    addLabel(*this, u"Mitibench"_s, chartstyle::font(14), chartstyle::mutedInk,
             {chartstyle::width - chartstyle::margin, m_bottom - 14}, Qt::AlignRight);
    setSceneRect(0, 0, chartstyle::width, std::ceil(m_bottom + 20));
}

void ChartScene::addParagraph(const QString &text, const QFont &font, const QColor &colour, qreal width)
{
    QGraphicsTextItem *item = addText(withoutControls(text), font);
    item->document()->setDocumentMargin(0);
    item->setDefaultTextColor(colour);
    item->setTextWidth(width);
    item->setPos(chartstyle::margin, m_bottom);
    m_bottom += item->boundingRect().height() + 4;
}

void ChartScene::addLegend(const QStringList &series)
{
    constexpr qreal lineHeight = 28;
    constexpr qreal swatch = 16;
    const QFont font = chartstyle::font(16);
    const QFontMetricsF metrics(font);
    qreal x = chartstyle::margin;
    for (qsizetype index = 0; index < series.size(); ++index) {
        const QString name = metrics.elidedText(series[index], Qt::ElideRight, contentWidth / 2);
        if (x + 2 * swatch + metrics.horizontalAdvance(name) > chartstyle::margin + contentWidth) {
            x = chartstyle::margin;
            m_bottom += lineHeight;
        }
        addRect(x, m_bottom + (lineHeight - swatch) / 2, swatch, swatch, Qt::NoPen, chartstyle::seriesColour(index));
        x += 3 * swatch
            + addLabel(*this, name, font, chartstyle::ink, {x + 1.5 * swatch, m_bottom + lineHeight / 2},
                       Qt::AlignLeft);
    }
    m_bottom += lineHeight;
}

Status exportChart(const ChartSpec &spec, const QString &path, ImageFormat format)
{
    ChartScene scene(spec);
    const QSize size = scene.sceneRect().size().toSize();
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == ImageFormat::Svg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setSize(size);
        svg.setViewBox(scene.sceneRect());
        svg.setResolution(96);
        svg.setTitle(u"Mitibench"_s);
        svg.setDescription({});
        paintScene(scene, svg, size);
    } else {
        // QPainter draws nothing beyond 32767 pixels.
        QImage image(size * std::min(2.0, 32000.0 / size.height()), QImage::Format_RGB32);
        image.fill(Qt::white);
        paintScene(scene, image, image.size());
        if (!image.save(&buffer, "PNG")) {
            return Notice{NoticeCode::CannotWrite, {path, buffer.errorString()}};
        }
    }
    return writeAtomically(path, buffer.data());
}

bool lacksJapaneseFont(const ChartSpec &spec)
{
    const QString texts = spec.baselineLabel + spec.series.join(QString()) + spec.footnote;
    return displayWidth(texts) > texts.size() && QFontDatabase::families(QFontDatabase::Japanese).isEmpty();
}

}
