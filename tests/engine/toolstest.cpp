// SPDX-License-Identifier: GPL-3.0-or-later
// Other benchmarks' output, from the made-up files in tests/data/tools.
#include "engine/charts/comparisoncharts.h"
#include "engine/charts/runchart.h"
#include "engine/formats/comparisonformats.h"
#include "engine/formats/runreport.h"
#include "engine/storage/runjson.h"
#include "tests/support/damage.h"
#include "tests/support/fixtures.h"
#include <QDir>
#include <QJsonDocument>
#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

QString toolText(const QString &file)
{
    return readFile(dataPath("tools/" + file));
}

/// "label: name @copies = rate xsamples" for each result.
QStringList figuresIn(const QList<Run> &runs)
{
    QStringList figures;
    for (const Run &run : runs) {
        for (const TestResult &result : run.results) {
            figures << u"%1: %2 @%3 = %4 x%5"_s.arg(run.label, result.name)
                           .arg(result.key.copies.value_or(0))
                           .arg(result.value.value(), 0, 'g', 4)
                           .arg(result.samples.size());
        }
    }
    figures.sort(Qt::CaseInsensitive);
    return figures;
}

}

class ToolsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsEachTool_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<QStringList>("some");
        QTest::addColumn<QStringList>("warnings");
        const auto row = [](const char *file, int count, const QStringList &some, const QStringList &warnings = {}) {
            QTest::newRow(file) << count << some << warnings;
        };
        row("lmbench-summary.txt", 53,
            {"kotatsu Linux 4.9.0: lmbench null call (Processor Processes) @1 = 2.5e+07 x0",
             "kotatsu Linux 4.9.0: lmbench sh proc (Processor Processes) @1 = 83.33 x0",
             "kotatsu Linux 4.9.77: lmbench open clos (Processor Processes) @1 = 6.25e+05 x0",
             "kotatsu Linux 4.9.77: lmbench 10K File Delete (File & VM system) @1 = 8e+04 x0",
             "kotatsu Linux 4.9.77: lmbench AF UNIX (Local Communication bandwidths) @1 = 5000 x0"});
        row("lmbench-lines.txt", 5,
            {"log: lmbench Simple syscall @1 = 2e+07 x0", "log: lmbench Pipe bandwidth @1 = 2500 x0",
             "log: lmbench lat_ctx, 4 processes of 0k @1 = 5e+05 x0"});
        row("sysbench.txt", 5,
            {"log: sysbench cpu (primes to 20000) @1 = 400 x0", "log: sysbench threads @2 = 3000 x0",
             "log: sysbench memory (4K blocks, read) @2 = 2e+06 x0",
             "log: sysbench fileio (sequential read, reads) @1 = 900 x0", "log: sysbench oltp_read_write @4 = 700 x0"});
        row("sysbench-0.4.txt", 1, {"log: sysbench cpu (primes to 10000) @2 = 2000 x0"});
        row("hackbench.txt", 2,
            {"Old kernel: hackbench threaded, 4 groups of 40, 100 messages of 100 bytes @1 = 0.5 x4",
             "New kernel: hackbench threaded, 4 groups of 40, 100 messages of 100 bytes @1 = 0.4 x4"},
            {"taken-as-samples"});
        row("stress-ng.txt", 2, {"log: stress-ng pipe @4 = 8e+05 x0", "log: stress-ng sigsuspend @1 = 5e+04 x0"});
        row("perf-bench.txt", 3,
            {"log: sched/messaging (5 groups of threads) @1 = 8 x0", "log: sched/pipe @1 = 4e+05 x0",
             "log: mem/memcpy default 1MB @1 = 0.5 x0"});
        row("phoronix.xml", 3,
            {"off: Compile 1.2 - Small & quick @1 = 5 x3", "off: Serve @1 = 9000 x0",
             "on: Compile 1.2 - Small & quick @1 = 4 x3"},
            {"no-figure"});
        row("phoronix-console.txt", 1, {"log: Compile 1.2 - Small & quick @1 = 5 x2"}, {"unknown-direction"});
        row("phoronix-text.txt", 4, {"on: Compile 1.2 - Small & quick @1 = 4 x0", "on: Serve @1 = 8000 x0"});
        row("hyperfine.json", 1, {"log: grep -r 'a|b' src @1 = 4 x3"}, {"no-figure"});
        row("google-benchmark.json", 2, {"log: BM_Open/8 @1 = 5e+05 x2", "log: BM_Read @1 = 2e+06 x0"});
        row("mmtests.txt", 6,
            {"6.1.0 patch: hackbench-process-pipes 1 @1 = 1.6 x0", "6.1.0 patch: Execl Throughput @4 = 6880 x0",
             "6.1.0 vanilla: unixbench unixbench-fstime-w-4 @1 = 9000 x0"},
            {"other-rows"});
        row("test-robot.txt", 4,
            {"fedcba987654: Process Creation @0 = 1.008e+04 x0",
             "0123456789ab: will-it-scale.per_thread_ops (poll1, thread, 16) @1 = 2e+06 x0"},
            {"other-rows", "other-rows", "unknown-copies"});
    }

    void readsEachTool()
    {
        QFETCH(int, count);
        QFETCH(QStringList, some);
        QFETCH(QStringList, warnings);
        const QList<Run> runs = runsIn(toolText(QTest::currentDataTag()));
        const QStringList figures = figuresIn(runs);
        for (const QString &figure : std::as_const(some)) {
            QVERIFY2(figures.contains(figure), qPrintable(figure + " is not among\n" + figures.join('\n')));
        }
        QCOMPARE(figures.size(), count);
        QCOMPARE(codesOf(runs.last().warnings), warnings);
        QCOMPARE(runFileOf(*runsFromJson(runFileOf(runs).toJson(), "saved")), runFileOf(runs));
    }

    void aCopySavedAnotherWayReadsTheSame()
    {
        for (const QString &file : QDir(dataPath("tools")).entryList(QDir::Files)) {
            const QString text = toolText(file);
            const QString inArticle =
                "測ってみました。結果はこのとおりです。\n\n```\n" + text + "```\n\nそれではまた。\n";
            const QList<QByteArray> copies{encoded(QString(text).replace("\n", "\r\n"), "UTF-16"),
                                           "\xef\xbb\xbf" + text.toUtf8(), inArticle.toUtf8(),
                                           encoded(inArticle, "CP932")};
            for (const QByteArray &copy : copies) {
                QCOMPARE(figuresIn(openBytes(copy)->runs), figuresIn(runsIn(text)));
            }
            if (file.endsWith(".txt")) {
                QCOMPARE(figuresIn(runsIn(text.toUpper())).join('\n').toLower(),
                         figuresIn(runsIn(text)).join('\n').toLower());
            }
        }
    }

    void aTimeThatRisesIsSlower()
    {
        const Comparison comparison = compared(runsIn(toolText("hackbench.txt")));
        const Change change = comparison.rows.at(0).cells.at(1).change.value();
        QVERIFY(isNear(change.ratio, 0.8, 0.001));
        QCOMPARE(change.verdict, Verdict::Slower);
        const QString table = findOutputFormat("markdown")->write(comparison, Descriptions::Hidden);
        QVERIFY2(table.contains("| s, lower is faster | 2.000 | 2.500 | 80.0% |"), qPrintable(table));
        QCOMPARE(chartOf(comparison).panels.at(0).rows.size(), 1);
    }

    void aRunIsShownInTheToolsOwnUnit()
    {
        const Run run = runsIn(toolText("phoronix.xml")).at(1);
        QVERIFY(runReport(run).simplified().contains("Compile 1.2 - Small & quick 250.0 ms, lower is faster"));
        QCOMPARE(runChart(run).panels.at(0).tables.at(0).rows.at(0).cells.at(1).text, "250.0 ms, lower is faster");
        QCOMPARE(run.system.cpu.microcode, "0x2b");
    }

    void onlyTestsOfOneToolMatch()
    {
        const Run xml = runsIn(toolText("phoronix.xml")).at(0);
        QVERIFY(xml.find(runsIn(toolText("phoronix-console.txt")).at(0).results.at(0).key));
        QVERIFY(xml.find(runsIn(toolText("phoronix-text.txt")).at(0).results.at(0).key));
        const Run hyperfine = runsIn(R"({"results": [{"command": "BM_Read", "times": [1, 2]}]})").at(0);
        QVERIFY(!runsIn(toolText("google-benchmark.json")).at(0).find(hyperfine.results.at(0).key));
        QVERIFY(!runsIn(toolText("stress-ng.txt")).at(0).find({"pipe", 4}));
    }

    void onlyRepeatsWithNothingBetweenAreSamples()
    {
        const QString once = "Running with 10*40 (== 400) tasks.\nTime: 1.500\n";
        QCOMPARE(runsIn(once + "$ ./hackbench 10\n" + once).size(), 1);
        for (const char *between : {"## After\n", "Hackbench with the patch:\n", "$ sudo reboot\n"}) {
            QCOMPARE(runsIn(once + between + QString(once).replace("1.5", "1.7")).size(), 2);
        }
    }

    void aRateOfNoNamedBenchmarkIsNotLeftOutInSilence()
    {
        const QString excerpt = "Total time: 2.000 [sec]\n2.000000 usecs/op\n500000 ops/sec\n";
        QCOMPARE(codesOf(runsIn(excerpt + toolText("perf-bench.txt")).at(0).warnings), {"skipped-line"});
    }

    void anEmptyReportBesideOtherResultsIsNotLeftOutInSilence()
    {
        const QString report = "Benchmark Run: Tue Jan 09 2018 10:00:00 - 10:28:00\n"
                               "4 CPUs in system; running 4 parallel copies of tests\n\n";
        const QString table =
            "|Test|before|after|\n|-|-|-|\n|Pipe Throughput|900000|800000|\n|Execl Throughput|4000|3900|\n\n";
        // In front of a table, those lines are its caption.
        const QString tool = toolText("perf-bench.txt");
        for (const QString &text : QStringList{report + tool, tool + report, table + report}) {
            QStringList codes;
            for (const Run &run : runsIn(text, {TableValues::Results})) {
                codes << codesOf(run.warnings);
            }
            QCOMPARE(codes.count("empty-block"), 1);
        }
    }

    void simulatedTimeInADayIsARate()
    {
        for (const char *unit : {"Ns Per Day", "ns/day"}) {
            const QString log = toolText("phoronix-console.txt").replace("200 ms", "200 " + QString(unit));
            QVERIFY(isNear(runsIn(log).at(0).results.at(0).value.value(), 200, 0.01));
        }
    }

    void everyResultFileOfAnInputIsRead()
    {
        const QString first = toolText("phoronix.xml");
        const QList<Run> runs = runsIn(first + QString(first).replace("Small", "Large"));
        QCOMPARE(runs.size(), 2 * runsIn(first).size());
        QCOMPARE(runs.at(2).warnings.value(0).line.value_or(0) + runs.at(3).warnings.value(0).line.value_or(0),
                 runs.at(0).warnings.value(0).line.value_or(0) + runs.at(1).warnings.value(0).line.value_or(0)
                     + first.count('\n'));
    }

    void aFileThatIsCutOffSaysSo()
    {
        QCOMPARE(openBytes(toolText("hyperfine.json").chopped(20).toUtf8()).error().code, "no-results");
        QCOMPARE(codesOf(runsIn(toolText("phoronix.xml").chopped(90)).at(0).warnings), {"cut-off"});
    }
};

QTEST_GUILESS_MAIN(ToolsTest)
#include "toolstest.moc"
