// SPDX-License-Identifier: GPL-3.0-or-later
// Pooling, differences and audits.
#include "engine/analysis/notices.h"
#include "engine/documents/answer.h"
#include "engine/documents/comparisontables.h"
#include "engine/selection/notices.h"
#include "engine/wording/summary.h"
#include "tests/support/fixtures.h"
#include "tests/support/logwriter.h"

#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

using Alteration = std::function<void(Run &)>;

QStringList changedKeys(const Comparison &comparison)
{
    QStringList keys;
    for (const FactRow &row : comparison.facts) {
        if (row.differs) {
            keys << row.fact.key;
        }
    }
    return keys;
}

Comparison ofLogs(const QString &before, const QString &after)
{
    return *compare(unpooled(runsIn(before) + runsIn(after)));
}

const ReportHeader updated{.kernel = "4.9.0-5-amd64"};

}

class ComparisonTest : public QObject
{
    Q_OBJECT

    RunFactory m_factory;

private Q_SLOTS:
    void aCleanComparisonHasNoWarnings()
    {
        Run after = m_factory.makeUpdated("after", {{"syscall", 0.4}, {"pipe", 0.6}});
        after.notes["fan"] = "loud";
        const Comparison comparison = compared({m_factory.make("before"), after});
        QCOMPARE(codesOf(comparison.warnings), QStringList());
        QCOMPARE(changedKeys(comparison), (QStringList{"vulnerabilities.meltdown", "notes.fan", "kernel.release"}));
        QCOMPARE(comparison.rows.size(), 26);
        QCOMPARE(compare(comparison.configurations, {.gateThreshold = 0.55})->gate->outcome, Gate::Outcome::Tripped);
        QCOMPARE(compare(comparison.configurations, {.gateThreshold = 0.65})->gate->outcome, Gate::Outcome::Passed);
    }

    void theRatioIsTheQuotientOfTheValuesShown()
    {
        RunFactory factory{.sampleNoise = 0.1, .bootNoise = 0.1};
        QList<Run> runs = factory.boots("before", 3).runs + factory.boots("after", 2).runs;
        runs[1].system.bootId = runs[0].system.bootId;
        runs[2].results.remove(3);
        const Comparison comparison = compared(runs);
        QList<double> indices;
        for (const ComparisonRow &row : comparison.panels().value(0)) {
            QCOMPARE(row.cells[1].change->ratio, *row.cells[1].value / *row.cells[0].value);
            indices << row.index(row.cells[0].value).value();
        }
        const double overall = indices.takeLast();
        QCOMPARE(overall, geometricMean(indices));
    }

    void theIndexUsesOnlySharedTests()
    {
        Run after = m_factory.makeUpdated("after");
        after.results.removeIf(
            [](const TestResult &result) { return result.key.test == "syscall" || result.key.copies == 4; });
        const Comparison comparison = compared({m_factory.make("before", {{"syscall", 100}}), after});
        QVERIFY(isNear(changeOf(comparison, {indexId, 1}).ratio, 1, 0.01));
        QCOMPARE(nameOf(comparison.rows.last()).left(17), "Partial index (11");
        QCOMPARE(comparison.warnings,
                 (QList<Notice>{notices::missingTests({{{"syscall", 1}}}), notices::missingCopies("4")}));
    }

