// SPDX-License-Identifier: GPL-3.0-or-later
// The real mitibench-cli, as a script would use it.
#include "engine/library/importing.h"
#include "engine/run/childprocess.h"
#include "engine/storage/runstore.h"
#include "tests/support/clidriver.h"
#include "tests/support/fixtures.h"
#include "tests/support/logwriter.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

#include <csignal>

using namespace mitibench;
using namespace mitibench::testing;

class CliTest : public CliDriver
{
    Q_OBJECT

private Q_SLOTS:
    void init() { setUpHome(); }

    void togglesACommandOrSaysWhyNot()
    {
        const Answer answer =
            cli("toggle ssbd --command \"own=test a=a\" -i 3 --seconds 0.01 --label x --json --chart c.png");
        if (protocol::readControl(Switch::Ssbd) != 3) {
            QVERIFY(answer.status == 0
                    || (answer.status == 1 && answer.output.isEmpty() && answer.errors.contains("cannot be switched")));
            return;
        }
        QCOMPARE(answer.status, 0);
        QCOMPARE(answer.json()["rows"][1]["test"], "command.own");
        QCOMPARE(answer.json()["differences"][0]["values"], QJsonValue(QJsonArray{"SSBD off", "SSBD on"}));
        QVERIFY(answer.json()["paired"].toBool());
        QVERIFY(answer.json()["rows"][1]["low"].isDouble());
        QCOMPARE(cli("compare \"SSBD off x\" \"SSBD on x\" --json").json()["rows"], answer.json()["rows"]);
        QVERIFY(readFile(home->path("c.png")).startsWith("\x89PNG"));
    }

    void runsKernelTestsAndCommands()
    {
        const Answer answer = cli("run kernel.syscall --command \"bad=echo oops; exit 4\" --command \"my build=touch "
                                  "here\" -i 2 --seconds 0.01 --label x --json");
        QCOMPARE(answer.status, 1);
        QVERIFY(answer.errors.contains("The command exited with status 4. The end of its output: “oops”"));
        const QJsonValue results = answer.json()[0]["results"];
        QVERIFY(isNear(results[0]["nanoseconds"].toDouble() * results[0]["value"].toDouble(), 1e9, 1));
        QCOMPARE(results[2]["samples"].toArray().size(), 2);
        QVERIFY(QFile::remove(home->path("here")));
        QCOMPARE(cli("export x -o run.json").status + cli("delete x").status + cli("import run.json").status, 0);
        QVERIFY(cli("show x").output.contains("touch here"));
        QVERIFY(!QFile::exists(home->path("here")));
        for (const char *line :
             {"run --command make", "run --command \"dd if=a of=b\"", "run --command a=x --command a=y",
              "run --timeout 5", "toggle", "toggle pti", "run kernel.x", "explain x"}) {
            QCOMPARE(cli(line).status, 2);
        }
    }

    void explainsACopiedSystem()
    {
        home->write("sys/devices/system/cpu/vulnerabilities/meltdown", "Mitigation: PTI\n");
        const QJsonValue meltdown = cli("explain CVE-2017-5754 --root . --json").json()[0];
        QCOMPARE(meltdown["paid"], "yes");
        const QJsonValue named = cli("explain downfall \"Spectre v2\" RIDL --root . --json").json();
        QCOMPARE((QJsonArray{named[0]["file"], named[1]["file"], named[2]["file"]}),
                 (QJsonArray{"gather_data_sampling", "spectre_v2", "mds"}));
        QCOMPARE(meltdown["tests"][0], "kernel.syscall");
        QVERIFY(cli("explain --root . --language ja").output.contains("ページテーブル分離"));
        QVERIFY(meltdown["advice"].isNull());
        home->write("sys/devices/system/cpu/vulnerabilities/mds", "Vulnerable; SMT disabled\n");
        home->write("proc/cmdline", "mds=off\n");
        const QString advice = cli("explain mds --root . --json").json()[0]["advice"].toString();
        QVERIFY(advice.startsWith("Remove mds=off"));
        QVERIFY(cli("system --root .").output.contains(advice));
        QCOMPARE(cli("system --root . --json").json()["advice"]["mds"], advice);
    }

