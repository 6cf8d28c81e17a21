// SPDX-License-Identifier: GPL-3.0-or-later
// Who is compared with whom, what is left out, and the gate.
#include "engine/charts/comparisoncharts.h"
#include "engine/documents/answer.h"
#include "engine/formats/comparisonformats.h"
#include "engine/privacy/privacy.h"
#include "engine/run/notices.h"
#include "engine/selection/notices.h"
#include "engine/wording/language.h"
#include "engine/wording/summary.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

/// Across a reboot, no single test can be called "same".
Run inOneBoot(Run run)
{
    run.system.bootId = "one boot";
    return run;
}

/// A few runs on one or two machines, with uneven samples, failures, gaps and cancellations.
RunGroup untidySide(RunFactory &factory, const QString &label)
{
    const auto oneIn = [&](unsigned count) { return factory.random() % count == 0; };
    const QHash<QString, double> speeds{{"pipe", oneIn(2) ? 0.7 : 1}, {"syscall", oneIn(2) ? 0.985 : 1}};
    const bool hasTwoMachines = oneIn(3);
    RunGroup side;
    for (unsigned count = 1 + factory.random() % 5; count > 0; --count) {
        factory.rounds = 2 + static_cast<int>(factory.random() % 20);
        Run &run = side.runs.emplace_back(factory.make(label, speeds));
        run.system.host = hasTwoMachines && side.runs.size() % 2 == 0 ? "second" : "first";
        run.complete = !oneIn(4);
        run.results.removeIf([&](const TestResult &) { return oneIn(8); });
        if (oneIn(3)) {
            run.results[3].value.reset();
            run.results[3].failure = notices::workloadFailed("write");
        }
    }
    return side;
}

}

class SelectionTest : public QObject
{
    Q_OBJECT

    RunFactory m_factory;

private Q_SLOTS:
    void init() { setLanguage(Language::English); }

    void completeRunsStayInTheirPoolWhateverTheirSamples()
    {
        const Run thorough = RunFactory{.rounds = 40, .made = 500}.make("after");
        const Comparison comparison =
            compared(m_factory.boots("before", 3).runs + m_factory.boots("after", 3, {{"pipe", 0.5}}).runs << thorough);
        QVERIFY(isNear(changeOf(comparison, {"pipe", 1}).ratio, std::pow(0.5, 0.75), 0.01));
        QCOMPARE(exclusionsOf(comparison), QStringList());
    }

    void aFragmentIsNamedAndLeavesTheGateDecided()
    {
        Run attempt = RunFactory{.rounds = 2, .made = 500}.make("after", {{"*", 0.3}});
        attempt.complete = false;
        const QList<Run> runs{m_factory.make("before"), attempt, m_factory.make("after")};
        const Comparison comparison = compared(runs);
        QCOMPARE(exclusionsOf(comparison), {"fragment-left-out"});
        QCOMPARE(comparison.excluded.size(), 24);
        QCOMPARE(comparison.excluded.first().runId, attempt.id);
        QVERIFY(codesOf(comparison.warnings).contains("fragment-left-out"));
        QCOMPARE(gateOf(runs, 0.1), Gate::Outcome::Passed);
    }

    void aFailureInsideAPoolIsNamedOnce_data()
    {
        QTest::addColumn<int>("failing");
        QTest::newRow("before") << 0;
        QTest::newRow("after") << 4;
    }

    void aFailureInsideAPoolIsNamedOnce()
    {
        QFETCH(int, failing);
        QList<Run> runs =
            m_factory.boots("before", 3).runs + m_factory.boots("after", 3).runs + m_factory.boots("third", 3).runs;
        QCOMPARE(gateOf(runs, 0.1), Gate::Outcome::Passed);
        runs[failing].results[6].value.reset();
        runs[failing].results[6].failure = notices::workloadFailed("write");
        const Comparison comparison = compared(runs);
        QCOMPARE(comparison.excluded.size(), 1);
        QVERIFY(comparison.warnings.contains(notices::failedInPool({{{"pipe", 1}}}).about(QTest::currentDataTag())));
        QCOMPARE(gateOf(runs, 0.1), failing == 0 ? Gate::Outcome::Undecided : Gate::Outcome::Tripped);
    }

