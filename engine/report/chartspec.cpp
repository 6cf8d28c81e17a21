// SPDX-License-Identifier: GPL-3.0-or-later
#include "chartspec.h"

#include "comparisontables.h"
#include "engine/model/testtexts.h"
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
    field("rows", panel.rows);
    field("curves", panel.curves);
    field("rateTitle", panel.rateTitle);
    field("lossTitle", panel.lossTitle);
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

QString subtitleOf(const Comparison &comparison, const QString &panel, const QString &direction)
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
    parts << panel << direction;
    parts.removeAll(QString());
    return parts.join(u" · "_s);
}

QString chartTitle(const Comparison &comparison, const ComparisonRow &last)
{
    const QString &baseline = comparison.configurations.first().name;
    const std::optional<Change> &change = last.cells[1].change;
    if (const auto &pairing = comparison.configurations.last().runs.first().pairing; pairing && comparison.isPaired()) {
        return (pairing->setting.isOn ? Text::tr("Speed with %1 on, relative to off")
                                      : Text::tr("Speed with %1 off, relative to on"))
            .arg(nameOf(pairing->setting.mitigation));
    }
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

ChartSpec::Panel barPanel(const Comparison &comparison, const QList<ComparisonRow> &rows)
{
    ChartSpec::Panel panel{panelName(rows), chartTitle(comparison, rows.last()),
                           subtitleOf(comparison, panelName(rows), Text::tr("higher is faster"))};
    for (const ComparisonRow &row : rows) {
        panel.rows << chartRow(row);
    }
    // The hardest hit on top. Sizes keep their order, which is a scale of its own.
    if (!rows.first().key.isLinpack()) {
        std::ranges::stable_sort(
            panel.rows, {}, [](const ChartSpec::Row &row) { return std::pair(row.isTotal, row.bars.last().ratio); });
    }
    return panel;
}

void addCurves(ChartSpec::Panel &panel, const Comparison &comparison, const QList<ComparisonRow> &rows, int side)
{
    std::size_t workingSet = 0;
    for (const ComparisonRow &row : rows) {
        const std::optional<SweepPoint> point = sweepPointOf(row.key.test);
        const std::optional<Change> &change = row.cells[side].change;
        if (!point || !change) {
            continue;
        }
        if (std::exchange(workingSet, point->workingSetBytes) != point->workingSetBytes) {
            panel.curves << ChartSpec::Curve{
                Text::tr("%1, %2 working set").arg(comparison.configurations[side].name, workingSetText(*point)),
                side - 1, workingSet != protocol::workingSets.front().bytes};
        }
        const auto &interval = change->interval;
        panel.curves.last().points << ChartSpec::Point{
            *row.cells[0].value() / row.key.copies.value_or(1), 1 - change->ratio,
            interval ? std::optional(Interval{1 - interval->high, 1 - interval->low}) : std::nullopt};
    }
}

ChartSpec::Panel sweepPanel(const Comparison &comparison, const QList<ComparisonRow> &rows)
{
    ChartSpec::Panel panel{
        .name = panelName(rows),
        .title = Text::tr("Speed lost against “%1”, by system call rate").arg(comparison.configurations.first().name),
        .subtitle = subtitleOf(comparison, panelName(rows), Text::tr("higher is slower")),
        .rateTitle =
            Text::tr("System calls per second on one CPU, in “%1”").arg(comparison.configurations.first().name),
        .lossTitle = Text::tr("Speed lost"),
    };
    for (int side = 1; side < comparison.configurations.size(); ++side) {
        addCurves(panel, comparison, rows, side);
    }
    return panel;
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
        chart.panels << (sweepPointOf(rows.first().key.test) ? sweepPanel(comparison, rows)
                                                             : barPanel(comparison, rows));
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
