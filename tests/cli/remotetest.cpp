// SPDX-License-Identifier: GPL-3.0-or-later
// What another machine may send, through a stand-in for ssh. tests/remote has the real one.
#include "engine/remote/messages.h"
#include "engine/remote/remotemachine.h"
#include "tests/support/clidriver.h"
#include "tests/support/fakessh.h"

using namespace mitibench;
using namespace mitibench::testing;

class RemoteTest : public CliDriver
{
    Q_OBJECT

    void useScript(const QByteArray &script)
    {
        extraEnvironment = {"MITIBENCH_SSH=" + home->writeProgram("ssh", script)};
    }

    /// Answers a request to measure with those, and any other with a machine.
    void answerWith(const QList<Reply> &replies)
    {
        QByteArray lines;
        for (const Reply &reply : replies) {
            lines += lineOf(reply);
        }
        home->write("greeting", "Welcome!\n{no line end} " + lineOf(Greeting()));
        home->write("measure", lines);
        home->write("view", lineOf(Reply{.view = MachineView{typicalSystem()}}));
        useScript("cat greeting; read -r line; case $line in *'\"measure\"'*) cat measure ;; *) cat view ;; esac");
    }

private Q_SLOTS:
    void init() { setUpHome(); }

    void aDestinationIsNeverAnOption()
    {
        useScript("touch called");
        for (const char *destination : {"-oProxyCommand=x", "a;b", "$(x)", "\"a b\"", "me@-oX", "ssh://-oX", "`x`"}) {
            QCOMPARE(cli(QString("system --host=") + destination).status, 2);
        }
        QVERIFY(!QFile::exists(home->path("called")));
    }

    void sshIsNeverToldToTrustAHost()
    {
        extraEnvironment = {"MITIBENCH_SSH=" + sshToOwnServer(*home)};
        QCOMPARE(cli("system --host ssh://me@[::1]:22").status, 0);
        const QByteArray arguments = readFile(home->path("arguments"));
        QVERIFY(arguments.contains("\n--\nssh://me@[::1]:22\n"));
        QVERIFY(!arguments.contains("Host"));
    }

    void aToggleThereIsComparedHere()
    {
        extraEnvironment = {"MITIBENCH_SSH=" + sshToOwnServer(*home)};
        const Answer answer = cli("toggle ssbd syscall -i 3 --seconds 0.01 --host far --json");
        if (answer.errors.contains("cannot be switched")) {
            QSKIP("This machine has no control for SSBD.");
        }
        QCOMPARE(answer.json()["paired"], true);
        QCOMPARE(store().ids().size(), 2);
        QCOMPARE(store().ids(), RunStore(home->path("far/.local/share/mitibench/runs")).ids());
    }

    void eachCommandIsAnnouncedBeforeItsSilence()
    {
        QProcess server;
        start(server, {"serve"});
        server.write(lineOf(Request{Ask::Measure,
                                    Job{{.tests = {"syscall"},
                                         .copies = {1},
                                         .samples = 3,
                                         .sampleLength = Seconds(0.03),
                                         .commands = {{"mine", "sleep 0.01", "."}}}}}));
        int announced = 0;
        for (const QString &line : finish(server).output.split('\n')) {
            const Result<Reply> reply = replyIn(line.toUtf8());
            announced += reply && reply->progress && reply->progress->current == RowKey{"command.mine", 1} ? 1 : 0;
        }
        // Its three samples, and one to warm up.
        QCOMPARE(announced, 4);
    }