    void controlsKeepToTheirCopyCount()
    {
        Run after = m_factory.make("after", {{"pipe", 0.8}});
        scale(after, 0.7, [](const RowKey &key) { return key.copies == 4; });
        const Comparison comparison = compared({inOneBoot(m_factory.make("before")), inOneBoot(after)});
        QCOMPARE(changeOf(comparison, {"pipe", 1}).verdict, Verdict::Slower);
        QCOMPARE(changeOf(comparison, {"execl", 1}).verdict, Verdict::Same);
        QCOMPARE(changeOf(comparison, {"execl", 4}).verdict, Verdict::Unclear);
    }

    void registerArithmeticIsAControl()
    {
        QList<Run> runs{m_factory.make("before"), m_factory.makeUpdated("after", {{"*", 0.8}})};
        for (Run &run : runs) {
            run.results = {resultWith({"kernel.mmap", 1}, run.results[2].samples),
                           resultWith({"kernel.registers", 1}, run.results[3].samples)};
        }
        QCOMPARE(changeOf(compared(runs), {"kernel.mmap", 1}).verdict, Verdict::Unclear);
        QCOMPARE(codesOf(compared(runs).warnings), {"controls-moved"});
    }

    void anotherVersionOfATestIsNotJudged()
    {
        QList<Run> runs{inOneBoot(m_factory.make("before")),
                        inOneBoot(m_factory.makeUpdated("after", {{"pipe", 0.5}}))};
        for (const int row : {6, 18}) {
            runs[0].results[row].workloadVersion = 1;
            runs[1].results[row].workloadVersion = 2;
        }
        const Comparison comparison = compared(runs);
        QCOMPARE(exclusionsOf(comparison), {"versions-differ"});
        QCOMPARE(comparison.rows.size(), 24);
        QCOMPARE(changeOf(comparison, {indexId, 1}).verdict, Verdict::Same);
        QCOMPARE(gateOf(runs, 0.05), Gate::Outcome::Undecided);
    }

    void aSplitBaselineIsNoCandidate()
    {
        const QList<Run> split{m_factory.make("main"), m_factory.makeUpdated("main", {{"pipe", 0.6}})};
        QCOMPARE(gateOf(split + QList{m_factory.make("patch")}, 0.05), Gate::Outcome::Undecided);
        QCOMPARE(gateOf(split + QList{m_factory.make("patch", {{"pipe", 0.4}})}, 0.05), Gate::Outcome::Tripped);
        // Alone, the label's later part is what was asked about.
        QCOMPARE(gateOf(split, 0.05), Gate::Outcome::Tripped);
    }

    void theGateFollowsItsThreshold_data()
    {
        QTest::addColumn<double>("speed");
        QTest::addColumn<double>("threshold");
        QTest::addColumn<QString>("answer");
        QTest::newRow("a small loss") << 0.985 << 0.01 << "slower tripped";
        QTest::newRow("the same, tolerated") << 0.985 << 0.03 << "slower passed";
        QTest::newRow("a tiny loss") << 0.993 << 0.005 << "slower tripped";
        QTest::newRow("a tiny loss, tolerated") << 0.993 << 0.03 << "same passed";
        QTest::newRow("too fine to rule out") << 1.0 << 0.0001 << "same undecided";
    }

    void theGateFollowsItsThreshold()
    {
        QFETCH(double, speed);
        QFETCH(double, threshold);
        RunFactory quiet{.sampleNoise = 0.002};
        const Comparison comparison = *compare({quiet.boots("before", 8), quiet.boots("after", 8, {{"pipe", speed}})},
                                               {.gateThreshold = threshold});
        QTEST(idOf(*changeOf(comparison, {"pipe", 1}).verdict) + ' ' + idOf(comparison.gate->outcome), "answer");
    }

