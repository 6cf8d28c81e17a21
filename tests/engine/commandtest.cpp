// SPDX-License-Identifier: GPL-3.0-or-later
// The user's own commands, run for real.
#include "engine/run/notices.h"
#include "engine/run/processexecutor.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QTest>

#include <csignal>

using namespace mitibench;
using namespace mitibench::testing;
using namespace std::chrono_literals;

class CommandTest : public QObject
{
    Q_OBJECT

    std::optional<Folder> m_folder;

    Result<Measurement> measure(
        const QString &text, std::chrono::seconds limit = 600s, const KeepGoing &keepGoing = [] { return true; })
    {
        const UserCommand command{"名前 $(x)", text, m_folder->path(), limit};
        ProcessExecutor executor;
        const Result<Setting> setting = executor.prepare({.scratchFolder = m_folder->path(), .commands = {command}});
        return setting ? executor.measure({{command.id(), 1}, Seconds(0.05), command}, keepGoing) : setting.error();
    }

    [[nodiscard]] bool leftItsProcess() const
    {
        return QDir("/proc/" + readFile(m_folder->path("pid")).trimmed()).exists();
    }

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void eachExecutionIsCounted()
    {
        qputenv("OWN_VARIABLE", "x");
        const Result<Measurement> measurement = measure("printf \"$OWN_VARIABLE\" >>count; echo chatter >&2; cat");
        QVERIFY(isNear(measurement->rate * measurement->conditions.length.count(),
                       readFile(m_folder->path("count")).size(), 1e-6));
    }

    void aFailureShowsTheEndOfTheOutput()
    {
        const Notice error = measure(R"(seq 200000; printf '\033[31m最後\033[0m\n' >&2; exit 7)").error();
        QCOMPARE(error.code, "command-failed");
        QCOMPARE(error.texts()[0], "7");
        QVERIFY(error.texts()[1].endsWith("199999\n200000\n最後"));
        QVERIFY(error.texts()[1].size() < 500);
        QCOMPARE(measure("no-such-program").error().texts()[0], "127");
        QCOMPARE(measure("kill -KILL $$").error().texts()[0], "137");
    }

    void aTimeOutEndsEvenAStubbornCommand()
    {
        const Notice error = measure("trap '' TERM; echo $$ >pid; echo waiting; while :; do sleep 1; done", 2s).error();
        QCOMPARE(error, (notices::commandTimedOut(2, "waiting")));
        QVERIFY(!leftItsProcess());
        QCOMPARE(measure("yes", 1s).error().code, "command-timed-out");
    }

    void whatItLeavesBehindIsEnded()
    {
        QVERIFY(measure("(true &); (trap '' TERM; exec sleep 3600) & echo $! >pid; sleep 0.1"));
        QVERIFY(!leftItsProcess());
    }

    void aServerThatItStartsIsLeftAlone()
    {
        for (const QString end : {"true", "exit 1", "sleep 60"}) {
            const auto measurement = measure(
                "rm -f pid; setsid sh -c 'echo $$ >pid; exec sleep 60' & until [ -s pid ]; do sleep 0.1; done; " + end,
                2s);
            QVERIFY(leftItsProcess());
            kill(readFile(m_folder->path("pid")).trimmed().toInt(), SIGTERM);
            QCOMPARE(static_cast<bool>(measurement), end == "true");
            QVERIFY(!measurement || !codesOf(measurement->warnings).contains("command-left-work"));
        }
    }

    void aServerThatItStartsCanGoOnPrinting()
    {
        m_folder->write("server", "touch up; until [ -e go ]; do sleep 0.1; done; seq 100000 && touch printed");
        QVERIFY(measure("[ -e up ] || { setsid sh server & }; until [ -e up ]; do sleep 0.1; done"));
        m_folder->write("go", "");
        QTRY_VERIFY(QFile::exists(m_folder->path("printed")));
    }

    void aSecretIsInNoProcessList()
    {
        QVERIFY(measure("TOKEN=kitsune9; cat /proc/$$/cmdline /proc/$PPID/cmdline >seen; echo $TOKEN >token"));
        QCOMPARE(readFile(m_folder->path("token")), "kitsune9\n");
        QVERIFY(readFile(m_folder->path("seen")).startsWith("sh"));
        QVERIFY(!readFile(m_folder->path("seen")).contains("kitsune"));
    }

    void aServerThatItStopsIsGoneAtOnce()
    {
        QVERIFY(measure(
            "(setsid sleep 60 & echo $! >pid); kill $(cat pid); while kill -0 $(cat pid); do sleep 0.1; done", 10s));
    }

    void aFailureKeepsItsSecret()
    {
        QCOMPARE(measure("TOKEN='kitsune 9'; echo \"refused: $TOKEN\"; false").error().texts()[1], "refused: ***");
    }

    void itMaySignalItsOwnGroup() { QVERIFY(measure("trap '' TERM; kill 0")); }

    void cancellingEndsIt()
    {
        QVERIFY(!measure("trap '' TERM; echo $$ >pid; sleep 3600", 600s,
                         [&] { return readFile(m_folder->path("pid")).isEmpty(); }));
        QVERIFY(!leftItsProcess());
    }

    void commandsJoinTheRoundsAndLiftTheTimeLimit()
    {
        Schedule schedule({.preset = Preset::Quick, .tests = {"pipe"}, .commands = {{"build", "make"}}}, {2});
        QStringList steps;
        while (steps.size() < 6) {
            const Step step = schedule.next(1h);
            QCOMPARE(step.length, Seconds(0.15));
            steps << step.command.value_or(UserCommand{.text = step.row.test}).text + QString::number(*step.row.copies);
            schedule.complete(step, 1s);
        }
        QCOMPARE(steps.join(' '), "pipe1 make1 pipe2 pipe1 make1 pipe2");
    }

    void aSavedCommandHidesNothing()
    {
        Run run{.results = {TestResult::emptyFor({"command.a", 1})}};
        run.results[0].command = UserCommand{"a", u"ls\x202e #\r\n\n \n\n\trm x"_s};
        QCOMPARE(commandsIn(run), (QList<UserCommand>{{"a", u"ls\xfffd #\xfffd\n\n\trm x"_s}}));
    }

    void workLeftInTheBackgroundIsNamed()
    {
        QVERIFY(codesOf(measure("sleep 0.3 >/dev/null &")->warnings).contains("command-left-work"));
        QCOMPARE(codesOf(measure("sleep 0.3 & wait")->warnings), QStringList());
    }

    void aCommandThatIsAllShellIsNamed()
    {
        QCOMPARE(codesOf(measure("true")->warnings), {"command-as-short-as-shell"});
    }
};

QTEST_GUILESS_MAIN(CommandTest)
#include "commandtest.moc"
