// SPDX-License-Identifier: GPL-3.0-or-later
// What a machine pays for, which mitigations fit a change, and the time that they add.
#include "engine/charts/comparisoncharts.h"
#include "engine/documents/costs.h"
#include "engine/json/mapping.h"
#include "engine/run/notices.h"
#include "engine/selection/notices.h"
#include "engine/wording/explanation.h"
#include "engine/wording/language.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

void report(SystemInfo &system, const QString &file, const QString &text)
{
    system.vulnerabilities[file] = Vulnerability::fromKernelText(text);
}

QList<double> around(double rate)
{
    return QList{0.995 * rate, rate / 0.995} + QList<double>(8, rate);
}

}

class CostTest : public QObject
{
    Q_OBJECT

    RunFactory m_factory;

    Run timed(const QString &label, const QHash<QString, double> &nanoseconds)
    {
        Run run = m_factory.make(label);
        run.results.removeIf([](const TestResult &result) { return result.key.spec().role != TestRole::Control; });
        for (const auto &[test, time] : nanoseconds.asKeyValueRange()) {
            run.results << resultWith({test, 1}, around(1e9 / time));
        }
        return run;
    }

private Q_SLOTS:
    void init() { setLanguage(Language::English); }

    void everyVulnerabilityIsExplainedInBothLanguages()
    {
        const QString fallback = explain("next_years_bug", {}).what;
        for (const QString &file : knownVulnerabilityFiles()) {
            setLanguage(Language::English);
            const Explanation english = explain(file, {});
            setLanguage(Language::Japanese);
            const Explanation japanese = explain(file, {});
            QVERIFY2(english.what != fallback && japanese.what != english.what && japanese.risk != english.risk,
                     qPrintable(file));
            QCOMPARE(english.bootParameter.has_value(), file != "old_microcode");
        }
    }

    void anExplanationNamesSharersTestsAndTheParameter()
    {
        SystemInfo system;
        report(system, "mds", "Mitigation: Clear CPU buffers; SMT disabled");
        report(system, "mmio_stale_data", "Mitigation: Clear CPU buffers; SMT disabled");
        const Explanation mds = explain("mds", system);
        QVERIFY(mds.payment.startsWith("All programs pay"));
        QVERIFY(mds.payment.contains("shared with MMIO Stale Data"));
        QCOMPARE(mds.tests.first(), "kernel.syscall");
        QCOMPARE(mds.bootParameter, "mds=off");
        report(system, "mds", "Not affected");
        report(system, "tsx_async_abort", "Not affected");
        QCOMPARE(costOf("mmio_stale_data", system).payment, Payment::OnlyGuests);
        system.cpu.architecture = "aarch64";
        QCOMPARE(explain("meltdown", system).bootParameter, "kpti=0");
        QCOMPARE(explain("spectre_v1", system).bootParameter, "mitigations=off");
    }

    void changedMitigationsAreLinkedToMovedTests()
    {
        Run before = m_factory.make("before");
        Run after = m_factory.makeUpdated("after", {{"syscall", 0.5}, {"pipe", 0.7}});
        report(before.system, "srbds", "Mitigation: Microcode");
        for (const char *file : {"mds", "tsx_async_abort"}) {
            report(after.system, file, "Mitigation: Clear CPU buffers; SMT disabled");
        }
        const QString link = " That may explain the slowdown of System Call Overhead, Pipe Throughput.";
        const QStringList sentences = costDocument(compared({before, after})).summary;
        QCOMPARE(sentences.size(), 3);
        QCOMPARE(sentences[0], "Turned on in “after”: the mitigation for Meltdown (page-table isolation)." + link);
        QVERIFY(sentences[1].contains("that MDS (ZombieLoad, RIDL, Fallout), TSX Async Abort (TAA) share"));
        QVERIFY(sentences[1].endsWith(link));
        QVERIFY(sentences[2].startsWith("Turned off in “after”: the mitigation for SRBDS"));
        QVERIFY(sentences[2].endsWith("No test that would show it was run, such as RDRAND."));
    }