    void theAnswerNamesTheCopyCount()
    {
        Run after = m_factory.make("after");
        scale(after, 0.6, [](const RowKey &key) { return key == RowKey{"pipe", 4}; });
        QVERIFY(answerOf(compared({m_factory.make("before"), after}))
                    .detail.contains(QRegularExpression(R"(Slower tests: Pipe Throughput \(4 copies\) −[\d.]+%\.)")));
    }

    void theTimelineFollowsLinpackToOtherThreads()
    {
        QList<Run> runs{m_factory.make("before"), m_factory.make("after")};
        runs[0].results = {resultWith({linpackId, 8, 1000}, {80, 80})};
        runs[1].results = {resultWith({linpackId, 4, 1000}, {40, 40})};
        const ChartSpec chart = chartOf(compared(runs), {.kind = ChartKind::Timeline, .test = linpackId});
        QCOMPARE(chart.panels.size(), 2);
        for (const ChartSpec::Panel &panel : chart.panels) {
            QCOMPARE(panel.rows.at(1).bars.at(0).valueText, "40.00");
        }
    }

    void aFleetIsPairedByMachine()
    {
        QList<Run> runs = m_factory.fleet("before", 12) + m_factory.fleet("after", 12, {{"*", 0.95}});
        scale(runs[12 + 7], 0.7, [](const RowKey &) { return true; });
        const Comparison comparison = compared(runs);
        QCOMPARE(comparison.configurations.size(), 2);
        QCOMPARE(comparison.hosts.size(), 12);
        QCOMPARE(comparison.hosts.first().host, "rack7");
        QVERIFY(isNear(comparison.hosts.first().line.change.ratio, 0.665, 0.01));
        QCOMPARE(comparison.hosts.first().line.change.verdict, Verdict::Slower);
        QCOMPARE(std::ranges::count(comparison.hosts, true, &HostChange::standsOut), 1);
        QVERIFY(answerOf(comparison).detail.contains("Standing out: rack7 −33."));
        QCOMPARE(gateOf(runs, 0.2), Gate::Outcome::Tripped);
        QVERIFY(formatted(comparison, "markdown").contains("rack7"));
        for (const OutputFormat &format : outputFormats()) {
            QVERIFY2(!format.write(withoutPrivateDetails(comparison), Descriptions::Hidden).contains("rack"),
                     format.id.data());
        }
    }

    void aFleetIsToldByCpuModelWithAMarkForEachMachine()
    {
        QList<Run> runs = m_factory.fleet("before", 13) + m_factory.fleet("after", 12);
        for (qsizetype host = 1; host < 12; host += 3) {
            scale(runs[13 + host], 0.9, [](const RowKey &) { return true; });
        }
        const Comparison comparison = compared(runs);
        const Fleet &fleet = comparison.fleets.at(0);
        QVERIFY(isNear(fleet.medianRatio, 1, 0.005));
        QCOMPARE(fleet.models.size(), 3);
        QCOMPARE(fleet.models.first().cpu, "Chip 1");
        QVERIFY(isNear(fleet.models.first().change.ratio, 0.9, 0.005));
        QCOMPARE(fleet.models.first().change.verdict, Verdict::Slower);
        QCOMPARE(fleet.models.last().change.verdict, Verdict::Same);
        QCOMPARE(fleet.missingFromSide, {"rack12"});
        QVERIFY(formatted(comparison, "text").contains("Missing from “after”: rack12."));

        const ChartSpec chart = chartOf(withoutPrivateDetails(comparison));
        qsizetype marks = 0;
        for (const ChartSpec::Row &row : QList(deserializedChart(serialized(chart))->panels.first().rows)) {
            marks += row.bars.first().marks.size();
        }
        QCOMPARE(marks, 12);
        QVERIFY(!serialized(chart).contains("rack"));
    }