    void systemReadsACopy()
    {
        home->write("sys/devices/system/cpu/vulnerabilities/meltdown", "Mitigation: PTI\n");
        const Answer answer = cli("system --root . --json");
        QCOMPARE(answer.errors, "");
        QCOMPARE(answer.json()["vulnerabilities"]["meltdown"],
                 (QJsonObject{{"text", "Mitigation: PTI"},
                              {"state", "mitigated"},
                              {"name", "Meltdown"},
                              {"cves", QJsonArray{"CVE-2017-5754"}}}));
        QVERIFY(answer.json()["cpu"]["model"].isNull());
        QVERIFY(answer.json()["kernel"].isObject());
        QVERIFY(cli("--language ja system --root .").output.contains("対策済み"));
        locale = "ja_JP.UTF-8";
        QVERIFY(cli("system --root .").output.contains("対策済み"));
        QVERIFY(cli("system --root . --language=en").output.contains("Mitigated"));
    }

    void runSavesWhatItPrints()
    {
        const Answer answer =
            cli("run syscall linpack -c 1 -i 2 --seconds 0.02 --sizes 100 --label first --note host=a=b --json");
        QCOMPARE(answer.status, 0);
        const QJsonValue run = answer.json()[0];
        QCOMPARE(run["complete"], true);
        QCOMPARE(run["notes"]["host"], "a=b");
        const QJsonValue syscall = run["results"][0];
        QCOMPARE(syscall["value"].toDouble(),
                 std::sqrt(syscall["samples"][0].toDouble() * syscall["samples"][1].toDouble()));
        QCOMPARE(run["scores"][0]["index"].toDouble(), syscall["value"].toDouble() / 1500);
        QCOMPARE(run["results"][1]["size"], 100);
        for (const char *key :
             {"preset", "variant", "compiler", "flags", "shell", "locale", "scratchFileSystem", "blas", "blasKernel"}) {
            QVERIFY2(!run["method"][key].isNull(), key);
        }
        QCOMPARE(cli("list --json").json()[0], run);
        QCOMPARE(cli("show first --json").json()[0], run);
        QCOMPARE(cli("show - --json", answer.output.toUtf8()).json()[0], run);
        QVERIFY(cli("show " + run["id"].toString()).output.contains("System Benchmarks Index Score (Partial Only)"));
    }

    void aFailedTestFailsTheCommand()
    {
        const Answer answer = cli("run pipe linpack -c 1 -i 1 --seconds 0.01 --sizes 9000000 --json");
        QCOMPARE(answer.status, 1);
        QVERIFY(answer.errors.contains("MiB of memory"));
        QVERIFY(answer.json()[0]["results"][0]["value"].isDouble());
        QVERIFY(answer.json()[0]["results"][1]["value"].isNull());
    }

    void anInterruptKeepsWhatIsFinished()
    {
        for (const int number : {SIGINT, SIGTERM}) {
            home.emplace();
            QProcess process;
            start(process, {"run", "pipe", "-i", "10000", "--seconds", "0.05", "--json"});
            QTRY_VERIFY_WITH_TIMEOUT(!loadAll(store()).runs.isEmpty(), 60000);
            QVERIFY(process.processId() > 1);
            kill(static_cast<pid_t>(process.processId()), number);
            const Answer answer = finish(process);
            QCOMPARE(answer.status, 130);
            QCOMPARE(answer.json()[0]["complete"], false);
            QVERIFY(QDir(home->path(".cache")).isEmpty());
        }
    }

