// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "chartscene.h"

#include <QGraphicsView>

namespace mitibench {

/// Shows a chart as it will be exported, scaled to its width. A chart that cannot be drawn is replaced by the reason.
class ChartView : public QGraphicsView
{
public:
    explicit ChartView(const QString &objectName);

    Status setChart(const ChartSpec &spec);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void fitWidth();

    std::shared_ptr<ChartScene> m_scene;
    QString m_problem;
};

}
