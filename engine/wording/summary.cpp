// SPDX-License-Identifier: GPL-3.0-or-later
#include "summary.h"

#include "engine/analysis/statistics.h"
#include "explanation.h"
#include "quantities.h"
#include "text.h"

#include <cmath>

namespace mitibench {
namespace {

QStringList movedTests(const Comparison &comparison, const Headline &headline, const QList<qsizetype> &places)
{
    QStringList texts;
    for (const qsizetype place : places) {
        const ComparisonRow &row = comparison.rows[place];
        const QString text = nameOf(row) + u' ' + changeText(row.cells[headline.side].change->ratio);
        texts << (headline.hasSeveralCopyCounts ? Text::tr("%1 (%2)").arg(text, copiesText(row.key)) : text);
    }
    return texts;
}

QStringList overallFigures(const Comparison &comparison, const Headline &headline)
{
    QStringList figures;
    for (const qsizetype place : headline.overall) {
        const ComparisonRow &row = comparison.rows[place];
        const Change &change = *row.cells[headline.side].change;
        figures << (change.verdict ? Text::tr("%1 (%2: %3)")
                                         .arg(percentText(change.ratio), panelName(row.key), nameOf(*change.verdict))
                                   : Text::tr("%1 (%2)").arg(percentText(change.ratio), panelName(row.key)));
    }
    return figures;
}

QString openingOf(const Comparison &comparison, const Headline &headline)
{
    const QString &name = comparison.configurations[headline.side].name;
    const QString &baseline = comparison.configurations.first().name;
    if (const auto &typical = headline.typical) {
        return Text::tr("“%1” runs at %2 of “%3” on the %n row(s) measured closely (typically ±%4)", nullptr,
                        typical->rows)
            .arg(name, percentText(typical->ratio), baseline, percentText(typical->halfWidth));
    }
    const QStringList overall = overallFigures(comparison, headline);
    return overall.isEmpty()
        ? Text::tr("“%1” against “%2”").arg(name, baseline)
        : Text::tr("Overall speed of “%1” against “%2”: %3").arg(name, baseline, joinList(overall));
}

QString remedyText(const NextStep &step, const QString &what)
{
    constexpr int mostSensibleBoots = 20;
    switch (step.remedy) {
    case Remedy::MoreSamples:
        return Text::tr("To settle %1, take more samples: a single one shows nothing of the noise.").arg(what);
    case Remedy::MorePairs:
        return Text::tr("To settle %1, take more pairs or use a quieter machine.").arg(what);
    case Remedy::MoreRuns:
        return Text::tr("To settle %1, measure each side again. Four runs on each would halve the uncertainty.")
            .arg(what);
    case Remedy::IdleMachine:
        return Text::tr("To settle %1, measure again while no other program is at work.").arg(what);
    case Remedy::MoreBoots:
    case Remedy::None:
        break;
    }
    if (!step.boots) {
        return Text::tr("To settle %1, measure each side after three separate boots on an idle machine.").arg(what);
    }
    return *step.boots > mostSensibleBoots
        ? Text::tr("To settle %1, use a quieter machine or a longer preset: with this noise it would take more than 20 "
                   "boots a side.")
              .arg(what)
        : Text::tr("Measuring each side after about %1 separate boots should settle half of %2.")
              .arg(QString::number(*step.boots), what);
}

QString sentenceOf(const Comparison &comparison, const Headline &headline)
{
    const QString &name = comparison.configurations[headline.side].name;
    const QString &baseline = comparison.configurations.first().name;
    if (!headline.hasRows) {
        return Text::tr("“%1” has no result in common with “%2”.").arg(name, baseline);
    }
    QStringList clauses{openingOf(comparison, headline)};
    const auto addClause = [&](const QString &pattern, const QStringList &tests) {
        if (!tests.isEmpty()) {
            clauses << pattern.arg(shortList(tests));
        }
    };
    const bool isJudged = headline.isJudged;
    if (comparison.clocks.contains(headline.side)) {
        clauses << Text::tr("the CPU's clock is at %1 of the baseline's")
                       .arg(percentText(comparison.clocks[headline.side].ratio));
    }
    addClause(isJudged ? Text::tr("slower: %1") : Text::tr("lowest: %1"),
              movedTests(comparison, headline, headline.slower));
    addClause(isJudged ? Text::tr("faster: %1") : Text::tr("highest: %1"),
              movedTests(comparison, headline, headline.faster));
    QStringList slowHosts;
    for (const HostChange &host : comparison.hosts) {
        if (host.side == headline.side && host.standsOut && host.change.verdict == Verdict::Slower) {
            slowHosts << host.host + u' ' + changeText(host.change.ratio);
        }
    }
    addClause(Text::tr("slower machines: %1"), slowHosts);
    if (isJudged && !headline.hasConfirmedChange && slowHosts.isEmpty() && !comparison.clocks.contains(headline.side)) {
        clauses << Text::tr("no change is confirmed");
    }
    if (headline.typical) {
        addClause(Text::tr("perhaps slower: %1"), movedTests(comparison, headline, headline.maybeSlower));
    }
    QStringList unmoved;
    for (const qsizetype place : slowHosts.isEmpty() ? headline.unmoved : QList<qsizetype>()) {
        unmoved << nameOf(comparison.rows[place]);
    }
    addClause(isJudged ? Text::tr("unaffected: %1") : Text::tr("within 2%: %1"), unmoved);
    if (headline.typical && headline.looseRows > 0) {
        clauses << Text::tr("%n other row(s) could not be measured closely", nullptr, headline.looseRows);
    }
    const QString sentence =
        Text::tr("%1.", "ends a sentence").arg(clauses.join(Text::tr("; ", "between the clauses of a sentence")));
    return headline.isProvisional ? Text::tr("Provisional: %1").arg(sentence) : sentence;
}

}

QStringList headlines(const Comparison &comparison)
{
    QStringList sentences;
    for (const Headline &headline : comparison.headlines) {
        sentences << sentenceOf(comparison, headline);
    }
    return sentences;
}

QString adviceFor(const Comparison &comparison)
{
    QStringList sentences;
    for (const NextStep &step : comparison.nextSteps) {
        QStringList names;
        std::ranges::transform(step.tests, std::back_inserter(names), [](const TestName &test) { return test.text(); });
        names.removeDuplicates();
        sentences << remedyText(step, names.isEmpty() ? Text::tr("the rows marked “cannot tell”") : shortList(names));
    }
    return joinSentences(sentences);
}

QString adviceFor(Remedy remedy)
{
    return remedy == Remedy::None ? QString() : remedyText({remedy}, Text::tr("this row"));
}

QString basisNote(const Comparison &comparison)
{
    if (!comparison.hasSteadyRow()) {
        return {};
    }
    return Text::tr(
        "Results marked “steady” leave out the noise of a shared CPU, so they can differ from the runs' scores.");
}

QString describe(const Resolution &resolution)
{
    const QString across = percentText(resolution.acrossBoots);
    return resolution.isSteady
        ? Text::tr("This machine can show a change of ±%1 in a typical test across a reboot, and of ±%2 within half an "
                   "hour without one.")
              .arg(across, percentText(resolution.withinBoot))
        : Text::tr(
              "The smallest change that this machine can show in a typical test is ±%1: its run has no steady figures.")
              .arg(across);
}

QString evidenceNote(const Comparison &comparison)
{
    if (std::ranges::none_of(comparison.headlines, &Headline::isJudged)) {
        return Text::tr("Imported summaries hold no samples, so there are no intervals or verdicts.");
    }
    if (comparison.isPaired) {
        const auto pairs = static_cast<int>(comparison.rows.last().cells[0].observations.first().logSamples.size());
        return Text::tr("Measured in %n pair(s) of samples. %1", nullptr, pairs)
            .arg(scopeOf(comparison.configurations.first().runs.first().pairing->setting.mitigation));
    }
    const bool isProvisional = std::ranges::any_of(comparison.headlines, &Headline::isProvisional);
    if (const Observations &base = comparison.rows.first().cells[0].observations; base.first().isWholeMachine) {
        return Text::tr("Intervals come from the scatter between %n machine(s), each compared with itself.", nullptr,
                        static_cast<int>(base.size()));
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
    return (isProvisional ? Text::tr("Provisional, since one boot cannot show how boots differ: %1.")
                          : Text::tr("Intervals include the scatter between boots: %1."))
        .arg(joinList(sides));
}

QString panelName(const QList<ComparisonRow> &panel)
{
    const RowKey &key = panel.first().key;
    return panelName(key.panel() == panel.last().key.panel() ? key : RowKey{indexId, key.copies});
}

QString verdictText(const Change &change)
{
    const bool excludesNoChange = change.interval && (change.interval->high < 1 || change.interval->low > 1);
    if (change.verdict == Verdict::Unclear && excludesNoChange) {
        return Text::tr("cannot tell: may be chance");
    }
    return change.verdict ? nameOf(*change.verdict) : QString();
}

QString descriptionOf(const ComparisonRow &row)
{
    return row.key.isOverall() ? Text::tr("The geometric mean of the rows above.") : descriptionOfTest(row.key.test);
}

QString nameOf(const ComparisonRow &row)
{
    if (!row.key.isOverall()) {
        return row.name.text();
    }
    if (row.key.hasSizes()) {
        return Text::tr("Geometric mean");
    }
    const auto count = static_cast<int>(row.parts.size());
    return indexName(count);
}

}
