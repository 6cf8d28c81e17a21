// SPDX-License-Identifier: GPL-3.0-or-later
#include "chartspec.h"

#include "engine/json/mapping.h"
#include "engine/wording/text.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace mitibench {

void fields(auto &field, Interval &interval)
{
    field("low", interval.low);
    field("high", interval.high);
}

void fields(auto &field, TableCell &cell)
{
    field("text", cell.text);
    field("tone", cell.tone);
}

void fields(auto &field, Table::Column &column)
{
    field("title", column.title);
}

void fields(auto &field, Table::Row &row)
{
    field("cells", row.cells);
}

void fields(auto &field, Table &table)
{
    field("columns", table.columns);
    field("rows", table.rows);
}

void fields(auto &field, ChartLook &look)
{
    field("width", look.width);
    field("height", look.height);
    field("scale", look.scale);
    field("theme", look.theme);
}

void fields(auto &field, ChartSpec::Series &series)
{
    field("name", series.name);
    field("colour", series.colour);
}

void fields(auto &field, ChartSpec::Bar &bar)
{
    field("value", bar.value);
    field("whisker", bar.whisker);
    field("valueText", bar.valueText);
    field("remark", bar.remark);
    field("tone", bar.tone);
    field("marks", bar.marks);
}

void fields(auto &field, ChartSpec::Row &row)
{
    field("label", row.label);
    field("isTotal", row.isTotal);
    field("bars", row.bars);
}

void fields(auto &field, ChartSpec::Point &point)
{
    field("callsPerSecond", point.callsPerSecond);
    field("loss", point.loss);
    field("whisker", point.whisker);
}

void fields(auto &field, ChartSpec::Curve &curve)
{
    field("label", curve.label);
    field("series", curve.series);
    field("isDashed", curve.isDashed);
    field("points", curve.points);
}

void fields(auto &field, ChartSpec::Panel &panel)
{
    field("name", panel.name);
    field("title", panel.title);
    field("subtitle", panel.subtitle);
    field("baseline", panel.baseline);
    field("series", panel.series);
    field("rows", panel.rows);
    field("curves", panel.curves);
    field("rateTitle", panel.rateTitle);
    field("lossTitle", panel.lossTitle);
    field("tables", panel.tables);
    field("showsChange", panel.showsChange);
    field("note", panel.note);
}

void fields(auto &field, ChartSpec &chart)
{
    field("panels", chart.panels);
    field("warnings", chart.warnings);
    field("footnote", chart.footnote);
    field("look", chart.look);
}

std::optional<ImageFormat> imageFormatOf(const QString &path)
{
    return fromId<ImageFormat>(QFileInfo(path).suffix().toLower());
}

ChartSpec retitled(ChartSpec chart, const QString &title)
{
    for (ChartSpec::Panel &panel : chart.panels) {
        panel.title = title.trimmed().isEmpty() ? panel.title : title.trimmed();
    }
    return chart;
}

QString altTextOf(const ChartSpec::Panel &panel)
{
    QStringList clauses{Text::tr("%1 (%2)").arg(panel.title, panel.name)};
    for (const ChartSpec::Row &row : panel.rows) {
        QStringList values;
        for (const ChartSpec::Bar &bar : row.bars) {
            values << bar.valueText;
        }
        clauses << row.label + u' ' + values.join(" / "_L1);
    }
    for (const ChartSpec::Curve &curve : panel.curves) {
        const auto worst = std::ranges::max(curve.points, {}, &ChartSpec::Point::loss);
        clauses << Text::tr("%1: up to %2 lost").arg(curve.label, percentText(worst.loss));
    }
    return clauses.join(Text::tr("; ", "between the clauses of a sentence"));
}

QByteArray serialized(const ChartSpec &chart)
{
    return QJsonDocument(json::write(chart).toObject()).toJson(QJsonDocument::Compact);
}

std::optional<ChartSpec> deserializedChart(const QByteArray &bytes)
{
    ChartSpec chart;
    return json::read(QJsonDocument::fromJson(bytes).object(), chart) ? std::nullopt : std::optional(chart);
}

}
