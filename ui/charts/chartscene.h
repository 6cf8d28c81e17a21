// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/report/chartspec.h"

#include <QGraphicsScene>

namespace mitibench {

/// A whole chart at a fixed logical width. The window shows the same scene that is exported.
class ChartScene : public QGraphicsScene
{
public:
    explicit ChartScene(const ChartSpec &spec, QObject *parent = nullptr);

private:
    void addParagraph(const QString &text, const QFont &font, const QColor &colour, qreal width);
    void addLegend(const QStringList &series);

    qreal m_bottom = 0;
};

/// The PNG has twice the logical size, for high-density screens.
Status exportChart(const ChartSpec &spec, const QString &path, ImageFormat format);
/// Whether the chart has Japanese text that no installed font can draw.
bool lacksJapaneseFont(const ChartSpec &spec);

}
