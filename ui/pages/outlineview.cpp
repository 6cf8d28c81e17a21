// SPDX-License-Identifier: GPL-3.0-or-later
#include "outlineview.h"

#include "engine/documents/comparisontables.h"
#include "engine/wording/quantities.h"
#include "engine/wording/summary.h"
#include "engine/wording/text.h"
#include "ui/charts/canvas.h"
#include "ui/models/desktopcolours.h"
#include "ui/widgets/card.h"
#include "ui/widgets/twolines.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace mitibench {
namespace {

enum OutlineColumn { NameColumn, BarColumn, FigureColumn, VerdictColumn };
constexpr int changeRole = Qt::UserRole;

class OutlineDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    Interval range;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const bool hasTwoLines = !index.parent().isValid()
            && !index.siblingAtColumn(NameColumn).data(Qt::AccessibleDescriptionRole).toString().isEmpty();
        return {QStyledItemDelegate::sizeHint(option, index).width() + 12,
                (hasTwoLines ? 2 : 1) * option.fontMetrics.height() + (index.parent().isValid() ? 8 : 16)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        painter->save();
        painter->fillRect(option.rect,
                          option.state.testFlag(QStyle::State_HasFocus) ? tintOf(option.palette) : Qt::transparent);
        if (index.column() == BarColumn) {
            paintBar(*painter, option.rect, index.data(changeRole).value<Change>(), index.data(changeRole).isValid());
        } else if (index.column() == NameColumn && !index.parent().isValid()) {
            paintTwoLines(*painter, option, option.rect.adjusted(4, 0, 0, 0), index.data().toString(),
                          index.data(Qt::AccessibleDescriptionRole).toString());
        } else {
            QStyleOptionViewItem plain = option;
            plain.state &= ~(QStyle::State_HasFocus | QStyle::State_MouseOver);
            QStyledItemDelegate::paint(painter, plain, index);
        }
        painter->restore();
    }

private:
    void paintBar(QPainter &painter, const QRectF &cell, const Change &change, bool hasChange) const
    {
        const auto xOf = [&](double ratio) {
            return cell.left() + 8
                + (cell.width() - 16) * std::clamp((ratio - range.low) / (range.high - range.low), 0.0, 1.0);
        };
        QColor faint = textColourOf(Tone::Plain);
        faint.setAlpha(16);
        painter.fillRect(QRectF(QPointF(xOf(1 - sameBand), cell.top()), QPointF(xOf(1 + sameBand), cell.bottom())),
                         faint);
        painter.fillRect(QRectF(xOf(1), cell.top(), 1, cell.height()), textColourOf(Tone::Muted));
        const qreal y = cell.center().y();
        const qreal height = std::min(22.0, cell.height() - 12);
        const chartstyle::Colours &colours = chartstyle::coloursOf(desktopTheme());
        QColor fill = change.isConfirmed() ? colours.series(change.ratio < 1 ? 5 : 3) : colours.mutedInk;
        fill.setAlpha(change.verdict && !change.isConfirmed() ? 90 : 255);
        if (hasChange) {
            painter.fillRect(QRectF(xOf(1), y - height / 2, xOf(change.ratio) - xOf(1), height).normalized(), fill);
        }
        if (!change.interval) {
            return;
        }
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(textColourOf(Tone::Plain), 1.4));
        painter.drawLine(QLineF(xOf(change.interval->low), y, xOf(change.interval->high), y));
        for (const double end : {change.interval->low, change.interval->high}) {
            // One that runs off the edge ends in an arrow.
            const qreal slant = end < range.low ? 4 : -4 * static_cast<qreal>(end > range.high);
            painter.drawPolyline(QPolygonF({{xOf(end) + slant, y - 4}, {xOf(end), y}, {xOf(end) + slant, y + 4}}));
        }
    }
};

