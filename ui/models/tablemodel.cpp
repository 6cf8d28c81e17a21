// SPDX-License-Identifier: GPL-3.0-or-later
#include "tablemodel.h"

#include "ui/charts/chartstyle.h"

#include <QGuiApplication>
#include <QPalette>

namespace mitibench {

QColor textColourOf(Tone tone)
{
    const QPalette palette = QGuiApplication::palette();
    if (tone == Tone::Plain) {
        return palette.color(QPalette::Text);
    }
    const QColor colour = chartstyle::toneColour(tone);
    const bool isDark = palette.color(QPalette::Base).lightness() < 128;
    return isDark ? QColor::fromHsl(colour.hslHue(), colour.hslSaturation(), 170) : colour;
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : u"<qt>%1</qt>"_s.arg(text.toHtmlEscaped());
}

void TableModel::setTable(Table table)
{
    beginResetModel();
    m_table = std::move(table);
    endResetModel();
}

int TableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.rows.size());
}

int TableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.columns.size());
}

QVariant TableModel::data(const QModelIndex &index, int role) const
{
    const Table::Row &row = m_table.rows[index.row()];
    const TableCell cell = row.cells.value(index.column());
    QFont bold;
    bold.setBold(true);
    switch (role) {
    case Qt::DisplayRole:
        // A zero-width space lets a long list of boot parameters wrap.
        return QString(cell.text).replace(u',', u",\u200b"_s);
    case Qt::EditRole:
        return cell.text;
    case Qt::ToolTipRole:
        return m_table.columns[index.column()].isNumeric ? QString() : plainToolTip(cell.text);
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column());
    case Qt::ForegroundRole:
        return textColourOf(cell.tone);
    case Qt::FontRole:
        return row.isTotal || cell.tone == Tone::Bad ? bold : QVariant();
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section >= m_table.columns.size()) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return alignmentOf(section);
    }
    return role == Qt::DisplayRole ? m_table.columns[section].title : QVariant();
}

QVariant TableModel::alignmentOf(int column) const
{
    return (Qt::AlignVCenter | (m_table.columns[column].isNumeric ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

}
