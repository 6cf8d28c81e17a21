// SPDX-License-Identifier: GPL-3.0-or-later
// Texts that could be taken for something else. Each is read rightly, or its cause is named.
#include "tests/support/damage.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

/// "label: value@copies" for each result and then the warnings' codes, or the code of the error.
QString readingOf(const QByteArray &bytes, const OpenOptions &options = {})
{
    const Result<Imported> imported = openBytes(bytes, options);
    QStringList runs;
    QStringList codes;
    for (const Run &run : imported ? imported->runs : QList<Run>()) {
        runs << run.label + ':';
        for (const TestResult &result : run.results) {
            runs.last() += u" %1@%2"_s.arg(result.value.value_or(0), 0, 'g', 4).arg(result.key.copies.value_or(0));
        }
        codes << codesOf(run.warnings);
    }
    codes.removeAll("unknown-copies");
    codes.removeDuplicates();
    return imported ? (runs + codes).join("; ") : imported.error().code;
}

const QByteArray twoRows = "| Execl Throughput (lps) | 4000 | 3000 |\n| Process Creation (lps) | 9000 | 8000 |\n";
const QByteArray robotHeading = "aaaaaaaaaaaa bbbbbbbbbbbb\n------------ ------------\n%stddev %change %stddev\n";

QByteArray hackbench(const QByteArray &above, const QByteArray &seconds)
{
    return above + "\nRunning with 2*40 (== 80) tasks.\nTime: " + seconds + '\n';
}

}

class MisreadTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void isReadRightly_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QByteArray &text, const QString &expected) {
            QTest::newRow(name) << text << expected;
        };
        row("line breaks in headings",
            "UnixBench, 1 copy\n\n| Test | old 6.1\n(a) | new 6.2\n(b) |\n| - | - | - |\n" + twoRows,
            "old 6.1 (a): 4000@1 9000@1; new 6.2 (b): 3000@1 8000@1");
        row("a line for each heading", "| old |\nnew |\n|\n| 1 copy | result | result |\n" + twoRows + "| 82% |\n",
            "old: 4000@1 9000@1; new: 3000@1 8000@1; skipped-line");
        for (const char *spread : {"±", "+/-", "old stddev", "old (SD)", "標準偏差"}) {
            row(spread, "| Test | old | " + QByteArray(spread) + " |\n" + twoRows, "old: 4000@0 9000@0; other-column");
        }
        row("a mean with its spread",
            "| Test | mean ± sd |\n| Execl Throughput (lps) | 4000 ± 20 |\n| Process Creation (lps) | 9000 ± 50 |\n",
            "mean ± sd: 4000@0 9000@0");
        const QByteArray table = "\n\n| Test | a | b |\n| - | - | - |\n";
        const QByteArray other = QByteArray(twoRows).replace("000", "500");
        row("threads in titles", "# On 1 thread" + table + twoRows + "\n# On 2 threads" + table + other,
            "a: 4000@1 9000@1 4500@2 9500@2; b: 3000@1 8000@1 3500@2 8500@2");
        const QByteArray copying = "| Test | a | b |\n| - | - | - |\n| File Copy 256 (MB/s) | 240 | 150 |\n";
        row("a foreign unit", copying, "foreign-unit");
        row("a foreign unit in a second table", table + twoRows + "\nAnd:\n\n" + copying,
            "a: 4000@0 9000@0; b: 3000@0 8000@0; foreign-unit");
        const QString both = "a: 4000@0 9000@0; b: 3000@0 8000@0";
        row("a sentence with a comma above",
            "Here it is, at last.\nMy results,a,b\nexecl (lps),4000,3000\nspawn (lps),9000,8000\n", both);
        row("prose with a count above",
            "UnixBench said:\n  host: 8 cpus\n  guest: 16 vcpus\n\n" + table.trimmed() + '\n' + twoRows, both);
        row("tabs below spaces", "Test            a        b\nexecl (lps)\t\t4000\t3000\nspawn (lps)\t9000\t\t8000\n",
            both);
        row("the suite before the name", table + QByteArray(twoRows).replace("| Ex", "| UnixBench Ex"), both);
        row("rows of words above the score",
            table
                + "| CPU | big | small |\n| Disk | fast | slow |\n| Case | red | 50% red |\n| UnixBench | 900 | 700 "
                  "|\n",
            "a: 900@0; b: 700@0");
        row("a score beside tests that run across", "| pc | score | execl | spawn |\n| a | 200 | 100 | 400 |\n",
            "a: 430@0 5040@0");
        row("a partial score alone",
            table + "| System Benchmarks Index Score (Partial Only) | 900 | 700 |\n| Execl Throughput | | |\n",
            "no-results");
        row("aligned ratios", "                  a     b\nExecl Throughput  1.00  1.27\nProcess Creation  1.00  1.29\n",
            "only-ratios");
        row("another table above",
            "Host\talpha\tbeta\nCPU\tXeon\tEPYC\n\nTest\ta\tb\nexecl (lps)\t4000\t3000\nspawn (lps)\t9000\t8000\n",
            both);
        row("other figures above",
            "Spec,alpha,beta\nRAM,8192,4096\nTest,a,b\nexecl (lps),4000,3000\nspawn (lps),9000,8000\n", both);
        const QByteArray aligned = "Test         a       b\n";
        const QByteArray first = "execl (lps)  4000.0  3000.0\n";
        const QByteArray second = "execl (lps)  9000.0  8000.0\n";
        const QString counts = "a: 4000@1 9000@8; b: 3000@1 8000@8";
        row("sections of aligned text", aligned + "1 copy\n" + first + "8 copies\n" + second, counts);
        row("a title with a number", "./Run -c 1\n" + aligned + first + "./Run -c 8\n" + aligned + second, counts);
        row("a title below a box",
            aligned + first + "-----\nWith 1 copy\n\n" + aligned + second + "-----\nWith 8 copies\n", counts);
        row("headings that start their groups",
            "             1 copy          8 copies\nTest         a       b       a       b\nexecl (lps)  4000.0  "
            "3000.0  9000.0  8000.0\n",
            counts);
        const QByteArray wide = "Execl Throughput (lps)                    ";
        row("a digit after a full line",
            "1 copy" + QByteArray(41, ' ') + "a       b\n" + wide + "4000.0  3000.0\n8 copies" + QByteArray(39, ' ')
                + "a       b\n" + wide + "9000.0  8000.0\n",
            counts);
        row("gaps in most rows", "lps   execl  spawn\na      4000   9000\nb             8000\nc      3000\n",
            "a: 4000@0 9000@0; b: 8000@0; c: 3000@0");
        row("tables side by side",
            "| Test | a | Test | b |\n| Execl Throughput | 4000.0 | Execl Throughput | 3000.0 |\n", "no-results");
        row("numbers in a title", "UnixBench on 16 CPUs and 64 GB" + table + twoRows, both);
        const QByteArray mean = "Hmean  1   200.00 (  0.00%)   100.00 ( -50.00%)";
        row("titles of several words", "      one two     three four\n" + mean, "one two: 200@1; three four: 100@1");
        row("a legend before the titles", "kernel:  6.1  6.2\n" + mean + "  <- worst", "6.1: 200@1; 6.2: 100@1");
        row("a garbled row", "  a  b\n" + mean + "\nHmean  2   300.00 (  0.00%)  crashed",
            "a: 200@1; b: 100@1; skipped-line");
        row("counted rounds", hackbench("Round 1/2", "2.0") + hackbench("Round 2/2", "8.0"),
            "log: 0.25@1; taken-as-samples");
        row("bare releases", hackbench("6.1.7", "2.0") + hackbench("6.1.9", "4.0"), "6.1.7: 0.5@1; 6.1.9: 0.25@1");
        const QString robot = "aaaaaaaaaaaa: 200@1; bbbbbbbbbbbb: 100@1";
        row("a wrapped name", robotHeading + "200 -50.0% 100\nfio.read_iops\n", robot);
        row("a quoted mail",
            "From: a\nContent-Transfer-Encoding: quoted-printable\n\n" + robotHeading
                + "200 =C2=B1 2% -50.0% 100 fio.re=\nad_iops\n",
            robot);
        row("monitors alone", robotHeading + "200 -50.0% 100 vmstat.system.cs\n", "only-monitors");
    }

    void isReadRightly()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        QCOMPARE(readingOf(text), expected);
    }

    void phoronixTellsTheMitigations()
    {
        const Run run = runsIn(R"(<PhoronixTestSuite><System><Identifier>a</Identifier>
            <JSON>{"security":"mds: Vulnerable + meltdown: Mitigation of PTI"}</JSON></System>
            <Result><Title>T</Title><Scale>s</Scale><Proportion>LIB</Proportion>
            <Data><Entry><Identifier>a</Identifier><Value>2</Value></Entry></Data></Result></PhoronixTestSuite>)")
                            .at(0);
        QCOMPARE(run.system.vulnerabilities["mds"].state, MitigationState::Vulnerable);
        QCOMPARE(run.system.vulnerabilities["meltdown"].state, MitigationState::Mitigated);
    }

    void aFewWordsTellTheEncoding()
    {
        const QList<std::pair<QString, QList<const char *>>> cases{
            {"Größe", {"UTF-8", "CP1252", "UTF-16"}},
            {"µ", {"UTF-8"}},
            {"😀", {"UTF-8", "UTF-16"}},
            {"対策前", {"UTF-8", "CP932", "EUC-JP", "ISO-2022-JP", "UTF-16"}}};
        for (const auto &[label, encodings] : cases) {
            for (const char *encoding : encodings) {
                QCOMPARE(readingOf(encoded("| Test | " + label + " | b |\n" + twoRows, encoding)),
                         label + ": 4000@0 9000@0; b: 3000@0 8000@0");
            }
        }
    }

    void theUserMayNameTheEncoding()
    {
        const QString table = "| Test | 旧 | 新 |\n" + twoRows;
        for (const char *encoding : {"EUC-JP", "UTF-16BE"}) {
            QCOMPARE(readingOf(encoded(table, encoding), {.encoding = encoding}),
                     "旧: 4000@0 9000@0; 新: 3000@0 8000@0");
        }
        QCOMPARE(readingOf(encoded("| Test | a | b |\n" + twoRows, "UTF-16LE")), "not-text");
        for (const char *wrong : {"UTF-8", "ISO-2022-JP", "nonsense"}) {
            const Notice refusal = openBytes(encoded(table, "CP932"), {.encoding = wrong}).error();
            QCOMPARE(refusal.code, "bad-encoding");
            QCOMPARE(refusal.texts(), {wrong});
        }
    }
};

QTEST_GUILESS_MAIN(MisreadTest)
#include "misreadtest.moc"
