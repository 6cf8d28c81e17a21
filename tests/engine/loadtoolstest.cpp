// SPDX-License-Identifier: GPL-3.0-or-later
// What is read from the output of a user's command. The outputs are made up, in the tools' layouts.
#include "engine/run/commandfigures.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

const QString pgbench = "transaction type: <builtin: select only>\nnumber of failed transactions: 0 (0.000%)\n"
                        "latency average = 1.250 ms\ntps = 3200.5 (without initial connection time)\n";
const QString wrk =
    "Running 10s test @ http://localhost/\n    Latency   800.00us  1.00ms   9.00ms   80.00%\n"
    "    Req/Sec     2.50k   100.00     3.00k    70.00%\nRequests/sec:   5000.00\nTransfer/sec:  1.10MB\n";
const QString ab = "Server Software:  nginx\nFailed requests:        0\nRequests per second:    900.50 [#/sec] (mean)\n"
                   "Time per request:       2.221 [ms] (mean)\n  99%     14\n 100%     20 (longest request)\n";
const QString fioJob =
    "job: (groupid=0, jobs=1): err= 0: pid=1\n  read: IOPS=1.5k, BW=6MiB/s (6MB/s)\n    clat percentiles (usec):\n"
    "     |  1.00th=[   10], 95.00th=[  200],\n     | 99.00th=[  %1], 99.50th=[  900]\n";
const QString fio = fioJob.arg(250) + fioJob.arg(500) + "\nRun status group 0 (all jobs):\n";

/// Such as "shop=3200 tps", without the start of the id.
QString figuresIn(const QStringList &outputs, const std::optional<FigurePattern> &pattern = {})
{
    const auto figures = figuresPrintedBy({.name = "shop", .figure = pattern}, outputs);
    QStringList texts;
    for (const CommandFigure &figure : figures ? *figures : QList<CommandFigure>()) {
        texts << u"%1=%2 %3"_s.arg(figure.id.section('.', 1), QString::number(figure.unit.converted(figure.rate)),
                                   figure.unit.printedName());
    }
    return figures ? texts.join(", ") : figures.error().code;
}

}

class LoadToolsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachToolIsRead_data()
    {
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("figures");
        QTest::newRow("pgbench") << pgbench << "shop=3200.5 tps, shop.latency=1.25 ms";
        QTest::newRow("old pgbench") << "transaction type: TPC-B\ntps = 90.0 (including connections establishing)\n"
                                        "tps = 95.0 (excluding connections establishing)\n"
                                     << "shop=95 tps";
        QTest::newRow("wrk") << wrk << "shop=5000 req/s, shop.latency=0.8 ms";
        QTest::newRow("wrk's percentile") << QString(wrk).replace("Requests/", "     99%    1.20s\nRequests/")
                                          << "shop=5000 req/s, shop.latency=1200 ms";
        QTest::newRow("ab") << ab << "shop=900.5 req/s, shop.latency=2.221 ms";
        QTest::newRow("redis") << "SET: rps=1.0 (overall: 2.0)\rSET: 700.00 requests per second, p50=0.1 msec\nGET: "
                                  "800.00 requests per second\n"
                               << "shop=700 req/s, shop.GET=800 req/s";
        QTest::newRow("memtier")
            << "ALL STATS\nType Ops/sec Hits/sec Misses/sec Avg. Latency p50 Latency p99 Latency p99.9 Latency KB/sec\n"
               "Sets 10.0 --- --- 0.1 0.2 0.3 0.4 5.0\nTotals 110.00 0.00 9.00 1.1 1.2 1.3 1.4 55.0\n"
            << "shop=110 ops/s, shop.latency=1.3 ms";
        QTest::newRow("fio's jobs add up") << fio << "shop=3000 IOPS, shop.latency=0.5 ms";
        QTest::newRow("fio's groups do not")
            << fioJob.arg(250) + fioJob.arg(500).replace("groupid=0", "groupid=1")
            << "shop=1500 IOPS, shop.latency=0.25 ms, shop.read #2=1500 IOPS, shop.read #2.latency=0.5 ms";
        QTest::newRow("fio in JSON")
            << "{\"fio version\": \"3\", \"jobs\": [{\"read\": {\"iops\": 0}, \"write\": {\"iops\": 70,"
               "\"clat_ns\": {\"percentile\": {\"99.000000\": 2000000}}}}]}"
            << "shop=70 IOPS, shop.latency=2 ms";
        QTest::newRow("iperf3's sum")
            << "Connecting to host ::1, port 5201\n[  5]   0.00-1.00   sec  1 GBytes  9.0 Gbits/sec   receiver\n"
               "[SUM]   0.00-1.00   sec  2 GBytes  18.5 Gbits/sec  0  sender\n"
               "[SUM]   0.00-1.00   sec  2 GBytes  18.0 Gbits/sec   receiver\n"
            << "shop=1.8e+10 bit/s";
        QTest::newRow("sysbench")
            << "Number of threads: 2\n transactions:  100  (50.00 per sec.)\n queries: 2000 (1000.00 per sec.)\n"
               " avg: 3.00\n 95th percentile: 7.50\n"
            << "shop=50 events/s, shop.latency=7.5 ms";
        QTest::newRow("twice") << pgbench + QString(pgbench).replace("3200.5", "10")
                               << "shop=3200.5 tps, shop.latency=1.25 ms, shop.2=10 tps, shop.2.latency=1.25 ms";
        QTest::newRow("a rate that was asked for")
            << QString(pgbench).replace("tps =", "rate limit schedule lag: avg 0.1\ntps =") << "shop=1.25 ms";
        QTest::newRow("anything else") << "compiled 12 files\n\"Total\",\"1234.50\"\n"
                                       << "";
        QTest::newRow("failed transactions") << QString(pgbench).replace(": 0 (", ": 3 (") << "failed-requests";
        QTest::newRow("an aborted run") << pgbench
                + "pgbench: error: Run was aborted; the above results are incomplete.\n"
                                        << "failed-requests";
        QTest::newRow("socket errors") << QString(wrk).replace("Requests/",
                                                               "Socket errors: connect 0, read 2\nRequests/")
                                       << "failed-requests";
        QTest::newRow("error pages") << QString(ab).replace("Requests per", "Non-2xx responses: 9\nRequests per")
                                     << "failed-requests";
        QTest::newRow("a failed job") << QString(fio).replace("err= 0", "err=28") << "failed-requests";
    }

    void eachToolIsRead()
    {
        QFETCH(QString, output);
        QFETCH(QString, figures);
        QCOMPARE(figuresIn({output}), figures);
        QCOMPARE(figuresIn({output.replace('\n', "\r\n")}), figures);
    }

    void aPatternTakesItsLastMatch()
    {
        const FigurePattern pattern{"took (\\S+) ms", "ms", true};
        QCOMPARE(figuresIn({"took 9 ms\n\x1b[1mtook \x1b[0m1,250.5 ms"}, pattern), "shop=1250.5 ms");
        QCOMPARE(figuresIn({"took 1,5 ms"}, pattern), "figure-not-a-number");
        QCOMPARE(figuresIn({"took 0 ms"}, pattern), "figure-not-a-number");
        QCOMPARE(figuresIn({"done"}, pattern), "figure-not-printed");
        QCOMPARE(figuresIn({QString(pgbench).replace(": 0 (", ": 3 (") + "took 1 ms"}, pattern), "failed-requests");
    }

    void aRateThatTheCommandSetsIsNoScore()
    {
        const auto unitsOf = [](const QString &text, const QString &output) {
            QStringList units;
            for (const auto figures = figuresPrintedBy({"a", text}, {output}); const CommandFigure &figure : *figures) {
                units << figure.unit.printedName();
            }
            return units.join(' ');
        };
        QCOMPARE(unitsOf("fio --rate_iops=1500 job.fio", fio), "ms");
        const QString iperf =
            "Connecting to host ::1\n[  5] 0.00-1.00 sec 1 MBytes 1.05 Mbits/sec 0.0 ms 0/9 (0%) receiver\n";
        QCOMPARE(unitsOf("iperf3 -c ::1 -u", iperf), "");
        QCOMPARE(unitsOf("iperf3 -c ::1 -b 10M", iperf), "");
        QCOMPARE(unitsOf("iperf3 -c ::1 -b 0 -u", iperf), "bit/s");
    }

    void copiesAddTheirRatesAndNotTheirLatencies()
    {
        QCOMPARE(figuresIn({pgbench, QString(pgbench).replace("1.250", "5")}), "shop=6401 tps, shop.latency=2.5 ms");
        QCOMPARE(figuresIn({pgbench, "nothing"}), "figures-changed");
    }

    void savedOutputsAreImported()
    {
        const QList<Run> runs = runsIn(pgbench + "after the update\n" + QString(pgbench).replace("3200.5", "1600.25"));
        QCOMPARE(runs.size(), 2);
        QVERIFY(isNear(changeOf(compared(runs), runs[0].results[0].key).ratio, 0.5, 1e-9));
        QCOMPARE(runs[0].results[1].units().printed(runs[0].results[1].value), 1.25);

        QCOMPARE(runsIn(ab).at(0).results.at(1).name, "ab p99 latency");

        const QString latencies = ",\"1.0\",\"1.0\",\"1.0\",\"1.0\",\"2.0\",\"3.0\"\n";
        const Run damaged = runsIn("\"SET\",\"n/a\"" + latencies + "\"GET\",\"80.00\"" + latencies).at(0);
        QCOMPARE(codesOf(damaged.warnings), {"no-figure"});
        QCOMPARE(damaged.results.at(0).value, 80.0);
        QCOMPARE(runsIn("\"SET\",\"70.00\"\n\"GET\",\"80.00\"\n").at(0).results.size(), 2);
        QCOMPARE(runsIn("\"SET\",\"7.0e+01\"\n\"GET\",\"80.00\"\n").at(0).results.size(), 2);
        QCOMPARE(runsIn("\"GET\",\"8e1\"" + QString(latencies).replace("1.0", "1e0")).at(0).results.at(0).value, 80.0);

        const QString failed = QString(pgbench).replace(": 0 (", ": 3 (");
        const QList<Run> failures = runsIn(failed + QString(failed).replace("3200", "10"));
        QCOMPARE(failures.size(), 2);
        QCOMPARE(failures[1].results[0].value, std::nullopt);
        QCOMPARE(failures[1].results[0].failure->code, "failed-requests");
    }
};

QTEST_GUILESS_MAIN(LoadToolsTest)
#include "loadtoolstest.moc"
