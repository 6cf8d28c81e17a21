// SPDX-License-Identifier: GPL-3.0-or-later
#include "spreadsheet.h"

#include "engine/wording/summary.h"
#include "engine/wording/text.h"

namespace mitibench {
namespace {

QString csvNumber(std::optional<double> number)
{
    return number ? QString::number(*number, 'f', std::abs(*number) < 1 ? 6 : 2) : QString();
}

QStringList spreadsheetFields(const Comparison &comparison, const ComparisonRow &row, qsizetype side)
{
    const Change change = row.cells[side].change.value_or(Change());
    const auto &interval = change.interval;
    const QString verdict = verdictText(change);
    // In one cell, because alone a label such as 5.10 would be taken for a number or a date.
    return {csvText(comparison.configurations.first().name + u" → "_s + comparison.configurations[side].name),
            csvText(panelName(row.key)),
            csvText(nameOf(row)),
            csvText(row.unit.ofRate),
            csvNumber(row.cells[0].value),
            csvNumber(row.cells[side].value),
            csvNumber(100 * change.ratio),
            interval ? csvNumber(100 * interval->low) : QString(),
            interval ? csvNumber(100 * interval->high) : QString(),
            csvNumber(100 * (change.ratio - 1)),
            csvText(change.verdict && change.isProvisional ? Text::tr("%1 (provisional)").arg(verdict) : verdict)};
}

}

QString spreadsheetText(const QString &text)
{
    const QString start = text.trimmed().left(1);
    return !start.isEmpty() && u"=+-@"_s.contains(start) ? u'\'' + text : text;
}

QString csvText(const QString &text)
{
    QString guarded = spreadsheetText(withoutControls(text, u"\t\n"));
    const bool needsQuotes = std::ranges::any_of(guarded, [](QChar c) { return u",;\"\t\r\n"_s.contains(c); });
    return needsQuotes ? u'"' + guarded.replace(u"\""_s, u"\"\""_s) + u'"' : guarded;
}

QString spreadsheetCsv(const Comparison &comparison, Descriptions descriptions)
{
    const bool showsBasis = comparison.hasSteadyRow();
    const auto lineOf = [=](QStringList fields, const QString &description, const QString &basis) -> QString {
        if (descriptions == Descriptions::Shown) {
            fields << csvText(description);
        }
        if (showsBasis) {
            fields << csvText(basis);
        }
        return fields.join(u',') + "\r\n"_L1;
    };
    QStringList titles{Text::tr("Comparison"),
                       Text::tr("Copies"),
                       Text::tr("Test"),
                       Text::tr("Unit"),
                       Text::tr("Baseline's value"),
                       Text::tr("Value"),
                       Text::tr("Relative (%, baseline = 100)"),
                       Text::tr("95% interval from (%)"),
                       Text::tr("95% interval to (%)"),
                       Text::tr("Change (%, baseline = 0)"),
                       Text::tr("Verdict")};
    std::ranges::transform(titles, titles.begin(), csvText);
    // Without the byte order mark, Japanese Excel reads the file as Shift_JIS.
    QString text = QChar(QChar::ByteOrderMark) + lineOf(titles, Text::tr("What it measures"), Text::tr("Basis"));
    for (qsizetype side = 1; side < comparison.configurations.size(); ++side) {
        for (const ComparisonRow &row : comparison.rows) {
            if (row.cells[side].change) {
                text += lineOf(spreadsheetFields(comparison, row, side), descriptionOf(row),
                               nameOf(row.cells[side].change->basis));
            }
        }
    }
    return text;
}

}
