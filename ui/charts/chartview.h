// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/report/chartspec.h"

#include <QGraphicsView>

namespace mitibench {

/// Shows a chart as it will be exported, scaled to its width.
class ChartView : public QGraphicsView
{
public:
    explicit ChartView(QWidget *parent = nullptr);

    void setChart(const ChartSpec &spec);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitWidth();
};

}
