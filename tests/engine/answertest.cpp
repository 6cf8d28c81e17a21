// SPDX-License-Identifier: GPL-3.0-or-later
// The plain answer, runs that nobody named, and the article that is made of them.
#include "engine/documents/answer.h"
#include "engine/charts/comparisoncharts.h"
#include "engine/formats/article.h"
#include "engine/formats/comparisonformats.h"
#include "engine/formats/machineoutput.h"
#include "engine/run/notices.h"
#include "engine/system/notices.h"
#include "engine/wording/language.h"
#include "engine/wording/quantities.h"
#include "tests/support/fixtures.h"
#include "tests/support/replay.h"

#include <QDir>
#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

QStringList namesOf(const QList<Configuration> &sides)
{
    QStringList names;
    for (const Configuration &side : sides) {
        names << u"%1 ×%2"_s.arg(side.name).arg(side.runs.size());
    }
    return names;
}

/// The page, after checking that each of its images is where it says.
QString articleOn(const Comparison &comparison, Platform platform, const QString &title = {})
{
    const Folder folder;
    const auto paint = [](const ChartSpec &) { return Result<QByteArray>("image"); };
    if (!writeArticle(comparison, {.title = title, .platform = platform}, paint, ArticleForm::MarkdownFolder,
                      folder.path())) {
        return {};
    }
    const QString zennPage = QDir(folder.path("articles")).entryList({"mitibench-????????.md"}).value(0);
    const QString page = readFile(folder.path(platform == Platform::Zenn ? "articles/" + zennPage : "article.md"));
    for (const auto &link : QRegularExpression(R"(\]\(/?(\S+\.png)\))").globalMatch(page)) {
        if (readFile(folder.path(link.captured(1))) != "image") {
            return {};
        }
    }
    return page;
}

}

class AnswerTest : public QObject
{
    Q_OBJECT

    RunFactory m_factory;

private Q_SLOTS:
    void init() { setLanguage(Language::English); }

    void anAreaLeadsAndItsTestsAreNamed()
    {
        RunFactory exact{.sampleNoise = 0};
        const Answer answer = answerOf(compared({exact.make("a"), slowedInKernel(exact.makeUpdated("b"), 0.96)}));
        QCOMPARE(answer.figure, "−4.0%");
        QVERIFY2(answer.title.startsWith("“b” is 4.0% slower in kernel work (1."), qPrintable(answer.title));
        QVERIFY2(answer.detail.contains(
                     QRegularExpression("^It may have lost up to 2\\.\\d% in computation\\. What changed: "
                                        "Kernel 6.1.0-17-amd64 → 6.1.0-18-amd64")),
                 qPrintable(answer.detail));
    }

    void aLossInOneTestIsNamedButIsNotTheFigure()
    {
        const Answer answer =
            answerOf(*compare({m_factory.boots("a", 3), m_factory.boots("b", 3, {{"syscall", 0.96}, {"pipe", 1.04}})}));
        QCOMPARE(answer.title, "“b” is slower in 2 tests");
        QCOMPARE(answer.figure, "2 tests");
        QCOMPARE(answer.tone, Tone::Bad);
        QVERIFY2(answer.detail.contains(
                     QRegularExpression("Slower tests: System Call Overhead.*Faster tests: Pipe Throughput")),
                 qPrintable(answer.detail));
    }

    void anUnchangedMachineGetsABoundThatHolds()
    {
        const Comparison comparison = compared({m_factory.make("a"), m_factory.make("b")});
        const Answer answer = answerOf(comparison);
        QCOMPARE(comparison.findings.at(0).kind, Finding::Kind::Bounded);
        QCOMPARE(answer.title, "No cost found: “b” lost at most " + answer.figure.sliced(2));
        for (const Line &area : comparison.findings.at(0).areas) {
            QVERIFY(area.change.rulesOut(answer.figure.sliced(2).chopped(1).toDouble() / 100));
        }
    }

