// SPDX-License-Identifier: GPL-3.0-or-later
// The user's own work in a comparison: how it is judged, how it leads, and the forecast for a watched program.
#include "engine/analysis/auditrun.h"
#include "engine/documents/answer.h"
#include "engine/documents/shownwarnings.h"
#include "engine/model/fixedduration.h"
#include "engine/model/runsummary.h"
#include "engine/privacy/privacy.h"
#include "engine/wording/language.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

/// Ten samples, which are that far apart at most.
TestResult figureOf(const QString &name, double rate, const Unit &unit, double scatter = 0.01,
                    const QString &suffix = {})
{
    QList<double> samples;
    for (int i = 0; i < 10; ++i) {
        samples << rate * (1 + scatter * (i / 9.0 - 0.5));
    }
    TestResult result = resultWith({"command." + name + suffix, 1}, samples);
    result.name = name;
    result.unit = unit.ofRate;
    result.costUnit = unit.ofCost;
    result.command = UserCommand{name, "./" + name};
    return result;
}

TestResult timed(double seconds, double scatter, double busyShare = 1)
{
    TestResult result = figureOf("build", 1 / seconds, {runsPerSecond}, scatter);
    result.conditions =
        QList<Conditions>(10, Conditions{.length = Seconds(seconds), .userTime = Seconds(busyShare * seconds)});
    return result;
}

Run with(Run run, const QList<TestResult> &results)
{
    run.results << results;
    run.sortResults();
    return run;
}

}

class OwnWorkTest : public QObject
{
    Q_OBJECT

    RunFactory m_factory;

    Comparison update(const QList<TestResult> &before, const QList<TestResult> &after,
                      const QHash<QString, double> &speeds = {})
    {
        return compared({with(m_factory.make("before"), before), with(m_factory.makeUpdated("after", speeds), after)});
    }

    /// Each system call takes that much longer, and each test that makes some is slower by just that.
    Comparison withDearerCalls(Seconds added, const WatchedProgram &program)
    {
        std::array runs{m_factory.make("before"), m_factory.makeUpdated("after")};
        for (Run &run : runs) {
            run.results.removeIf([](const TestResult &result) { return result.key.spec().area != Area::Compute; });
            for (const auto &[test, seconds] :
                 {std::pair("kernel.syscall", 50e-9), {"kernel.read", 200e-9}, {"kernel.epoll", 400e-9}}) {
                const double time = seconds + (&run == &runs[1] ? specOf(test).operations[0] * added.count() : 0);
                run = with(run, {resultWith({test, 1}, {0.999 / time, 1 / time, 1.001 / time})});
            }
        }
        return *compare(unpooled({runs[0], runs[1]}), {.watched = {program}});
    }

private Q_SLOTS:
    void init()
    {
        setLanguage(Language::English);
        m_factory = {};
    }

    void aTimerIsToldFromWork_data()
    {
        QTest::addColumn<double>("seconds");
        QTest::addColumn<double>("scatter");
        QTest::addColumn<double>("busyShare");
        QTest::addColumn<bool>("isFixed");
        QTest::newRow("sleeps") << 0.734 << 0.01 << 0.02 << true;
        QTest::newRow("spins for five seconds") << 5.03 << 0.002 << 1.0 << true;
        QTest::newRow("spins for an odd time") << 7.5 << 0.0002 << 1.0 << true;
        QTest::newRow("a steady build") << 253.4 << 0.003 << 1.0 << false;
        QTest::newRow("work that happens to take ten") << 10.1 << 0.02 << 1.0 << false;
        QTest::newRow("waits for a disk") << 3.0 << 0.1 << 0.1 << false;
        QTest::newRow("short work") << 0.02 << 0.01 << 1.0 << false;
    }

    void aTimerIsToldFromWork()
    {
        QFETCH(double, seconds);
        QFETCH(double, scatter);
        QFETCH(double, busyShare);
        QTEST(seemsOfFixedDuration(timed(seconds, scatter, busyShare)), "isFixed");
    }

    void aTimeThatTheCommandNamesIsATimer()
    {
        TestResult result = timed(2.165, 0.03);
        QVERIFY(!seemsOfFixedDuration(result));
        for (const char *text : {"python3 load.py --seconds 2", "./load -t 2000ms"}) {
            result.command->text = text;
            QVERIFY2(seemsOfFixedDuration(result), text);
        }
    }

