// SPDX-License-Identifier: GPL-3.0-or-later
#include "progressgrid.h"

#include "engine/wording/quantities.h"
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

constexpr int shareRole = Qt::UserRole;
constexpr int isCurrentRole = Qt::UserRole + 1;

RowKey lineOf(const RowKey &key)
{
    return {key.test, std::nullopt, key.size};
}

QString figureOf(const RowProgress &row)
{
    if (!row.value) {
        return {};
    }
    const auto textOf = [&](std::optional<double> rate) { return resultText(row.key, rate.value_or(1), row.unit); };
    return row.valueSwitchedOn ? ProgressGrid::tr("off %1, on %2").arg(textOf(row.value), textOf(row.valueSwitchedOn))
                               : textOf(row.value);
}

class ProgressDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QRect area = option.rect.adjusted(10, 2, -14, -2);
        painter->save();
        painter->fillRect(option.rect,
                          index.data(isCurrentRole).toBool() ? tintOf(option.palette, 24) : Qt::transparent);
        if (index.column() == 0) {
            paintTwoLines(*painter, option, area, index.data().toString(),
                          index.data(Qt::AccessibleDescriptionRole).toString());
        } else if (index.data(shareRole).isValid()) {
            QFont large = option.font;
            large.setBold(true);
            large.setPointSizeF(1.25 * large.pointSizeF());
            painter->setFont(large);
            painter->setPen(index.data(Qt::ForegroundRole).value<QBrush>().color());
            painter->drawText(area.adjusted(0, 0, 0, -9), Qt::AlignVCenter, index.data().toString());
            const QRectF track(area.left(), area.bottom() - 7, area.width(), 4);
            painter->fillRect(track, tintOf(option.palette));
            painter->fillRect(
                QRectF(track.topLeft(), QSizeF(track.width() * index.data(shareRole).toDouble(), track.height())),
                tintOf(option.palette, 255));
        }
        painter->restore();
    }
};

}

ProgressGrid::ProgressGrid()
{
    setObjectName("grid");
    setItemDelegate(new ProgressDelegate(this));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    verticalHeader()->hide();
    horizontalHeader()->setMinimumSectionSize(170);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 10);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
}

void ProgressGrid::layOut(const QList<RowProgress> &rows)
{
    QList<std::optional<int>> columns;
    QList<RowKey> lines;
    for (const RowProgress &row : rows) {
        if (!columns.contains(row.key.copies)) {
            columns << row.key.copies;
        }
        if (!lines.contains(lineOf(row.key))) {
            lines << lineOf(row.key);
        }
    }
    clear();
    m_cells.clear();
    setRowCount(static_cast<int>(lines.size()));
    setColumnCount(static_cast<int>(columns.size()) + 1);
    for (int column = 0; column < columnCount(); ++column) {
        setHorizontalHeaderItem(column, new QTableWidgetItem);
    }
    for (int line = 0; line < lines.size(); ++line) {
        setItem(line, 0, new QTableWidgetItem(TestName{lines[line]}.text()));
        item(line, 0)->setData(Qt::AccessibleDescriptionRole, plainNameOfTest(lines[line].test));
        item(line, 0)->setToolTip(plainToolTip(descriptionOfTest(lines[line].test)));
    }
    for (const RowProgress &row : rows) {
        auto *cell = m_cells[row.key] = new QTableWidgetItem;

        setItem(static_cast<int>(lines.indexOf(lineOf(row.key))), static_cast<int>(columns.indexOf(row.key.copies)) + 1,
                cell);
    }
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Interactive);
    setColumnWidth(0, sizeHintForColumn(0) * 9 / 8 + 36);
}

void ProgressGrid::showProgress(const Progress &progress)
{
    if (!std::ranges::equal(progress.rows, m_cells.keys(), {}, &RowProgress::key)
        || std::exchange(m_language, languageCode()) != languageCode()) {
        layOut(progress.rows);
    }
    setAccessibleName(tr("Progress"));
    horizontalHeaderItem(0)->setText(tr("Test"));
    for (const RowProgress &row : progress.rows) {
        QTableWidgetItem *cell = m_cells[row.key];
        horizontalHeaderItem(cell->column())->setText(panelName({indexId, row.key.copies}));
        const bool hasFailed = row.failure && !row.failure->isSkip();
        if (row.failure) {
            cell->setText(hasFailed ? tr("failed") : tr("skipped"));
        } else {
            cell->setText(row.planned == 0 ? tr("left out") : figureOf(row));
            cell->setData(Qt::AccessibleDescriptionRole, tr("%1 of %2 samples").arg(row.taken).arg(row.planned));
        }
        cell->setForeground(textColourOf(hasFailed ? Tone::Bad : Tone::Plain));
        cell->setToolTip(row.failure ? plainToolTip(describe(*row.failure)) : QString());
        cell->setData(shareRole, row.failure ? 0.0 : row.taken / std::max(1.0, static_cast<double>(row.planned)));
        cell->setData(isCurrentRole, row.key == progress.current);
    }
}

}
