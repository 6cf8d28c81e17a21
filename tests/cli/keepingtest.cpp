// SPDX-License-Identifier: GPL-3.0-or-later
// Nothing that a user saved is lost or changed unasked, and an export goes only where it should.
#include "engine/formats/comparisonformats.h"
#include "engine/library/exporting.h"
#include "engine/model/annotations.h"
#include "engine/storage/inprogress.h"
#include "engine/storage/runjson.h"
#include "tests/support/clidriver.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QTest>

#include <sys/stat.h>

using namespace mitibench;
using namespace mitibench::testing;

class KeepingTest : public CliDriver
{
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        setUpHome();
        saveBeforeAndAfter();
    }

    void editsAtOnceAllCount()
    {
        std::array<QProcess, 8> editors;
        for (std::size_t i = 0; i < editors.size(); ++i) {
            start(editors[i], {"edit", "before", "--note", u"key%1=x"_s.arg(i)});
        }
        for (QProcess &editor : editors) {
            QCOMPARE(finish(editor).status, 0);
        }
        QCOMPARE(store().load("run-1")->notes.size(), 8);
        QCOMPARE(store().load("run-2")->notes.size(), 8);
    }

    void anEditDoesNotBringBackADeletedRun()
    {
        QProcess editor;
        start(editor, {"edit", "run-3", "--attach", "-"});
        // More than a pipe holds, so it has found the run by the time this is written.
        editor.write(readFile(dataPath("sysfs.txt")) + QByteArray(300'000, '\n'));
        QTRY_COMPARE_WITH_TIMEOUT(editor.bytesToWrite(), 0, 60000);
        QCOMPARE(cli("delete after").status, 0);
        editor.closeWriteChannel();
        QCOMPARE(finish(editor).status, 1);
        QVERIFY(!store().contains("run-3"));
    }

    void aRefusedChangeChangesNoRun()
    {
        const InProgressMark measuring(store().folder(), {"run-2"});
        QCOMPARE(cli("delete after before").status, 1);
        QCOMPARE(cli("edit before --label renamed").status, 1);
        QCOMPARE(store().ids().size(), 3);
        QCOMPARE(store().load("run-1")->label, "before");
    }

    void importingAgainTakesOverNewNotes()
    {
        QCOMPARE(cli("edit after --note rack=7").status, 0);
        Run copy = *store().load("run-3");
        copy.notes = {{"rack", "9"}, {"fan", "loud"}};
        copy.comment = "second thoughts";
        const Answer answer = cli("import -", savedForm(copy));
        QCOMPARE(noteEntries(store().load("run-3")->notes), (QStringList{"fan=loud", "rack=7"}));
        QCOMPARE(store().load("run-3")->comment, "second thoughts");
        QVERIFY(answer.errors.contains("Not taken over: rack=9"));
    }

    void whatALaterReleaseWroteSurvives_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QByteArray>("kept");
        const auto member = [](const char *name, const QByteArray &before) {
            QTest::newRow(name) << before << R"("later":{"a":[1]},)" + before << R"("later":{"a":[1]})"_ba;
        };
        member("in the run", R"("label":)");
        member("in the CPU", R"("microcode":)");
        member("in a vulnerability", R"("state":)");
        member("in a result", R"("unit":)");
        member("in a sample's conditions", R"("watchedSeconds":)");
        const auto value = [](const char *name, const QByteArray &from, const QByteArray &to) {
            QTest::newRow(name) << from << to << to;
        };
        value("a preset", R"("preset":"quick")", R"("preset":"marathon")");
        value("a state", R"("state":"mitigated")", R"("state":"cured")");
        value("a toggle", R"("pairing":null)", R"("pairing":{"mitigation":"bhi","on":true,"partner":"x"})");
        value("a warning", R"("warnings":[])",
              R"("warnings":[{"arguments":["7"],"code":"fan-stopped","line":null,"rpm":0}])");
    }

    void whatALaterReleaseWroteSurvives()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QByteArray, kept);
        const auto compact = [](const QByteArray &json) {
            return QJsonDocument::fromJson(json).toJson(QJsonDocument::Compact);
        };
        home->write("mitibench/runs/run-3.json", compact(readFile(store().pathOf("run-3"))).replace(from, to));
        QCOMPARE(cli("compare before after").status, 0);
        QCOMPARE(cli("edit after --note a=b").status, 0);
        QCOMPARE(store().load("run-3")->notes.size(), 1);
        QVERIFY(compact(readFile(store().pathOf("run-3"))).contains(kept));
        QVERIFY(compact(cli("export after").output.toUtf8()).contains(kept));
    }

    void aStoredValueIsKeptAndItsMismatchTold()
    {
        Run run = *store().load("run-3");
        run.results[0].value = 1234;
        QVERIFY(store().save(run));
        const QJsonValue shown = cli("show after --json").json()[0];
        QCOMPARE(shown["results"][0]["value"], 1234);
        QCOMPARE(shown["warnings"][0]["code"], "value-mismatch");
    }

    void noExportReplacesASavedRun()
    {
        const QByteArray saved = readFile(store().pathOf("run-1"));
        QVERIFY(QFile::link(store().pathOf("run-1"), home->path("link.png")));
        for (const char *line :
             {"export after -o mitibench/runs/run-1.json", "export after -o mitibench/../mitibench/runs/run-1.json",
              "export after -o link.png", "compare before after --chart link.png"}) {
            const Answer answer = cli(line);
            QCOMPARE(answer.status, 1);
            QVERIFY2(answer.errors.contains("is the file of a saved run"), line);
            QCOMPARE(readFile(store().pathOf("run-1")), saved);
        }
        QCOMPARE(cli("export before -o run-1.json").status, 0);
        QCOMPARE(cli("export after -o run-1.json").status, 0);
    }

    void anExportGoesIntoPipes()
    {
        QCOMPARE(cli("export after -o -").json()["label"], "after");
        QCOMPARE(cli("export after -o /dev/stdout").json()["label"], "after");
        QVERIFY(!QFile::exists(home->path("-")));
        QCOMPARE(mkfifo(qPrintable(home->path("pipe")), 0600), 0);
        QProcess exporter;
        start(exporter, {"export", "after", "-o", "pipe"});
        QCOMPARE(runsIn(readFile(home->path("pipe"))).value(0).label, "after");
        QCOMPARE(finish(exporter).status, 0);
        QVERIFY(!QFileInfo(home->path("pipe")).isFile());
    }

    void anArticleTakesAwayOnlyTheChartsOfTheOneBefore()
    {
        home->write("post/chart-9.png", "old");
        QVERIFY(writePage(home->path("post/article.md"), "![old](chart-1.png)\n![old](chart-9.png)\n"));
        home->write("post/chart-8.png", "the user's own");
        QCOMPARE(cli("compare before after --article post --scale 1").status, 0);
        QCOMPARE(QDir(home->path("post")).entryList(QDir::Files).join(' '),
                 "article.md chart-1.png chart-2.png chart-3.png chart-8.png");
    }

    void noLabelSteersTheTerminal()
    {
        const QString controls = u"\x1b\x9b\x202e\x2066\x200f"_s;
        Run run = *store().load("run-3");
        run.label = controls + "odd";
        QVERIFY(store().save(run));
        QStringList lines{"list", "list --json", "show run-3", "export run-3"};
        for (const OutputFormat &format : outputFormats()) {
            lines << "compare before run-3 --format " + format.id;
        }
        for (const QString &line : std::as_const(lines)) {
            const Answer answer = cli(line);
            QVERIFY2(answer.output.contains("odd"), qPrintable(line));
            QVERIFY2(!(answer.output + answer.errors).contains(QRegularExpression('[' + controls + ']')),
                     qPrintable(line));
        }
        QCOMPARE(cli("export run-3").json()["label"], run.label);
    }

    void anInterruptedRunIsFinished()
    {
        QProcess process;
        start(process, {"run", "pipe", "-c", "1", "-i", "40", "--seconds", "0.05", "--label", "cut"});
        QTRY_COMPARE_WITH_TIMEOUT(store().ids().size(), 4, 60000);
        process.kill();
        finish(process);
        QCOMPARE(cli("run --resume cut -i 2").status, 2);
        QCOMPARE(cli("run --resume after").status, 1);
        const Answer answer = cli("run --resume cut --json --verbose");
        QCOMPARE(answer.status, 0);
        QCOMPARE(answer.json()[0]["complete"], true);
        QCOMPARE(answer.json()[0]["results"][0]["samples"].toArray().size(), 40);
        QVERIFY(answer.errors.contains("mitibench.run: "));
        QCOMPARE(store().ids().size(), 4);
    }

    void anUndecidedGateFailsUnlessItIsAllowed()
    {
        QCOMPARE(cli("compare after before --fail-on-slowdown 5 --fail-on-undecided").status, 0);
        QCOMPARE(cli("compare after before --fail-on-slowdown 0.1").status, 4);
        QCOMPARE(cli("compare after before --fail-on-slowdown 0.1 --allow-undecided").status, 0);
        QCOMPARE(cli("compare before after --fail-on-slowdown 5 --allow-undecided").status, 3);
        QCOMPARE(cli("compare after before --fail-on-slowdown 5 --allow-undecided --fail-on-undecided").status, 2);
        QCOMPARE(cli("compare after before --fail-on-slowdown 0.1 --fail-on-undecided").status, 4);
        QCOMPARE(cli("compare before after --fail-on-slowdown 5 --fail-on-undecided").status, 3);
        QCOMPARE(cli("compare before after --fail-on-undecided").status, 2);
    }
};

QTEST_GUILESS_MAIN(KeepingTest)
#include "keepingtest.moc"