    void aBusyServerDoesNotHideItsClientsTimer()
    {
        TestResult client = timed(12.4, 0.005);
        QVERIFY(!seemsOfFixedDuration(client));
        std::ranges::for_each(client.conditions, [](Conditions &sample) { sample.serverTime = Seconds(10); });
        QVERIFY(seemsOfFixedDuration(client));
    }

    void aPrintedRateIsCorrectedForItsHost()
    {
        // The rate follows the sharing of the core, which is a tenth higher on the later side.
        const auto on = [](double host, double speed) {
            TestResult result = figureOf("shop", 1, {"tps"});
            result.conditions.clear();
            for (int i = 0; i < 10; ++i) {
                const double sharing = host * (0.9 + 0.02 * (i * 7 % 10));
                result.samples[i] = 1000 * speed / sharing * (i % 2 == 0 ? 1.02 : 0.98);
                result.conditions << Conditions{
                    .userTime = Seconds(1), .systemTime = Seconds(1), .references = ReferenceReading{3000, sharing}};
            }
            result.value = geometricMean(result.samples);
            return QList{result};
        };
        const Change unchanged = changeOf(update(on(1, 1), on(1.1, 1)), {"command.shop", 1});
        QVERIFY(isNear(unchanged.ratio, 1, 0.02));
        QVERIFY(!unchanged.isConfirmed());
        QCOMPARE(changeOf(update(on(1, 1), on(1, 0.9)), {"command.shop", 1}).verdict, Verdict::Slower);
    }

    void aFixedDurationIsNeverSameAndPassesNoGate()
    {
        const Run before = with(m_factory.make("before"), {timed(5.01, 0.001)});
        Run after = with(m_factory.makeUpdated("after"), {timed(5.01, 0.001)});
        const Comparison comparison = compared({before, after});
        QCOMPARE(changeOf(comparison, {"command.build", 1}).verdict, Verdict::Unclear);
        QCOMPARE(gateOf({before, after}, 0.2), Gate::Outcome::Undecided);
        QVERIFY(underminingWarnings(comparison).join(' ').contains("--figure"));
        QVERIFY(answerOf(comparison).title.startsWith("Your “build” could not be judged. "));
        QVERIFY(codesOf(auditRun(before)).contains("seems-fixed-duration"));

        QCOMPARE(gateOf({before, with(m_factory.makeUpdated("after"), {timed(4.01, 0.001)})}, 0.2),
                 Gate::Outcome::Undecided);

        // One side's word is enough, since the earlier one cannot be measured again.
        after.results.last().command->isTimed = true;
        QCOMPARE(gateOf({before, after}, 0.2), Gate::Outcome::Passed);
        QCOMPARE(changeOf(update({timed(5.01, 0.001)}, {timed(6.01, 0.001)}), {"command.build", 1}).verdict,
                 Verdict::Slower);
    }

    void aTimeIsNotComparedWithARate()
    {
        const QList runs{with(m_factory.make("before"), {timed(10.01, 0.001)}),
                         with(m_factory.makeUpdated("after"), {figureOf("build", 3200, {"tps"})})};
        QCOMPARE(exclusionsOf(compared(runs)), {"figures-differ"});
        QCOMPARE(gateOf(runs, 0.2), Gate::Outcome::Undecided);
    }

    void aLossLeadsInItsOwnUnit()
    {
        const QString title =
            answerOf(update({figureOf("shop", 3200, {"tps"})}, {figureOf("shop", 2880, {"tps"})}, {{"syscall", 0.5}}))
                .title;
        QVERIFY2(title.startsWith("“after” is 10% slower in “shop” ("), qPrintable(title));
        QVERIFY2(title.endsWith("from 3,200 tps to 2,880 tps"), qPrintable(title));
        const Comparison ofBuild = update({timed(253, 0.01)}, {timed(283, 0.01)});
        QVERIFY(answerOf(ofBuild).title.endsWith("from 253.0 s to 283.0 s"));
        QCOMPARE(ofBuild.panels().first().first().key.test, "command.build");
    }

