// SPDX-License-Identifier: GPL-3.0-or-later
// A machine that lacks something: room, limits, programs or a steady clock.
#include "rig.h"

#include <QDir>
#include <QDirIterator>
#include <QTest>

#include <unistd.h>

using namespace mitibench;
using namespace mitibench::testing;

class ShortageTest : public QObject
{
    Q_OBJECT

    static constexpr const char *brief = " -c 1 -i 2 --seconds 0.02";

    /// The mounts exist for the wrapped command alone. It prints what is left in the scratch folder.
    static QStringList withMounts(const QString &mounts)
    {
        return {"unshare",
                "-rm",
                "bash",
                "-c",
                mounts + R"( || exit 99; "$@"; s=$?; echo "left: [$(ls -A cache | grep -vx mitibench)]"; exit $s)",
                "bash"};
    }

    static bool canMount()
    {
        return QProcess::execute("unshare", {"-rm", "mount", "-t", "tmpfs", "none", "/mnt"}) == 0;
    }

private Q_SLOTS:
    void oddFolderNamesWork()
    {
        Rig rig;
        rig.startCli(u"run all --sizes 100"_s + brief);
        QVERIFY2(rig.finish() == 0, qPrintable(rig.output));
        QCOMPARE(rig.leftovers(), QStringList());
    }

    void scratchFoldersArePrivate()
    {
        Rig rig;
        rig.startCli("run --command \"mode=stat -c %a cache/mitibench-* >mode\"" + QString(brief),
                     {"sh", "-c", "umask 0; exec \"$@\"", "sh"});
        QCOMPARE(rig.finish(), 0);
        QCOMPARE(readFile(rig.path("mode")), "700\n");
    }

    void somethingIsMounted_data()
    {
        QTest::addColumn<QString>("mounts");
        QTest::addColumn<QString>("message");
        QTest::addColumn<int>("samples");
        const auto row = [](const char *name, const QString &mounts, const QString &message, int samples) {
            QTest::newRow(name) << mounts << message << samples;
        };
        row("scratch fills up", "mount -t tmpfs -o size=256k none cache", "write: No space left on device", 4);
        row("scratch read-only", "mount -t tmpfs -o ro none cache", "Read-only file system", 0);
        row("store read-only", "mount -t tmpfs -o ro none data", "Read-only file system", 0);
        row("store full", "mount -t tmpfs -o size=4k none data && echo >data/filler", "No space left on device", 0);
        row("no shell", "mount --bind /dev/null /bin/sh", "/bin/sh", 4);
        row("no utility", "mount --bind /dev/null \"$(command -v od)\"", "od: ", 4);
    }

    void somethingIsMounted()
    {
        if (!canMount()) {
            QSKIP("This needs user namespaces.");
        }
        QFETCH(QString, mounts);
        QFETCH(QString, message);
        QFETCH(int, samples);
        Rig rig;
        rig.startCli(u"run pipe fstime shell1 --scratch cache"_s + brief, withMounts(mounts));
        QCOMPARE(rig.finish(), 1);
        QVERIFY2(rig.output.contains(message) && rig.output.contains("left: []"), qPrintable(rig.output));
        QCOMPARE(rig.savedSamples(), samples);
        QCOMPARE(rig.leftovers(), QStringList());
    }

    void aStoreThatFillsUpLosesNoSample()
    {
        if (!canMount()) {
            QSKIP("This needs user namespaces.");
        }
        Rig rig;
        QStringList wrapper = withMounts("mount -t tmpfs -o size=32k none data");
        wrapper[4].replace("exit $s", "cp -r data/mitibench/runs copied; exit $s");
        rig.startCli("run pipe -c 1 -i 1000 --seconds 0.002", wrapper);
        QCOMPARE(rig.finish(), 1);
        QVERIFY2(rig.output.contains("No space left") && rig.output.contains("instead"), qPrintable(rig.output));
        const auto samplesIn = [](const QString &folder) {
            return loadAll(RunStore(folder)).runs.at(0).results.at(0).samples;
        };
        const QList<double> stored = samplesIn(rig.path("copied"));
        const QList<double> rescued = samplesIn(rig.rescued().folder());
        QCOMPARE(rescued.first(rescued.size() - 1), stored);
        QCOMPARE(rig.leftovers(), QStringList());
    }

    void aRescueGoesWhereARebootLeavesIt()
    {
        if (!canMount()) {
            QSKIP("This needs user namespaces.");
        }
        Rig rig;
        rig.startCli("run pipe -c 1 -i 1000 --seconds 0.002",
                     withMounts("unset TMPDIR; mount -t tmpfs -o size=32k none data && mount --bind tmp /var/tmp"));
        QCOMPARE(rig.finish(), 1);
        QVERIFY2(rig.output.contains("saved in /var/tmp/"), qPrintable(rig.output));
        QCOMPARE(loadAll(rig.rescued()).runs.size(), 1);
    }

