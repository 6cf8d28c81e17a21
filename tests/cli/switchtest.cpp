// SPDX-License-Identifier: GPL-3.0-or-later
// A toggle that the user's commands make.
#include "engine/run/repeat.h"
#include "tests/support/clidriver.h"

#include <csignal>

using namespace mitibench;
using namespace mitibench::testing;

class SwitchTest : public CliDriver
{
    Q_OBJECT

    static QStringList toggle(const QStringList &more, const QString &on = "echo 1 >state; printf 1 >>log")
    {
        return QStringList{"toggle", "--off", "echo 0 >state; printf 0 >>log", "--on", on, "--json"} + more;
    }

    Answer finished(const QStringList &arguments) const
    {
        QProcess process;
        start(process, arguments);
        return finish(process);
    }

    [[nodiscard]] QByteArray state() const { return readFile(home->path("state")).trimmed(); }

private Q_SLOTS:
    void init() { setUpHome(); }

    void itFindsWhatTheSwitchCosts()
    {
        const Answer answer = finished(toggle({"--command", "shop=echo rate $((1000 - 300 * $(cat state) + $$ % 7))",
                                               "--figure", "rate (\\d+)", "-i", "6"}));
        QCOMPARE(answer.status, 0);
        QCOMPARE(answer.json()["paired"], true);
        QCOMPARE(answer.json()["answer"]["finding"], "slower");
        QVERIFY(isNear(answer.json()["answer"]["areas"][0]["ratio"].toDouble(), 0.7, 0.01));
        QCOMPARE(state(), "1");
    }

    void sidesTakeTurnsToGoFirst()
    {
        QCOMPARE(finished(toggle({"pipe", "-i", "4", "--seconds", "0.01", "--end", "off"})).status, 0);
        // Both are tried, then come the pairs 01 10 01 10, and then the end.
        QCOMPARE(readFile(home->path("log")),
                 "01"
                 "01010"
                 "0");
    }

    void itEndsAsNamedWhateverEndsIt_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("cancel") << SIGINT;
        QTest::newRow("kill") << SIGKILL;
    }

    void itEndsAsNamedWhateverEndsIt()
    {
        QFETCH(int, signal);
        QProcess process;
        // The signal comes while it is being switched on.
        start(process, toggle({"pipe", "--end", "off"}, "touch begun; sleep 1; echo 1 >state; printf 1 >>log"));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(home->path("begun")), 60000);
        kill(static_cast<pid_t>(process.processId()), signal);
        finish(process);
        QTRY_COMPARE_WITH_TIMEOUT(readFile(home->path("log")), "010", 60000);
    }

    void aFailingCommandEndsIt()
    {
        const Answer answer = finished(toggle({"pipe", "--end", "off"}, "TOKEN=hunter22; echo no $TOKEN; exit 3"));
        QCOMPARE(answer.status, 1);
        QVERIFY2(answer.errors.contains("The command of --on failed"), qPrintable(answer.errors));
        QVERIFY(answer.errors.contains("exit 3 no ***"));
        QCOMPARE(state(), "0");
        QVERIFY(store().ids().isEmpty());
    }

    void aFailureHalfwayKeepsThePairs()
    {
        const Answer answer =
            finished(toggle({"pipe", "--seconds", "0.01"}, "printf 1 >>log; test $(wc -c <log) -lt 8"));
        QCOMPARE(answer.status, 1);
        QCOMPARE(loadAll(store()).runs.size(), 2);
        QVERIFY(!loadAll(store()).runs.first().complete);
    }

    void itsSecretsAreMaskedAndItIsNeverRepeatedUnasked()
    {
        QCOMPARE(finished(toggle({"pipe", "-i", "2", "--seconds", "0.01"}, "PASSWORD=hunter22 true")).status, 0);
        const Answer shown = cli("show --json " + store().ids().first());
        QVERIFY(shown.output.contains("PASSWORD=*** true"));
        QVERIFY(!planRepeating(loadAll(store()).runs.first()).switchCommands);
    }

    void halfASwitchIsRefused()
    {
        for (const char *line : {"toggle --on true", "toggle commands", "toggle", "toggle ssbd --end off",
                                 "toggle --off a --on b --end c"}) {
            QCOMPARE(cli(line).status, 2);
        }
    }
};

QTEST_GUILESS_MAIN(SwitchTest)
#include "switchtest.moc"