    void aCommandIsAnAreaAndLeads()
    {
        QList<Run> runs{m_factory.make("a"), slowedInKernel(m_factory.make("b"), 0.7)};
        runs[0].results << resultWith({"command.build", 1}, {1, 1.001, 0.999});
        runs[1].results << resultWith({"command.build", 1}, {0.9, 0.901, 0.899});
        const Comparison comparison = compared(runs);
        QVERIFY2(answerOf(comparison).title.startsWith("“b” is 10.0% slower in “build”"),
                 qPrintable(answerOf(comparison).title));
        QCOMPARE(changeOf(comparison, {"command.build", 1}).verdict, Verdict::Slower);
        QCOMPARE(comparisonOutput(comparison).value("answer")["areas"][0]["id"], "command.build");
    }

    void aTestThatNewlyFailsIsTheAnswer_data()
    {
        QTest::addColumn<bool>("isAlone");
        QTest::newRow("among others") << false;
        QTest::newRow("the only one") << true;
    }

    void aTestThatNewlyFailsIsTheAnswer()
    {
        QFETCH(bool, isAlone);
        QList<Run> runs{m_factory.make("a"), m_factory.makeUpdated("b")};
        for (Run &run : runs) {
            run.results = isAlone ? run.results.mid(8, 1) : run.results;
        }
        TestResult &spawn = runs[1].results[isAlone ? 0 : 8] = TestResult::emptyFor({"spawn", 1});
        spawn.failure = notices::workloadFailed("fork");
        const Comparison comparison = compared(runs);
        QCOMPARE(answerOf(comparison).title, "Process Creation ran in “a”, but failed in “b”");
        QCOMPARE(gateOf(runs, 0.5), Gate::Outcome::Tripped);
        QCOMPARE(chartOf(comparison).panels.value(0, {.title = answerOf(comparison).title}).title,
                 answerOf(comparison).title);
        QVERIFY(articleOn(comparison, Platform::GitHub).contains(answerOf(comparison).title));
        for (const OutputFormat &format : outputFormats()) {
            QVERIFY(!format.write(comparison, Descriptions::Shown).isEmpty());
        }
        // A failure that the update mended is none of its costs.
        QVERIFY(isAlone || compared({runs[1], runs[0]}).findings.at(0).failed.isEmpty());
    }

    void everyOutputHasTheOneAnswer()
    {
        const Comparison comparison = compared({m_factory.make("a"), slowedInKernel(m_factory.makeUpdated("b"), 0.9)});
        const Answer answer = answerOf(comparison);
        const QJsonObject json = comparisonOutput(comparison);
        QCOMPARE(json["answer"]["finding"], "slower");
        QCOMPARE(json["answer"]["text"], answer.text());
        QCOMPARE(json["summary"], answer.text());
        QVERIFY(formatted(comparison, "text").startsWith(answer.text()));
        QVERIFY(articleOn(comparison, Platform::GitHub).contains(answer.title));
        const ChartSpec::Panel panel = chartOf(comparison).panels.at(0);
        QCOMPARE(panel.title, answer.title);
        QCOMPARE(panel.rows.at(0).bars.at(0).valueText, answer.figure);
    }

    void anUnresolvedChangeIsNeverAHeadlineOrATitle()
    {
        RunFactory noisy{.sampleNoise = 0.3};
        const Comparison comparison = compared({noisy.make("a"), noisy.make("b", {{"*", 0.88}})});
        QCOMPARE(answerOf(comparison).figure, "Unclear");
        QCOMPARE(answerOf(comparison).text().count("To settle it"), 1);
        QStringList titles{answerOf(comparison).title, defaultArticleTitle(comparison)};
        for (const char *kind : idsOf(ChartKind())) {
            titles << chartOf(comparison, {*fromId<ChartKind>(kind)}).panels.value(0).title;
        }
        QVERIFY2(!titles.join(' ').contains('%'), qPrintable(titles.join('\n')));
    }

    void everyWarningThatUnderminesTheAnswerIsOnTheImage()
    {
        QList<Run> runs{m_factory.make("a"), m_factory.makeUpdated("b")};
        runs[0].warnings << notices::onBattery();
        runs[0].system.cpu.governor = "performance";
        runs[1].system.cpu.governor = "powersave";
        const QString shown = chartOf(compared(runs)).warnings.join(' ');
        QVERIFY2(shown.contains("battery") && shown.contains("Governor"), qPrintable(shown));
    }