    void nothingIsLinkedWithoutGrounds()
    {
        Run before = m_factory.make("before");
        Run after = m_factory.makeUpdated("after", {{"syscall", 1.3}});
        QCOMPARE(possibleCauses(compared({before, after})).at(0).movedTests, {});
        // The buffers were being cleared already.
        after.system.vulnerabilities = before.system.vulnerabilities;
        report(before.system, "mds", "Mitigation: Clear CPU buffers");
        report(after.system, "mds", "Mitigation: Clear CPU buffers");
        report(after.system, "tsx_async_abort", "Mitigation: Clear CPU buffers");
        QVERIFY(possibleCauses(compared({before, after})).isEmpty());
        report(before.system, "meltdown", "Not affected");
        report(after.system, "meltdown", "Mitigation: PTI");
        QVERIFY(possibleCauses(compared({before, after})).isEmpty());
        before.system.vulnerabilities["meltdown"] = {"OK", MitigationState::Mitigated};
        QVERIFY(possibleCauses(compared({before, after})).isEmpty());
        before.system.vulnerabilities.clear();
        QVERIFY(possibleCauses(compared({before, after})).isEmpty());
    }

    void aWordingThatHidesAMechanismInventsNoCause_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QStringList>("mechanisms");
        const auto row = [](const char *before, const char *after, const QStringList &mechanisms) {
            QTest::newRow(before) << before << after << mechanisms;
        };
        const char *enhanced = "Mitigation: Enhanced IBRS; IBPB: conditional; RSB filling; BHI: SW loop, KVM: SW loop";
        const char *retpolines = "Mitigation: Retpolines; IBPB: conditional; STIBP: disabled; RSB filling";
        row("Mitigation: Full generic retpoline", retpolines, {});
        row("Mitigation: Full generic retpoline, IBPB, IBRS_FW", retpolines, {});
        row("Vulnerable: Retpoline without IBPB", retpolines, {});
        row("Vulnerable: eIBRS with unprivileged eBPF", enhanced, {});
        row("Mitigation: Enhanced IBRS; IBPB: conditional; Something new", enhanced, {});
        row("Mitigation: Enhanced IBRS; IBPB: conditional; RSB filling", enhanced, {"bhi-loop"});
        row("Vulnerable: LFENCE", retpolines, {"retpolines", "lfence"});
    }

    void aWordingThatHidesAMechanismInventsNoCause()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QList<Run> runs{m_factory.make("before"), m_factory.make("after")};
        report(runs[0].system, "spectre_v2", before);
        report(runs[1].system, "spectre_v2", after);
        QStringList named;
        for (const Cause &cause : compared(runs).causes) {
            named << json::write(cause.mechanisms).toVariant().toStringList();
        }
        QTEST(named, "mechanisms");
    }

    void addedTimesFollowFromTheRates()
    {
        // A call costs 150 ns more, a switch 500 ns beyond its two calls, and a fault 200 ns less. The signal has a
        // cause of its own.
        const Run before = timed("before",
                                 {{"kernel.syscall", 100},
                                  {"syscall", 700},
                                  {"pipe", 500},
                                  {"kernel.signal", 9000},
                                  {"kernel.switch-pinned", 2000},
                                  {"kernel.page-fault", 1000}});
        const Run after = timed("after",
                                {{"kernel.syscall", 250},
                                 {"syscall", 1450},
                                 {"pipe", 800},
                                 {"kernel.signal", 12000},
                                 {"kernel.switch-pinned", 2800},
                                 {"kernel.page-fault", 800}});
        const Comparison comparison = compared({before, after});
        const QList<double> expected{150, 500, -200};
        QCOMPARE(comparison.addedTimes.size(), 3);
        for (const AddedTime &time : comparison.addedTimes) {
            const Seconds truth(1e-9 * expected[static_cast<int>(time.operation)]);
            QVERIFY(isNear(time.added / truth, 1, 0.01));
            QCOMPARE_LT(time.interval.first.count(), truth.count());
            QCOMPARE_GT(time.interval.second.count(), truth.count());
        }
        QCOMPARE(comparison.addedTimes.at(0).explained, (QStringList{"pipe", "syscall", "kernel.syscall"}));
        QCOMPARE(priceSentence(comparison, comparison.findings.at(0)),
                 "Each system call costs 150 ns more, which explains 3 of the 5 slower tests.");
        QCOMPARE(costDocument(comparison).tables.at(0).rows.at(2).cells[4].text, "-2.00%");
        QVERIFY(isNear(RowKey{"kernel.mmap", 4}.timePerOperation(4e6)->count(), 1e-6, 1e-15));
    }

    void thePriceThatExplainsMostOfTheLossIsNamed()
    {
        const Comparison comparison = compared(
            {timed("before", {{"kernel.syscall", 160}, {"kernel.switch-pinned", 2700}, {"kernel.futex", 2200}}),
             timed("after", {{"kernel.syscall", 180}, {"kernel.switch-pinned", 7740}, {"kernel.futex", 2240}})});
        QCOMPARE(priceSentence(comparison, comparison.findings.at(0)),
                 "Each context switch costs 5,000 ns more, which explains 1 of the 2 slower tests.");
    }

    void noPriceIsNamedWithoutAConfirmedTest()
    {
        const Comparison comparison =
            compared({m_factory.make("before"), m_factory.makeUpdated("after", {{"syscall", 0.96}, {"pipe", 0.96}})});
        QCOMPARE(comparison.addedTimes.at(0).change.verdict, Verdict::Unclear);
        QCOMPARE(priceSentence(comparison, comparison.findings.at(0)), QString());
    }

    void aSweepBecomesCurves()
    {
        QList<Run> runs{m_factory.make("before"), m_factory.makeUpdated("after")};
        for (const QString &id : testsOf(TestGroup::Sweep)) {
            runs[0].results << resultWith({id, 1}, around(1e9 / (100 + sweepPointOf(id)->readsPerCall)));
            runs[1].results << resultWith({id, 1}, around(1e9 / (300 + sweepPointOf(id)->readsPerCall)));
        }
        const ChartSpec::Panel panel = deserializedChart(serialized(chartOf(compared(runs))))->panels.last();
        QCOMPARE(panel.curves.size(), 2);
        QCOMPARE(panel.curves[1].label, "after, 8 MiB working set");
        QVERIFY(panel.curves[1].points.first().callsPerSecond < 1e3);
        QVERIFY(panel.curves[1].points.last().callsPerSecond > 1e6);
        for (const auto &[rate, loss, whisker, toolTip] : panel.curves[0].points + panel.curves[1].points) {
            QVERIFY(isNear(loss, 2e-7 * rate / (1 + 2e-7 * rate), 1e-9));
            QVERIFY(whisker->low < loss);
            QVERIFY(loss < whisker->high);
        }
    }

    void quietControlsDoNotVouchForACommand()
    {
        QList<Run> runs{m_factory.make("before"), m_factory.makeUpdated("after")};
        for (int side = 0; side < 2; ++side) {
            const QList<double> samples = QList{1.0, 1.1, 1.0, 1.1, 1.0, 1.1, 1.0, 1.1, 1.0, 1.1};
            for (const char *test : {"kernel.read", "command.build"}) {
                runs[side].results << resultWith({test, 1}, samples);
                *runs[side].results.last().value *= side == 0 ? 1 : 0.88;
            }
        }
        QCOMPARE(changeOf(compared(runs), {"kernel.read", 1}).verdict, Verdict::Slower);
        QCOMPARE(changeOf(compared(runs), {"command.build", 1}).verdict, Verdict::Unclear);
    }

    void skippedAndUnlikeTestsAreToldApart()
    {
        QList<Run> runs{m_factory.make("before"), m_factory.makeUpdated("after")};
        for (Run &run : runs) {
            run.results << TestResult::emptyFor({"kernel.rdrand", 1}) << resultWith({"command.build", 1}, around(2));
            run.results[24].failure = notices::lacksInstruction("RDRAND");
            run.results[25].workloadVersion = 1;
            run.results[25].command = UserCommand{.name = "build", .text = "make", .folder = "/src", .isTimed = true};
            QVERIFY(!run.hasFailure());
        }
        QCOMPARE(codesOf(compared(runs).warnings), {});
        runs[1].results[25].command->folder = "/other";
        QCOMPARE(compared(runs).warnings, (QList<Notice>{notices::commandsDiffer({{{"command.build", 1}}})}));
    }
};

QTEST_GUILESS_MAIN(CostTest)
#include "costtest.moc"
