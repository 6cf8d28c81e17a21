// SPDX-License-Identifier: GPL-3.0-or-later
#include "articlesections.h"

#include "articleopening.h"
#include "engine/analysis/notices.h"
#include "engine/charts/changecharts.h"
#include "engine/charts/chartcaptions.h"
#include "engine/documents/costs.h"
#include "engine/documents/outline.h"
#include "engine/documents/plaintables.h"
#include "engine/documents/shownwarnings.h"
#include "engine/model/bootparameters.h"
#include "engine/model/runsummary.h"
#include "engine/model/switches.h"
#include "engine/run/repeat.h"
#include "engine/wording/quantities.h"
#include "engine/wording/summary.h"
#include "engine/wording/text.h"

namespace mitibench {

namespace {

/// The options of an experiment that would make those sides.
QString questionOptionsOf(const Comparison &comparison)
{
    if (comparison.bill) {
        return u"--mitigation each"_s;
    }
    const bool isOneKernel = std::ranges::none_of(
        comparison.facts, [](const FactRow &row) { return row.differs && row.fact.kind == FactKind::KernelBuild; });
    const Configuration &first = comparison.configurations.first();
    const QStringList off = parametersSwitchingOff(first.runs.first().system);
    if (!isOneKernel || off.isEmpty()) {
        return isOneKernel ? u"--parameter PARAMETER"_s : u"--kernel BEFORE --kernel AFTER"_s;
    }
    return "--mitigation "_L1 + fileWeakenedBy(off.first()).value_or(u"all"_s);
}

QString commandRepeating(const Comparison &comparison)
{
    const Run &run = comparison.configurations.last().runs.last();
    const RunPlan plan = planRepeating(run);
    // Their text may be private.
    const QStringList commands(commandsIn(run).size(), u"--command 'NAME=COMMAND'"_s);
    QStringList words{u"mitibench-cli"_s, u"run"_s};
    if (run.pairing) {
        const Switch switched = run.pairing->setting.mitigation;
        words.last() = "toggle "_L1 + (switched == Switch::Commands ? u"--off COMMAND --on COMMAND"_s : idOf(switched));
    } else if (run.system.guestOf || comparison.bill) {
        words.last() = (run.system.guestOf ? "experiment start --way guest "_L1 : "experiment start "_L1)
            + questionOptionsOf(comparison);
    }
    const QStringList defaults = defaultTests();
    if (!commands.isEmpty() || plan.tests != RunPlan{.toggle = plan.toggle}.chosenTests()) {
        words << (QSet(plan.tests.begin(), plan.tests.end()) == QSet(defaults.begin(), defaults.end())
                      ? QStringList{u"all"_s}
                      : plan.tests);
    }
    words << commands << (run.pairing ? QStringList() : QStringList{u"--preset"_s, idOf(plan.preset)});
    for (const int copies : plan.copies) {
        words << u"-c %1"_s.arg(copies);
    }
    if (plan.samples) {
        words << u"-i %1"_s.arg(*plan.samples);
    }
    if (plan.sampleLength) {
        words << u"--seconds %1"_s.arg(plan.sampleLength->count());
    }
    for (const int size : plan.sizes) {
        words << u"--sizes %1"_s.arg(size);
    }
    return words.join(u' ');
}

bool isCommon(const FactRow &row)
{
    return std::ranges::count(row.sides, row.sides.first().value, &Fact::value) == row.sides.size();
}

Document environmentSection(const Comparison &comparison)
{
    const QStringList mainFacts{u"cpu.model"_s,     u"cpu.threads"_s, u"memoryBytes"_s,  u"board"_s,
                                u"hypervisor"_s,    u"host"_s,        u"distribution"_s, u"kernel.release"_s,
                                u"cpu.microcode"_s, u"bios"_s,        u"guestOf"_s,      u"guestOf.kernel.release"_s};
    Table table{{}, {{Text::tr("Item")}, {Text::tr("Value")}}};
    for (const FactRow &row : comparison.facts) {
        if (mainFacts.contains(row.fact.key) && isCommon(row)) {
            table.rows << Table::Row{{titleOf(row.fact), valueOf(row.sides.first())}};
        }
    }
    return {.summary = {methodNote(comparison)}, .tables = {table}, .heading = Text::tr("Environment")};
}

Document changesSection(const Comparison &comparison)
{
    Table changed = changedFactsTable(comparison);
    changed.title.clear();
    const bool knowsMitigations =
        std::ranges::count(comparison.facts, FactKind::Vulnerability, [](const FactRow &row) { return row.fact.kind; })
        > 0;
    return {.summary = {changed.rows.isEmpty() ? changedFactsNote(comparison) : QString(),
                        knowsMitigations ? QString() : Text::tr("The runs do not record the mitigation status.")},
            .tables = {changed},
            .heading = Text::tr("What changed")};
}

Document resultsSection(const Comparison &comparison, const QList<Figure> &figures)
{
    constexpr qsizetype mostRows = 15;
    QList<OutlineEntry> areas;
    for (const OutlineBranch &branch :
         comparison.bill || areaTables(comparison).isEmpty() ? QList<OutlineBranch>() : outlineOf(comparison)) {
        if (branch.change && (!branch.tests.isEmpty() || !branch.remark.isEmpty())) {
            areas << branch;
        }
    }
    const bool isJudged = std::ranges::any_of(comparison.findings, &Finding::isJudged);
    Table table{{}, QList<Table::Column>{{Text::tr("Test")}} + plainChangeColumns(isJudged)};
    table.columns << Table::Column{Text::tr("What it measures")};
    for (const SideResult &result : highlightsOf(comparison, mostRows).results) {
        if (result.change().verdict != Verdict::Unclear) {
            Table::Row &row =
                table.rows.emplace_back(Table::Row{{nameOf(result, comparison)}, result.row.key.isOverall()});
            row.cells << plainChangeCells(result.change(), isJudged) << descriptionOf(result.row);
        }
    }
    return {.summary = {table.rows.isEmpty() && areas.isEmpty()
                            ? Text::tr("No result stands clear of the noise. All of them are at the end.")
                            : Text::tr("These are the main results. All of them are at the end.")},
            .tables = {outlineTable(Text::tr("Area"), areas), table},
            .heading = Text::tr("Results"),
            .figures = figures};
}

Document limitsSection(const Comparison &comparison)
{
    QStringList paragraphs{evidenceNote(comparison)};
    if (comparison.hasSteadyRow()) {
        paragraphs << Text::tr("Where possible, the results leave out the noise of a shared CPU. UnixBench's score is "
                               "a plain average, and keeps it.");
    }
    if (comparison.hasGuests()) {
        paragraphs << Text::tr("A guest shows the kernel's own costs, and not those of microcode, BIOS or devices.");
    }
    if (std::ranges::any_of(comparison.findings, &Finding::isJudged)) {
        paragraphs << Text::tr("“Slower” and “faster” mean that the change stands clear of the noise, with allowance "
                               "for the number of tests. “Same” means that the whole interval is within 2%. A result "
                               "with neither may or may not have changed.");
    }
    paragraphs << Text::tr("An update changes more than mitigations, and other machines and programs will differ.");
    if (std::ranges::any_of(comparison.configurations, &Configuration::isVirtual) && !comparison.hasGuests()) {
        paragraphs << Text::tr("This is a virtual machine, which cannot see changes to its host.");
    }
    // These are questions to whoever measured. The section on what changed tells the reader.
    QList<Notice> others = warningsWorthTelling(comparison);
    others.removeIf([](const Notice &warning) {
        return warning.underminesAnswer() || warning.is(notices::nothingDiffers)
            || warning.is(notices::nothingDiffersInVm);
    });
    return {.summary = paragraphs, .warnings = describe(others), .heading = Text::tr("Limits")};
}

/// Users' own commands and folders stay out: they may be private, and a reader would paste them into a shell.
Document repeatingSection(const Comparison &comparison)
{
    const Run &run = comparison.configurations.last().runs.last();
    Document section{.heading = Text::tr("How to repeat it")};
    if (run.source) {
        section.summary << Text::tr(
            "Run the same program before and after the change, and give both logs to Mitibench.");
        section.commands << u"mitibench-cli compare before.txt after.txt"_s;
        return section;
    }
    const QString command = commandRepeating(comparison);
    if (run.system.guestOf || comparison.bill) {
        section.summary << Text::tr("This command measures all sides.");
        section.commands << command;
        return section;
    }
    section.summary << (run.pairing ? Text::tr("This command measures both sides, without a reboot.")
                                    : Text::tr("Measure, apply the change and reboot, measure again, and compare."));
    section.commands = run.pairing
        ? QStringList{command}
        : QStringList{command, "# "_L1 + Text::tr("update and reboot"), command, u"mitibench-cli compare"_s};
    return section;
}

Document appendixSection(const Comparison &comparison, Descriptions descriptions)
{
    Document section{.foldedTables = plainResultTables(comparison, descriptions), .heading = Text::tr("All results")};
    for (Table &table : section.foldedTables) {
        for (Table::Row &row : table.rows) {
            // Dozens of them would drown the verdicts.
            std::ranges::replace_if(
                row.cells,
                [](const TableCell &cell) { return cell.tone == Tone::Muted && cell.text == nameOf(Verdict::Unclear); },
                TableCell(u"–"_s));
        }
    }
    Table runs{Text::tr("Runs"), {{Text::tr("Label")}, {Text::tr("Started")}, {Text::tr("Kernel")}}};
    for (const Configuration &configuration : comparison.configurations) {
        for (const Run &run : configuration.runs) {
            runs.rows << Table::Row{
                {configuration.name, dateText(run.started), run.system.kernel.release.value_or(u"–"_s)}};
        }
    }
    section.summary << Text::tr("Each change is one of speed against “%1”, so a minus is always slower.")
                           .arg(comparison.configurations.first().name);
    section.foldedTables << runs << equalFactsTable(comparison);
    return section;
}

QString subjectOf(const Comparison &comparison)
{
    if (const auto setting = comparison.toggled(); setting && setting->mitigation != Switch::Commands) {
        return nameOf(setting->mitigation);
    }
    if (comparison.bill) {
        return Text::tr("Each mitigation");
    }
    for (const QLatin1StringView key :
         {"kernel.release"_L1, "cpu.microcode"_L1, "bios"_L1, "kernel.bootParameters"_L1}) {
        for (const FactRow &row : comparison.facts) {
            if (row.differs && row.fact.key == key && comparison.configurations.size() == 2) {
                return u"%1 %2 → %3"_s.arg(row.fact.kind == FactKind::Kernel ? u"Linux"_s : titleOf(row.fact),
                                           valueOf(row.sides.first()), valueOf(row.sides.last()));
            }
        }
    }
    QStringList names;
    for (const Configuration &side : {comparison.configurations.first(), comparison.configurations.last()}) {
        const PoolName name = poolNameOf(side.runs.first());
        names << (name.machine ? "Linux "_L1 + name.shown : side.name);
    }
    names.removeDuplicates();
    return names.join(u" → "_s);
}

}

QString defaultArticleTitle(const Comparison &comparison)
{
    const auto cpu =
        std::ranges::find(comparison.facts, FactKind::Cpu, [](const FactRow &row) { return row.fact.kind; });
    return cpu != comparison.facts.end() && isCommon(*cpu)
        ? Text::tr("%1: its effect on speed, measured on %2")
              .arg(subjectOf(comparison), shortCpuName(valueOf(cpu->sides.first())))
        : Text::tr("%1: its effect on speed").arg(subjectOf(comparison));
}

QList<Document> articleSections(const Comparison &comparison, Descriptions descriptions, const QList<Figure> &figures)
{
    Document meaning = costDocument(comparison);
    // They are advice to whoever measured.
    meaning.footnotes.removeIf([](const QString &note) { return note.contains("mitibench-cli"_L1); });
    meaning.heading = Text::tr("What it means");
    QList<Document> sections{
        {.summary = {articleOpening(comparison)},
         .warnings = underminingWarnings(comparison),
         .heading = Text::tr("Conclusion"),
         .figures = figures.mid(0, 1)},
        environmentSection(comparison),
        changesSection(comparison),
        resultsSection(comparison, figures.mid(1)),
        meaning,
        limitsSection(comparison),
        repeatingSection(comparison),
        appendixSection(comparison, descriptions),
    };
    const auto isEmpty = [](const Table &table) { return table.rows.isEmpty(); };
    for (Document &section : sections) {
        section.summary.removeAll(QString());
        section.tables.removeIf(isEmpty);
        section.foldedTables.removeIf(isEmpty);
    }
    sections.removeIf([](const Document &section) { return section.summary.isEmpty() && section.tables.isEmpty(); });
    return sections;
}

}
