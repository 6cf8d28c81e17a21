// SPDX-License-Identifier: GPL-3.0-or-later
// What is said in brief: the card, the outline below it, a terminal's one screen, and a machine's story.
#include "engine/analysis/notices.h"
#include "engine/charts/comparisoncharts.h"
#include "engine/documents/answer.h"
#include "engine/documents/comparisontables.h"
#include "engine/documents/glances.h"
#include "engine/documents/outline.h"
#include "engine/documents/plaintables.h"
#include "engine/documents/shownwarnings.h"
#include "engine/documents/storytables.h"
#include "engine/formats/plaintext.h"
#include "engine/formats/screen.h"
#include "engine/wording/language.h"
#include "engine/wording/quantities.h"
#include "tests/support/fixtures.h"
#include "tests/support/replay.h"

#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

class GistTest : public QObject
{
    Q_OBJECT

    RunFactory m_factory;

    QList<Run> twoByTwo(double ofKernel, double ofBios, double ofBoth)
    {
        m_factory.sampleNoise = 0;
        QList<Run> runs{m_factory.make("a"), slowedInKernel(m_factory.make("b"), ofBios),
                        slowedInKernel(m_factory.makeUpdated("c"), ofKernel),
                        slowedInKernel(m_factory.makeUpdated("d"), ofBoth)};
        for (qsizetype i = 0; i < runs.size(); ++i) {
            runs[i].system.bios = QString::number(i % 2);
        }
        return runs;
    }

private Q_SLOTS:
    void init()
    {
        setLanguage(Language::English);
        m_factory = {};
    }

    void aTwoByTwoLeadsWithItsFinding()
    {
        const Comparison comparison = compared(twoByTwo(0.88, 1, 0.88));
        const Answer answer = answerOf(comparison);
        QVERIFY2(answer.title.contains(
                     QRegularExpression("^Kernel work: The kernel cost 12.0%. The BIOS cost at most \\d.\\d%. Together "
                                        "they cost at most \\d.\\d% more than their sum$")),
                 qPrintable(answer.title));
        QVERIFY(answer.gist.heading.startsWith("The kernel cost 12.0%"));
        QCOMPARE(chartOf(comparison).panels.at(0).title, answer.title);
        QVERIFY(
            answerOf(compared(twoByTwo(0.9, 1, 0.72))).title.endsWith("Together they cost 20.0% more than their sum"));
        QVERIFY(answerOf(compared(twoByTwo(1, 1, 1))).title.startsWith("No cost found"));
    }

    void theCountsAgree()
    {
        const Comparison comparison = *compare({m_factory.boots("a", 3), m_factory.boots("b", 3, {{"syscall", 0.96}})});
        QCOMPARE(answerOf(comparison).figure, "2 tests");
        QCOMPARE(outlineOf(comparison).at(0).remark, "20 tests, 2 slower");
        QVERIFY(outlineOf(comparison).at(0).isOpen);
        const auto isSlower = [](const ChartSpec::Row &row) { return row.bars.first().remark == "slower"; };
        QCOMPARE(std::ranges::count_if(chartOf(comparison).panels.at(0).rows, isSlower), 2);
        QCOMPARE(toPlainText(Document{.tables = plainResultTables(comparison)}).count("slower"), 2);
    }

    void theOutlineLeavesNothingOut()
    {
        const Comparison comparison = compared({m_factory.make("a"), m_factory.make("b")});
        qsizetype tests = 0;
        for (const OutlineBranch &branch : outlineOf(comparison)) {
            tests += branch.tests.size();
        }
        QCOMPARE(tests, comparison.rows.size());
    }

    void whatAnIntervalAllowsForStaysOffTheCard()
    {
        Comparison comparison = compared({m_factory.make("a"), m_factory.makeUpdated("b")});
        const TestNames pipe{TestName{{"pipe", 1}}};
        comparison.warnings = {notices::rareCost(pipe), notices::lostTime(pipe), notices::meanDisagrees(pipe)};
        QCOMPARE(leadingWarnings(comparison), {});
        QCOMPARE(comparisonDocument(comparison).warnings.size(), 3);
    }

