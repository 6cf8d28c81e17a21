// SPDX-License-Identifier: GPL-3.0-or-later
#include "summary.h"

#include "explanation.h"
#include "quantities.h"
#include "text.h"

namespace mitibench {
namespace {

/// Empty for what is named after its test.
QString areaName(std::optional<Area> area)
{
    switch (area.value_or(Area::None)) {
    case Area::Kernel:
        return Text::tr("kernel work");
    case Area::Applications:
        return Text::tr("applications");
    case Area::Compute:
        return Text::tr("computation");
    default:
        return {};
    }
}

QString testNameOf(const Line &line, const Comparison &comparison)
{
    const auto row = std::ranges::find(comparison.rows, line.name.key, &ComparisonRow::key);
    return row == comparison.rows.end() || line.area == Area::Command ? nameOfTest(line.name.key.test)
                                                                      : distinctNameOf(*row, comparison);
}

}

QString adviceFor(const Comparison &comparison)
{
    const auto open =
        std::ranges::find_if(comparison.findings, &std::optional<NextStep>::has_value, &Finding::nextStep);
    return open == comparison.findings.end() ? QString() : adviceFor(*open->nextStep);
}

QString adviceFor(const NextStep &step)
{
    constexpr int mostSensibleBoots = 20;
    switch (step.remedy) {
    case Remedy::None:
        return {};
    case Remedy::MoreSamples:
        return Text::tr("To settle it, take more samples: a single one shows nothing of the noise.");
    case Remedy::MorePairs:
        return Text::tr("To settle it, take more pairs.");
    case Remedy::MoreRuns:
        return Text::tr("To settle it, measure each side again. Four runs on each would halve the uncertainty.");
    case Remedy::IdleMachine:
        return Text::tr("To settle it, measure again while no other program is at work.");
    case Remedy::NameFigure:
        return Text::tr("To settle it, name the command's figure, or confirm that its time is the work.");
    case Remedy::MoreBoots:
        break;
    }
    return step.boots > mostSensibleBoots
        ? Text::tr("To settle it, use a quieter machine: with this noise it would take more than 20 boots a side.")
        : Text::tr("To settle it, measure each side in %1 separate boots, taking turns if you can.").arg(step.boots);
}

QString basisNote(const Comparison &comparison)
{
    if (!comparison.hasSteadyRow()) {
        return {};
    }
    return Text::tr(
        "Results marked “steady” leave out the noise of a shared CPU. An index is a score, and keeps that noise.");
}

QString describe(const Resolution &resolution)
{
    const QString area = areaName(resolution.area.area);
    return Text::tr(
               "Nine times in ten, this machine can show a loss of %1 in %2 across a reboot, and of %3 within half "
               "an hour without one.")
        .arg(percentText(resolution.acrossBoots), area.isEmpty() ? resolution.area.name.text() : area,
             percentText(resolution.withinBoot));
}

QString evidenceNote(const Comparison &comparison)
{
    if (comparison.rows.isEmpty()) {
        return {};
    }
    if (std::ranges::none_of(comparison.findings, &Finding::isJudged)) {
        return Text::tr("Imported summaries hold no samples, so there are no intervals or verdicts.");
    }
    if (comparison.isPaired) {
        const auto pairs = static_cast<int>(comparison.rows.first().cells[0].observations.first().logSamples.size());
        return Text::tr("Measured in %n pair(s) of samples. %1", nullptr, pairs)
            .arg(scopeOf(comparison.configurations.first().runs.first().pairing->setting.mitigation));
    }
    const bool isProvisional = std::ranges::any_of(comparison.findings, &Finding::isProvisional);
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
    if (row.key.test == indexId) {
        return Text::tr("UnixBench's score: the geometric mean of its tests' plain averages.");
    }
    return row.key.isOverall() ? Text::tr("The geometric mean of the rows above.") : descriptionOfTest(row.key.test);
}

QString descriptionOf(Area area)
{
    switch (area) {
    case Area::Kernel:
        return Text::tr("System calls, switching between processes, memory and files.");
    case Area::Applications:
        return Text::tr("A web server and a database.");
    case Area::Compute:
        return Text::tr("Work that hardly enters the kernel.");
    default:
        return descriptionOfTest(u"command."_s);
    }
}

QString descriptionOf(TestGroup group)
{
    switch (group) {
    case TestGroup::UnixBench:
        return Text::tr("The twelve tests that make up the overall index.");
    case TestGroup::Kernel:
        return Text::tr("Single operations, in nanoseconds. They show what a mitigation adds to each.");
    case TestGroup::Application:
        return Text::tr("A web server, a database, small files and compression.");
    default:
        return descriptionOfTest(group == TestGroup::Command ? u"command."_s : testsOf(group).value(0));
    }
}

QString distinctNameOf(const ComparisonRow &row, const Comparison &comparison)
{
    const bool hasTwin = std::ranges::any_of(comparison.rows, [&](const ComparisonRow &other) {
        return other.key.test == row.key.test && other.key.copies != row.key.copies;
    });
    const QString name = row.key.isOverall() ? testNameOf(row) : nameOf(row);
    return hasTwin ? Text::tr("%1 (%2)").arg(name, copiesText(row.key)) : name;
}

QString nameOf(const Line &line, const Comparison &comparison)
{
    if (line.area == Area::Command) {
        return Text::tr("“%1”").arg(testNameOf(line, comparison));
    }
    const QString area = areaName(line.area);
    return area.isEmpty() ? testNameOf(line, comparison) : area;
}

QString labelOf(const Line &line, const Comparison &comparison)
{
    const QString area = areaName(line.area);
    return area.isEmpty() ? testNameOf(line, comparison) : area.first(1).toUpper() + area.sliced(1);
}

QString testNameOf(const ComparisonRow &row)
{
    return row.key.hasSizes() ? row.key.spec().englishName() : nameOf(row);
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
