// SPDX-License-Identifier: GPL-3.0-or-later
#include "chartcaptions.h"

#include "engine/wording/quantities.h"
#include "engine/wording/summary.h"
#include "engine/wording/text.h"
#include "engine/wording/updates.h"

#include <QRegularExpression>

#include <cmath>

namespace mitibench {
namespace {

QString ownMethodText(const Method &method)
{
    QString schedule = method.preset ? nameOf(*method.preset) : Text::tr("Toggle");
    if (method.sampleLength) {
        schedule = Text::tr("%1, samples of %2 s").arg(schedule, QString::number(method.sampleLength->count()));
    }
    return Text::tr("%1 (%2)").arg(method.application.value_or(u"Mitibench"_s), schedule);
}

}

QString subtitleOf(const Comparison &comparison, const QStringList &details)
{
    QStringList parts;
    for (const FactRow &row : comparison.facts) {
        if (row.fact.kind == FactKind::Cpu) {
            parts << shortCpuName(courseOf(row));
        } else if (row.fact.kind == FactKind::Kernel) {
            parts << Text::tr("kernel %1").arg(courseOf(row));
        } else if (row.fact.kind == FactKind::Guest) {
            parts << titleOf(row.fact) + ": "_L1 + courseOf(row);
        }
    }
    // A bill's rows say what differs.
    return (parts + (comparison.bill ? QStringList() : updateTexts(comparison.facts, Kernels::LeftOut)) + details)
        .join(u" · "_s);
}

QString relativeTitle(const Comparison &comparison, const ComparisonRow &last)
{
    const QString &baseline = comparison.configurations.first().name;
    const std::optional<Change> &change = last.cells[1].change;
    if (const auto setting = comparison.toggled(); setting && setting->mitigation != Switch::Commands) {
        return (setting->isOn ? Text::tr("Speed with %1 on, relative to off")
                              : Text::tr("Speed with %1 off, relative to on"))
            .arg(nameOf(setting->mitigation));
    }
    if (comparison.configurations.size() > 2 || !last.key.isOverall() || !change
        || change->verdict == Verdict::Unclear) {
        return Text::tr("Speed relative to “%1”").arg(baseline);
    }
    const QString title =
        Text::tr("%2: “%1” runs at %3 of “%4”")
            .arg(comparison.configurations[1].name, testNameOf(last), percentText(change->ratio), baseline);
    return Text::tr("%1 (%2)").arg(title, change->verdict ? nameOf(*change->verdict) : Text::tr("noise unknown"));
}

QString methodNote(const Comparison &comparison)
{
    QStringList methods;
    for (const Configuration &configuration : comparison.configurations) {
        for (const Run &run : configuration.runs) {
            if (run.source) {
                methods << Text::tr("imported from %1").arg(valueOf({.value = run.source->programName()}));
            } else {
                methods << ownMethodText(run.method);
            }
        }
    }
    methods.removeDuplicates();
    return Text::tr("Method: %1.").arg(joinList(methods));
}

QString samplesText(const QList<double> &samples)
{
    if (samples.isEmpty()) {
        return Text::tr("No samples are recorded.");
    }
    constexpr qsizetype mostListed = 30;
    QStringList texts;
    std::ranges::transform(samples.mid(0, mostListed), std::back_inserter(texts), roundedText);
    return Text::tr("%n sample(s): %1", nullptr, static_cast<int>(samples.size()))
        .arg(joinList(samples.size() > mostListed ? texts << u"…"_s : texts));
}

ChartSpec::Bar missingBar()
{
    return {.valueText = Text::tr("not measured")};
}

QString cellToolTip(const Comparison &comparison, const ComparisonRow &row, qsizetype side)
{
    QStringList lines{Text::tr("%1 (%2)").arg(nameOf(row), panelName(row.key)), descriptionOf(row)};
    if (const auto &change = row.cells[side].change) {
        lines << Text::tr("Relative %1, change %2").arg(percentText(change->ratio), changeText(change->ratio));
        if (change->interval) {
            lines << Text::tr("95% interval") + ": "_L1 + intervalText(change->interval);
        }
    }
    for (const qsizetype shown : side > 0 ? QList<qsizetype>{0, side} : QList<qsizetype>{0}) {
        const Cell &cell = row.cells[shown];
        lines << u"%1: %2 %3"_s.arg(comparison.configurations[shown].name, roundedText(row.unit.printed(cell.value)),
                                    row.unit.printedName());
        // An overall row's samples are on another scale than its value.
        if (!row.key.isOverall()) {
            lines << samplesText(samplesOf(cell.observations));
        }
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

}
