// SPDX-License-Identifier: GPL-3.0-or-later
// The statistics, against a known answer and in seeded simulations.
#include "tests/support/fixtures.h"
#include "tests/support/replay.h"

#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

struct Rates {
    double falseAlarms = 0; ///< Comparisons of an unchanged system with any confirmed row.
    double found = 0; ///< Slowed rows that are called slower.
    double covered = 0; ///< Intervals that hold the truth.
};

Rates simulate(RunFactory factory, int boots, double speed)
{
    QList<double> alarms;
    QList<double> found;
    QList<double> covered;
    for (int trial = 0; trial < 600; ++trial) {
        const QString slowed = indexTests()[trial % 12].id;
        const Configuration before = factory.boots("before", boots);
        alarms << (std::ranges::any_of(compare({before, factory.boots("again", boots)})->allChanges(),
                                       &Change::isConfirmed)
                       ? 1
                       : 0);
        const Comparison comparison = *compare({before, factory.boots("after", boots, {{slowed, speed}})});
        for (const ComparisonRow &row : comparison.rows) {
            const Change change = row.cells[1].change.value();
            const double truth = row.key.isOverall() ? std::pow(speed, 1.0 / 12) : (row.key.test == slowed ? speed : 1);
            covered << (change.interval->low <= truth && truth <= change.interval->high ? 1 : 0);
            if (row.key.test == slowed) {
                found << (change.verdict == Verdict::Slower ? 1 : 0);
            }
        }
    }
    const Rates rates{arithmeticMean(alarms), arithmeticMean(found), arithmeticMean(covered)};
    qInfo("false alarms %.1f%%, found %.1f%%, covered %.1f%%", 100 * rates.falseAlarms, 100 * rates.found,
          100 * rates.covered);
    return rates;
}

double widthOf(const Change &change)
{
    return change.interval->high / change.interval->low - 1;
}

}

class VerdictTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void bootsThatFarExceedThePriorsGiveStudentsInterval()
    {
        QList<Configuration> sides{{"before"}, {"after"}};
        RunFactory factory;
        const QList<double> rates{100, 120, 110, 60, 75, 66};
        for (qsizetype boot = 0; boot < rates.size(); ++boot) {
            sides[boot / 3].runs.emplace_back(factory.make({})).results = {resultWith({"pipe", 1}, {rates[boot]})};
        }
        // Of the logarithms: a difference of -0.4971, with a standard error of 0.0834 and 4 degrees of freedom.
        const Change change = changeOf(*compare(sides), {"pipe", 1});
        QVERIFY(isNear(change.ratio, 0.6082, 0.00005));
        QVERIFY(isNear(change.interval->low, 0.4825, 0.0005));
        QVERIFY(isNear(change.interval->high, 0.7667, 0.0005));
        QCOMPARE(change.verdict, Verdict::Slower);
        QVERIFY(!change.isProvisional);
    }

    void aQuietMachineShowsThreePercent_data()
    {
        QTest::addColumn<double>("own");
        QTest::addColumn<double>("shared");
        QTest::newRow("boots move each row by itself") << 0.005 << 0.0;
        QTest::newRow("boots move all rows together") << 0.0 << 0.005;
        QTest::newRow("half and half") << 0.0035 << 0.0035;
    }

    void aQuietMachineShowsThreePercent()
    {
        QFETCH(double, own);
        QFETCH(double, shared);
        const Rates rates = simulate({.sampleNoise = 0.005, .bootNoise = own, .sharedBootNoise = shared}, 3, 0.97);
        QVERIFY(rates.falseAlarms <= 0.05);
        QVERIFY(rates.found >= 0.9);
        QVERIFY(rates.covered >= 0.93);
    }

    void oneBootOfAQuietMachineShowsFivePercentInAnArea()
    {
        RunFactory factory{.sampleNoise = 0.005, .bootNoise = 0.007, .sharedBootNoise = 0.002};
        Pairs pairs;
        while (pairs.size() < 300) {
            pairs.emplace_back(factory.make("before"), factory.make("after"));
        }
        const Quality quality = qualityOf(pairs);
        QCOMPARE_LE(quality.falseAlarms, 0.05);
        QCOMPARE_GE(quality.covered, 0.93);
        QCOMPARE_GE(detectionOf(pairs, 0.95).foundInKernel, 0.9);
    }

    void oneTestNeedsMoreThanTwoBootsCanDifferBy()
    {
        const Rates rates = simulate({.sampleNoise = 0.005, .bootNoise = 0.01}, 1, 0.88);
        QVERIFY(rates.falseAlarms <= 0.05);
        QVERIFY(rates.found >= 0.9);
        QVERIFY(rates.covered >= 0.93);
    }

    void twoNoisyBootsRaiseFewAlarms()
    {
        const Rates rates = simulate({.sampleNoise = 0.1, .bootNoise = 0.03, .sharedBootNoise = 0.05}, 2, 0.5);
        QVERIFY(rates.falseAlarms <= 0.05);
        QVERIFY(rates.covered >= 0.93);
    }

    void bootsThatScatterThreeTimesThePriorAreMostlyBelieved()
    {
        RunFactory factory{.sharedBootNoise = 0.02};
        QList<double> alarms;
        while (alarms.size() < 300) {
            const Finding::Kind kind = compare({factory.boots("a", 3), factory.boots("b", 3)})->findings[0].kind;
            alarms << (kind == Finding::Kind::Slower || kind == Finding::Kind::Faster ? 1 : 0);
        }
        qInfo("false alarms %.1f%%", 100 * arithmeticMean(alarms));
        // docs/figures.md reports this as a miss of 5%.
        QCOMPARE_LE(arithmeticMean(alarms), 0.1);
    }

    void oneRestlessTestIsNotJudgedByTheCalmOnes()
    {
        RunFactory factory{.bootNoise = 0.003};
        std::normal_distribution<double> restless(0, 0.08);
        QList<double> alarms;
        QList<double> calmRowsSame;
        for (int trial = 0; trial < 300; ++trial) {
            QList<Run> runs;
            for (int boot = 0; boot < 6; ++boot) {
                runs << factory.make(boot < 3 ? "before" : "after", {{"context1", std::exp(restless(factory.random))}});
            }
            const Comparison comparison = compared(runs);
            alarms << (std::ranges::any_of(comparison.allChanges(), &Change::isConfirmed) ? 1 : 0);
            calmRowsSame << (changeOf(comparison, {"pipe", 1}).verdict == Verdict::Same ? 1 : 0);
        }
        QVERIFY(arithmeticMean(calmRowsSame) > 0.95);
        qInfo("false alarms %.1f%%", 100 * arithmeticMean(alarms));
        QVERIFY(arithmeticMean(alarms) <= 0.05);
    }

    void norAreRestlessSamplesOfOneBoot()
    {
        RunFactory calm;
        RunFactory restless{.sampleNoise = 0.2};
        const auto mixedRun = [&](const QString &label) {
            Run run = calm.make(label);
            const Run noisy = restless.make(label);
            for (const qsizetype row : {2, 7, 8, 14, 19, 20}) {
                run.results[row] = noisy.results[row];
            }
            return run;
        };
        QList<double> alarms;
        for (int trial = 0; trial < 600; ++trial) {
            alarms << (std::ranges::any_of(compared({mixedRun("before"), mixedRun("after")}).allChanges(),
                                           &Change::isConfirmed)
                           ? 1
                           : 0);
        }
        qInfo("false alarms %.1f%%", 100 * arithmeticMean(alarms));
        QVERIFY(arithmeticMean(alarms) <= 0.05);
    }

    void driftWidensTheIntervalButLeavesTheRatio()
    {
        RunFactory factory;
        const Comparison comparison =
            compared({factory.make("before"), factory.makeUpdated("after", {{"*", 0.85}, {"syscall", 0.5}})});
        const Change pipe = changeOf(comparison, {"pipe", 1});
        QVERIFY(isNear(pipe.ratio, 0.85, 0.01));
        QCOMPARE(pipe.verdict, Verdict::Unclear);
        QVERIFY(pipe.interval->high > 1);
        QCOMPARE(changeOf(comparison, {"syscall", 1}).verdict, Verdict::Slower);
        QCOMPARE(codesOf(comparison.warnings), {"controls-moved"});
    }

    void severalBootsConfirmThatTheControlsChanged()
    {
        RunFactory factory{.bootNoise = 0.005};
        const Comparison comparison = *compare({factory.boots("before", 3), factory.boots("after", 3, {{"*", 0.85}})});
        QVERIFY(std::ranges::all_of(comparison.allChanges(),
                                    [](const Change &change) { return change.verdict == Verdict::Slower; }));
    }

    void onANoisyMachineOnlyAlternatingBootsConfirmIt()
    {
        RunFactory factory{.sampleNoise = 0.1};
        const auto verdictOf = [&](const QString &order) {
            QList<Run> runs;
            for (const QChar side : order) {
                runs << factory.make(side, {{"*", side == 'a' ? 1 : 0.85}});
            }
            return changeOf(compared(runs), {indexId, 1}).verdict;
        };
        QCOMPARE(verdictOf("aaaaabbbbb"), Verdict::Unclear);
        QCOMPARE(verdictOf("ababababab"), Verdict::Slower);
    }

    void controlsCountForLessInClassicRuns()
    {
        RunFactory factory{.sampleNoise = 0.03};
        QList<Run> runs{factory.make("a"), factory.make("b", {{"pipe", 0.89}})};
        QCOMPARE(changeOf(compared(runs), {"pipe", 1}).verdict, Verdict::Slower);
        runs[0].method.preset = runs[1].method.preset = Preset::Classic;
        QCOMPARE(changeOf(compared(runs), {"pipe", 1}).verdict, Verdict::Unclear);
    }

    void moreRunsAndBootsSharpenTheInterval()
    {
        const auto widthWith = [](int runs, bool reboots) {
            RunFactory factory{.sampleNoise = 0.05};
            QList<Run> all = factory.boots("before", runs).runs + factory.boots("after", runs).runs;
            for (Run &run : all) {
                run.system.bootId = reboots ? run.id : run.label;
            }
            QList<double> widths;
            for (const Change &change : compared(all).allChanges()) {
                widths << (change.isProvisional == (runs == 1 || !reboots) ? widthOf(change) : std::nan(""));
            }
            return arithmeticMean(widths);
        };
        QVERIFY(widthWith(4, false) < 0.75 * widthWith(1, false));
        QVERIFY(widthWith(4, true) < widthWith(4, false));
        QVERIFY(widthWith(12, true) < 0.75 * widthWith(4, true));
    }

    void sameNeedsTheWholeIntervalInsideTheBand()
    {
        RunFactory quiet{.sampleNoise = 0.002};
        const Comparison sharp = *compare({quiet.boots("a", 3), quiet.boots("b", 3, {{"pipe", 1.2}})});
        QCOMPARE(changeOf(sharp, {"syscall", 1}).verdict, Verdict::Same);
        QCOMPARE(changeOf(sharp, {"pipe", 1}).verdict, Verdict::Faster);
        RunFactory noisy{.sampleNoise = 0.1};
        Run twin = noisy.make("a");
        const Run original = twin;
        twin.id = twin.label = "b";
        QCOMPARE(changeOf(compared({original, twin}), {"syscall", 1}).verdict, Verdict::Unclear);
    }

    void oneSampleSettlesNothing()
    {
        RunFactory factory{.rounds = 1};
        const Change change = changeOf(compared({factory.make("a"), factory.make("b", {{"pipe", 0.1}})}), {"pipe", 1});
        QCOMPARE(change.verdict, Verdict::Unclear);
        QVERIFY(!change.interval);
    }
};

QTEST_GUILESS_MAIN(VerdictTest)
#include "verdicttest.moc"