    void runsThatNobodyNamedPoolByMachineAndConfiguration()
    {
        QList<Run> runs{unnamed(m_factory.make({})), unnamed(m_factory.make({})), unnamed(m_factory.make({})),
                        unnamed(m_factory.make({})), m_factory.make("mine"),      m_factory.make("yours")};
        runs[2].system.cpu.microcode = "0x99";
        runs[3].system.host = "another";
        const QString kernel = *runs[0].system.kernel.release;
        QCOMPARE(namesOf(poolByLabel(runs)),
                 (QStringList{kernel + " ×2", kernel + ", Microcode 0x99 ×1", kernel + " ×1", "mine ×1", "yours ×1"}));
        QVERIFY(!codesOf(compared(runs.first(3)).warnings).contains("label-split"));
    }

    void figuresAreRounded()
    {
        QCOMPARE(roundedText(43444686.0), "43,440,000");
        QCOMPARE(roundedText(9.99996), "10.00");
        QCOMPARE(rateText(61234567, "lps"), "61.2 million/s");
        QCOMPARE(rateText(2048, "KBps"), "2.00 MiB/s");
        setLanguage(Language::Japanese);
        QCOMPARE(rateText(61234567, "lps"), "6,120 万 回/秒");
    }

    void anArticleOpensOnItsConclusionAndFoldsItsTables()
    {
        const Comparison comparison =
            compared({unnamed(m_factory.make({})), unnamed(m_factory.makeUpdated({}, {{"syscall", 0.5}}))});
        const QString page = articleOn(comparison, Platform::GitHub);
        QVERIFY2(page.startsWith("# Linux ") && page.left(page.indexOf("](chart-1.png)")).count('\n') < 12,
                 qPrintable(page));
        QCOMPARE(page.split('\n').filter(QRegularExpression("^## ")),
                 (QStringList{"## Conclusion", "## Environment", "## What changed", "## Results", "## What it means",
                              "## Limits", "## How to repeat it", "## All results"}));
        QVERIFY(page.contains("<details><summary>1 copy</summary>"));
        QVERIFY(!page.contains("To settle"));
    }

    void anArticleRepeatsWhatWasMeasured()
    {
        QList<Run> runs{m_factory.make("before"), m_factory.makeUpdated("after")};
        runs[1].plan = {.tests = {"pipe", "linpack"}, .samples = 7, .sampleLength = Seconds(0.5), .sizes = {500, 9000}};
        runs[1].results[0].command = {"build", "make secret"};
        const QString page = articleOn(compared(runs), Platform::GitHub);
        QVERIFY2(
            page.contains("run pipe linpack --command 'NAME=COMMAND' --preset standard -i 7 --seconds 0.5 --sizes 500 "
                          "--sizes 9000\n"),
            qPrintable(page));
    }

    void eachCommandKeepsItsWarning()
    {
        QList<Run> runs{m_factory.make("before"), m_factory.makeUpdated("after")};
        runs[1].warnings = {notices::commandLeftWork({{{"command.a", 1}}}),
                            notices::commandLeftWork({{{"command.b", 1}}})};
        QCOMPARE(codesOf(compared(runs).warnings).count("command-left-work"), 2);
    }

    void eachPlatformGetsItsOwnForm()
    {
        const Comparison comparison = compared({m_factory.make("@alice"), m_factory.makeUpdated("b")});
        const QString zenn = articleOn(comparison, Platform::Zenn, "a \"b\"\n---");
        QVERIFY2(zenn.startsWith("---\ntitle: \"a \\\"b\\\" ---\"\nemoji:"), qPrintable(zenn));
        QVERIFY(zenn.contains("](/images/mitibench-"));
        QVERIFY(zenn.contains("\n:::details 1 copy\n"));
        QVERIFY(!zenn.contains("<details>"));
        const QString qiita = articleOn(comparison, Platform::Qiita, "t");
        QVERIFY(qiita.contains("\ntags:\n"));
        QVERIFY(qiita.count("@alice") > 0);
        QCOMPARE(qiita.count("`@alice`"), qiita.count("@alice"));
    }
};

QTEST_GUILESS_MAIN(AnswerTest)
#include "answertest.moc"