    void aBusyMachineOfAFleetIsNotCalledSlower()
    {
        QList<Run> runs = m_factory.fleet("before", 12) + m_factory.fleet("after", 12);
        scale(runs.last(), 0.6, [](const RowKey &) { return true; });
        QCOMPARE(gateOf(runs, 0.1), Gate::Outcome::Tripped);
        for (Run &run : runs) {
            for (TestResult &result : run.results) {
                for (Conditions &conditions : result.conditions) {
                    conditions.foreignCpuTime = conditions.watched * (&run == &runs.last() ? 3 : 0);
                    conditions.watchedCpus = 4;
                    conditions.userTime = conditions.systemTime = Seconds(0.1);
                    conditions.references = ReferenceReading{3000, 1};
                }
            }
        }
        QCOMPARE(gateOf(runs, 0.1), Gate::Outcome::Undecided);
        QVERIFY(compared(runs).hosts.first().standsOut);
    }

    void aMachineStandsOutFromItsOwnModel()
    {
        QList<Run> runs = m_factory.fleet("before", 18) + m_factory.fleet("after", 18);
        for (const int host : {0, 3, 6, 9, 12, 15, 1}) {
            scale(runs[18 + host], 0.9, [](const RowKey &) { return true; });
        }
        QVERIFY(answerOf(compared(runs)).detail.contains(QRegularExpression("Standing out: rack1 −[\\d.]+%\\.")));
    }

    void aNoisyModelIsNotJudgedByTheQuietOnes()
    {
        RunFactory quiet{.sampleNoise = 0.002};
        RunFactory drifting{.sampleNoise = 0.002, .sharedBootNoise = 0.05, .made = 1000};
        QList<Run> runs;
        for (const char *label : {"before", "after"}) {
            runs << quiet.fleet(label, 60);
            for (Run run : drifting.fleet(label, 20)) {
                run.system.host->prepend("guest-");
                run.system.cpu.model = "Shared";
                runs << run;
            }
        }
        QCOMPARE(gateOf(runs, 0.05), Gate::Outcome::Undecided);
    }

    void unchangedFleetsRaiseFewAlarms()
    {
        RunFactory factory{.sampleNoise = 0.01, .bootNoise = 0.005, .sharedBootNoise = 0.01};
        int alarms = 0;
        for (int trial = 0; trial < 100; ++trial) {
            const int hosts = 3 + trial % 12;
            alarms +=
                gateOf(factory.fleet("before", hosts) + factory.fleet("after", hosts), 0) == Gate::Outcome::Tripped ? 1
                                                                                                                    : 0;
        }
        qInfo("%d of 100 unchanged fleets trip the gate", alarms);
        QCOMPARE_LE(alarms, 5);
    }

    void testsThatEachDriftRaiseFewAlarmsInAFleet()
    {
        RunFactory factory{.sampleNoise = 0.005, .bootNoise = 0.02};
        int alarms = 0;
        for (int trial = 0; trial < 20; ++trial) {
            const QList<Run> runs = factory.fleet("before", 5 + trial) + factory.fleet("after", 5 + trial);
            alarms += gateOf(runs, 0.05) == Gate::Outcome::Tripped ? 1 : 0;
        }
        QCOMPARE_LE(alarms, 1);
    }

    void aMachineOfOneSideIsNamedAndMovesNothing()
    {
        const QList<Run> runs = m_factory.fleet("before", 3) + m_factory.fleet("after", 4);
        const Comparison comparison = compared(runs);
        QVERIFY(isNear(changeOf(comparison, {indexId, 1}).ratio, 1, 0.005));
        QVERIFY(comparison.warnings.contains(notices::unpairedHosts("rack3")));
        QCOMPARE(gateOf(runs, 0.1), Gate::Outcome::Undecided);
    }

