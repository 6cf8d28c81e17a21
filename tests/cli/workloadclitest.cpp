// SPDX-License-Identifier: GPL-3.0-or-later
// Workloads and watching, as a script would use them.
#include "engine/workflow/savedlists.h"
#include "tests/support/clidriver.h"

#include <QDir>

#include <csignal>

using namespace mitibench;
using namespace mitibench::testing;

class WorkloadCliTest : public CliDriver
{
    Q_OBJECT

    Answer run(const QStringList &arguments) const
    {
        QProcess process;
        start(process, arguments);
        return finish(process);
    }

    [[nodiscard]] Run latest() const { return loadAll(store()).runs.last(); }
    [[nodiscard]] QByteArray file(const QString &name) const { return readFile(home->path(name)); }
    [[nodiscard]] bool isServerAlive() const { return QDir("/proc/" + file("pid").trimmed()).exists(); }

    static QStringList withServer(const QString &text)
    {
        return {"run",
                "--command",
                "work=" + text,
                "--setup",
                "sleep 600 & echo $! >pid",
                "--cleanup",
                "kill -0 $(cat pid) && echo done >>cleaned"};
    }

private Q_SLOTS:
    void init() { setUpHome(); }

    void optionsBelongToTheCommandBeforeThem()
    {
        const Answer answer =
            run({"run", "--command", "a=echo 40 orders", "--figure", "(\\d+) orders", "--unit", "orders/s", "--command",
                 "b=echo 40 ms", "--figure", "(\\d+) ms", "--unit", "ms", "--lower-is-better", "-i", "2", "-c", "2"});
        QCOMPARE(answer.status, 0);
        QCOMPARE(latest().results[0].samples, (QList<double>{80, 80}));
        QCOMPARE(latest().results[1].samples, (QList<double>{25, 25}));
        QVERIFY(answer.errors.contains("“a” runs at least 3 times"));
        QVERIFY(answer.output.contains(QRegularExpression("b +40.00 +ms, lower is faster")));
    }

    void wrongOptionsAreRefused()
    {
        for (const char *line : {"--timed", "--timed --command a=true --command b=true", "--command a=true --unit ms",
                                 "--command a=true --figure x", "--command a=true --figure (",
                                 "--command a=true --figure (x) --timed", "--command a=true --setup x --setup y"}) {
            QVERIFY2(cli("run "_L1 + line).status == 2, line);
        }
        QVERIFY(cli("run --command a=true --uses no-such-unit").errors.contains("“no-such-unit” is neither"));
    }

    void timedOverridesWhatIsPrinted()
    {
        home->write("output", "transaction type: x\ntps = 5.0 (without initial connection time)\n");
        run({"run", "--command", "a=cat output", "--command", "b=cat output", "--timed", "-i", "1", "--seconds",
             "0.01"});
        QCOMPARE(latest().results[0].unit, "tps");
        QCOMPARE(latest().results[1].unit, "runs/s");
        run({"run", "--command", "a=cat output; : >output", "-i", "1"});
        QCOMPARE(latest().results[0].failure->code, "figures-changed");
    }

    void hooksRunInOrderAndUntimed()
    {
        QCOMPARE(run({"run", "--command", "a=printf x >>log", "--setup", "printf S >>log", "--prepare",
                      "printf p >>log; sleep 0.5", "--cleanup", "printf C >>log", "-i", "2", "--seconds", "0.01"})
                     .status,
                 0);
        QCOMPARE(file("log"), "SpxpxpxC");
        const Conditions sample = latest().results[0].conditions[0];
        QCOMPARE_GE((sample.watched - sample.length).count(), 0.5);
    }

    void aFailedHookIsNamed()
    {
        QVERIFY(run({"run", "--command", "a=touch ran", "--setup", "echo no; exit 3", "--cleanup", "echo yes >cleaned"})
                    .errors.contains("Its setup command exited with status 3. The end of its output: “no”"));
        QCOMPARE(file("cleaned"), "yes\n");
        QVERIFY(run({"run", "--command", "a=touch ran", "--prepare", "false"}).errors.contains("Its prepare command"));
        QVERIFY(!QFile::exists(home->path("ran")));
        QVERIFY(run({"run", "--command", "a=true", "--cleanup", "false", "-i", "1"})
                    .errors.contains("The cleanup of “a” failed"));
    }