/// Below "no cost was found", a bound says more than "cannot tell".
QString shortVerdict(const Change &change)
{
    if (change.verdict == Verdict::Unclear && change.rulesOut(clearChange)) {
        return Text::tr("lost at most %1").arg(mostLostBy(change));
    }
    return change.verdict ? nameOf(*change.verdict) : QString();
}

QTreeWidgetItem *outlineItem(const OutlineEntry &entry)
{
    auto *item = new QTreeWidgetItem({withoutControls(entry.label)});
    item->setData(NameColumn, Qt::AccessibleDescriptionRole, withoutControls(entry.remark));
    item->setToolTip(NameColumn, plainToolTip(QStringList{entry.label, entry.description}.join(u'\n').trimmed()));
    if (const std::optional<Change> &change = entry.change) {
        const QString interval =
            change->interval ? Text::tr("%1: %2").arg(Text::tr("95% interval"), changeRangeText(*change)) : QString();
        item->setData(BarColumn, changeRole, QVariant::fromValue(*change));
        item->setData(BarColumn, Qt::AccessibleTextRole, interval);
        item->setToolTip(BarColumn, plainToolTip(interval));
        item->setText(FigureColumn, changeText(*change));
        item->setTextAlignment(FigureColumn, Qt::AlignRight | Qt::AlignVCenter);
        item->setText(VerdictColumn, shortVerdict(*change));
        item->setToolTip(VerdictColumn, plainToolTip(adviceFor(NextStep{change->remedy})));
        item->setForeground(VerdictColumn, textColourOf(toneOf(change->verdict)));
        QFont font;
        font.setBold(change->isConfirmed());
        item->setFont(FigureColumn, font);
    }
    return item;
}

/// The bars on top and every confirmed one. A noisy test's would squeeze them.
Interval rangeOf(const QList<OutlineBranch> &branches)
{
    Interval range{1 - 2 * sameBand, 1 + 2 * sameBand};
    const auto cover = [&](double ratio) { range = {std::min(range.low, ratio), std::max(range.high, ratio)}; };
    for (const OutlineBranch &branch : branches) {
        const Change own = branch.change.value_or(Change());
        cover(own.ratio);
        if (own.halfWidth() < 2 * clearChange) {
            cover(own.interval->low);
            cover(own.interval->high);
        }
        for (const OutlineEntry &test : branch.tests) {
            cover(test.change->isConfirmed() ? test.change->ratio : 1);
        }
    }
    const double spare = 0.08 * (range.high - range.low);
    return {range.low - spare, range.high + spare};
}

}

OutlineView::OutlineView()
{
    setObjectName("outline");
    setColumnCount(VerdictColumn + 1);
    setHeaderHidden(true);
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    setExpandsOnDoubleClick(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new OutlineDelegate(this));
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(BarColumn, QHeaderView::Stretch);
    connect(this, &QTreeWidget::itemClicked, [](QTreeWidgetItem *item) { item->setExpanded(!item->isExpanded()); });
}

void OutlineView::setOutline(const QList<OutlineBranch> &branches)
{
    clear();
    static_cast<OutlineDelegate *>(itemDelegate())->range = rangeOf(branches);
    for (const OutlineBranch &branch : branches) {
        QTreeWidgetItem *item = outlineItem(branch);
        addTopLevelItem(item);
        for (const OutlineEntry &test : branch.tests) {
            item->addChild(outlineItem(test));
        }
        item->setExpanded(branch.isOpen);
    }
    fitColumns();
}

void OutlineView::resizeEvent(QResizeEvent *event)
{
    QTreeWidget::resizeEvent(event);
    fitColumns();
}

void OutlineView::fitColumns()
{
    const int digit = fontMetrics().horizontalAdvance(u'0');
    setColumnWidth(NameColumn, std::min(viewport()->width() * 2 / 5, 54 * digit));
    setColumnWidth(FigureColumn, 10 * digit);
    setColumnWidth(VerdictColumn,
                   fontMetrics().horizontalAdvance(Text::tr("lost at most %1").arg(percentText(clearChange)))
                       + 3 * digit);
}

}