    void aRescueThatFailsSaysSo()
    {
        Rig rig;
        rig.startCli("run pipe -c 1 -i 1000 --seconds 0.002", {"prlimit", "--fsize=12000"});
        QCOMPARE(rig.finish(), 1);
        QVERIFY2(rig.output.contains("File too large") && rig.output.contains("are not saved"), qPrintable(rig.output));
        QVERIFY(rig.savedSamples() > 0);
        QVERIFY(QDir(rig.path("tmp")).isEmpty());
    }

    void tooFewProcessesFailThoseCopiesAlone()
    {
        if (getuid() != 0 && !canMount()) {
            QSKIP("This needs root or user namespaces.");
        }
        // The limit does not bind root, and elsewhere it would count the user's other processes.
        const QStringList alone = getuid() == 0
            ? QStringList{"setpriv", "--reuid=54321", "--regid=54321", "--clear-groups"}
            : QStringList{"unshare", "-r"};
        Rig rig;
        rig.startCli(u"run pipe -c 100"_s + brief, alone + QStringList{"prlimit", "--nproc=30"});
        QCOMPARE(rig.finish(), 1);
        QVERIFY2(rig.output.contains("fork: Resource temporarily unavailable (ulimit -u)"), qPrintable(rig.output));
        QCOMPARE(rig.savedSamples(), 2);
        QCOMPARE(rig.leftovers(), QStringList());
    }

    void tooFewDescriptorsAreNamed()
    {
        for (const char *limit : {"--nofile=8", "--nofile=20"}) {
            Rig rig;
            rig.startCli(u"run pipe"_s + brief, {"prlimit", limit});
            QCOMPARE(rig.finish(), 1);
            QVERIFY2(rig.output.contains("Too many open files"), qPrintable(rig.output));
            QCOMPARE(rig.leftovers(), QStringList());
        }
    }

    void aMissingHelperIsNamed()
    {
        for (const auto &[helper, samples] :
             {std::pair("mitibench-workload", 0), std::pair("mitibench-exec", 4), std::pair("mitibench-linpack", 4)}) {
            Rig rig;
            QVERIFY(QFile::remove(rig.program(helper)));
            rig.startCli(u"run execl pipe linpack --sizes 100"_s + brief);
            QCOMPARE(rig.finish(), 1);
            QVERIFY2(rig.output.contains(helper + u": No such file"_s), qPrintable(rig.output));
            QCOMPARE(rig.savedSamples(), samples);
            QCOMPARE(rig.leftovers(), QStringList());
        }
    }

    void theWallClockMayJump()
    {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("AddressSanitizer does not start under libfaketime.");
#endif
        if (!QFile::exists(MITIBENCH_FAKETIME)) {
            QSKIP("This needs libfaketime.");
        }
        const Folder clock;
        Rig rig;
        rig.environment << "LD_PRELOAD=" MITIBENCH_FAKETIME << "FAKETIME_NO_CACHE=1"
                        << "FAKETIME_DONT_FAKE_MONOTONIC=1"
                        << "FAKETIME_TIMESTAMP_FILE=" + clock.write("offset", "+400d");
        rig.startCli("run pipe -c 1 --preset quick");
        for (const auto &[samples, offset] : {std::pair(2, "+900d"), std::pair(5, "-900d")}) {
            const int awaited = samples;
            QTRY_VERIFY_WITH_TIMEOUT(rig.savedSamples() >= awaited, 60000);
            clock.write("offset", offset);
        }
        QCOMPARE(rig.finish(), 0);
        const Run run = loadAll(rig.store()).runs.at(0);
        QVERIFY(QDateTime::currentDateTime().daysTo(*run.started) > 390);
        QVERIFY(*run.started < *run.finished);
        QVERIFY(run.started->secsTo(*run.finished) < 3600);
        QCOMPARE(run.results.at(0).samples.size(), 10);
        QVERIFY(!codesOf(run.warnings).contains("samples-shortened"));
        QVERIFY(!codesOf(run.warnings).contains("suspend-discarded"));
    }

    void whatIsBeyondTheLimitsIsRefused()
    {
        Rig rig;
        for (const QString &option : QStringList{"-c 65537", "-i 10001", "--seconds 86401", "--seconds nan",
                                                 "--sizes 100000001", "--label " + QString(1001, 'x')}) {
            rig.startCli("run " + option);
            QVERIFY2(rig.finish() == 2 && rig.output.contains(option.section(' ', 0, 0)), qPrintable(option));
        }
        rig.startCli("run linpack --sizes 100000000");
        QVERIFY(rig.finish() == 1);
        QVERIFY(rig.output.contains("Choose a smaller size"));
        for (const auto &[option, part] : {std::pair(u" --note %1=x"_s, "notes"), std::pair(u" -c %1"_s, "copies")}) {
            QString arguments = "run pipe --seconds 1000";
            for (int number = 1; number <= 1001; ++number) {
                arguments += option.arg(number);
            }
            rig.startCli(arguments);
            QVERIFY2(rig.finish() == 1 && rig.output.contains(u"too large to be saved (%1)"_s.arg(part)),
                     qPrintable(rig.output));
        }
    }
};

QTEST_GUILESS_MAIN(ShortageTest)
#include "shortagetest.moc"
