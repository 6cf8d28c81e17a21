// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QGraphicsScene>

class QChart;
class QValueAxis;

/// What every kind of plot is made of.
namespace mitibench {

/// Adds one line of plain text. `anchor` is at the middle of its height, and at the edge or centre that `side` names.
/// Returns its width.
qreal addLabel(QGraphicsScene &scene, const QString &text, const QFont &font, const QColor &colour, QPointF anchor,
               Qt::Alignment side);

/// A bare chart whose plot area is `plot` in the scene. Add its axes and series, then lay it out.
QChart *addChart(QGraphicsScene &scene, const QRectF &plot);
void layOutChart(QChart *chart);
/// With up to seven round steps in a span of that share, such as 1.2 for 120%.
QValueAxis *percentAxis(double span);

}