    void mistakesGetOneLine_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("frobnicate") << 2 << "frobnicate";
        QTest::newRow("--json") << 2 << "command";
        QTest::newRow("list --wide") << 2 << "--wide";
        QTest::newRow("list --language fr") << 2 << "fr";
        QTest::newRow("run hanoi") << 2 << "hanoi";
        QTest::newRow("run -c 0") << 2 << "-c";
        QTest::newRow("run -c") << 2 << "-c";
        QTest::newRow("run --seconds nan") << 2 << "nan";
        QTest::newRow("run --preset slow") << 2 << "slow";
        QTest::newRow("run --note loud") << 2 << "loud";
        QTest::newRow("run linpack --sizes 10,,20") << 2 << "--sizes";
        QTest::newRow("run pipe --scratch /proc") << 1 << "/proc";
        QTest::newRow("system --root nowhere") << 1 << "nowhere";
        QTest::newRow("show") << 2 << "RUN";
        QTest::newRow("show nobody") << 1 << "nobody";
        QTest::newRow("delete mitibench") << 1 << "of a saved run. ";
        QTest::newRow("import missing.txt") << 1 << "missing.txt";
        QTest::newRow("import -") << 1 << "UnixBench";
        QTest::newRow("compare before") << 2 << "two";
        QTest::newRow("compare before after --chart c.gif") << 2 << "c.gif";
        QTest::newRow("compare before after --format pdf") << 2 << "pdf";
        QTest::newRow("export before -o /proc/x") << 1 << "/proc/x";
        QTest::newRow("edit before --copies 2") << 1 << "known";
    }

    void mistakesGetOneLine()
    {
        QFETCH(int, status);
        QFETCH(QString, cause);
        saveBeforeAndAfter();
        const Answer answer = cli(QTest::currentDataTag());
        QCOMPARE(answer.status, status);
        QCOMPARE(answer.output, "");
        QVERIFY2(answer.errors.count('\n') == 1 && answer.errors.contains(cause), qPrintable(answer.errors));
        QCOMPARE(loadAll(store()).runs.size(), 3);
    }

    void anUnwritableStoreStopsTheRunAtOnce()
    {
        home->write("mitibench", "a file");
        const Answer answer = cli("run");
        QCOMPARE(answer.status, 1);
        QVERIFY(answer.errors.count('\n') == 1);
        QVERIFY(answer.errors.contains("mitibench/runs: Not a directory"));
    }

    void comparePoolsALabelAndGatesARollOut()
    {
        saveBeforeAndAfter();
        const QJsonValue comparison = cli("compare before after --json").json();
        QCOMPARE(comparison["configurations"][0]["boots"], 2);
        const QJsonValue row = comparison["rows"][11];
        QCOMPARE(row["test"], "syscall");
        QCOMPARE(row["run"], "after");
        QCOMPARE(row["verdict"], "slower");
        QVERIFY(row["low"].toDouble() < row["ratio"].toDouble());
        QVERIFY(row["high"].toDouble() < 0.85);
        QCOMPARE(comparison["rows"][12]["test"], "index");
        QCOMPARE(comparison["differences"][0]["values"], (QJsonArray{"Vulnerable", "Mitigation: PTI"}));
        QCOMPARE(cli("compare before after --fail-on-slowdown 10").status, 3);
        QCOMPARE(cli("compare before after --fail-on-slowdown 30").status, 0);
        QCOMPARE(cli("compare after before --fail-on-slowdown 5").status, 0);
    }

    void aDamagedFileThatMayHaveTheLabelIsNamed()
    {
        saveBeforeAndAfter();
        home->write("mitibench/runs/cut.json", "{");
        for (const char *line :
             {"compare before after", "show after", "export after", "edit after --note a=b", "delete after"}) {
            const Answer answer = cli(line);
            QVERIFY2(answer.status == 0 && answer.errors.contains("cut.json"), line);
        }
    }

    void aLogsDateOpensInEveryTimeZone()
    {
        Run run = RunFactory().make("a");
        QJsonObject saved = toJson(run);
        saved["started"] = "2026-03-29T02:30:00";
        home->write("mitibench/runs/run-1.json", QJsonDocument(saved).toJson());
        extraEnvironment << "TZ=CET-1CEST,M3.5.0,M10.5.0/3";
        QVERIFY(cli("list").output.contains("2026-03-29 0"));
    }

    void aVeryLargeRunComesBack()
    {
        Run run = RunFactory().make("a");
        run.notes["long"] = QString(65 << 20, 'x');
        QVERIFY(store().prepare());
        QVERIFY(store().save(run));
        QCOMPARE(cli("export a -o one.json").errors, "");
        QVERIFY(store().remove({run.id}));
        const ImportOutcome preview = importInto(store(), {.paths = {home->path("one.json")}, .isDryRun = true});
        QCOMPARE(idsOfRuns(preview.runs), {run.id});
        QVERIFY(!store().contains(run.id));
        QCOMPARE(importInto(store(), {.inputs = {preview.readings.first().input}}).newIds, {run.id});
        QVERIFY(store().remove({run.id}));
        QCOMPARE(cli("import one.json").status, 0);
        QVERIFY(store().load(run.id)->notes == run.notes);
    }

    void chartsNeedNoDisplay()
    {
        saveBeforeAndAfter();
        QCOMPARE(cli("compare before after --chart c.png").status, 0);
        QVERIFY(readFile(home->path("c.png")).startsWith("\x89PNG"));
        QCOMPARE(cli("compare before after --chart c.svg --language ja").status, 0);
        QVERIFY(readFile(home->path("c.svg")).contains("総合"));
        const Answer unwritable = cli("compare before after --chart none/c.png");
        QVERIFY(unwritable.status == 1);
        QVERIFY(unwritable.errors.contains("none/c.png"));
    }

    void compareWithoutArgumentsTakesTheLatestTwo()
    {
        const QString measure = "run pipe -c 1 -i 2 --seconds 0.01";
        QCOMPARE(cli(measure).status + cli(measure).status, 0);
        QCOMPARE(cli("compare").status, 2);
        QCOMPARE(cli(measure + " --note fan=loud").status, 0);
        const QJsonValue sides = cli("compare --json").json()["configurations"];
        QCOMPARE(std::pair(sides[0]["runs"].toArray().size(), sides[1]["runs"].toArray().size()), std::pair(2LL, 1LL));
        QCOMPARE(cli("compare --platform zenn").status, 2);
    }

    void openMpCannotBindTheProgramToOneCpu()
    {
        const QJsonValue usable = cli("system --json").json()["cpu"]["usable"];
        extraEnvironment << "OMP_PROC_BIND=true";
        QCOMPARE(cli("run linpack --sizes 100 -i 1 --json").json()[0]["system"]["cpu"]["usable"], usable);
    }

    void chartsAndArticlesTakeTheirOptions()
    {
        saveBeforeAndAfter();
        const QString compare = "compare before after ";
        QCOMPARE(cli(compare + "--chart c.png --size 1200x630 --scale 1 --panel 1 --theme dark").status, 0);
        QCOMPARE(readFile(home->path("c.png")).mid(16, 8).toHex(), "000004b000000276");
        QCOMPARE(cli(compare + "--chart c.svg --kind timeline --test pipe --title Mine").status, 0);
        QVERIFY(readFile(home->path("c.svg")).contains(">Mine<"));
        QCOMPARE(cli(compare + "--chart c.png --size 1200x630").status, 0);
        QVERIFY(
            cli(compare + "--chart c.png --kind relative --size 1200x630").errors.contains("1200 × 630 is too small"));
        QVERIFY(cli(compare + "--chart c.png --kind linpack").errors.contains("nothing to show"));
        QCOMPARE(cli(compare + "--chart c.png --size 12by6").status, 2);
        QCOMPARE(cli(compare + "--theme dark").status, 2);
        QCOMPARE(cli(compare + "--article folder").status, 0);
        QVERIFY(readFile(home->path("folder/chart-3.png")).startsWith("\x89PNG"));
        QVERIFY(!cli(compare + "--format html").output.contains("<td>bench</td>"));
        QVERIFY(cli(compare + "--format html --keep-private").output.contains("<td>bench</td>"));
    }

    void withoutAJapaneseFontThePackageIsNamed()
    {
        saveBeforeAndAfter();
        extraEnvironment = {"FONTCONFIG_FILE=" + home->write("fonts.conf", "<fontconfig></fontconfig>")};
        const Answer answer = cli("compare before after --chart c.png --language ja");
        extraEnvironment.clear();
        QVERIFY(answer.status == 1);
        QVERIFY(answer.errors.contains("fonts-noto-cjk"));
        QVERIFY(!QFile::exists(home->path("c.png")));
    }

    void logsAreComparedWithoutBeingSaved()
    {
        home->write("table", typedTable({{"old", ratesAt(500)}, {"new", ratesAt(400)}}).toUtf8());
        const QJsonValue row = cli("compare table --json").json()["rows"][12];
        QCOMPARE(row["ratio"].toDouble(), 0.8);
        QVERIFY(row["copies"].isNull());
        QVERIFY(row["verdict"].isNull());
        QVERIFY(row["low"].isNull());
        const Answer gate = cli("compare table --fail-on-slowdown 5");
        QCOMPARE(gate.status, 4);
        QVERIFY(gate.errors.contains("cannot rule one out"));
        QVERIFY(gate.output.contains("What changed is unknown"));
        QCOMPARE(cli("compare table --fail-on-slowdown 5 --json").json()["warnings"].toArray().last()[u"code"],
                 "gate-undecided");
        QVERIFY(loadAll(store()).runs.isEmpty());
    }

    void runsAreImportedEditedExportedAndDeleted()
    {
        const Answer imported = cli("import - --json", indexTable(ratesAt(500)).toUtf8());
        QVERIFY(imported.status == 0);
        QVERIFY(imported.errors.contains("copy count is not stated"));
        QCOMPARE(imported.json()[0]["imported"], true);
        const QJsonValue edited =
            cli("edit stdin --label old --copies 8 --note a=b --json --attach \"" + dataPath("sysfs.txt") + '"')
                .json()[0];
        QCOMPARE(edited["scores"][0]["copies"], 8);
        QCOMPARE(edited["system"]["vulnerabilities"]["mds"]["state"], "partial");
        QCOMPARE(cli("export old -o old.json").status, 0);
        QCOMPARE(cli("delete old").status, 0);
        QCOMPARE(cli("list --json").json(), QJsonArray());
        QCOMPARE(cli("import old.json --json").json()[0], edited);
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "clitest.moc"
