// SPDX-License-Identifier: GPL-3.0-or-later
// Seeded property tests: a log that is written, damaged in transit and read back gives what the clean one gives.
#include "tests/support/damage.h"
#include "engine/storage/runjson.h"
#include "engine/wording/text.h"
#include "tests/support/fixtures.h"
#include "tests/support/logwriter.h"

#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

Trials randomTrials(std::mt19937 &random)
{
    Trials trials;
    for (const int size : {1000, 5000, 20000}) {
        for (unsigned trial = 0; trial <= random() % 3; ++trial) {
            trials[size] << static_cast<double>(1000 + random() % 9000) / 100;
        }
    }
    return trials;
}

QString cleanText(const QString &kind, std::mt19937 &random)
{
    const QList<std::pair<QString, Rates>> columns{{"対策前", randomRates(random)},
                                                   {"対策後 BIOS", randomRates(random)}};
    if (kind == "unixbench") {
        return unixBenchReport({{1, randomRates(random)}, {16, randomRates(random)}},
                               {.date = random() % 2 == 0 ? "火  3月 06 2018" : "Tue Mar 06 2018"});
    }
    if (kind == "evidence") {
        return readFile(dataPath("checker.txt")) + readFile(dataPath("sysfs.txt"))
            + unixBenchReport({{1, randomRates(random)}});
    }
    if (kind == "intel") {
        return intelLog(randomTrials(random), random() % 2 == 0);
    }
    if (kind == "hpl") {
        return hplLog(randomTrials(random));
    }
    const std::array<TableStyle, 4> styles{
        {{}, {.delimiter = ",", .holdsIndices = false}, {.delimiter = "\t"}, {.delimiter = ";", .decimalMark = ','}}};
    TableStyle style = styles[random() % styles.size()];
    style.corner = style.holdsIndices ? "INDEX" : "Test";
    return typedTable(columns, style);
}

/// Everything but line numbers, and the spaces in a status: whether a break there was inside a word cannot be told.
QByteArray essence(QList<Run> runs)
{
    for (Run &run : runs) {
        for (Notice &warning : run.warnings) {
            warning.line.reset();
        }
        for (Vulnerability &vulnerability : run.system.vulnerabilities) {
            vulnerability.text->remove(' ');
        }
    }
    return runFileOf(runs).toJson();
}

QString firstDifference(const QByteArray &actual, const QByteArray &expected)
{
    const qsizetype at =
        std::mismatch(actual.begin(), actual.end(), expected.begin(), expected.end()).first - actual.begin();
    const qsizetype start = std::max<qsizetype>(0, at - 60);
    return QString(actual.mid(start, 160) + " INSTEAD OF " + expected.mid(start, 160)).simplified();
}

}

class DamageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsAsTheCleanText_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char *kind : {"unixbench", "intel", "hpl", "table", "evidence"}) {
            QTest::newRow(kind) << kind;
        }
    }

    void readsAsTheCleanText()
    {
        QFETCH(QString, kind);
        QStringList failures;
        int refusals = 0;
        for (unsigned seed = 0; seed < 1000; ++seed) {
            std::mt19937 random(seed);
            const QString text = cleanText(kind, random);
            const QList<Run> expected = runsIn(text);
            QCOMPARE(expected.size(), kind == "table" ? 2 : 1);
            const Damaged damaged = damage(text, random, kind == "table");
            Result<Imported> actual = openBytes(damaged.bytes);
            // Hundreds of odd spaces can pass for another encoding. That may cost a refusal, but never a wrong figure.
            if (!actual && !damaged.steps.last().startsWith("UTF")
                && damaged.steps.join(' ').contains(QRegularExpression("(width|breaking) spaces"))) {
                ++refusals;
                actual = openBytes(damaged.bytes, {.encoding = damaged.steps.last().section(' ', 0, 0)});
            }
            const QByteArray found = actual ? essence(actual->runs) : describe(actual.error()).toUtf8();
            if (found != essence(expected)) {
                failures << u"seed %1 (%2): %3"_s.arg(seed).arg(damaged.steps.join(", "),
                                                                firstDifference(found, essence(expected)));
            }
        }
        for (const QString &failure : failures.mid(0, 10)) {
            qWarning("%s", qPrintable(failure));
        }
        QCOMPARE(failures.size(), 0);
        QCOMPARE_LT(refusals, 20);
    }

    void cleanTextGivesWhatWasWritten()
    {
        for (unsigned seed = 0; seed < 200; ++seed) {
            std::mt19937 random(seed);
            const Rates rates = randomRates(random);
            const QList<Run> runs = runsIn(unixBenchReport({{8, rates}}));
            QCOMPARE(runs.size(), 1);
            QCOMPARE(codesOf(runs[0].warnings), QStringList());
            for (qsizetype i = 0; i < rates.size(); ++i) {
                QCOMPARE(runs[0].find({indexTests()[i].id, 8})->value.value(), rates[i]);
            }
        }
    }

    void aCutAnywhereNeverGivesAWrongValue()
    {
        std::mt19937 random(1);
        for (const QString &text :
             {unixBenchReport({{1, randomRates(random)}}), hplLog({{1000, {12.5}}, {9000, {48.25}}})}) {
            const Run whole = runsIn(text).at(0);
            for (qsizetype length = 0; length < text.size(); ++length) {
                for (const Run &run : runsIn(text.left(length))) {
                    for (const TestResult &result : run.results) {
                        QCOMPARE(result.value, whole.find(result.key)->value);
                    }
                    // HPL's results stand alone, so a cut between two of them cannot be seen.
                    QVERIFY(run.results.size() == whole.results.size() || !run.warnings.isEmpty());
                }
            }
        }
    }

    void oneMistypedDigitIsNeverSilent()
    {
        std::mt19937 random(2);
        const QString text = unixBenchReport({{1, randomRates(random)}});
        const QRegularExpression number(R"((?<= )\d+(?=\d\.\d(?: lp| KB| MW|\n)))");
        int tried = 0;
        for (const auto &match : number.globalMatch(text)) {
            QString mistyped = text;
            mistyped[match.capturedEnd() - 1] = text[match.capturedEnd() - 1] == '5' ? '6' : '5';
            const QList<Notice> warnings = runsIn(mistyped).at(0).warnings;
            QVERIFY2(!warnings.isEmpty() && warnings[0].line, qPrintable(match.captured()));
            ++tried;
        }
        QCOMPARE(tried, 25);
    }
};

QTEST_GUILESS_MAIN(DamageTest)
#include "damagetest.moc"
