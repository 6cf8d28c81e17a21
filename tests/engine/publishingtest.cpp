// SPDX-License-Identifier: GPL-3.0-or-later
// What goes into an article: the charts' content, tables, language and privacy.
#include "engine/charts/comparisoncharts.h"
#include "engine/documents/systemreport.h"
#include "engine/formats/article.h"
#include "engine/formats/comparisonformats.h"
#include "engine/formats/markdown.h"
#include "engine/import/notices.h"
#include "engine/privacy/privacy.h"
#include "engine/privacy/redactor.h"
#include "engine/wording/language.h"
#include "engine/wording/quantities.h"
#include "engine/wording/text.h"
#include "engine/wording/updates.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

/// In place of the picture, all that it would show.
Result<QByteArray> describeChart(const ChartSpec &chart)
{
    return serialized(chart);
}

QStringList labelsOf(const ChartSpec::Panel &panel)
{
    QStringList labels;
    for (const ChartSpec::Row &row : panel.rows) {
        labels << row.label;
    }
    return labels;
}

}

class PublishingTest : public QObject
{
    Q_OBJECT

    RunFactory m_factory{.sampleNoise = 0};

    Comparison halvedSystemCalls(const QString &baseline = "before")
    {
        return compared({m_factory.make(baseline), m_factory.makeUpdated("after", {{"syscall", 0.5}, {"pipe", 1.25}})});
    }

private Q_SLOTS:
    void init() { setLanguage(Language::English); }

    void aChartExplainsItself()
    {
        const ChartSpec chart = chartOf(halvedSystemCalls(), {ChartKind::Relative});
        QCOMPARE(chart.panels.at(1).subtitle,
                 "Example 9000 · kernel 6.1.0-17-amd64 → 6.1.0-18-amd64 · mitigations changed: Meltdown · 4 copies · "
                 "higher is faster");
        QVERIFY(chart.footnote.startsWith("Method: Mitibench (Quick). Whiskers are 95% intervals. Provisional"));
        QCOMPARE(labelsOf(chart.panels[0]).first(), "System Call Overhead");
        QCOMPARE(labelsOf(chart.panels[0]).mid(11), (QStringList{"Pipe Throughput", "Overall index"}));
        QCOMPARE(labelsOf(chartOf(halvedSystemCalls(), {ChartKind::Relative, RowOrder::Test}).panels[0]).first(),
                 indexTests().first().name);
    }

    void theMethodNamesASampleLengthOfTheUsers()
    {
        Run shortened = m_factory.make("after");
        shortened.method.sampleLength = Seconds(0.05);
        const QString footnote = chartOf(compared({m_factory.make("before"), shortened})).footnote;
        QVERIFY2(footnote.contains("Mitibench (Quick)") && footnote.contains("Mitibench (Quick, samples of 0.05 s)"),
                 qPrintable(footnote));
    }

    void eachKindHasItsValues()
    {
        QList<Run> runs{m_factory.make("a"), m_factory.makeUpdated("b", {{"*", 0.5}}), m_factory.make("c")};
        runs[2].results.removeFirst();
        std::swap(runs[1].started, runs[2].started);
        const Comparison comparison = compared(runs);
        const auto valuesOf = [](const QList<ChartSpec::Bar> &bars) {
            QStringList texts;
            std::ranges::transform(bars, std::back_inserter(texts), &ChartSpec::Bar::valueText);
            return texts.join(' ');
        };
        QCOMPARE(valuesOf(chartOf(comparison, {ChartKind::Index}).panels[0].rows[0].bars), "1,000 500.0 not measured");
        const ChartSpec copies = chartOf(comparison, {ChartKind::Copies, RowOrder::Test});
        QCOMPARE(valuesOf(copies.panels.at(0).rows[0].bars), "50.0% 50.0%");
        QCOMPARE(valuesOf(copies.panels.at(1).rows[0].bars), "not measured 100.0%");
        const QList<ChartSpec::Row> overTime = chartOf(comparison, {ChartKind::Timeline}).panels.at(1).rows;
        QCOMPARE(valuesOf(overTime[0].bars + overTime[1].bars + overTime[2].bars), "4,000 4,000 2,000");
        QCOMPARE(overTime[1].bars[0].remark + overTime[2].bars[0].remark, "6.1.0-18-amd64");
        QVERIFY(chartOf(comparison, {ChartKind::Linpack}).panels.isEmpty());
        Run linpackOnly = RunFactory().make("linpack");
        linpackOnly.results = {resultWith({linpackId, 2, 1000}, {50, 51})};
        for (const Comparison &some : {comparison, *compare(unpooled({linpackOnly, linpackOnly}))}) {
            for (const char *id : idsOf(ChartKind())) {
                const ChartKind kind = *fromId<ChartKind>(id);
                QCOMPARE(hasChart(some, kind),
                         !chartOf(some, {.kind = kind, .test = some.rows[0].key.test}).panels.isEmpty());
            }
        }
    }

