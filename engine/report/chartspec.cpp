// SPDX-License-Identifier: GPL-3.0-or-later
#include "chartspec.h"

#include "comparisontables.h"
#include "engine/storage/jsonmapping.h"
#include "summary.h"
#include "text.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>

namespace mitibench {

void fields(auto &field, Interval &interval)
{
    field("low", interval.low);
    field("high", interval.high);
}

void fields(auto &field, ChartSpec::Bar &bar)
{
    field("ratio", bar.ratio);
    field("whisker", bar.whisker);
    field("valueText", bar.valueText);
    field("verdictText", bar.verdictText);
    field("tone", bar.tone);
}

void fields(auto &field, ChartSpec::Row &row)
{
    field("label", row.label);
    field("isTotal", row.isTotal);
    field("bars", row.bars);
}

void fields(auto &field, ChartSpec::Panel &panel)
{
    field("name", panel.name);
    field("title", panel.title);
    field("subtitle", panel.subtitle);
    field("rows", panel.rows);
}

void fields(auto &field, ChartSpec &chart)
{
    field("language", chart.language);
    field("baselineLabel", chart.baselineLabel);
    field("series", chart.series);
    field("panels", chart.panels);
    field("warnings", chart.warnings);
    field("footnote", chart.footnote);
}

namespace {

/// "a" where the sides agree, "a → b" where they do not.
QString courseOf(const Comparison &comparison, const QString &key)
{
    const auto row =
        std::ranges::find_if(comparison.facts, [&](const FactRow &candidate) { return candidate.fact.key == key; });
    if (row == comparison.facts.end()) {
        return {};
    }
    QStringList values;
    for (const Fact &side : row->sides) {
        values << valueOf(side);
    }
    values.removeDuplicates();
    return values.join(u" → "_s);
}

QString subtitleOf(const Comparison &comparison, const RowKey &panel)
{
    static const QRegularExpression trademarks(uR"(\((?:R|TM)\)| CPU\b| @ [\d.]+GHz| \S+-Core Processor)"_s);
    QStringList parts{courseOf(comparison, u"cpu.model"_s).remove(trademarks)};
    if (const QString kernel = courseOf(comparison, u"kernel.release"_s); !kernel.isEmpty()) {
        parts << Text::tr("kernel %1").arg(kernel);
    }
    for (const FactRow &row : comparison.facts) {
        if (row.differs
            && (row.fact.key == "kernel.bootParameters"_L1 || row.fact.key == "cpu.microcode"_L1
                || row.fact.key.startsWith(notePrefix))) {
            parts << titleOf(row.fact) + u' ' + courseOf(comparison, row.fact.key);
        }
    }
    parts << panelName(panel) << Text::tr("higher is faster");
    parts.removeAll(QString());
    return parts.join(u" · "_s);
}

QString chartTitle(const Comparison &comparison, const ComparisonRow &last)
{
    const QString &baseline = comparison.configurations.first().name;
    const std::optional<Change> &change = last.cells[1].change;
    if (comparison.configurations.size() > 2 || !last.key.isOverall() || !change) {
        return Text::tr("Speed relative to “%1”").arg(baseline);
    }
    const QString title =
        Text::tr("%2: “%1” runs at %3 of “%4”")
            .arg(comparison.configurations[1].name, last.key.isLinpack() ? u"LINPACK"_s : nameOf(last),
                 percentText(change->ratio), baseline);
    return change->verdict ? Text::tr("%1 (verdict: %2)").arg(title, nameOf(*change->verdict)) : title;
}

ChartSpec::Row chartRow(const ComparisonRow &source)
{
    ChartSpec::Row row{nameOf(source), source.key.isOverall()};
    for (const Cell &cell : source.cells.sliced(1)) {
        if (const auto &change = cell.change) {
            row.bars << ChartSpec::Bar{change->ratio, change->interval, percentText(change->ratio),
                                       change->verdict ? nameOf(*change->verdict) : QString(), toneOf(change->verdict)};
        } else {
            row.bars << ChartSpec::Bar{.valueText = Text::tr("not measured")};
        }
    }
    return row;
}

}

std::optional<ImageFormat> imageFormatOf(const QString &path)
{
    return fromId<ImageFormat>(QFileInfo(path).suffix().toLower());
}

ChartSpec chartOf(const Comparison &comparison)
{
    ChartSpec chart{languageCode(), comparison.configurations.first().name};
    for (const Configuration &configuration : comparison.configurations.sliced(1)) {
        chart.series << configuration.name;
    }
    for (const QList<ComparisonRow> &rows : comparison.panels()) {
        const RowKey &key = rows.first().key;
        ChartSpec::Panel panel{panelName(key), chartTitle(comparison, rows.last()), subtitleOf(comparison, key)};
        for (const ComparisonRow &row : rows) {
            panel.rows << chartRow(row);
        }
        // The hardest hit on top. Sizes keep their order, which is a scale of its own.
        std::stable_sort(panel.rows.begin(), panel.rows.end(), [&](const ChartSpec::Row &a, const ChartSpec::Row &b) {
            return !key.isLinpack()
                && std::pair(a.isTotal, a.bars.last().ratio) < std::pair(b.isTotal, b.bars.last().ratio);
        });
        chart.panels << panel;
    }
    constexpr qsizetype mostWarnings = 3;
    for (const Notice &warning : comparison.warnings.mid(0, mostWarnings)) {
        chart.warnings << warningText(warning);
    }
    if (const auto more = static_cast<int>(comparison.warnings.size() - mostWarnings); more > 0) {
        chart.warnings << Text::tr("The comparison has %n more warning(s).", nullptr, more);
    }
    chart.footnote = evidenceNote(comparison);
    if (std::ranges::any_of(comparison.allChanges(),
                            [](const Change &change) { return change.interval.has_value(); })) {
        chart.footnote = Text::tr("Whiskers are 95% intervals. %1").arg(chart.footnote);
    }
    return chart;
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
