// SPDX-License-Identifier: GPL-3.0-or-later
#include "summary.h"

#include "engine/analysis/statistics.h"
#include "engine/model/testtexts.h"
#include "explanation.h"
#include "text.h"

#include <cmath>

namespace mitibench {
namespace {

/// Each test once, with its most extreme ratio, the largest change first.
QStringList movedTests(const Comparison &comparison, qsizetype side, Verdict direction)
{
    const double sign = direction == Verdict::Slower ? -1 : 1;
    QList<std::pair<double, QString>> moved;
    for (const ComparisonRow &row : comparison.rows) {
        const std::optional<Change> &change = row.cells[side].change;
        if (change && !row.key.isOverall() && change->goes(direction)) {
            moved.emplace_back(change->ratio, row.name);
        }
    }
    std::sort(moved.begin(), moved.end(),
              [sign](const auto &a, const auto &b) { return sign * a.first > sign * b.first; });
    QStringList names;
    QStringList texts;
    for (const auto &[ratio, name] : std::as_const(moved)) {
        if (!names.contains(name)) {
            names << name;
            texts << name + u' ' + percentText(ratio);
        }
    }
    return texts;
}

/// Tests that are the same with every copy count.
QStringList unmovedTests(const Comparison &comparison, qsizetype side)
{
    QStringList unmoved;
    QStringList others;
    for (const ComparisonRow &row : comparison.rows) {
        if (const auto &change = row.cells[side].change; change && !row.key.isOverall()) {
            const bool isSame =
                change->verdict ? change->verdict == Verdict::Same : std::abs(change->ratio - 1) <= sameBand;
            (isSame ? unmoved : others) << row.name;
        }
    }
    unmoved.removeDuplicates();
    unmoved.removeIf([&](const QString &name) { return others.contains(name); });
    return unmoved;
}

QStringList overallFigures(const Comparison &comparison, qsizetype side)
{
    QStringList figures;
    for (const ComparisonRow &row : comparison.rows) {
        if (const auto &change = row.cells[side].change; change && row.key.isOverall()) {
            figures << (change->verdict
                            ? Text::tr("%1 (%2: %3)")
                                  .arg(percentText(change->ratio), panelName(row.key), nameOf(*change->verdict))
                            : Text::tr("%1 (%2)").arg(percentText(change->ratio), panelName(row.key)));
        }
    }
    return figures;
}

QString headline(const Comparison &comparison, qsizetype side)
{
    const QString &name = comparison.configurations[side].name;
    const QString &baseline = comparison.configurations.first().name;
    const QList<Change> changes = comparison.changesOf(side);
    if (changes.isEmpty()) {
        return Text::tr("“%1” has no result in common with “%2”.").arg(name, baseline);
    }
    const bool isJudged = std::ranges::any_of(changes, [](const Change &change) { return change.verdict.has_value(); });
    const QStringList overall = overallFigures(comparison, side);
    QStringList clauses{
        overall.isEmpty() ? Text::tr("“%1” against “%2”").arg(name, baseline)
                          : Text::tr("Overall speed of “%1” against “%2”: %3").arg(name, baseline, joinList(overall))};
    const auto addClause = [&](const QString &pattern, const QStringList &tests) {
        if (!tests.isEmpty()) {
            clauses << pattern.arg(shortList(tests));
        }
    };
    addClause(isJudged ? Text::tr("hit hardest: %1") : Text::tr("lowest: %1"),
              movedTests(comparison, side, Verdict::Slower));
    addClause(isJudged ? Text::tr("faster: %1") : Text::tr("highest: %1"),
              movedTests(comparison, side, Verdict::Faster));
    if (isJudged && std::ranges::none_of(changes, &Change::isConfirmed)) {
        clauses << Text::tr("no change is confirmed");
    }
    addClause(isJudged ? Text::tr("unaffected: %1") : Text::tr("within 2%: %1"), unmovedTests(comparison, side));
    const QString sentence =
        Text::tr("%1.", "ends a sentence").arg(clauses.join(Text::tr("; ", "between the clauses of a sentence")));
    return std::ranges::any_of(changes, &Change::isProvisional) ? Text::tr("Provisional: %1").arg(sentence) : sentence;
}

/// Intervals narrow with the root of the number of boots. They must get well inside the band to say "same".
double bootsToSettle(const Comparison &comparison, const QList<Change> &unclear)
{
    QList<double> halfWidths;
    for (const Change &change : unclear) {
        const Interval interval = change.interval.value_or(Interval{1, 1});
        halfWidths << std::log(interval.high / interval.low) / 2;
    }
    const int boots = std::ranges::min(comparison.configurations, {}, &Configuration::bootCount).bootCount();
    return std::max(boots + 1.0, std::ceil(boots * std::pow(statistics::median(halfWidths) / (0.75 * sameBand), 2)));
}

}

QStringList headlines(const Comparison &comparison)
{
    QStringList sentences;
    for (qsizetype side = 1; side < comparison.configurations.size(); ++side) {
        sentences << headline(comparison, side);
    }
    return sentences;
}

QString adviceFor(const Comparison &comparison)
{
    QList<Change> unclear = comparison.allChanges();
    unclear.removeIf([](const Change &change) { return change.verdict != Verdict::Unclear; });
    if (unclear.isEmpty()) {
        return {};
    }
    if (std::ranges::none_of(unclear, [](const Change &change) { return change.interval.has_value(); })) {
        return Text::tr("To settle “cannot tell”, take more samples: a single one shows nothing of the noise.");
    }
    if (comparison.isPaired()) {
        return Text::tr("To settle “cannot tell”, take more pairs or use a quieter machine: four times as many halve "
                        "the intervals.");
    }
    if (std::ranges::any_of(unclear, &Change::isProvisional)) {
        return Text::tr("To settle “cannot tell”, measure each side after three separate boots on an idle machine, "
                        "with one label for each side.");
    }
    constexpr double mostSensibleBoots = 20;
    const double boots = bootsToSettle(comparison, unclear);
    return boots > mostSensibleBoots
        ? Text::tr("To settle “cannot tell”, use a quieter machine or a longer preset: with this noise it would take "
                   "more than 20 boots a side.")
        : Text::tr("About %1 boots a side would settle half of the rows marked “cannot tell”.").arg(boots);
}

QString evidenceNote(const Comparison &comparison)
{
    const QList<Change> changes = comparison.allChanges();
    if (std::ranges::none_of(changes, [](const Change &change) { return change.verdict.has_value(); })) {
        return Text::tr("Imported summaries hold no samples, so there are no intervals or verdicts.");
    }
    if (comparison.isPaired()) {
        const auto pairs = static_cast<int>(comparison.rows.last().cells[0].observations.first().logSamples.size());
        return Text::tr("Intervals come from %n pair(s) of samples. %1", nullptr, pairs)
            .arg(scopeOf(comparison.configurations.first().runs.first().pairing->setting.mitigation));
    }
    QStringList sides;
    QSet<std::pair<qsizetype, int>> amounts;
    for (const Configuration &side : comparison.configurations) {
        const QString runs = Text::tr("%n run(s)", nullptr, static_cast<int>(side.runs.size()));
        const QString boots = Text::tr("%n boot(s)", nullptr, side.bootCount());
        sides << Text::tr("“%1” %2 in %3").arg(side.name, runs, boots);
        amounts << std::pair(side.runs.size(), side.bootCount());
        if (amounts.size() == 1 && sides.size() == comparison.configurations.size()) {
            sides = {Text::tr("%1 in %2 on each side").arg(runs, boots)};
        }
    }
    return (std::ranges::any_of(changes, &Change::isProvisional)
                ? Text::tr("Provisional, since one boot cannot show how boots differ: %1.")
                : Text::tr("Intervals come from the scatter between boots: %1."))
        .arg(joinList(sides));
}

QString panelName(const QList<ComparisonRow> &panel)
{
    const RowKey &key = panel.first().key;
    return panelName(key.isInPanelOf(panel.last().key) ? key : RowKey{indexId, key.copies});
}

QString descriptionOf(const ComparisonRow &row)
{
    return row.key.isOverall() ? Text::tr("The geometric mean of the rows above.") : descriptionOfTest(row.key.test);
}

QString nameOf(const ComparisonRow &row)
{
    if (!row.key.isOverall()) {
        return row.name;
    }
    if (row.key.isLinpack()) {
        return Text::tr("Geometric mean");
    }
    const auto count = static_cast<int>(row.parts.size());
    return count == indexTests().size() ? Text::tr("Overall index")
                                        : Text::tr("Partial index (%n test(s))", nullptr, count);
}

}
