// SPDX-License-Identifier: GPL-3.0-or-later
// Runs the real measuring programs. Nothing here asserts a speed.
#include "engine/protocol/references.h"
#include "engine/run/processexecutor.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QProcess>
#include <QTest>
#include <QThread>

#include <csignal>
#include <sched.h>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

/// Every process of a sample works in its scratch folder.
qsizetype processesIn(const Folder &scratch)
{
    return std::ranges::count_if(QDir("/proc").entryList({"[0-9]*"}), [&](const QString &pid) {
        return QFile::symLinkTarget("/proc/" + pid + "/cwd").startsWith(QDir(scratch.path()).canonicalPath() + '/');
    });
}

Result<Measurement> measureIn(
    const Folder &scratch, const Step &step, const KeepGoing &keepGoing = [] { return true; },
    const QString &programs = {})
{
    ProcessExecutor executor(programs);
    const Result<Setting> setting = executor.prepare({.scratchFolder = scratch.path()});
    return setting ? executor.measure(step, keepGoing) : setting.error();
}

}

class WorkloadTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theMemoryIsTimedBesideTheTestsThatFollowTheirNeighbours()
    {
        if (!protocol::hasReferences) {
            QSKIP("This CPU has no reference loops.");
        }
        ProcessExecutor executor;
        QVERIFY(executor.prepare({}));
        for (const char *test : {"spawn", "pipe"}) {
            const Result<Measurement> sample = executor.measure(
                {.row = {test, 1}, .length = Seconds(0.02), .isGated = true, .endsSample = true}, [] { return true; });
            QCOMPARE(sample->conditions.references.value().memoryNanoseconds > 0,
                     followsNeighbours(specOf(test).bound));
        }
    }

    void aProcessKeepsToTheCpusThatItIsGiven()
    {
        const Folder scratch;
        const QString cpu = QString::number(sched_getcpu());
        const auto outputOf = [&](const QString &test, const QStringList &options) {
            QProcess process;
            process.start(companionPath("mitibench-workload"),
                          QStringList{test, "1", "0.02", scratch.path("sample"), "--cpus=" + cpu} + options);
            process.waitForFinished();
            return QString(process.readAll());
        };
        const QString check = "grep -qx 'Cpus_allowed_list:." + cpu + "' /proc/self/status";
        QVERIFY(outputOf("command.own", {"--", check, "/", "10", "", ""}).contains("result "));
        QVERIFY(outputOf("kernel.switch-pinned", {"--pin=1"}).contains("result "));
        QVERIFY(outputOf("kernel.switch-cross", {"--pin=2"}).contains("one-cpu"));
    }

    void linpackTellsOfThreadsThatDidNotRun()
    {
        const Folder programs;
        programs.writeProgram("mitibench-workload",
                              "exec '" + companionPath("mitibench-workload").toUtf8() + "' \"$@\"");
        const auto warningsAfter = [&](const QByteArray &lines) {
            programs.writeProgram("mitibench-linpack",
                                  "[ -z \"$OMP_PROC_BIND\" ] && printf '" + lines + "\\ntrial 2008 4 1 5 0 0 1\\n'");
            return codesOf(measureIn(
                               Folder(), {{linpackId, 4, 2000}}, [] { return true; }, programs.path())
                               ->warnings);
        };
        qputenv("OMP_PROC_BIND", "true");
        const auto restore = qScopeGuard([] { qunsetenv("OMP_PROC_BIND"); });
        QCOMPARE(warningsAfter("cpu 3.5 0.1\\ncpus 4"), {});
        QCOMPARE(warningsAfter("cpu 1.9 0.1\\ncpus 2"), {"threads-confined"});
        QCOMPARE(warningsAfter("cpu 0.9 0.1\\ncpus 4"), {"threads-confined"});

        programs.writeProgram("mitibench-linpack", "echo fact threads 1");
        const Setting serial =
            *ProcessExecutor(programs.path()).prepare({.tests = {linpackId}, .scratchFolder = programs.path()});
        QCOMPARE(codesOf(serial.warnings).contains("blas-has-few-threads"), serial.capacity.usableCpus > 1);
    }

    void eachTestGivesARate_data()
    {
        QTest::addColumn<QString>("test");
        QTest::addColumn<int>("copies");
        for (const TestSpec &test : indexTests()) {
            for (const int copies : {1, 32}) {
                QTest::addRow("%s x%d", qPrintable(test.id), copies) << test.id << copies;
            }
        }
        for (const QString &test :
             testsOf(TestGroup::Kernel) + expandTests("apps") + QStringList{"sweep.small.2097152", "sweep.large.64"}) {
            for (const int copies : {1, 5}) {
                QTest::addRow("%s x%d", qPrintable(test), copies) << test << copies;
            }
        }
        for (const char *test : {"whetstone-double", "context1", "execl", "fsbuffer", "shell1"}) {
            QTest::addRow("%s x256", test) << test << 256;
        }
    }

    void eachTestGivesARate()
    {
        QFETCH(QString, test);
        QFETCH(int, copies);
        const Folder scratch;
        const Result<Measurement> measurement = measureIn(scratch, {{test, copies}, Seconds(0.001)});
        if (!measurement && measurement.error().isSkip()) {
            QVERIFY(QThread::idealThreadCount() == 1
                    || !readFile("/proc/cpuinfo")
                            .contains(" " + measurement.error().texts().value(0).toLower().toLatin1()));
            QSKIP("This machine cannot run it.");
        }
        QVERIFY2(measurement, qPrintable(measurement ? QString() : measurement.error().texts().join(' ')));
        // The pauses for the reference loops are no part of it, and other programs can make them long.
        QVERIFY(measurement->conditions.length > Seconds(0));
        QVERIFY(measurement->conditions.foreignCpuTime);
        QVERIFY(measurement->conditions.stealTime);
        // At least one operation for each copy, however short the sample.
        const QString unit = TestResult::emptyFor({test}).unit;
        const double work = measurement->rate * measurement->conditions.length.count() / (unit == "lpm" ? 60 : 1);
        QVERIFY(work >= 0.999 * copies * (unit == "KBps" ? 0.25 : 1));
        QVERIFY(QDir(scratch.path()).isEmpty());
        QCOMPARE(processesIn(scratch), 0);
    }

    void aShortProcessIsTimedOnlyOnceItHasSettled()
    {
        for (const auto &[test, seconds] :
             {std::pair("spawn", 0.03), {"execl", 0.005}, {"fsdisk", 0.015}, {"fstime", 0.01}, {"fsbuffer", 0.01}}) {
            const Folder programs;
            programs.writeProgram("mitibench-workload",
                                  R"(echo "$@" >"$(dirname "$0")/arguments"; echo result 100 0.01)");
            QVERIFY(measureIn(
                Folder(), {.row = {test, 1}, .length = Seconds(0.01), .isGated = true}, [] { return true; },
                programs.path()));
            QVERIFY2(readFile(programs.path("arguments")).contains("--lead-in=" + QByteArray::number(seconds) + ' '),
                     test);
        }
    }

    void theBaselineVariantComputesRightToo()
    {
        const Folder programs;
        QFile::copy(companionPath("mitibench-workload"), programs.path("mitibench-workload"));
        const QString variant = ProcessExecutor().prepare({})->method.variant.value();
        QFile::link(companionPath("mitibench-compute-baseline"), programs.path("mitibench-compute-" + variant));
        for (const char *test : {"dhry2reg", "whetstone-double"}) {
            QVERIFY(measureIn(
                Folder(), {{test, 1}, Seconds(0.01)}, [] { return true; }, programs.path()));
        }
        const QByteArray cpu = readFile("/proc/cpuinfo");
        QCOMPARE(variant, cpu.contains(" avx2") && cpu.contains(" fma") ? "avx2" : "baseline");
    }

    void switchingAcrossCpusIsSkippedOnOne()
    {
        const Folder programs;
        programs.writeProgram(
            "mitibench-workload",
            u"exec taskset -c %1 '%2' \"$@\""_s.arg(sched_getcpu()).arg(companionPath("mitibench-workload")).toUtf8());
        const auto measurement = measureIn(
            Folder(), {{"kernel.switch-cross", 1}, Seconds(0.01)}, [] { return true; }, programs.path());
        QCOMPARE(measurement.error().code, "needs-two-cpus");
    }

    void cancellingLeavesNothing()
    {
        for (const char *test : {"shell8", "fsdisk", "spawn", "context1"}) {
            const Folder scratch;
            QVERIFY(!measureIn(scratch, {{test, 4}, Seconds(3600)}, [&] { return processesIn(scratch) < 5; }));
            QCOMPARE(processesIn(scratch), 0);
            QVERIFY(QDir(scratch.path()).isEmpty());
        }
    }

    void aKilledApplicationLeavesNothing()
    {
        const Folder scratch;
        const Folder home;
        QProcess application;
        application.setEnvironment({"XDG_DATA_HOME=" + home.path()});
        application.start(companionPath("mitibench-cli"),
                          {"run", "shell8", "-c", "3", "--seconds", "3600", "--scratch", scratch.path()});
        // The count flickers, and QTRY_VERIFY would look twice.
        QVERIFY(QTest::qWaitFor([&] { return processesIn(scratch) > 8; }, 60000));
        application.kill();
        application.waitForFinished();
        QTRY_VERIFY_WITH_TIMEOUT(processesIn(scratch) == 0 && QDir(scratch.path()).isEmpty(), 60000);
    }

    void aMissingToolFailsTheShellTest()
    {
        const Folder scratch;
        QProcessEnvironment withoutTools;
        withoutTools.insert("PATH", scratch.path());
        const auto lines =
            runChild({companionPath("mitibench-workload"), {"shell1", "1", "0.05", scratch.path("s")}, withoutTools},
                     [] { return true; });
        QVERIFY(!lines);
        QVERIFY(lines.error().texts().at(0).contains("sort"));
    }

    void aFailingCallIsNamed()
    {
        const Folder scratch;
        const Folder programs;
        programs.writeProgram("mitibench-workload",
                              "ulimit -f 100; exec '" + companionPath("mitibench-workload").toUtf8() + "' \"$@\"");
        const auto measurement = measureIn(
            scratch, {{"fsdisk", 2}, Seconds(0.05)}, [] { return true; }, programs.path());
        QCOMPARE(measurement.error().texts(), {"write: File too large"});
    }

    void aSupervisorThatDiesIsAFailure()
    {
        const Folder scratch;
        const Folder programs;
        programs.writeProgram(
            "mitibench-workload",
            "[ $# = 1 ] && echo fact version 1 && exit\nmkdir \"$4\"; cd \"$4\"; sleep 3600 & kill -9 $$");
        const auto measurement = measureIn(
            scratch, {{"pipe", 1}, Seconds(1)}, [] { return true; }, programs.path());
        QCOMPARE(measurement.error().code, "killed");
        QTRY_COMPARE(processesIn(scratch), 0);
        QVERIFY(QDir(scratch.path()).isEmpty());
    }

    void theShellInputHasTheSpecifiedShape()
    {
        const QString input = readFile(MITIBENCH_SOURCE_DIR "/resources/shell/input.txt");
        QStringList lines = input.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(input.size(), 8546);
        QCOMPARE(input.simplified().count(' ') + 1, 1200);
        QCOMPARE(lines.size(), 362);
        QCOMPARE(lines.filter("the").size(), 35);
        QCOMPARE(362 - lines.removeDuplicates(), 273);
    }
};

QTEST_GUILESS_MAIN(WorkloadTest)
#include "workloadtest.moc"