    void unlikeRunsAreNeverPooled()
    {
        const QList<Alteration> alterations{
            [](Run &run) { run.system.kernel.release = "6.1.0-18-amd64"; },
            [](Run &run) { run.system.vulnerabilities["meltdown"] = Vulnerability::fromKernelText("Mitigation: PTI"); },
            [](Run &run) { run.system.vulnerabilities["new"] = Vulnerability::fromKernelText("Vulnerable"); },
            [](Run &run) { run.system.kernel.bootParameters = "nopti"; },
            [](Run &run) { run.notes["host-kernel"] = "6.12"; },
            [](Run &run) { run.system.cpu.microcode = "0x11"; },
        };
        for (const Alteration &alter : alterations) {
            QList<Run> runs = m_factory.boots("same", 3).runs;
            QCOMPARE(poolByLabel(runs).size(), 1);
            alter(runs[1]);
            const Comparison comparison = compared(runs);
            QCOMPARE(comparison.configurations.at(0).runs.size(), 2);
            QCOMPARE(comparison.configurations.at(1).name, "same (2)");
            QCOMPARE(codesOf(comparison.warnings), {"label-split"});
        }
        QCOMPARE(
            poolByLabel(runsIn(typedTable({{"a", ratesAt(500)}})) + runsIn(typedTable({{"a", ratesAt(4000)}}))).size(),
            2);
    }

    void confoundersAreNamed()
    {
        const QMap<QString, Alteration> alterations{
            {"cpu.model", [](Run &run) { run.system.cpu.model = "Other"; }},
            {"cpu.usable", [](Run &run) { run.system.cpu.usable = 2; }},
            {"cpu.governor", [](Run &run) { run.system.cpu.governor = "powersave"; }},
            {"power", [](Run &run) { run.system.power = PowerSource::Battery; }},
            {"hypervisor", [](Run &run) { run.system.hypervisor = "KVM"; }},
            {"sandbox", [](Run &run) { run.system.sandbox = "Flatpak"; }},
            {"method.libc", [](Run &run) { run.method.libc = "glibc 2.41"; }},
            {"method.shell", [](Run &run) { run.method.shell = "bash"; }},
            {"method.scratchFileSystem", [](Run &run) { run.method.scratchFileSystem = "tmpfs"; }},
            {"method.preset", [](Run &run) { run.method.preset = Preset::Classic; }},
            {"method.variant", [](Run &run) { run.method.variant = "baseline"; }},
            {"source", [](Run &run) { run.source = Source(); }},
        };
        for (const auto &[key, alter] : alterations.asKeyValueRange()) {
            Run after = m_factory.makeUpdated("after");
            alter(after);
            for (TestResult &result : after.results) {
                result.value = after.valueOf(result);
            }
            QCOMPARE(compared({m_factory.make("before"), after}).warnings,
                     (QList<Notice>{notices::confounded({{key}})}));
        }
    }

    void aChangedTestIsNamedAndNotPooled()
    {
        QList<Run> runs{m_factory.make("a"), m_factory.makeUpdated("b"), m_factory.make("a")};
        for (int i = 0; i < runs.size(); ++i) {
            runs[i].results[0].workloadVersion = 1;
            runs[i].results[2].workloadVersion = i == 0 ? 1 : 2;
        }
        QCOMPARE(compared(runs.first(2)).warnings, (QList<Notice>{notices::versionsDiffer({{{"execl", 1}}})}));
        QCOMPARE(poolByLabel(runs).size(), 3);
    }

    void theSamplesConditionsAreAudited()
    {
        Run after = m_factory.makeUpdated("after");
        for (TestResult &result : after.results) {
            result.conditions.fill({Seconds(1), Seconds(1), Seconds(0.9), Seconds(0.4), 4});
        }
        const QList<Notice> warnings = compared({m_factory.make("before"), after}).warnings;
        QCOMPARE(warnings,
                 (QList<Notice>{notices::busyWhileMeasuring({0.9}, 4).about("after"),
                                notices::stealTime({0.1}).about("after")}));
    }

    void oneDisturbedBlockIsNoticed()
    {
        Run after = m_factory.makeUpdated("after");
        after.results[6].conditions.fill({Seconds(10), Seconds(10), Seconds(4), Seconds(0), 4});
        after.results[7].conditions.fill({Seconds(100), Seconds(100), Seconds(0), Seconds(0), 4});
        QCOMPARE(codesOf(compared({m_factory.make("before"), after}).warnings), {"busy-while-measuring"});
    }

