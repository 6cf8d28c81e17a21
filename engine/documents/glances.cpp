// SPDX-License-Identifier: GPL-3.0-or-later
#include "glances.h"

#include "answer.h"
#include "engine/model/runsummary.h"
#include "engine/wording/quantities.h"
#include "engine/wording/text.h"
#include "outline.h"
#include "runlist.h"
#include "shownwarnings.h"
#include "systemreport.h"
#include "systemtables.h"

namespace mitibench {

Document glanceAt(const Comparison &comparison)
{
    constexpr qsizetype mostTests = 3;
    QList<OutlineEntry> entries;
    for (const OutlineBranch &branch : outlineOf(comparison)) {
        QList<OutlineEntry> moved = comparison.findings.size() == 1 ? branch.tests : QList<OutlineEntry>();
        moved.removeIf([](const OutlineEntry &test) { return !test.change->isConfirmed(); });
        if (branch.change || !moved.isEmpty()) {
            entries << branch;
        }
        for (const OutlineEntry &test : moved.mid(0, mostTests)) {
            entries.emplace_back(test).label.prepend("  "_L1);
        }
    }
    const Answer answer = answerOf(comparison);
    const Answer::Gist &gist = answer.gist;
    QStringList names;
    std::ranges::transform(comparison.configurations, std::back_inserter(names), &Configuration::name);
    Table table = outlineTable({}, entries);
    table.title = comparison.bill ? QString() : names.first() + u" → "_s + joinList(names.sliced(1));
    const bool hasFigure = answer.figure.contains(u'%');
    return {
        .summary = {hasFigure ? Text::tr("%1: %2 (%3)").arg(gist.heading, answer.figure, answer.caption) : gist.heading,
                    joinSentences({gist.ownWork, gist.others, gist.cause, gist.step})},
        .warnings = leadingWarnings(comparison),
        .tables = {table}};
}

Document glanceAt(const Run &run)
{
    Table table{{}, {{Text::tr("Test")}}};
    QList<std::optional<int>> copies;
    QStringList tests;
    QStringList figures;
    for (const WorkloadFigure &own : summaryOf(run).workloads) {
        figures << Text::tr("%1: %2").arg(own.name, figureText(own.rate, own.unit));
    }
    if (!run.scores().isEmpty()) {
        figures << Text::tr("%1: %2").arg(Text::tr("UnixBench index"), scoresText(run.scores()));
    }
    double gflops = 0;
    for (const TestResult &result : run.results) {
        if (result.key.hasSizes() || !result.value) {
            gflops = std::max(gflops, result.value.value_or(0));
            continue;
        }
        if (!copies.contains(result.key.copies)) {
            table.columns << Table::Column{panelName({indexId, copies.emplace_back(result.key.copies)}), true};
        }
        if (!tests.contains(result.key.test)) {
            tests << result.key.test;
            table.rows << Table::Row{{result.testName().text()}};
        }
        QList<TableCell> &cells = table.rows[tests.indexOf(result.key.test)].cells;
        cells.resize(table.columns.size());
        cells[1 + copies.indexOf(result.key.copies)] = resultText(result.key, *result.value, result.units());
    }
    if (gflops > 0) {
        figures << Text::tr("%1: %2").arg(u"LINPACK"_s, rateText(gflops, u"GFLOPS"_s));
    }
    return {.summary = {figures.join(u'\n'),
                        Text::tr("Measure again after the update; “mitibench-cli compare” then says what it cost.")},
            .tables = {table}};
}

Document glanceAt(const SystemInfo &system)
{
    Table table{shortCpuName(system.cpu.model.value_or(Text::tr("Unknown CPU"))), {{}, {}}};
    for (const QString &file : filesByUrgency(system)) {
        if (const MitigationState state = system.vulnerabilities[file].state; state != MitigationState::NotAffected) {
            table.rows << Table::Row{{commonNameOf(file), {nameOf(state), toneOf(state)}}};
        }
    }
    Document document{.summary = {systemSummary(system), mitigationSummary(system)},
                      .tables = {table},
                      .footnotes = {systemOutline(system)}};
    for (const Table::Row &advice : adviceTable(system).rows) {
        document.footnotes << advice.cells.first().text;
    }
    return document;
}

}