    void machinesOfOneSideAreNoPeersOfAnother()
    {
        QList<Run> runs = m_factory.fleet("before", 7) + m_factory.fleet("after", 11);
        for (Run &run : runs) {
            const int number = run.system.host->mid(4).toInt();
            run.system.cpu.model = number < 6 ? "Old chip" : "New chip";
            scale(run, number == 6 && run.label == "after" ? 0.7 : 1, [](const RowKey &) { return true; });
        }
        const HostChange worst = compared(runs).hosts.at(0);
        QVERIFY(worst.host == "rack6");
        QVERIFY(worst.standsOut);
    }

    void machinesWithoutATwinNeverPassInSilence()
    {
        QList<Run> runs = m_factory.boots("before", 4).runs + m_factory.boots("after", 4).runs;
        for (Run &run : runs) {
            run.system.host = run.id;
        }
        scale(runs.last(), 0.9, [](const RowKey &) { return true; });
        const Comparison comparison = compared(runs);
        QCOMPARE(comparison.hosts.first().host, runs.last().id);
        QVERIFY(comparison.hosts.first().standsOut);
        QVERIFY(codesOf(comparison.warnings).contains("other-machines"));
        QCOMPARE(gateOf(runs, 0.5), Gate::Outcome::Undecided);
    }

    void theOrderOfRunsHasNoSay()
    {
        for (unsigned seed = 0; seed < 150; ++seed) {
            RunFactory factory{.random = std::mt19937(seed), .sampleNoise = 0.02, .bootNoise = 0.01};
            QList<RunGroup> groups{untidySide(factory, "a"), untidySide(factory, "b")};
            groups[1].runs.last().notes["fan"] = "loud";
            const QString expected = formatted(*compare(configurationsOf(groups)), "json");
            for (RunGroup &group : groups) {
                std::shuffle(group.runs.begin(), group.runs.end(), factory.random);
            }
            QCOMPARE(formatted(*compare(configurationsOf(groups)), "json"), expected);
        }
    }

    void swappingTheSidesInvertsEveryRow()
    {
        for (unsigned seed = 0; seed < 150; ++seed) {
            RunFactory factory{.random = std::mt19937(seed), .sampleNoise = 0.02, .bootNoise = 0.01};
            const RunGroup a = untidySide(factory, "a");
            const RunGroup b = untidySide(factory, "b");
            const QList<Change> there = compare(configurationsOf({a, b}))->allChanges();
            const QList<Change> back = compare(configurationsOf({b, a}))->allChanges();
            QCOMPARE(back.size(), there.size());
            for (qsizetype row = 0; row < there.size(); ++row) {
                QVERIFY(isNear(there[row].ratio * back[row].ratio, 1, 1e-9));
                QVERIFY(isNear(there[row].interval.value_or(Interval{1, 1}).low
                                   * back[row].interval.value_or(Interval{1, 1}).high,
                               1, 1e-9));
                QCOMPARE(back[row].verdict == Verdict::Faster, there[row].verdict == Verdict::Slower);
                QCOMPARE(back[row].verdict == Verdict::Same, there[row].verdict == Verdict::Same);
            }
        }
    }

    void anUnrelatedConfigurationMovesNoRatio()
    {
        for (unsigned seed = 0; seed < 150; ++seed) {
            RunFactory factory{.random = std::mt19937(seed), .sampleNoise = 0.02, .bootNoise = 0.01};
            const RunGroup a = untidySide(factory, "a");
            const RunGroup b = untidySide(factory, "b");
            const Comparison two = *compare(configurationsOf({a, b}));
            const Comparison three = *compare(configurationsOf({a, untidySide(factory, "c"), b}));
            QCOMPARE(three.rowsOf(2).size(), two.rows.size());
            for (const ComparisonRow &row : two.rows) {
                QCOMPARE(changeOf(three, row.key, 2).ratio, row.cells[1].change->ratio);
            }
        }
    }
};

QTEST_GUILESS_MAIN(SelectionTest)
#include "selectiontest.moc"
