// SPDX-License-Identifier: GPL-3.0-or-later
#include "svgtext.h"

#include "canvas.h"

#include <QFontMetricsF>
#include <QGraphicsSimpleTextItem>
#include <QXmlStreamWriter>

namespace mitibench {

QByteArray takeTextsAsSvg(const QGraphicsScene &scene, qreal zoom)
{
    QByteArray bytes;
    QXmlStreamWriter svg(&bytes);
    svg.setAutoFormatting(true);
    svg.writeStartElement(u"g"_s);
    svg.writeAttribute(u"transform"_s, u"scale(%1)"_s.arg(zoom));
    svg.writeAttribute(u"font-family"_s, chartstyle::font(1).families().join(", "_L1));
    for (QGraphicsItem *item : scene.items(Qt::AscendingOrder)) {
        auto *line = qgraphicsitem_cast<QGraphicsSimpleTextItem *>(item);
        if (line == nullptr || !line->data(Canvas::anchorKey).isValid()) {
            continue;
        }
        const QRectF box = line->sceneBoundingRect();
        const qreal anchor = line->data(Canvas::anchorKey).toReal();
        svg.writeStartElement(u"text"_s);
        svg.writeAttribute(u"x"_s, QString::number(box.left() + anchor * box.width()));
        svg.writeAttribute(u"y"_s, QString::number(box.top() + QFontMetricsF(line->font()).ascent()));
        svg.writeAttribute(u"text-anchor"_s, std::array{u"start"_s, u"middle"_s, u"end"_s}.at(qRound(2 * anchor)));
        svg.writeAttribute(u"font-size"_s, QString::number(line->font().pixelSize()));
        svg.writeAttribute(u"font-weight"_s, line->font().bold() ? u"bold"_s : u"normal"_s);
        svg.writeAttribute(u"fill"_s, line->brush().color().name());
        svg.writeAttribute(u"xml:space"_s, u"preserve"_s);
        svg.writeCharacters(line->text());
        svg.writeEndElement();
        line->hide();
    }
    svg.writeEndElement();
    return bytes;
}

}
