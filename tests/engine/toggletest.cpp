// SPDX-License-Identifier: GPL-3.0-or-later
// Switching a mitigation: through the executor's seam, and for real where this machine offers the control.
#include "engine/documents/comparisontables.h"
#include "engine/run/notices.h"
#include "engine/run/processexecutor.h"
#include "engine/run/runner.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

class ToggleTest : public QObject
{
    Q_OBJECT

    std::optional<Folder> m_folder;
    std::atomic<bool> m_cancelled = false;

    [[nodiscard]] RunStore store() const { return RunStore(m_folder->path("runs")); }

    RunOutcome run(Executor &executor, const RunPlan &plan)
    {
        return Runner(executor, store(), m_cancelled, [](const Progress &) {}).run(plan);
    }

private Q_SLOTS:
    void init()
    {
        m_folder.emplace();
        m_cancelled = false;
    }

    void aControlThatCannotBeSwitchedIsExplained_data()
    {
        QTest::addColumn<int>("bits");
        QTest::newRow("switch-absent") << -1;
        QTest::newRow("switch-not-affected") << 0;
        QTest::newRow("switch-always-off") << 2;
        QTest::newRow("switch-always-on") << 4;
        QTest::newRow("switch-forced") << 9;
    }

    void aControlThatCannotBeSwitchedIsExplained()
    {
        QFETCH(int, bits);
        FakeExecutor executor;
        executor.control = bits;
        for (const Switch mitigation : {Switch::Ssbd, Switch::Ibpb}) {
            const RunOutcome outcome = run(executor, {.toggle = mitigation});
            QCOMPARE(outcome.error.value().code, QTest::currentDataTag());
            QCOMPARE(outcome.error->texts().first(), nameOf(mitigation));
        }
        QVERIFY(executor.steps.isEmpty());
        QVERIFY(loadAll(store()).runs.isEmpty());
    }

    void aFixedIbpbIsNotMeasuredAsFree()
    {
        const auto checkWith = [](const QString &fields) {
            return checkSwitch(
                Switch::Ibpb, 3,
                {.vulnerabilities = {
                     {"spectre_v2", Vulnerability::fromKernelText("Mitigation: Retpolines; " + fields)}}});
        };
        QCOMPARE(*checkWith("IBPB: conditional; STIBP: disabled"), QList<Notice>());
        QCOMPARE(codesOf(*checkWith("IBPB: always-on; STIBP: conditional")), {"only-stibp"});
        QCOMPARE(checkWith("IBPB: always-on; STIBP: disabled").error().code, "switch-always-on");
        QCOMPARE(checkWith("IBPB: disabled; STIBP: forced").error().code, "switch-always-off");
    }

    void pairsAlternateWithinAMinute()
    {
        for (const Switch mitigation : {Switch::Ssbd, Switch::Ibpb}) {
            FakeExecutor executor;
            executor.overhead = Seconds(0.2);
            QVERIFY(run(executor, {.toggle = mitigation}).switchedOn->complete);
            QVERIFY(executor.now() < Seconds(60));
            QString order;
            for (const Step &step : std::as_const(executor.steps)) {
                QCOMPARE(step.setting->mitigation, mitigation);
                QCOMPARE(step.row.copies, 1);
                order += step.row.test == "dhry2reg" ? QString::number(step.setting->isOn ? 1 : 0) : "";
            }
            QCOMPARE(order, u"0110"_s.repeated(15));
        }
    }

    void pairingSeesThroughDrift()
    {
        std::mt19937 random(1);
        std::normal_distribution<double> normal;
        FakeExecutor executor;
        double drift = 0;
        executor.script = [&](const Step &step, qsizetype before, Result<Measurement> &measurement) {
            drift = before % 2 == 0 ? 0.3 * normal(random) : drift;
            const bool pays = step.setting->isOn && step.row.test == "kernel.switch-pinned";
            measurement->rate = 1e6 * std::exp(drift + 0.01 * normal(random)) * (pays ? 0.95 : 1);
        };
        run(executor, {.label = "x", .toggle = Switch::Ibpb});
        const Comparison comparison = compared(loadAll(store()).runs);
        const Change cost = changeOf(comparison, {"kernel.switch-pinned", 1});
        QCOMPARE(comparison.configurations.first().name, "IBPB off x");
        QCOMPARE(cost.verdict, Verdict::Slower);
        QVERIFY(!cost.isProvisional);
        QVERIFY(cost.interval->low < 0.95);
        QVERIFY(cost.interval->low > 0.94);
        QVERIFY(cost.interval->high > 0.95);
        QCOMPARE(changeOf(comparison, {"dhry2reg", 1}).verdict, Verdict::Same);
        QCOMPARE(codesOf(comparison.warnings), {});
        QCOMPARE(resultTables(comparison).size(), 1);
        QCOMPARE(changedFactsTable(comparison).rows.at(0).cells.at(2).text, "IBPB on");

        // The sides of two toggles were not measured in pairs.
        const RunOutcome later = run(executor, {.label = "x", .toggle = Switch::Ibpb});
        const Comparison crossed = compared({comparison.configurations.first().runs.first(), *later.switchedOn});
        QCOMPARE(changeOf(crossed, {"kernel.switch-pinned", 1}).verdict, Verdict::Unclear);
        QCOMPARE(poolByLabel(loadAll(store()).runs).size(), 4);
    }