    void relativeAndChangeAreApart()
    {
        const QString markdown = formatted(halvedSystemCalls(), "markdown", Descriptions::Shown);
        QVERIFY(markdown.contains("| Relative | 95% interval | Change | Verdict | What it measures |"));
        QVERIFY(markdown.contains(QRegularExpression(R"(\| 50\.0% \|[^|]+\| −50\.0% \| slower \| \w)")));
        QVERIFY(markdown.contains(QRegularExpression(R"(\| 125\.0% \|[^|]+\| \+25\.0% \| faster \|)")));
        QCOMPARE(changeText(0.9999), "±0.0%");
    }

    void excelGetsJapaneseNumbersAndNoFormula()
    {
        const LanguageScope japanese(Language::Japanese);
        const QString csv = formatted(halvedSystemCalls("=cmd(),x"), "excel");
        QVERIFY(csv.toUtf8().startsWith("\xef\xbb\xbf"));
        QVERIFY(csv.contains("相対値"));
        QVERIFY(csv.contains("変化率"));
        QVERIFY(csv.contains("\r\n\"'=cmd(),x → after\",1 並列,System Call Overhead,lps,1500000.00,750000.00,50.00,"));
        QVERIFY(csv.contains(",-50.00,低下"));
    }

    void anExportsLanguageIsItsOwn()
    {
        {
            const LanguageScope japanese(Language::Japanese);
            QCOMPARE(panelName({indexId, 2}), "2 並列");
        }
        QCOMPARE(panelName({indexId, 2}), "2 copies");
    }

    void markdownKeepsTextAsText()
    {
        QCOMPARE(toMarkdown({.summary = {"1. a", "# b", ":::c @d :smile:", "    - e"}}),
                 "1\\. a\n\n\\# b\n\n\\:::c `@d` \\:smile:\n\n\\- e\n");
    }