    void aServerLivesUntilTheCleanup_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("signal");
        QTest::newRow("done") << "kill -0 $(cat pid)" << 0;
        QTest::newRow("failed") << "false" << 0;
        QTest::newRow("cancelled") << "touch started; sleep 600" << SIGINT;
        QTest::newRow("killed") << "touch started; sleep 600" << SIGKILL;
    }

    void aServerLivesUntilTheCleanup()
    {
        QFETCH(QString, text);
        QFETCH(int, signal);
        QProcess process;
        start(process,
              withServer(text) << "-i"
                               << "2");
        if (signal != 0) {
            QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(home->path("started")), 60000);
            QVERIFY(process.processId() > 1);
            kill(static_cast<pid_t>(process.processId()), signal);
        }
        finish(process);
        QTRY_COMPARE(file("cleaned"), "done\n");
        QTRY_VERIFY(!isServerAlive());
    }

    void eachSideOfAToggleHasItsOwnServer()
    {
        const Answer answer = run({"toggle", "ssbd", "--command", "a=sleep 0.01", "--setup",
                                   "grep Store_Bypass /proc/self/status >>seen", "-i", "1"});
        if (answer.errors.contains("cannot be switched")) {
            QSKIP("This machine cannot switch SSBD.");
        }
        QCOMPARE(file("seen").count("thread mitigated"), 2);
        QCOMPARE(file("seen").count("thread vulnerable"), 2);
    }

    void aServersTimeIsTheWorkloads()
    {
        // It works only when it is asked, and the command only waits.
        home->write("server",
                    "while read -r _ <ask; do i=0; while [ $((i += 1)) -lt 200000 ]; do :; done; echo >answer; done");
        QCOMPARE(QProcess::execute("mkfifo", {home->path("ask"), home->path("answer")}), 0);
        const auto ownTime = [&](const QStringList &options) {
            run(QStringList{"run", "--command", "a=echo >ask; cat answer", "-i", "1", "--seconds", "0.01"} + options);
            return latest().results[0].conditions.at(0).userTime->count();
        };
        const double ofSetup = ownTime({"--setup", "sh server &"});
        QProcess server;
        server.setWorkingDirectory(home->path());
        server.start("sh", {"server"});
        const double unnamed = ownTime({});
        const double named = ownTime({"--uses", QString::number(server.processId())});
        server.kill();
        server.waitForFinished();
        QCOMPARE_GT(ofSetup, 5 * unnamed);
        QCOMPARE_GT(named, 5 * unnamed);
    }

    void workloadsAreKeptByName()
    {
        QCOMPARE(run({"workload", "add", "shop", "TOKEN=kitsune; echo 12 orders", "--figure", "(\\d+) orders",
                      "--setup", "PGPASSWORD=tanuki true"})
                     .status,
                 0);
        QCOMPARE(QFile::permissions(home->path("mitibench/workloads.json")) & (QFile::ReadOther | QFile::ReadGroup), 0);
        QVERIFY(cli("workload try shop").output.contains("shop: 12.00"));
        QCOMPARE(loadAll(store()).runs.size(), 0);
        QCOMPARE(cli("run shop pipe -c 1 -i 1 --seconds 0.01 --label one").status, 0);
        QCOMPARE(latest().find({"command.shop", 1})->value, 12.0);
        for (const char *line : {"tests", "workload list", "workload list --json", "show one", "export one"}) {
            const QString output = cli(line).output;
            QVERIFY2(output.contains("shop"), line);
            QVERIFY2(!output.contains(QRegularExpression("kitsune|tanuki")), line);
        }
        const UserCommand saved = latest().plan->commands[0];
        run(QStringList{"run", "-i", "1"}
            + cli("workload list --json --keep-private").json()[0]["arguments"].toVariant().toStringList());
        QCOMPARE(latest().plan->commands[0], saved);

        for (const char *line :
             {"add shop true", "add pipe true", "add a=b true", "add other true --uses 1", "remove other"}) {
            QVERIFY2(cli("workload "_L1 + line).status == 1, line);
        }
        QCOMPARE(cli("workload remove shop").status, 0);
        QCOMPARE(cli("run shop").status, 2);
    }

    void aDamagedListIsNamedAndKept()
    {
        home->write("mitibench/workloads.json", "[{\"name\": 1");
        QVERIFY(cli("workload add shop true").errors.contains("workloads.json is damaged"));
        QCOMPARE(file("mitibench/workloads.json"), "[{\"name\": 1");
    }

    void aBuildIsOffered()
    {
        home->write("Makefile", "all:\n\ttrue\n");
        QVERIFY(cli("workload list").output.contains("make -B"));
        QCOMPARE(cli("workload add build").status, 0);
        QVERIFY(savedWorkloads(store())->at(0).isTimed);
    }

    void aWatchedProgramGetsAForecast()
    {
        QProcess program;
        program.start("sh", {"-c", "dd if=/dev/zero of=/dev/null bs=1 & read -r _; kill $!"});
        const QJsonValue watched = cli(u"watch %1 --name copier --seconds 2 --json"_s.arg(program.processId())).json();
        const int ofMachine = cli("watch --seconds 1").status;
        program.closeWriteChannel();
        program.waitForFinished();
        QCOMPARE_GT(watched["systemCalls"].toDouble(), 1000);
        QCOMPARE_GT(watched["kernelShare"].toDouble(), 0);
        QCOMPARE(ofMachine, 0);
        QVERIFY(cli("watch 999999999").errors.contains("is neither the pid"));

        for (const QString label : {"before", "after"}) {
            cli("run kernel.read -i 3 --seconds 0.02 --label " + label);
        }
        QCOMPARE(cli("compare before after --json").json()["forecasts"][0]["name"], "copier");
        QCOMPARE(cli("watch --forget copier").status, 0);
        QCOMPARE(cli("compare before after --json").json()["forecasts"][0]["name"], "whole machine");
    }
};

QTEST_GUILESS_MAIN(WorkloadCliTest)
#include "workloadclitest.moc"
