// SPDX-License-Identifier: GPL-3.0-or-later
#include "runreport.h"

#include "engine/documents/systemtables.h"
#include "engine/model/plan.h"
#include "engine/wording/quantities.h"
#include "engine/wording/text.h"
#include "plaintext.h"

#include <QLocale>

namespace mitibench {
namespace {

QString fixed(double value, int width, int decimals = 1)
{
    return QString::number(value, 'f', decimals).rightJustified(width);
}

QString banner(const Run &run)
{
    const SystemInfo &system = run.system;
    const auto known = [](const std::optional<QString> &text) { return withoutControls(text.value_or(u"unknown"_s)); };
    QString text = QString(72, u'=') + u'\n';
    if (!run.source) {
        text +=
            u"   BYTE UNIX Benchmarks (Version 6.0.0 layout, measured by %1)\n\n"_s.arg(known(run.method.application));
    } else if (run.source->format == LogFormat::UnixBench && run.source->version) {
        text += u"   BYTE UNIX Benchmarks (Version %1, imported by Mitibench)\n\n"_s.arg(known(run.source->version));
    } else {
        text += u"   Imported by Mitibench (%1)\n\n"_s.arg(withoutControls(run.source->programName()));
    }
    const QString os = run.source ? u"unknown"_s : u"GNU/Linux"_s;
    text += u"   System: %1: %2\n"_s.arg(known(system.host), os);
    text += u"   OS: %1 -- %2 -- %3\n"_s.arg(os, known(system.kernel.release), known(system.kernel.version));
    text += u"   Machine: %1 (unknown)\n"_s.arg(known(system.cpu.architecture));
    text += u"   Language: %1\n"_s.arg(known(run.method.locale));
    for (int cpu = 0; system.cpu.model && cpu < std::min(system.cpu.threads.value_or(1), mostCopies); ++cpu) {
        text += u"   CPU %1: %2\n"_s.arg(QString::number(cpu), known(system.cpu.model));
    }
    if (system.loadAverage) {
        text += u"   load average: %1\n"_s.arg(fixed(*system.loadAverage, 0, 2));
    }
    return text;
}

QString blockHeading(const Run &run, std::optional<int> copies)
{
    QString text = u'\n' + QString(72, u'-') + "\nBenchmark Run:"_L1;
    if (run.started) {
        text += QLocale::c().toString(*run.started, u" ddd MMM dd yyyy HH:mm:ss");
    }
    if (run.finished) {
        text += run.finished->toString(u" - HH:mm:ss");
    }
    text += u'\n';
    if (const auto cpus = run.system.cpu.threads) {
        text += u"%1 %2 in system; "_s.arg(*cpus).arg(*cpus == 1 ? "CPU"_L1 : "CPUs"_L1);
    }
    text += copies ? u"running %1 parallel %2 of tests"_s.arg(*copies).arg(*copies == 1 ? "copy"_L1 : "copies"_L1)
                   : u"copy count unknown"_s;
    return text + "\n\n"_L1;
}

QString resultLine(const Run &run, const TestResult &result)
{
    std::optional<Seconds> length = result.printedLength;
    qsizetype count = result.printedSampleCount.value_or(0);
    if (!result.conditions.isEmpty()) {
        length = Seconds(0);
        for (const Conditions &conditions : result.conditions) {
            *length += conditions.length / result.conditions.size();
        }
        count = keptSampleCount(result.samples.size(), run.method.preset);
    }
    const QString line =
        u"%1 %2 %3"_s.arg(withoutControls(result.name).leftJustified(40), fixed(result.value.value_or(0), 12),
                          withoutControls(result.unit).leftJustified(5));
    return (length && count > 0 ? line + u" (%1 s, %2 samples)"_s.arg(fixed(length->count(), 0)).arg(count)
                                : line.trimmed())
        + u'\n';
}

QString unixBenchBlock(const Run &run, std::optional<int> copies)
{
    QString text = blockHeading(run, copies);
    QString indexLines;
    for (const TestResult &result : run.results) {
        if (result.key.group() != TestGroup::UnixBench || result.key.copies != copies || !result.value
            || result.key.test == printedScoreId) {
            continue;
        }
        text += resultLine(run, result);
        if (result.countsInScore(run.isLegacy())) {
            indexLines += u"%1 %2 %3 %4\n"_s.arg(withoutControls(result.name).leftJustified(40),
                                                 fixed(result.baseline.value_or(0), 12), fixed(*result.value, 12),
                                                 fixed(result.index().value_or(0), 8));
        }
    }
    for (const Score &score : run.scores()) {
        if (score.copies != copies) {
            continue;
        }
        const bool isWhole = score.tests == indexTests().size();
        text += u'\n'
            + (isWhole ? u"System Benchmarks Index Values"_s : u"System Benchmarks Partial Index"_s).leftJustified(40)
            + "     BASELINE       RESULT    INDEX\n"_L1 + indexLines + u"========\n"_s.rightJustified(76)
            + (isWhole ? u"System Benchmarks Index Score"_s : u"System Benchmarks Index Score (Partial Only)"_s)
                  .leftJustified(67)
            + fixed(score.index, 8) + u'\n';
    }
    return text;
}

QString linpackBlock(const Run &run, std::optional<int> threads)
{
    const auto whole = [](std::optional<int> value) { return value ? QString::number(*value) : u"-"_s; };
    const auto small = [](std::optional<double> value) { return value ? QString::number(*value, 'e', 6) : u"-"_s; };
    Table trials{{},
                 {{u"Size"_s},
                  {u"LDA"_s},
                  {u"Align."_s},
                  {u"Time(s)"_s},
                  {u"GFlops"_s},
                  {u"Residual"_s},
                  {u"Residual(norm)"_s},
                  {u"Check"_s}}};
    Table summary{u"Performance Summary (GFlops)"_s,
                  trials.columns.first(3) << Table::Column{u"Average"_s} << Table::Column{u"Maximal"_s}};
    for (const TestResult &result : run.results) {
        if (!result.key.hasSizes() || result.key.copies != threads) {
            continue;
        }
        QList<TableCell> shape;
        for (const LinpackTrial &trial : result.trials) {
            shape = {whole(result.key.size), whole(trial.leadingDimension), whole(trial.alignmentKib)};
            const QString check = trial.passed == false ? u"FAIL"_s : u"pass"_s;
            trials.rows << Table::Row{shape
                                      + QList<TableCell>{fixed(trial.time.count(), 0, 3), fixed(trial.gflops, 0, 4),
                                                         small(trial.residual), small(trial.normalizedResidual),
                                                         trial.passed ? check : u"-"_s}};
        }
        if (result.value && !shape.isEmpty() && !result.samples.isEmpty()) {
            summary.rows << Table::Row{shape << fixed(arithmeticMean(result.samples), 0, 4)
                                             << fixed(std::ranges::max(result.samples), 0, 4)};
        }
    }
    if (trials.rows.isEmpty()) {
        return {};
    }
    return u'\n' + QString(72, u'-') + "\nLINPACK\nNumber of threads: "_L1 + whole(threads) + "\n\n"_L1
        + toPlainText(trials) + u'\n' + toPlainText(summary);
}

/// Of the tests that UnixBench does not have.
QList<Table> ownTestTables(const Run &run)
{
    QList<Table> tables;
    for (const TestResult &result : run.results) {
        const RowKey &key = result.key;
        if (key.group() == TestGroup::UnixBench || key.hasSizes() || !result.value) {
            continue;
        }
        const bool isTimed = key.timePerOperation(1).has_value();
        if (tables.isEmpty() || tables.last().title != panelName(key)) {
            tables << Table{panelName(key),
                            {{Text::tr("Test")},
                             {isTimed ? result.unit : Text::tr("Result"), true},
                             {isTimed ? Text::tr("Time each") : Text::tr("Unit"), isTimed}}};
        }
        tables.last().rows << Table::Row{
            {result.testName().text(), valueText(result.units().printed(result.value)),
             isTimed ? timeText(key.timePerOperation(result.value)) : unitText(result.units())}};
    }
    return tables;
}

/// Under its own name, a script would take one of UnixBench's tests for a second result.
QString nameBesideResults(const TestResult &result)
{
    return result.key.group() == TestGroup::UnixBench ? result.key.test : result.testName().text();
}

/// Where the samples recorded them.
Table steadyTable(const Run &run)
{
    Table table{Text::tr("Steady figures and CPU time"),
                {{Text::tr("Test")},
                 {Text::tr("Copies"), true},
                 {Text::tr("Mean"), true},
                 {Text::tr("Steady"), true},
                 {Text::tr("Cycles per operation"), true},
                 {Text::tr("User CPU"), true},
                 {Text::tr("System CPU"), true}}};
    const QMap<RowKey, SteadyFigure> figures = referencesOf(run).figures;
    for (const TestResult &result : run.results) {
        Seconds user{};
        Seconds system{};
        for (const Conditions &sample : result.conditions) {
            user += sample.userTime.value_or(Seconds());
            system += sample.systemTime.value_or(Seconds());
        }
        if (!result.value || user + system <= Seconds(0) || result.isFurtherFigure()) {
            continue;
        }
        const auto figure = figures.find(result.key);
        const bool isSteady = figure != figures.end();
        table.rows << Table::Row{{nameBesideResults(result), QString::number(result.key.copies.value_or(1)),
                                  valueText(result.value), valueText(isSteady ? figure->value() : 0),
                                  valueText(isSteady ? figure->cycles : 0), timeText(user), timeText(system)}};
    }
    return table;
}

Table energyTable(const Run &run)
{
    Table table{Text::tr("Energy"),
                {{Text::tr("Test")}, {Text::tr("Copies"), true}, {u"W"_s, true}, {Text::tr("J a sample"), true}}};
    for (const TestResult &result : run.results) {
        QList<double> joules;
        QList<double> watts;
        for (const Conditions &sample : result.conditions) {
            if (sample.joules && sample.watched > Seconds(0) && !result.isFurtherFigure()) {
                joules << *sample.joules;
                watts << *sample.joules / sample.watched.count();
            }
        }
        if (!joules.isEmpty()) {
            table.rows << Table::Row{{nameBesideResults(result), QString::number(result.key.copies.value_or(1)),
                                      valueText(arithmeticMean(watts)), valueText(arithmeticMean(joules))}};
        }
    }
    return table;
}

QString appendix(const Run &run)
{
    Document document{.tables = ownTestTables(run) << steadyTable(run) << energyTable(run)};
    document.tables.removeIf([](const Table &table) { return table.rows.isEmpty(); });
    for (const TestResult &result : run.results) {
        if (result.failure) {
            document.summary << failureText(result.key, *result.failure);
        }
    }
    QList<Fact> facts = allFacts(run);
    facts.removeIf([](const Fact &fact) { return !fact.value && !fact.state; });
    Table table = factTable({}, facts);
    table.rows.prepend({{Text::tr("Id"), run.id}});
    table.rows.prepend({{Text::tr("Label"), run.label}});
    if (run.source) {
        table.rows.insert(2, {{Text::tr("Imported from"), run.source->fileName}});
    }
    if (run.comment) {
        table.rows.insert(1, {{Text::tr("Comment"), *run.comment}});
    }
    for (const UserCommand &command : commandsIn(run)) {
        table.rows << Table::Row{{Text::tr("Command: %1").arg(command.name), command.script().join(u'\n')}}
                   << Table::Row{{Text::tr("Folder: %1").arg(command.name), command.folder}};
    }
    document.tables << table;
    return u'\n' + QString(72, u'-') + u'\n' + toPlainText(document);
}

}

QString runReport(const Run &run)
{
    QString text = banner(run);
    for (const std::optional<int> copies : run.copyCounts()) {
        text += unixBenchBlock(run, copies);
    }
    for (const std::optional<int> threads : run.copyCounts(TestGroup::Linpack)) {
        text += linpackBlock(run, threads);
    }
    return text + appendix(run);
}

}