    void privateDetailsAreLeftOut_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("published");
        QTest::newRow("host") << "web01-2018-01-10-01"
                              << "[host]-2018-01-10-01";
        QTest::newRow("domain") << "web01.example.org対策前"
                                << "[host]対策前";
        QTest::newRow("user") << "by hanako, hanako@box"
                              << "by [user], [user]";
        QTest::newRow("paths") << "in /srv/x/y, ~/z -I/opt/inc と/home/h"
                               << "in [path], [path] -I[path] と[path]";
        QTest::newRow("disk") << "root=UUID=1234-ABCD 0b7a8c9e-1111-2222-3333-444455556666"
                              << "root=[uuid] [uuid]";
        const auto row = [](const char *name, const QString &text, const QString &published) {
            QTest::newRow(name) << text << published;
        };
        row("letter case", "on Web01 by HANAKO", "on [host] by [user]");
        row("kernel release", "6.1.0-web01+ 6.1.0web01", "6.1.0-[host]+ 6.1.0[host]");
        row("after Japanese", "データは/data/sato/db、以上", "データは[path]、以上");
        row("spaces", "see /mnt/Old Project Files/sato/a.db for more", "see [path] for more");
        row("spaces at the top", "see /My Disk/sato for more", "see [path] for more");
        row("spaces at the end", "/mnt/people/Sato Ichiro", "[path]");
        row("quoted", "in '/mnt/people/Sato Ichiro' today", "in '[path]' today");
        row("URL", "at file:///data/sato/db and file://nas/data/sato", "at [path] and [path]");
        row("addresses", "sato@198.51.100.4 sato@[2001:db8::4] sato@3com.example 佐藤@gate",
            "[user] [user] [user] [user]");
        const QString harmless = "web012 on/off/auto 01/02/2018 ops/s GNU/Linux 前/後/比 i7 @ 3GHz i7@3.4GHz";
        QTest::newRow("harmless") << harmless << harmless;
    }

    void privateDetailsAreLeftOut()
    {
        QFETCH(QString, text);
        qputenv("USER", "hanako");
        QTEST(Redactor({"web01.example.org"}).freeText(text), "published");
    }

    void eachHostHasAStandInOfItsOwn()
    {
        QCOMPARE(Redactor({"web1", "web1.example.org"}).freeText("web1 web1.example.org"), "[host 1] [host 2]");
        QCOMPARE(Redactor({"10.0.0.5"}).freeText("5.10.0 on 10.0.0.5"), "5.10.0 on [host]");
    }

    void anArticleIsWholeAndPrivate()
    {
        QList<Run> runs{m_factory.make("web01 <i>old</i>"), m_factory.makeUpdated("new", {{"syscall", 0.5}})};
        runs[0].system.host = runs[1].system.host = "web01";
        runs[0].notes["disk"] = "/home/hanako/a";
        runs[1].notes["disk"] = "/home/hanako/b";
        runs[1].system.kernel.version = "#1 SMP hanako@web01:/usr/src/linux";
        runs[1].system.kernel.release = "6.1.0-web01";
        runs[1].warnings << notices::skippedLine("web01$ ./Run");
        const Comparison comparison = withoutPrivateDetails(compared(runs));

        const Folder folder;
        QVERIFY(writeArticle(comparison, {}, describeChart, ArticleForm::MarkdownFolder, folder.path("a")));
        const QString markdown = readFile(folder.path("a/article.md"));
        const QString html = *articleHtml(comparison, {}, describeChart);
        for (const char *part : {"Conclusion", "Environment", "What changed", "Results", "Limits", "All results"}) {
            QVERIFY2(markdown.contains(u"\n## %1\n"_s.arg(part)) && html.contains(u"<h2>%1</h2>"_s.arg(part)), part);
        }
        QVERIFY(markdown.contains("| Meltdown | Vulnerable | Mitigated (Mitigation: PTI) |"));
        QVERIFY(
            markdown.contains(QRegularExpression(R"(!\[.*System Call Overhead .1 copy. −50\.0%.*\].chart-1\.png)")));
        QVERIFY(!html.contains("<i>"));
        QVERIFY(!html.contains(QRegularExpression("src=.(?!data:)|href=")));
        const QString all = markdown + html + readFile(folder.path("a/chart-1.png")) + formatted(comparison, "json")
            + formatted(comparison, "excel") + serialized(chartOf(comparison, {ChartKind::Timeline}))
            + toMarkdown(systemDocument(runs[1].system, PrivateDetails::LeftOut));
        QVERIFY(!all.contains("web01"));
        QVERIFY(!all.contains("hanako"));
        QVERIFY(!all.contains("/usr/src"));
        QVERIFY(articleHtml(compared(runs), {}, describeChart)->contains("<td>web01</td>"));
    }

    void onlyUpdatesCountAsChanges()
    {
        const Run earlier = m_factory.make("a");
        SystemInfo now = earlier.system;
        QVERIFY(updatesSince(earlier, now).isEmpty());
        now.cpu.microcode = "0x11";
        now.cpu.governor = "powersave";
        const QList<FactRow> changes = updatesSince(earlier, now);
        QCOMPARE(describeChanges(changes), QStringList{"Microcode: 0x10 → 0x11"});
    }
};

QTEST_GUILESS_MAIN(PublishingTest)
#include "publishingtest.moc"