    void aBusyMachineIsTheOneWarning()
    {
        Comparison comparison = compared({m_factory.make("a"), m_factory.makeUpdated("b")});
        comparison.warnings = {notices::hostsStandOut("x"), notices::busyWhileMeasuring({1}, 2),
                               notices::stealTime({0.1}), notices::incomplete()};
        QCOMPARE(leadingWarnings(comparison).size(), 1);
        QCOMPARE(codesOf(warningsWorthTelling(comparison)), {"busy-while-measuring"});
        // What does not follow from it stays.
        comparison.warnings.prepend(notices::emulated());
        QCOMPARE(codesOf(warningsWorthTelling(comparison)), QStringList({"busy-while-measuring", "emulated"}));
    }

    void figuresEndWhereTheirIntervalsDo()
    {
        const Change sharp{0.9588, Interval{0.9578, 0.9598}};
        const Change rough{0.9588, Interval{0.9, 1.02}};
        QCOMPARE(changeText(sharp), "−4.1%");
        QCOMPARE(supportedText(123456, sharp), "123,500");
        QCOMPARE(changeText(rough), "−4%");
        QCOMPARE(changeRangeText(rough), "−10% to +2%");
        QCOMPARE(supportedText(123456, rough), "123,000");
    }

    void aFewMachinesAreToldSingly()
    {
        QList<Run> after = m_factory.fleet("b", 3);
        after[1] = slowedInKernel(after[1], 0.8);
        const Comparison comparison = compared(m_factory.fleet("a", 3) + after);
        const QString text = answerOf(comparison).text();
        QVERIFY2(text.contains(QRegularExpression(
                     "rack1 is 2?\\d+.\\d% slower in kernel work. rack. lost at most .* rack. lost at most")),
                 qPrintable(text));
        QVERIFY2(!text.contains(QRegularExpression("typical|tands? out|tanding out")), qPrintable(text));
        QVERIFY(!codesOf(comparison.warnings).contains("hosts-stand-out"));
    }

    void eachGlanceFitsOneScreen()
    {
        Run after = slowedInKernel(m_factory.makeUpdated(QString(90, u'対') + "\x1b[2J"), 0.8);
        for (const QString &file : knownVulnerabilityFiles()) {
            after.system.vulnerabilities[file] = Vulnerability::fromKernelText("Vulnerable: No microcode");
        }
        for (const Language language : {Language::English, Language::Japanese}) {
            setLanguage(language);
            for (const Document &glance :
                 {glanceAt(compared({m_factory.make("a"), after})), glanceAt(after), glanceAt(after.system)}) {
                const QString text = toScreen(glance, {});
                QVERIFY2(text.count('\n') < 24, qPrintable(text));
                QVERIFY(!text.contains('\x1b'));
                QVERIFY(toScreen(glance, {.hasColour = true}).contains("\x1b[1m"));
                QCOMPARE(text.trimmed().right(4), glance.summary.last().right(4));
                for (const QString &line : text.split('\n')) {
                    QVERIFY2(displayWidth(line) <= 80, qPrintable(line));
                }
            }
        }
    }

    void anExperimentIsNoUpdateOfTheStory()
    {
        const Folder folder;
        const RunStore store(folder.path());
        QList<Run> runs{m_factory.make("a"), m_factory.make("off", {{"*", 1.3}}), m_factory.makeUpdated("b")};
        runs[1].system.kernel.bootParameters = "mitigations=off";
        QList<RunSummary> saved;
        for (const Run &run : runs) {
            QVERIFY(store.save(run));
            saved << summaryOf(run);
        }
        const Table updates = updatesTable(storyOf({}, saved, store));
        QCOMPARE(updates.rows.size(), 1);
        QCOMPARE(updates.rows[0].texts().last(), "No cost was found in this update");
    }
};

QTEST_GUILESS_MAIN(GistTest)
#include "gisttest.moc"