    void pairedIntervalsKeepTheirPromise()
    {
        std::mt19937 random(2);
        std::normal_distribution<double> normal;
        FakeExecutor executor;
        const RunOutcome outcome = run(executor, {.samples = 8, .toggle = Switch::Ssbd});
        QList<Run> runs{*outcome.run, *outcome.switchedOn};
        int alarms = 0;
        int covered = 0;
        for (int attempt = 0; attempt < 1000; ++attempt) {
            for (Run &side : runs) {
                for (TestResult &result : side.results) {
                    std::ranges::generate(result.samples, [&] { return std::exp(0.1 * normal(random)); });
                    result.value = geometricMean(result.samples);
                }
            }
            const QList<Change> changes = compared(runs).allChanges();
            alarms += std::ranges::any_of(changes, &Change::isConfirmed) ? 1 : 0;
            covered += changes[0].interval->low < 1 && changes[0].interval->high > 1 ? 1 : 0;
        }
        QVERIFY(isNear(alarms, 50, 20));
        QVERIFY(isNear(covered, 950, 20));
    }

    void aPairNeedsBothSidesToSaySo()
    {
        FakeExecutor executor;
        const RunOutcome outcome = run(executor, {.samples = 8, .toggle = Switch::Ssbd});
        Run stranger = *outcome.switchedOn;
        stranger.pairing.reset();
        const Comparison comparison = compared({*outcome.run, stranger});
        QVERIFY(!comparison.isPaired);
        QVERIFY(comparison.allChanges().at(0).isProvisional);
    }

    void halfAPairIsNeverKept()
    {
        FakeExecutor executor;
        executor.script = [&](const Step &step, qsizetype before, Result<Measurement> &measurement) {
            measurement->wasSuspended = before == 1;
            m_cancelled = before == 10;
            if (step.row.test == "pipe" && step.setting->isOn && before > 4) {
                measurement = notices::notSwitched({});
            }
        };
        QVERIFY(run(executor, {.tests = {"pipe", "syscall"}, .toggle = Switch::Ssbd}).wasCancelled);
        const QList<Run> saved = loadAll(store()).runs;
        QCOMPARE(saved.size(), 2);
        for (const Run &side : saved) {
            QCOMPARE(side.find({"syscall", 1})->samples.size(), 2);
            QCOMPARE(side.find({"pipe", 1})->failure.value().code, "not-switched");
        }
    }

    void theRealControlReachesTheTestsAlone_data()
    {
        QTest::addColumn<QString>("off");
        QTest::addColumn<QString>("on");
        QTest::newRow("ssbd") << "thread vulnerable"
                              << "thread mitigated";
        QTest::newRow("ibpb") << "conditional enabled"
                              << "conditional disabled";
    }

    void theRealControlReachesTheTestsAlone()
    {
        QFETCH(QString, off);
        QFETCH(QString, on);
        const Switch mitigation = fromId<Switch>(QTest::currentDataTag()).value();
        ProcessExecutor executor;
        const int before = executor.controlBits(mitigation);
        if (before != 3 || !readFile("/proc/self/status").contains(off.toLatin1())) {
            QSKIP("This machine does not offer the control.");
        }
        const UserCommand probe{"probe", u"grep -o -e '%1' -e '%2' /proc/self/status >>seen"_s.arg(off, on),
                                m_folder->path()};
        const RunOutcome outcome = run(executor,
                                       {.tests = {linpackId},
                                        .samples = 2,
                                        .sampleLength = Seconds(0.001),
                                        .sizes = {50},
                                        .scratchFolder = m_folder->path(),
                                        .commands = {probe},
                                        .toggle = mitigation});
        QVERIFY(outcome.switchedOn->complete);
        QVERIFY(!outcome.switchedOn->hasFailure());
        QStringList seen = QString(readFile(m_folder->path("seen"))).trimmed().split('\n');
        seen.erase(std::unique(seen.begin(), seen.end()), seen.end());
        // The warm-up, then the two pairs.
        QCOMPARE(seen, (QStringList{off, on, off, on, off}));
        QCOMPARE(executor.controlBits(mitigation), before);
    }

    /// Last, because the lock cannot be undone.
    void aControlThatDoesNotTakeIsAFailure()
    {
        if (prctl(PR_SET_SPECULATION_CTRL, PR_SPEC_STORE_BYPASS, PR_SPEC_FORCE_DISABLE, 0, 0) != 0) {
            QSKIP("This machine does not offer the control.");
        }
        ProcessExecutor executor;
        QCOMPARE(run(executor, {.scratchFolder = m_folder->path(), .toggle = Switch::Ssbd}).error.value().code,
                 "switch-forced");
        for (const bool isOn : {false, true}) {
            for (const RowKey &row : {RowKey{"pipe", 1}, RowKey{linpackId, 1, 50}}) {
                const auto measurement =
                    executor.measure({row, Seconds(0.001), {}, SwitchSetting{Switch::Ssbd, isOn}}, [] { return true; });
                QCOMPARE(measurement.error().code, "not-switched");
            }
        }
    }
};

QTEST_GUILESS_MAIN(ToggleTest)
#include "toggletest.moc"
