// SPDX-License-Identifier: GPL-3.0-or-later
// Processes that are killed, stopped or hung, and two at once.
#include "rig.h"

#include <QDir>
#include <QTest>
#include <QThread>

#include <csignal>

#include <unistd.h>

using namespace mitibench;
using namespace mitibench::testing;

class SignalTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 60000;

    /// Returns as soon as it is there, since some live for milliseconds.
    static pid_t await(const QByteArray &word, int depth)
    {
        for (const QDeadlineTimer deadline(patience); !deadline.hasExpired(); QThread::msleep(1)) {
            if (const pid_t pid = Rig::descendant(word, depth); pid > 1) {
                return pid;
            }
        }
        qFatal("%s never ran", word.constData());
    }

private Q_SLOTS:
    void theApplicationIsEnded_data()
    {
        QTest::addColumn<bool>("isWindow");
        QTest::addColumn<int>("number");
        QTest::addColumn<QByteArray>("phase");
        for (const bool isWindow : {false, true}) {
            for (const int number : {SIGKILL, SIGTERM, SIGINT}) {
                for (const char *phase : {"start", "shell8", "mitibench-linpack 2000"}) {
                    QTest::addRow("%s, %s, %s", isWindow ? "window" : "command line", strsignal(number), phase)
                        << isWindow << number << QByteArray(phase);
                }
            }
        }
    }

    void theApplicationIsEnded()
    {
        QFETCH(bool, isWindow);
        QFETCH(int, number);
        QFETCH(QByteArray, phase);
        Rig rig;
        isWindow ? rig.start({rig.program("mitibench-test-window"), "pipe", "shell8", "linpack"})
                 : rig.startCli("run pipe shell8 linpack --preset quick");
        if (phase != "start") {
            QTRY_VERIFY_WITH_TIMEOUT(rig.savedSamples() > 0, patience);
            await(phase, 1);
        }
        const qsizetype finished = rig.savedSamples();
        kill(rig.pid(), number);
        const int status = rig.finish();
        QCOMPARE(rig.leftovers(), QStringList());
        QVERIFY(loadAll(rig.store()).unreadable.isEmpty());
        QVERIFY(rig.savedSamples() >= finished);
        if (phase == "start") {
            QVERIFY(status == -number || status == 130);
            return;
        }

        QCOMPARE(status, number == SIGKILL ? -SIGKILL : 130);
        QVERIFY2(number == SIGKILL || rig.output.contains("Cancelled."), qPrintable(rig.output));

        const QString id = rig.store().ids().constFirst();
        rig.startCli("list");
        QVERIFY(rig.finish() == 0);
        QVERIFY(rig.output.contains("incomplete"));
        rig.startCli("compare " + id + ' ' + id);
        QVERIFY(rig.finish() == 0);
        QVERIFY(rig.output.contains("did not finish"));
    }

    void aWindowThatIsEndedRescuesWhatItCouldNotSave()
    {
        Rig rig;
        rig.start({rig.program("mitibench-test-window"), "pipe", "shell8"});
        const pid_t sample = await("shell8", 1);
        QVERIFY(QDir().rename(rig.path("data"), rig.path("unplugged")));
        // Until its process has been waited for, the signal would cancel the sample.
        QTRY_VERIFY_WITH_TIMEOUT(kill(sample, 0) != 0, patience);
        kill(rig.pid(), SIGTERM);
        QCOMPARE(rig.finish(), 130);
        QVERIFY2(rig.output.contains("instead") && !rig.output.contains("are saved"), qPrintable(rig.output));
        QCOMPARE(Rig::samplesIn(rig.rescued()), Rig::samplesIn(RunStore(rig.path("unplugged/mitibench/runs"))) + 1);
    }

    void aClosedPipeDoesNotEndTheRun()
    {
        Rig rig;
        const QStringList unread{"bash", "-c", R"(exec > >(:); wait $!; exec "$@" 2>&1)", "bash"};
        rig.startCli("run pipe -c 1 -i 1000 --seconds 0.02", unread);
        QTRY_VERIFY_WITH_TIMEOUT(rig.savedSamples() > 1, patience);
        kill(rig.pid(), SIGINT);
        QCOMPARE(rig.finish(), 130);
        QCOMPARE(rig.leftovers(), QStringList());
    }

    void aWorkloadIsHit_data()
    {
        QTest::addColumn<QByteArray>("victim");
        QTest::addColumn<int>("depth");
        QTest::addColumn<int>("number");
        QTest::addColumn<QString>("message");
        QTest::newRow("supervisor killed") << "context1"_ba << 1 << SIGKILL << "mitibench-workload was killed";
        QTest::newRow("supervisor stopped") << "context1"_ba << 1 << SIGSTOP << "was paused by a signal";
        // Its partner may be the first to notice.
        QTest::newRow("copy killed") << "context1"_ba << 2 << SIGKILL << "Killed|Broken pipe";
        QTest::newRow("copy stopped") << "context1"_ba << 2 << SIGSTOP << "Stopped";
        QTest::newRow("copy hung") << "context1"_ba << 3 << SIGSTOP << "gave no answer within";
        QTest::newRow("out of memory") << "linpack 3000"_ba << 1 << SIGKILL << "for lack of memory";
        QTest::newRow("LINPACK stopped") << "linpack 3000"_ba << 1 << SIGSTOP << "was paused by a signal";
    }

    void aWorkloadIsHit()
    {
        QFETCH(QByteArray, victim);
        QFETCH(int, depth);
        QFETCH(int, number);
        QFETCH(QString, message);
        Rig rig;
        rig.startCli("run pipe context1 linpack --sizes 3000 -c 1 -i 2 --seconds 0.5");
        const pid_t pid = await(victim, depth);
        // LINPACK makes itself the kernel's first choice, except in build roots whose /proc is read-only.
        if (victim.startsWith("linpack") && access("/proc/self/oom_score_adj", W_OK) == 0) {
            QByteArray score;
            do {
                score = readFile(u"/proc/%1/oom_score_adj"_s.arg(pid));
            } while (score != "1000\n" && !score.isEmpty());
            QCOMPARE(score, "1000\n");
        }
        kill(pid, number);
        QCOMPARE(rig.finish(), 1);
        QVERIFY2(rig.output.contains(QRegularExpression(message)), qPrintable(rig.output));
        QCOMPARE(rig.savedSamples(), 4);
        QCOMPARE(rig.leftovers(), QStringList());
    }

    void aSecondInstanceIsRefusedButCanRead()
    {
        Rig rig;
        rig.startCli("run pipe -c 1 -i 1000 --seconds 0.02");
        QTRY_VERIFY_WITH_TIMEOUT(rig.savedSamples() > 0, patience);
        const auto second = [&](const QStringList &arguments) {
            QProcess process;
            process.setEnvironment(rig.environment);
            process.start(rig.program("mitibench-cli"), arguments);
            process.waitForFinished(patience);
            return QString::number(process.exitCode()) + process.readAllStandardError();
        };
        QVERIFY(second({"run", "pipe"}).startsWith("1mitibench-cli: Another Mitibench is measuring"));
        QVERIFY(second({"import", dataPath("format-1/import-1519a4486ccf.json")}).startsWith("0"));
        QCOMPARE(second({"list"}), "0");
        const QStringList ids = rig.store().ids();
        for (const QStringList &change : {QStringList{"edit", ids[0], "--label", "x"},
                                          {"delete", ids[0]},
                                          {"import", rig.store().pathOf(ids[0])}}) {
            QVERIFY2(second(change).startsWith("1mitibench-cli: The run " + ids[0] + " is still being measured"),
                     qPrintable(change[0]));
        }
        QCOMPARE(second({"edit", ids[1], "--label", "x"}), "0");
        kill(rig.pid(), SIGKILL);
        rig.finish();
        QCOMPARE(second({"edit", ids[0], "--label", "y"}), "0");
        QVERIFY(second({"run", "pipe", "-i", "1", "--seconds", "0.01"}).startsWith("0"));
        QCOMPARE(loadAll(rig.store()).runs.size(), 3);
        QCOMPARE(rig.leftovers(), QStringList());
    }

    /// The samples are so short that much of the time goes into starting, ending and saving.
    void killedAtRandomMoments()
    {
        Rig rig;
        std::mt19937 random(2018);
        const int kills = qEnvironmentVariable("MITIBENCH_KILLS", "20").toInt();
        qsizetype kept = 0;
        for (int round = 0; round < kills; ++round) {
            rig.startCli("run pipe fstime spawn shell1 linpack --sizes 100 -c 2 -i 1000 --seconds 0.002");
            // One kill in ten falls before the first sample.
            QTRY_VERIFY_WITH_TIMEOUT(round % 10 == 0 || rig.savedSamples() > 0, patience);
            QThread::usleep(std::uniform_int_distribution(0, 400'000)(random));
            const qsizetype finished = rig.savedSamples();
            QThread::usleep(std::uniform_int_distribution(0, 20'000)(random));
            kill(rig.pid(), SIGKILL);
            QCOMPARE(rig.finish(), -SIGKILL);
            QCOMPARE(rig.leftovers(), QStringList());
            QCOMPARE(codesOf(loadAll(rig.store()).unreadable), QStringList());
            QVERIFY(rig.savedSamples() >= finished);
            kept += rig.savedSamples();
            QDir(rig.store().folder()).removeRecursively();
        }
        qInfo("%d kills, %lld samples kept", kills, kept);
        QVERIFY(kept > 0);
    }
};

QTEST_GUILESS_MAIN(SignalTest)
#include "signaltest.moc"
