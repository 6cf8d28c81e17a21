// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/documents/answer.h"
#include "engine/documents/document.h"
#include "engine/formats/comparisonformats.h"
#include "engine/formats/plaintext.h"
#include "engine/formats/runreport.h"
#include "engine/model/notices.h"
#include "engine/storage/runstore.h"
#include "engine/wording/language.h"
#include "engine/wording/quantities.h"
#include "engine/wording/summary.h"
#include "engine/wording/text.h"
#include "tests/support/fixtures.h"
#include "tests/support/logwriter.h"

#include <QTest>
#include <QXmlStreamReader>

using namespace mitibench;
using namespace mitibench::testing;

class ReportTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { setLanguage(Language::English); }

    void theReportHasUnixBenchsLayoutInEveryLanguage()
    {
        Run run = RunFactory{.sampleNoise = 0}.make("a");
        for (TestResult &result : run.results) {
            result.conditions.clear();
            result.printedLength = findIndexTest(result.key.test)->classic.length;
            result.printedSampleCount = findIndexTest(result.key.test)->classic.samples == 10 ? 7 : 2;
        }
        setLanguage(Language::Japanese);
        const QString report = runReport(run);
        QVERIFY(report.contains(
            "Benchmark Run: Thu Jan 01 2026 09:10:00\n4 CPUs in system; running 1 parallel copy of tests\n\n"
            + resultLines(ratesAt(1000)) + '\n' + indexTable(ratesAt(1000))));
        QVERIFY(report.section('\n', 1, 1).contains("measured by Mitibench"));
    }

    void theReportCanBeImported()
    {
        const QList<Run> saved = loadAll(RunStore(dataPath("format-1"))).runs;
        const Run original = *std::ranges::find(saved, "対策前", &Run::label);
        const QList<Run> runs = runsIn(runReport(original));
        QCOMPARE(runs.size(), 2);
        QCOMPARE(codesOf(runs[0].warnings + runs[1].warnings), QStringList());
        QCOMPARE(runs[0].system.kernel.release, original.system.kernel.release);
        QVERIFY(runs[0].system.vulnerabilities.isEmpty());
        for (const TestResult &result : runs[0].results + runs[1].results) {
            QVERIFY(isNear(result.value.value() / original.find(result.key)->value.value(), 1,
                           result.key.hasSizes() ? 0.05 : 1e-4));
        }
    }

    void theAnswerSaysWhatHappened()
    {
        RunFactory factory{.sampleNoise = 0};
        const Comparison comparison =
            compared({factory.make("before"),
                      factory.makeUpdated("after", {{"syscall", 0.25}, {"pipe", 0.5}, {"execl", 1.25}})});
        // Both copy counts have the same ratios, so either may come first.
        // Two tests say 400 ns a call, and File Copy with its small buffer says none.
        QCOMPARE(answerOf(comparison).text().remove(QRegularExpression(R"( \((1 copy|4 copies)\))")),
                 "“after” is 16.9% slower in kernel work (15.1% to 18.7%). It may have lost up to 2.6% in computation. "
                 "Slower tests: System Call Overhead −75.0%, System Call Overhead −75.0%, Pipe Throughput −50.0% and 1 "
                 "more. Faster tests: Execl Throughput +25%, Execl Throughput +25%. "
                 "Each system call costs 300 ns more, which explains 4 of the 4 slower tests. What changed: Kernel "
                 "6.1.0-17-amd64 → 6.1.0-18-amd64; mitigations changed: Meltdown.");
        QCOMPARE(adviceFor(comparison), QString());
        RunFactory noisy{.sharedBootNoise = 0.04};
        QStringList advice;
        while (advice.size() < 40) {
            advice << adviceFor(*compare({noisy.boots("a", 3), noisy.boots("b", 3)}));
        }
        QCOMPARE_GE(
            advice.filter(QRegularExpression("in (?:[4-9]|[12][0-9]) separate boots|more than 20 boots")).size(), 20);
    }

    void everyFormatHasRatioIntervalAndVerdict()
    {
        RunFactory factory{.sampleNoise = 0};
        const Comparison comparison =
            compared({factory.make("before"), factory.makeUpdated("after", {{"syscall", 0.5}})});
        for (const char *format : {"text", "markdown", "html"}) {
            QVERIFY(formatted(comparison, format)
                        .contains(QRegularExpression(
                            R"(Overhead.*1500000\.0.*750000\.0.*50\.0%.*48\.\d% to 51\.\d%.*slower)")));
        }
        QVERIFY(formatted(comparison, "csv")
                    .contains(QRegularExpression(
                        R"(\nsyscall,1,,lps,before,1500000,after,750000,0\.5,0\.48\d+,0\.51\d+,slower,true,,\n)")));
    }

    void usersTextStaysText()
    {
        RunFactory factory;
        const Comparison comparison = compared({factory.make("=1+1,\"x\""), factory.make("<b>%1|%2</b>\x1b[2J\n")});
        QVERIFY(formatted(comparison, "csv").contains(",\"'=1+1,\"\"x\"\"\","));
        QVERIFY(!formatted(comparison, "html").contains("<b>"));
        QVERIFY(formatted(comparison, "markdown").contains(R"(| \<b\>%1\|%2\</b\> \[2J  |)"));
        QVERIFY(!formatted(comparison, "text").contains('\x1b'));
        QVERIFY(answerOf(comparison).text().contains("<b>%1|%2</b>"));
        QCOMPARE(describe(notices::cannotRead("%2", "why")), "Cannot read %2: why");
    }

    void columnsLineUpInJapanese()
    {
        QCOMPARE(toPlainText(Table{{}, {{"試験名"}, {"n", true}}, {{{u"a"_s, u"10"_s}}}}), "試験名   n\na       10\n");
    }

    void smallValuesKeepTheirDigits()
    {
        QCOMPARE(valueText(0.86961), "0.8696");
        QCOMPARE(valueText(123456.78), "123456.8");
        QCOMPARE(valueText({}), "–");
    }

    void japaneseIsCompleteAndKeepsEveryPlaceholder()
    {
        QXmlStreamReader catalogue(readFile(MITIBENCH_SOURCE_DIR "/translations/mitibench_ja.ts"));
        const auto placeholders = [](const QString &text) {
            QSet<QString> found;
            for (const auto &match : QRegularExpression("%[1-9n]").globalMatch(text)) {
                found << match.captured();
            }
            return found;
        };
        QString source;
        int checked = 0;
        while (catalogue.readNext() != QXmlStreamReader::EndDocument && !catalogue.hasError()) {
            if (catalogue.isStartElement() && catalogue.name() == u"source") {
                source = catalogue.readElementText();
            } else if (catalogue.isStartElement() && catalogue.name() == u"translation") {
                QVERIFY2(!catalogue.attributes().hasAttribute("type"), qPrintable(source));
                const QString text = catalogue.readElementText(QXmlStreamReader::IncludeChildElements);
                QVERIFY2(!text.trimmed().isEmpty() && placeholders(text) == placeholders(source), qPrintable(source));
                ++checked;
            }
        }
        QVERIFY(checked > 300);
        setLanguage(Language::Japanese);
        QCOMPARE(panelName({indexId, 4}), "4 並列");
        QCOMPARE(languageCode(), "ja");
    }
};

QTEST_GUILESS_MAIN(ReportTest)
#include "reporttest.moc"