    void whatIsWrongThereIsNamed_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("message");
        const auto add = [](const char *name, const QByteArray &script, const char *message) {
            QTest::newRow(name) << script << QString(message);
        };
        const QByteArray greets = "echo '" + lineOf(Greeting()).trimmed() + "'; ";
        add("released", "echo 'mitibench-cli: Unknown command “serve”.' >&2; exit 2", "too old for this. Install");
        add("newer", R"(echo '{"mitibenchProtocol":2,"version":"9.1"}')", "Install version 9.1 here");
        add("refused", "echo 'ssh: connect to host far port 22: Connection refused' >&2; exit 255",
            "port 22: Connection refused");
        add("timeout", "echo 'ssh: connect to host far port 22: Connection timed out' >&2; exit 255",
            "did not answer in time");
        add("endless banner", "yes", "beyond the limits (size)");
        add("endless line", greets + "cat /dev/zero", "beyond the limits (size)");
        add("no JSON", greets + "echo '[[['", "damaged");
        add("no answer", greets, "was lost");
        add("colours", "printf '\\033[2Jbad' >&2; exit 255", "far:  [2Jbad");
    }

    void whatIsWrongThereIsNamed()
    {
        QFETCH(QByteArray, script);
        QFETCH(QString, message);
        useScript(script);
        const Answer answer = cli("system --host far");
        QCOMPARE(answer.status, 1);
        QVERIFY2(answer.errors.contains(message), qPrintable(answer.errors));
    }

    void anEarlierReleaseGetsNoOptionsThatItWouldIgnore()
    {
        const std::atomic<bool> cancelled = false;
        const Job job{{.commands = {{.name = "shop", .text = "true", .setup = "true"}}}};
        qputenv("MITIBENCH_SSH",
                home->writeProgram("old", "echo '" + lineOf(Greeting()).trimmed() + "'; exec cat").toUtf8());
        QCOMPARE(RemoteMachine(store(), "far").measure(job, {}, store(), cancelled, {}).error->code,
                 "too-old-for-plan");
    }

    void aSilentServerTimesOutAndIsEnded()
    {
        qputenv("MITIBENCH_SSH",
                home->writeProgram("ssh", "echo $$ >'" + home->path("pid").toUtf8() + "'; exec sleep 600").toUtf8());
        QCOMPARE(RemoteMachine(store(), "far", Seconds(1)).view().error().code, "host-timed-out");
        const QString process = "/proc/" + readFile(home->path("pid")).trimmed();
        QTRY_VERIFY(readFile(process + "/cmdline").isEmpty());
    }

    void aServerCannotReplaceOrPlantRuns()
    {
        RunFactory factory;
        const Run mine = factory.make("mine");
        QVERIFY(store().prepare());
        QVERIFY(store().save(mine));
        Run theirs = factory.make("theirs");
        const auto statusWith = [&](const QString &announced, const QString &sent) {
            answerWith({{Progress{{announced}}}, {.runs = {{sent, QString(savedForm(theirs))}}}});
            return cli("run --host far").status;
        };
        QCOMPARE(statusWith("other", theirs.id), 1);
        QCOMPARE(statusWith("other", "other"), 1);
        QCOMPARE(statusWith("../x", "../x"), 1);
        QCOMPARE(store().ids(), {mine.id});
        QCOMPARE(statusWith(theirs.id, theirs.id), 0);
        theirs.id = mine.id;
        QCOMPARE(statusWith(mine.id, mine.id), 1);
        theirs = mine;
        theirs.notes["planted"] = "yes";
        theirs.results[0].samples << 1;
        QCOMPARE(statusWith(mine.id, mine.id), 1);
        QCOMPARE(toJson(*store().load(mine.id)), toJson(mine));
    }

    void aRunWhoseFileVanishedWasNotCancelled()
    {
        answerWith({{Progress{{"gone"}}}, {.runs = {{"gone"}}}});
        const Answer answer = cli("run --host far");
        QVERIFY(answer.status == 1);
        QVERIFY(answer.errors.contains("its file is gone"));
    }

    void absurdProgressIsRefused()
    {
        answerWith({{Progress{.rows = {{{"pipe", -4}}}}}});
        QVERIFY(cli("run --host far").errors.contains("beyond the limits (progress)"));
        answerWith({{Progress{.remaining = Seconds(1e300)}}});
        QVERIFY(cli("run --host far").errors.contains("beyond the limits (progress)"));
    }

    void theServerRefusesAnAbsurdRequest()
    {
        for (const QByteArray &line :
             {QByteArray("{}\n"), lineOf(Request{Ask::Measure}), lineOf(Request{Ask::Measure, Job{{.copies = {0}}}}),
              lineOf(Request{.ask = Ask::Runs, .ids = QStringList{"../secret"}})}) {
            const Answer answer = cli("serve", line);
            QCOMPARE(answer.status, 1);
            QVERIFY(answer.output.contains("bad-message"));
        }
    }
};

QTEST_GUILESS_MAIN(RemoteTest)
#include "remotetest.moc"
