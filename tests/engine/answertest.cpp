// SPDX-License-Identifier: GPL-3.0-or-later
// The plain answer, runs that nobody named, and the article that is made of them.
#include "engine/documents/answer.h"
#include "engine/charts/comparisoncharts.h"
#include "engine/formats/article.h"
#include "engine/run/notices.h"
#include "engine/system/notices.h"
#include "engine/wording/language.h"
#include "engine/wording/quantities.h"
#include "engine/workflow/workflow.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

Run unnamed(Run run)
{
    run.label = *run.system.kernel.release + run.started->toString(" yyyy-MM-dd HH:mm:ss");
    return run;
}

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

    void aConfirmedLossLeads()
    {
        const Answer one =
            answerOf(*compare({m_factory.boots("a", 3), m_factory.boots("b", 3, {{"syscall", 0.96}, {"pipe", 1.04}})}));
        QCOMPARE(one.title, "“b” is slower in 2 results");
        QVERIFY(one.figure.startsWith("−") && one.caption.startsWith("System Call Overhead") && one.tone == Tone::Bad);
        QVERIFY2(one.sentence.startsWith("Faster: Pipe Throughput"), qPrintable(one.sentence));
        const Answer all = answerOf(*compare({m_factory.boots("a", 3), m_factory.boots("b", 3, {{"*", 0.9}})}));
        QCOMPARE(all.title, "“b” is slower overall");
        QCOMPARE(answerOf(*compare({m_factory.boots("a", 3), m_factory.boots("b", 3)})).figure, "No change");
    }

    void anUnresolvedChangeIsNeverAHeadlineOrATitle()
    {
        RunFactory noisy{.sampleNoise = 0.3};
        const Comparison comparison = compared({noisy.make("a"), noisy.make("b", {{"*", 0.88}})});
        QCOMPARE(answerOf(comparison).figure, "Unclear");
        QStringList titles{answerOf(comparison).opening(), defaultArticleTitle(comparison),
                           formatted(comparison, "text").section('\n', 0, 0)};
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

    void theTwoLatestConfigurationsAreOfThisMachine()
    {
        const Folder folder;
        const RunStore store(folder.path());
        QList<Run> runs{unnamed(m_factory.make({})), unnamed(m_factory.make({})), unnamed(m_factory.makeUpdated({})),
                        unnamed(m_factory.makeUpdated({})), m_factory.make("theirs")};
        runs[4].system.host = "another";
        QList<RunSummary> saved;
        for (const Run &run : runs) {
            QVERIFY(store.prepare() && store.save(run));
            saved << summaryOf(run);
        }
        const Workflow workflow(store);
        const QList<Configuration> two = workflow.latestTwoOf(runs[0].system, saved);
        QCOMPARE(namesOf(two),
                 (QStringList{*runs[0].system.kernel.release + " ×2", *runs[2].system.kernel.release + " ×2"}));
        QVERIFY(!compare(two)->headlines.at(0).isProvisional);
        QCOMPARE(workflow.latestTwoOf(runs[0].system, saved.first(2)).size(), 1);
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
        QVERIFY(page.contains("<details><summary>1 copy</summary>") && !page.contains("To settle"));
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
        QVERIFY(zenn.contains("](/images/mitibench-") && zenn.contains("\n:::details 1 copy\n")
                && !zenn.contains("<details>"));
        const QString qiita = articleOn(comparison, Platform::Qiita, "t");
        QVERIFY(qiita.contains("\ntags:\n") && qiita.count("@alice") > 0);
        QCOMPARE(qiita.count("`@alice`"), qiita.count("@alice"));
    }
};

QTEST_GUILESS_MAIN(AnswerTest)
#include "answertest.moc"
