// SPDX-License-Identifier: GPL-3.0-or-later
#include "timelineview.h"

#include "engine/documents/comparisontables.h"
#include "engine/wording/quantities.h"
#include "engine/wording/text.h"
#include "ui/models/desktopcolours.h"
#include "ui/widgets/card.h"

#include <QMouseEvent>
#include <QPainter>

namespace mitibench {

TimelineView::TimelineView()
{
    setObjectName("timeline");
    setMinimumHeight(7 * fontMetrics().height());
    setMaximumHeight(12 * fontMetrics().height());
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    setCursor(Qt::PointingHandCursor);
}

void TimelineView::setSteps(const QList<TimelineStep> &steps)
{
    m_steps = steps;
    QStringList texts;
    for (const TimelineStep &step : steps) {
        texts << (step.change && step.change->isConfirmed() ? step.name + u' ' + changeText(*step.change) : step.name);
    }
    setAccessibleDescription(joinList(texts));
    update();
}

QRectF TimelineView::columnOf(qsizetype step) const
{
    const qreal axis = 6 * fontMetrics().horizontalAdvance(u'0');
    const qreal each = (width() - axis) / static_cast<qreal>(m_steps.size());
    return {axis + each * static_cast<qreal>(step), 0, each, static_cast<qreal>(height())};
}

void TimelineView::paintEvent(QPaintEvent * /*event*/)
{
    const qreal line = fontMetrics().height();
    // At least 10%, so that noise does not fill the picture.
    Interval range{0.93, 1.03};
    for (const TimelineStep &step : std::as_const(m_steps)) {
        range = {std::min(range.low, step.speed.value_or(1) - 0.02),
                 std::max(range.high, step.speed.value_or(1) + 0.02)};
    }
    const qreal top = 1.5 * line;
    const qreal bottom = height() - 1.5 * line;
    const auto yOf = [&](double speed) {
        return std::clamp(bottom - (bottom - top) * (speed - range.low) / (range.high - range.low), top, bottom);
    };
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto write = [&](const QRectF &area, const QString &text, Tone tone, Qt::Alignment side = Qt::AlignLeft) {
        painter.setPen(textColourOf(tone));
        painter.drawText(area, static_cast<int>(side | Qt::AlignVCenter),
                         fontMetrics().elidedText(withoutControls(text), Qt::ElideMiddle, qRound(area.width())));
    };
    for (const double speed : {1.0, std::ceil(100 * range.low) / 100}) {
        write({0, yOf(speed) - line / 2, columnOf(0).left() - 6, line}, u"%1%"_s.arg(qRound(100 * speed)), Tone::Muted,
              Qt::AlignRight);
        painter.fillRect(QRectF(columnOf(0).left(), yOf(speed), width(), 1), tintOf(palette()));
    }
    for (qsizetype i = 0; i < m_steps.size(); ++i) {
        const TimelineStep &step = m_steps[i];
        const QRectF column = columnOf(i);
        const QRectF label(column.left() + 5, 0, column.width() - 7, line);
        painter.fillRect(QRectF(column.topLeft(), QSizeF(1, column.height())), tintOf(palette(), 90));
        write(label, step.name, Tone::Plain);
        write(label.translated(0, height() - line), step.date, Tone::Muted);
        if (!step.speed) {
            continue;
        }
        const Change change = step.change.value_or(Change());
        const qreal y = yOf(*step.speed);
        const QColor colour = change.isConfirmed() ? textColourOf(toneOf(change.verdict)) : tintOf(palette(), 255);
        if (change.interval) {
            const double before = *step.speed / change.ratio;
            painter.fillRect(QRectF(QPointF(column.left(), yOf(before * change.interval->high)),
                                    QPointF(column.right(), yOf(before * change.interval->low))),
                             tintOf(palette(), 24));
        }
        painter.setPen(QPen(colour, 3, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        painter.drawPolyline(
            QPolygonF({{column.left(), yOf(*step.speed / change.ratio)}, {column.left(), y}, {column.right(), y}}));
        if (change.isConfirmed()) {
            write(label.translated(2, y - line - 2), changeText(change), toneOf(change.verdict));
        }
    }
}

void TimelineView::mouseReleaseEvent(QMouseEvent *event)
{
    for (qsizetype i = 0; i < m_steps.size(); ++i) {
        if (columnOf(i).contains(event->position())) {
            Q_EMIT clicked(i);
        }
    }
}

}
