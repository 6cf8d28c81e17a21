// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/documents/storytables.h"

#include <QWidget>

namespace mitibench {

/// One subject's speed from update to update. A confirmed step has its colour and its size.
class TimelineView : public QWidget
{
    Q_OBJECT

public:
    TimelineView();

    void setSteps(const QList<TimelineStep> &steps);

Q_SIGNALS:
    void clicked(qsizetype step);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    [[nodiscard]] QRectF columnOf(qsizetype step) const;

    QList<TimelineStep> m_steps;
};

}