    void aCancelledAttemptDoesNotCount()
    {
        Run attempt = RunFactory{.rounds = 1, .made = 900}.makeUpdated("after", {{"*", 0.3}});
        attempt.complete = false;
        const Comparison comparison =
            compared(m_factory.boots("before", 2).runs << attempt << m_factory.makeUpdated("after"));
        QVERIFY(isNear(changeOf(comparison, {indexId, 1}).ratio, 1, 0.01));
        QVERIFY(changeOf(comparison, {indexId, 1}).isProvisional);
    }

    void aRunIsNoEvidenceAgainstItselfTwice()
    {
        const Run run = m_factory.make("a");
        QCOMPARE(poolByLabel({run, run}).at(0).runs.size(), 1);
    }

    void aTwoByTwoIsFoundInTheSnapshots()
    {
        QList<Run> runs{m_factory.make("p"), m_factory.makeUpdated("q", {{"syscall", 0.2}}),
                        m_factory.make("r", {{"syscall", 0.8}}), m_factory.makeUpdated("s", {{"syscall", 0.5}})};
        QVERIFY(!compared(runs).twoByTwo);
        runs[1].system.bios = runs[2].system.bios = "2.0";
        const Comparison comparison = compared(runs);
        QCOMPARE(comparison.twoByTwo->factors.both, 1);
        const TwoByTwo::Row syscall = comparison.twoByTwo->rows.at(11);
        QVERIFY(isNear(syscall.expected(), 0.4, 0.01));
        QVERIFY(isNear(syscall.interaction.ratio, 0.5, 0.01));
        QCOMPARE(syscall.interaction.verdict, Verdict::Slower);
        QVERIFY(!comparison.twoByTwo->rows.at(6).interaction.isConfirmed());
    }

    void linpackMatchesBySize()
    {
        const Comparison comparison =
            ofLogs(intelLog({{1000, {10}}, {2000, {20}}, {3000, {30}}}), hplLog({{2000, {10}}, {3000, {60}}}));
        QCOMPARE(changeOf(comparison, {linpackId, 8, 2000}).ratio, 0.5);
        QCOMPARE(changeOf(comparison, {linpackId, 8}).ratio, 1.0);
        QCOMPARE(compare(unpooled(runsIn(intelLog({{1000, {10}}})) << m_factory.make("a"))).error().code,
                 "nothing-in-common");
    }

    void importedSummariesGetNoVerdict()
    {
        for (const Change &change :
             ofLogs(unixBenchReport({{1, ratesAt(500)}}), unixBenchReport({{1, ratesAt(100)}})).allChanges()) {
            QVERIFY(!change.verdict);
            QVERIFY(!change.interval);
            QVERIFY(isNear(change.ratio, 0.2, 1e-9));
        }
    }

    // One test for each mistake that published articles made.

    void mistakeOneCopyCountShownUnlabelled()
    {
        const Comparison comparison = ofLogs(unixBenchReport({{1, ratesAt(500)}, {2, ratesAt(900)}}),
                                             unixBenchReport({{1, ratesAt(300)}, {2, ratesAt(891)}}, updated));
        QCOMPARE(resultTables(comparison).size(), 2);
        QVERIFY(resultTables(comparison).at(1).title.startsWith("2 cop"));
        QVERIFY(answerOf(comparison).text().contains(QRegularExpression(R"(60\.0% \(1 cop.*99\.0% \(2 cop)")));
    }

    void mistakeRetypedWrongly()
    {
        const Comparison comparison =
            ofLogs(unixBenchReport({{1, ratesAt(500)}}),
                   unixBenchReport({{1, ratesAt(499)}}, updated).replace("2115.8    499.0", "2115.8    949.0"));
        QVERIFY(isNear(changeOf(comparison, {"shell1", 1}).ratio, 0.998, 1e-4));
        QCOMPARE(codesOf(comparison.warnings), {"index-mismatch"});
    }