    void anUnharmedWorkloadLeadsToo()
    {
        const QList shop{figureOf("shop", 3200, {"tps"})};
        QVERIFY(answerOf(update(shop, shop, {{"syscall", 0.5}})).title.startsWith("Your “shop” lost at most "));
        const QString title = answerOf(update({timed(2.5, 0.005)}, {timed(2.5, 0.005)})).title;
        QVERIFY2(title.contains(QRegularExpression("^No cost found: “after” lost at most [\\d.]+% in “build”")),
                 qPrintable(title));
    }

    void ratesMakeOneAreaAndLatenciesAreRows()
    {
        const auto figures = [](double ofGet, double milliseconds) {
            return QList{figureOf("cache", 1000, {"req/s"}), figureOf("cache", ofGet, {"req/s"}, 0.01, ".GET"),
                         figureOf("cache", 1000 / milliseconds, Unit::forCost("ms"), 0.3, ".latency")};
        };
        const Line area = update(figures(1000, 1), figures(810, 1)).findings[0].areas[0];
        QCOMPARE(area.name.key.test, "command.cache");
        QVERIFY(isNear(area.change.ratio, 0.9, 1e-6));

        // A latency's scatter does not hold the gate open, but its confirmed loss trips it, and leads.
        const Run before = with(m_factory.make("before"), figures(1000, 1));
        QCOMPARE(gateOf({before, with(m_factory.makeUpdated("after"), figures(1000, 1))}, 0.08), Gate::Outcome::Passed);
        const Run after = with(m_factory.makeUpdated("after"), figures(1000, 4));
        QCOMPARE(gateOf({before, after}, 0.08), Gate::Outcome::Tripped);
        QVERIFY(answerOf(compared({before, after})).title.contains("slower in cache latency"));
    }

    void turningMitigationsOffEndsInADecision()
    {
        Run off = with(m_factory.make("off"), {timed(225.4, 0.01)});
        Run on = with(m_factory.make("on"), {timed(253, 0.01)});
        off.system.kernel.bootParameters = "mitigations=off";
        for (const char *flaw : {"mds", "retbleed"}) {
            off.system.vulnerabilities[flaw] = Vulnerability::fromKernelText("Vulnerable");
            on.system.vulnerabilities[flaw] = Vulnerability::fromKernelText("Mitigation: Clear CPU buffers");
        }
        const QRegularExpression decision("Turning the mitigations off saves “build” 28 s of its 253 s, and leaves the "
                                          "machine open to MDS, Retbleed\\.$");
        QVERIFY2(answerOf(compared({off, on})).text().contains(decision),
                 qPrintable(answerOf(compared({off, on})).text()));
        QVERIFY(answerOf(compared({on, off})).text().contains(decision));
        off.system.kernel.release = "5.10.0";
        QVERIFY(!answerOf(compared({off, on})).text().contains("Turning"));
    }

    void aForecastHoldsWhatTheCallsCost()
    {
        // Of 500,000 calls a second, /proc counts a fifth. At 100 ns more, the program keeps 1 / 1.05 of its speed.
        WatchedProgram program{"/srv/shop/bin", machineOf(typicalSystem()), {}, Seconds(60), 1, 0.4, 100'000};
        const Interval uncounted = withDearerCalls(Seconds(100e-9), program).forecasts.at(0).ratio;
        program.systemCalls = 500'000;
        program.areCallsCounted = true;
        const Comparison comparison = withDearerCalls(Seconds(100e-9), program);
        const Interval counted = comparison.forecasts.at(0).ratio;
        for (const Interval &range : {counted, uncounted}) {
            QCOMPARE_LT(range.low, 1 / 1.05);
            QCOMPARE_GT(range.high, 1 / 1.05);
        }
        QCOMPARE_GT(counted.low, uncounted.low);
        QCOMPARE_LT(counted.high, uncounted.high);
        QVERIFY(answerOf(withoutPrivateDetails(comparison)).text().contains("The watched “[path]” would lose "));
        QCOMPARE_GT(withDearerCalls(Seconds(-25e-9), program).forecasts.at(0).ratio.high, 1.0125);
        QCOMPARE_GT(withDearerCalls({}, program).forecasts.at(0).ratio.high, 1.0);

        program.machine = "another";
        QVERIFY(withDearerCalls(Seconds(100e-9), program).forecasts.isEmpty());
    }
};

QTEST_GUILESS_MAIN(OwnWorkTest)
#include "ownworktest.moc"
