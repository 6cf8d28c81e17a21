// SPDX-License-Identifier: GPL-3.0-or-later
#include "timelineview.h"

#include "engine/documents/document.h"
#include "engine/wording/quantities.h"
#include "engine/wording/text.h"
#include "ui/models/desktopcolours.h"

#include <QPainter>

namespace mitibench {
namespace {

/// What the selected run leads with: the user's own work, or else the index.
std::optional<double> figureLike(const RunSummary &selected, const RunSummary &run)
{
    if (selected.workloads.isEmpty()) {
        const Score like = selected.scores.value(0);
        const Score score = run.scores.value(0);
        return score.index > 0 && score.copies == like.copies && score.tests == like.tests ? std::optional(score.index)
                                                                                           : std::nullopt;
    }
    const WorkloadFigure &like = selected.workloads.first();
    const auto twin = std::ranges::find(run.workloads, like.name, &WorkloadFigure::name);
    return twin != run.workloads.end() && twin->unit == like.unit ? like.unit.printed(twin->rate) : std::nullopt;
}

}

TimelineView::TimelineView()
{
    setObjectName("timeline");
    setFixedHeight(7 * fontMetrics().height());
}

void TimelineView::setRuns(const QList<RunSummary> &runs, const RunSummary &selected)
{
    constexpr qsizetype mostPoints = 120;
    QList<std::pair<RunSummary, double>> shown;
    for (const RunSummary &run : runs) {
        if (const std::optional<double> figure = figureLike(selected, run);
            figure && run.machine == selected.machine && run.kind == selected.kind && run.complete) {
            shown.emplace_back(run, *figure);
        }
    }
    m_points.clear();
    QStringList marks;
    RunSummary before;
    for (const auto &[run, index] : shown.mid(std::max<qsizetype>(0, shown.size() - mostPoints))) {
        QStringList news;
        news << (run.kernel && run.kernel != before.kernel ? QStringList{*run.kernel} : QStringList());
        if (before.microcode && run.microcode && run.microcode != before.microcode) {
            news << Text::tr("microcode %1").arg(*run.microcode);
        }
        m_points << Point{index, withoutControls(joinList(news)), run.id == selected.id};
        marks << news;
        before = run;
    }
    const WorkloadFigure own = selected.workloads.value(0);
    setAccessibleName(
        selected.workloads.isEmpty()
            ? tr("Index over time, %1").arg(panelName({indexId, selected.scores.value(0).copies}))
            : tr("“%1” over time (%2)").arg(withoutControls(own.name), withoutControls(unitText(own.unit))));
    setAccessibleDescription(joinList(marks));
    // Logs and tables that name no machine may be of several.
    setVisible(m_points.size() > 1 && selected.machine != machineOf({}));
    update();
}

void TimelineView::paintEvent(QPaintEvent *event)
{
    Card::paintEvent(event);
    if (m_points.isEmpty()) {
        return;
    }
    const int line = fontMetrics().height();
    const QRectF plot = QRectF(rect()).adjusted(4 * line, 2.9 * line, -line, -0.9 * line);
    // At least 10%, so that noise does not fill the picture.
    const auto [least, most] = std::ranges::minmax(m_points, {}, &Point::index);
    const double middle = (least.index + most.index) / 2;
    const double span = std::max(most.index - least.index, 0.1 * middle);
    const qreal step = plot.width() / static_cast<qreal>(m_points.size());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(textColourOf(Tone::Muted));
    for (const auto &[value, y] :
         {std::pair(middle + span / 2, plot.top()), std::pair(middle - span / 2, plot.bottom())}) {
        painter.drawText(QRectF(0, y - line / 2.0, plot.left() - 8, line), Qt::AlignRight, roundedText(value));
    }
    qreal nextMark = plot.right();
    for (qsizetype i = m_points.size() - 1; i >= 0; --i) {
        const Point &point = m_points[i];
        const qreal left = plot.left() + step * static_cast<qreal>(i);
        if (!point.mark.isEmpty()) {
            const QRectF label(left + 4, plot.top() - 1.4 * line, std::exchange(nextMark, left) - left - 6, line);
            painter.setPen(tintOf(palette(), 110));
            painter.drawLine(QPointF(left, label.top()), QPointF(left, plot.bottom() + 5));
            painter.setPen(textColourOf(Tone::Muted));
            painter.drawText(label, Qt::AlignLeft,
                             fontMetrics().elidedText(point.mark, Qt::ElideRight, qRound(label.width())));
        }
        const qreal radius = point.isSelected ? 5 : 3;
        painter.setPen(point.isSelected ? QPen(textColourOf(Tone::Plain), 1.5) : Qt::NoPen);
        painter.setBrush(tintOf(palette(), 255));
        painter.drawEllipse(QPointF(left + step / 2, plot.center().y() - plot.height() * (point.index - middle) / span),
                            radius, radius);
    }
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(textColourOf(Tone::Plain));
    painter.drawText(rect().adjusted(14, line / 3, 0, 0), Qt::AlignLeft | Qt::AlignTop, accessibleName());
}

}