    void mistakeBusyMachine()
    {
        const Comparison comparison =
            ofLogs(unixBenchReport({{1, ratesAt(500)}}, {.load = 1.8}), unixBenchReport({{1, ratesAt(499)}}, updated));
        QCOMPARE(comparison.warnings, (QList<Notice>{notices::highLoad({1.8, 2}, "2").about("log")}));
    }

    void mistakeEmptyBlocksAndTheSameKernel()
    {
        const Comparison comparison =
            ofLogs(unixBenchReport({{1, ratesAt(500)}, {32, {}}}), unixBenchReport({{1, ratesAt(510)}, {32, {}}}));
        QCOMPARE(codesOf(comparison.warnings), (QStringList{"nothing-differs-inside", "empty-block", "empty-block"}));
        QCOMPARE(codesOf(compared({m_factory.make("a"), m_factory.make("b")}).warnings), {"nothing-differs"});
    }

    void mistakeOneBootASide()
    {
        const Comparison comparison = ofLogs(intelLog({{5000, {100, 101}}, {9000, {150, 151}}}),
                                             intelLog({{5000, {97.5, 98}}, {9000, {146, 147}}}));
        QCOMPARE(changeOf(comparison, {linpackId, 8}).verdict, Verdict::Unclear);
        QVERIFY(answerOf(comparison).evidence.contains("provisional"));
        QVERIFY(adviceFor(comparison).contains("boots"));
    }

    void mistakeErraticTrialsAveraged()
    {
        const Comparison comparison = ofLogs(intelLog({{1000, {1, 99}}, {5000, {100, 100.1}}}),
                                             intelLog({{1000, {2, 2.1}}, {5000, {120, 120.12}}}));
        QCOMPARE(comparison.warnings,
                 (QList<Notice>{notices::erraticSamples({{{linpackId, 8, 1000}}}, {99, 0}, {0.222}, {1.2})}));
        QCOMPARE(changeOf(comparison, {linpackId, 8, 1000}).verdict, Verdict::Unclear);
    }

    void mistakeOneRowMakesTheFigure()
    {
        const Comparison comparison =
            compared(runsIn(typedTable({{"old", ratesAt(500)}, {"new", ratesAt(500, {{"shell1", 0.6}})}})));
        QCOMPARE(comparison.warnings, (QList<Notice>{notices::oneRowDominates({{{"shell1"}}}, {0.958}, {1})}));
    }

    void mistakeInteractionOverlooked()
    {
        const auto warningsWith = [](double both) {
            const auto kernelTestsAt = [](double speed) {
                return ratesAt(1000 * speed, {{"dhry2reg", 1 / speed}, {"whetstone-double", 1 / speed}});
            };
            return compared(runsIn(typedTable({{"なし", kernelTestsAt(1)},
                                               {"BIOS+カーネル", kernelTestsAt(both)},
                                               {"カーネルのみ", kernelTestsAt(0.8)},
                                               {"BIOSのみ", kernelTestsAt(0.9)}})))
                .warnings;
        };
        QCOMPARE(warningsWith(0.5), (QList<Notice>{notices::interaction({0.761}, {0.561})}));
        QCOMPARE(warningsWith(0.72), QList<Notice>());
    }

    void mistakeKernelJumpAndShareLost()
    {
        const Comparison comparison =
            ofLogs(unixBenchReport({{1, ratesAt(500)}}), unixBenchReport({{1, ratesAt(499)}}, {.kernel = "4.15.0-1"}));
        QCOMPARE(comparison.warnings, (QList<Notice>{notices::kernelJump("4.9", "4.15")}));
        QVERIFY(
            comparisonDocument(comparison).footnotes.join(' ').contains("the speed that is left, with “log” as 100%"));
    }
};

QTEST_GUILESS_MAIN(ComparisonTest)
#include "comparisontest.moc"
