// SPDX-License-Identifier: GPL-3.0-or-later
// Typed tables in every layout, and logs that have lost theirs.
#include "engine/documents/answer.h"
#include "engine/library/importing.h"
#include "engine/storage/runindex.h"
#include "engine/wording/text.h"
#include "tests/support/fixtures.h"
#include "tests/support/tablewriter.h"

#include <QDir>
#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

/// "label: test@copies=index" for each result, or the code of the error.
QString indicesIn(const QString &text)
{
    const Result<Imported> imported = openBytes(text.toUtf8());
    QStringList runs;
    for (const Run &run : imported ? imported->runs : QList<Run>()) {
        runs << run.label + ':';
        for (const TestResult &result : run.results) {
            runs.last() += u" %1@%2=%3"_s.arg(result.key.test)
                               .arg(result.key.copies.value_or(0))
                               .arg(qRound(result.index().value_or(0)));
        }
    }
    return imported ? runs.join("; ") : imported.error().code;
}

Measured randomResults(std::mt19937 &random)
{
    QStringList labels{"before", "after", "対策前", "Linux 4.14", "pti=off", "5.10.1", "new BIOS"};
    std::shuffle(labels.begin(), labels.end(), random);
    const QList<int> counts = random() % 2 == 0 ? QList{4} : QList{1, 16};
    Measured measured;
    for (const QString &label : labels.first(2 + static_cast<int>(random() % 2))) {
        for (const int copies : counts) {
            measured[{label, copies}] = randomRates(random);
        }
    }
    return measured;
}

QString faultOfReading(const QString &text, const Measured &measured)
{
    const Result<Imported> imported = openBytes(text.toUtf8());
    qsizetype results = 0;
    for (const Run &run : imported ? imported->runs : QList<Run>()) {
        for (const TestResult &result : run.results) {
            const qsizetype test = testsOf(TestGroup::UnixBench).indexOf(result.key.test);
            const auto written = std::ranges::find_if(measured.keyBegin(), measured.keyEnd(), [&](const auto &key) {
                return key.first.toLower() == run.label.toLower() && key.second == result.key.copies;
            });
            if (written == measured.keyEnd()
                || std::abs(measured[*written].value(test) - result.value.value_or(0)) > 0.01) {
                return run.label + ' ' + result.key.test + " is wrong";
            }
            ++results;
        }
        if (std::ranges::any_of(run.warnings, &Notice::underminesAnswer)
            || codesOf(run.warnings).contains("skipped-line")) {
            return describe(run.warnings).join(' ');
        }
    }
    return !imported                      ? imported.error().code
        : results == 12 * measured.size() ? QString()
                                          : u"%1 results"_s.arg(results);
}

}

class TableTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void randomTablesReadBack()
    {
        QStringList failures;
        for (unsigned seed = 0; seed < 9 * 7 * 8; ++seed) {
            std::mt19937 random(seed);
            const Measured measured = randomResults(random);
            QString text =
                writtenTable(measured, static_cast<TableShape>(seed % 9), static_cast<Markup>(seed % 7), random);
            text = seed % 4 == 0 ? text.toUpper() : seed % 4 == 1 ? text.toLower() : text;
            if (const QString fault = faultOfReading(text, measured); !fault.isEmpty()) {
                failures << u"seed %1, shape %2, markup %3: %4\n"_s.arg(seed).arg(seed % 9).arg(seed % 7).arg(fault)
                        + text.left(400);
            }
        }
        for (const QString &failure : failures.mid(0, 12)) {
            qWarning("%s", qPrintable(failure));
        }
        QCOMPARE(failures.size(), 0);
    }

    void everyLineWithFiguresIsUsedOrReported()
    {
        const QList<std::pair<QString, QString>> mishaps{{R"((?<=\d)\d(?=\d[.,]\d\b))", "o"},
                                                         {R"(\b\d{3,}[.,]\d\b)", "failed"},
                                                         {R"((?<=\d{3}[.,]\d)\b)", " or so"},
                                                         {"Throughput|Overhead|Scripts|Copy", "Frobnicating"},
                                                         {R"(\d{3,}[.,]\d\W+(?=\d))", ""}};
        QStringList failures;
        int tried = 0;
        for (unsigned seed = 0; seed < 9 * 7 * 20; ++seed) {
            std::mt19937 random(seed);
            const Measured measured = randomResults(random);
            QStringList lines =
                writtenTable(measured, static_cast<TableShape>(seed % 9), static_cast<Markup>(seed % 7), random)
                    .split('\n');
            const auto &[pattern, replacement] = mishaps[seed % 5];
            QString &line = lines[static_cast<qsizetype>(random() % lines.size())];
            const auto match = QRegularExpression(pattern).match(line);
            if (!match.hasMatch() || !line.contains(QRegularExpression(R"(\d{3}[.,]\d)"))) {
                continue;
            }
            line.replace(match.capturedStart(), match.capturedLength(), replacement);
            ++tried;
            const QString text = lines.join('\n');
            const QList<Run> runs = runsIn(text);
            const bool isReported = runs.isEmpty() || std::ranges::any_of(runs, [&](const Run &run) {
                                        return std::ranges::any_of(run.warnings, [](const Notice &warning) {
                                            return warning.line && warning.code != "derived-column";
                                        });
                                    });
            if (const QString fault = faultOfReading(text, measured); !fault.isEmpty() && !isReported) {
                failures << u"seed %1, shape %2, markup %3: %4: %5"_s.arg(seed).arg(seed % 9).arg(seed % 7).arg(
                    fault, line.left(150));
            }
        }
        QVERIFY2(failures.isEmpty(), qPrintable(failures.join('\n')));
        QCOMPARE_GT(tried, 500);
    }

    void readsWhatPeopleWrite_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("indices");
        const QString both = "old: execl@0=1000 spawn@0=500; new: execl@0=800 spawn@0=400";
        const auto row = [](const char *name, const QString &text, const QString &indices) {
            QTest::newRow(name) << text << indices;
        };
        row("a cell on each line", "Index\nold\nnew\nExecl Throughput\n1000\n800\nProcess Creation\n500\n400\n", both);
        row("descriptions",
            "Test Purpose old new\nExecl Throughput starts programs (lps) 4300 3440\nProcess Creation forks (lps) 6300 "
            "5040\n",
            both);
        row("a percentage in the cell",
            "|Index|old|new|\n|-|-|-|\n|execl|1000|800 -20%|\n|spawn|500|400 -20%|\n|80%|\n", both);
        row("a mistyped baseline", "|Result|Baseline|old|new|\n|execl|34|4300|3440|\n|spawn|126|6300|5040|\n", both);
        row("a configuration called baseline", "|Index|Baseline|\n|execl|900|\n|spawn|700|\n",
            "Baseline: execl@0=900 spawn@0=700");
        row("row numbers", "No.,Index,old,new\n1,execl,1000,800\n2,spawn,500,400\n", both);
        row("a quoted line break", "Index,\"old\nkernel\"\nexecl,1000\nspawn,500\n",
            "old kernel: execl@0=1000 spawn@0=500");
        row("spans",
            "<table><tr><th rowspan=2>Test<th colspan=2>old<th colspan=2>new<tr><th>Index<th>Result<th>Index<th>Result"
            "<tr><td>execl<td>1000<td>4300<td>800<td>3440<tr><td>spawn<td>500<td>6300<td>400<td>5040</table>",
            both);
        row("a log's lines in cells",
            "|Test|old|new|\n|-|-|-|\n|Execl Throughput|4300.0 lps (30.0 s, 2 samples)|3440.0 lps (30.0 s, 2 "
            "samples)|\n"
            "|Process Creation|6300.0 lps (30.0 s, 2 samples)|5040.0 lps (30.0 s, 2 samples)|\n",
            both);
        row("a gap in aligned text", "Index     old    new\nexecl    1000    800\nspawn            400\n",
            "old: execl@0=1000; new: execl@0=800 spawn@0=400");
        row("cores as copies", "|2Core|old|\n|-|-|\n|execl (lps)|4300|\n\n|8Core(HT)|old|\n|-|-|\n|execl (lps)|8600|\n",
            "old: execl@2=1000 execl@8=2000");
        row("cores as machines", "Index,VPS 2 cores,VPS 4 cores\nexecl,1000,2000\n",
            "VPS 2 cores: execl@0=1000; VPS 4 cores: execl@0=2000");
        row("two machines", "## Xeon\n|Index|old|\n|-|-|\n|execl|1000|\n\n## Atom\n|Index|old|\n|-|-|\n|execl|200|\n",
            "Xeon: old: execl@0=1000; Atom: old: execl@0=200");
        row("an excerpt first",
            "|Test|old|new|\n|-|-|-|\n|spawn|500|400|\n\nAll:\n|Index|old|new|\n|-|-|-|\n|execl|1000|800|\n|spawn|500|"
            "400|\n",
            both);
        row("scores among other columns", "|Plan|Price|UnixBench|\n|-|-|-|\n|small|685|1500.5|\n|large|1738|2900.1|\n",
            "small: printed-score@0=1501; large: printed-score@0=2900");
        row("score lines",
            "Before\nSystem Benchmarks Index Score  900.0\nAfter\nSystem Benchmarks Index Score  700.0\n",
            "Before: printed-score@0=900; After: printed-score@0=700");
        row("slips in names",
            "Index,old,new\nExcel Throughtput,1000,800\nProcess Creaton,500,400\n\"File Copy, 256 bytes\",,\n", both);
        row("single and multi",
            "Single-core:\n|Index|old|\n|-|-|\n|execl|900|\n\nMulti-core:\n|Index|old|\n|-|-|\n|execl|3000|\n",
            "old: execl@0=3000 execl@1=900");
        row("a mail", "      Index   old    new\n1 X execl :  1000,  800(-20.0)\n4 X execl :  3000,  2400(-20.0)\n",
            "old: execl@1=1000 execl@4=3000; new: execl@1=800 execl@4=2400");
        row("breaks in headings", "|Test|Index<br>old|Index<br>new|\n|-|-|-|\n|execl|1000|800|\n|spawn|500|400|\n",
            both);
        row("progress", "1 x Execl Throughput  1 2 3\n1 x Pipe Throughput  1 2 3 4 5 6 7 8 9 10\n", "nothing-usable");
        row("a year beside a score", "Index Score\n|CPU|Year|Score|\n|-|-|-|\n|i5|2013|1400.0|\n",
            "i5: printed-score@0=1400");
        row("another unit", "|Result|old|\n|-|-|\n|execl (lps)|4300|\n|File Copy 1024 (MB/s)|872.7|\n",
            "old: execl@0=1000");
        row("a footnote", "<table><tr><th>Index<th>old<tr><td>execl<td>900<sup>1</sup></table>", "old: execl@0=900");
        row("another tool's names", "stress-ng\n|Result|old|\n|-|-|\n|pipe|1463021.5|\n|spawn|9128.1|\n", "no-results");
        row("relative to 100", "Index,old,new\nexecl,100,88\nspawn,100,91\n", "only-ratios");
        row("a count in a sentence", "I have not tried 4 copies.\nIndex,old\nexecl,900\n", "old: execl@0=900");
        row("captions below", "Index,old\nexecl,900\nTable 1: 1 copy\n\nIndex,old\nexecl,3000\nTable 2: 8 copies\n",
            "old: execl@1=900 execl@8=3000");
        row("a count for a section", "2 copies\n## old\nTest,Index\nexecl,900\n## new\nTest,Index\nexecl,700\n",
            "old: execl@2=900; new: execl@2=700");
        row("a machine for each count",
            "Xeon, 8 copies\n|Index|old|\n|execl|900|\nAtom, 2 copies\n|Index|old|\n|execl|200|\n",
            "Xeon: old: execl@8=900; Atom: old: execl@2=200");
        row("spaces in numbers", "Index       old\nexecl   1 900.0\nspawn     700.0\n",
            "old: execl@0=1900 spawn@0=700");
        row("numbers in descriptions",
            "Index  Work           old\nexecl  a 2 MB image   900\nspawn  forks          700\n",
            "old: execl@0=900 spawn@0=700");
        row("a diff",
            "--- a\n+++ b\n@@ -1 +1 @@\n-Pipe Throughput 1244000.0 lps\n+Pipe Throughput 622000.0 lps\n-Execl "
            "Throughput 4300.0 lps (30.0 s, 2 samples)\n+Execl Throughput 3440.0 lps (30.0 s, 2 "
            "samples)\n",
            "log #1: execl@0=1000 pipe@0=1000; log #2: execl@0=800 pipe@0=500");
        row("titled logs",
            "## 適用前\n$ ./Run\nExecl Throughput 4300.0 lps\n## 適用後\n$ ./Run\nExecl Throughput 3440.0 lps\n",
            "適用前: execl@0=1000; 適用後: execl@0=800");
        row("another table", "We ran UnixBench on these:\n|Plan|Price|Disk|\n|-|-|-|\n|small|685|50|\n",
            "nothing-usable");
        row("ratios alone", "|Test|after|\n|-|-|\n|execl|88%|\n|spawn|91%|\n", "only-ratios");
        row("another test's name", "Exec System Call Overhead 2000.0 lps (10.0 s, 7 samples)\n", "log: sysexec@0=0");
        row("index before result", "BASELINE INDEX RESULT\nExecl Throughput 43.0 1000.0 4300.0\n", "log: execl@0=1000");
    }

    void readsWhatPeopleWrite()
    {
        QFETCH(QString, text);
        QFETCH(QString, indices);
        QCOMPARE(indicesIn(text), indices);
    }

    void aPrintedRatioOrIndexChecksTheReading()
    {
        const QString rows = "execl,1000,800,80%\nspawn,500,450,90%\npipe,700,350,50%\nsyscall,900,300,43.3%\n";
        const QList<Notice> warnings = runsIn("Index,old,new,left\n" + rows, {.copies = 1}).at(0).warnings;
        QCOMPARE(codesOf(warnings), (QStringList{"derived-column", "ratio-mismatch"}));
        QCOMPARE(warnings[1].line, 5);
        QCOMPARE(warnings[1].texts(), (QStringList{"syscall", "43.3", "33.3"}));
        const QString mistyped = "Test,old,index\nexecl,4300,1000\nspawn,6300,500\npipe,1244000,1100\n";
        QCOMPARE(codesOf(runsIn(mistyped, {.copies = 1}).at(0).warnings), {"index-mismatch"});
    }

    void logsReadAsTheyArrive()
    {
        const QString first = unixBenchReport({{1, ratesAt(500)}, {2, ratesAt(900)}});
        const QString second = unixBenchReport({{1, ratesAt(400)}, {2, ratesAt(700)}}, {.kernel = "4.9.0-5-amd64"});
        QString sideBySide;
        for (int line = 0; line < first.count('\n'); ++line) {
            sideBySide += first.section('\n', line, line).leftJustified(100) + second.section('\n', line, line) + '\n';
        }
        for (const QString &text : {sideBySide, (first + second).simplified(),
                                    (first + second).simplified().replace(QRegularExpression("(.{1,72}) "), "\\1\n"),
                                    (first + second).toUpper(), (first + second).toLower()}) {
            QCOMPARE(indicesIn(text), indicesIn(first + second));
            QCOMPARE(codesOf(runsIn(text).at(1).warnings), QStringList());
            QCOMPARE(runsIn(text).at(1).system.kernel.release.value().toLower(), "4.9.0-5-amd64");
        }
    }

    void aTableBesideLogsIsImportedUnlessItRepeatsThem()
    {
        const QString table =
            typedTable({{"mine", ratesAt(500, {{"pipe", 1.1}})}, {"a friend's", ratesAt(300)}}, {.hasScore = false});
        const QList<Run> runs = runsIn(unixBenchReport({{1, ratesAt(500)}}) + "\nIn short, with 1 copy:\n" + table);
        QCOMPARE(runs.size(), 2);
        QCOMPARE(runs[1].label, "a friend's");
        QCOMPARE(codesOf(runs[1].warnings), {"repeated-column"});
    }

    void anUnclearTableIsNamedAndRefusesNoOther()
    {
        const QList<Run> runs = runsIn("Test,x\nexecl,4300\n\nAnd:\nIndex,y\nexecl,900\n", {.copies = 1});
        QCOMPARE(runs.size(), 1);
        QCOMPARE(codesOf(runs[0].warnings), {"unclear-column"});
    }

    void aScoreAloneComparesWithAWholeRun()
    {
        const Run before = runsIn("UnixBench, 1 copy\n|Kernel|Score|\n|-|-|\n|old|625.0|\n").at(0);
        const Run after = runsIn(unixBenchReport({{1, ratesAt(500)}})).at(0);
        QCOMPARE(answerOf(compared({before, after})).figure, "−20.0%");
    }

    void runsWithoutADateKeepTheirOrder()
    {
        const Folder folder;
        const RunStore store(folder.path());
        importInto(store, {.inputs = {{"table", "Index,e,d,c,b,a\nexecl,900,810,700,650,500\n"}}});
        QString labels;
        for (const RunSummary &run : RunIndex(store).list().runs) {
            labels += run.label;
        }
        QCOMPARE(labels, "edcba");
    }

    void aDryRunSavesNothing()
    {
        const Folder folder;
        const RunStore store(folder.path("runs"));
        const ImportOutcome outcome =
            importInto(store, {.inputs = {{"log", resultLines(ratesAt(500)).toUtf8()}}, .isDryRun = true});
        QCOMPARE(outcome.newIds.size(), 1);
        QVERIFY(!QDir(store.folder()).exists());
    }
};

QTEST_GUILESS_MAIN(TableTest)
#include "tabletest.moc"
