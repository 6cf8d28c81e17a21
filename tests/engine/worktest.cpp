// SPDX-License-Identifier: GPL-3.0-or-later
// Pins what each workload does for one counted operation, by tracing it. Nothing here is timed.
#include "engine/protocol/references.h"
#include "engine/run/childprocess.h"
#include "tests/support/fixtures.h"

#include <QRegularExpression>
#include <QTest>
#include <QThread>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

using Calls = QMap<QString, double>;

struct Trace {
    double work = 0;
    QString text; ///< The successful calls between the start and the report.
    Calls calls;
    QString before; ///< The calls up to the start.
};

/// Under one name on every architecture.
QString plainName(const QString &call)
{
    static const QHash<QString, QString> names{{"clone", "fork"},      {"clone3", "fork"},
                                               {"vfork", "fork"},      {"_llseek", "lseek"},
                                               {"getuid32", "getuid"}, {"epoll_pwait", "epoll_wait"}};
    return names.value(call, call);
}

Trace traceOf(const QString &test, double seconds = 0.2, double leadInSeconds = 0)
{
    const Folder folder;
    QProcessEnvironment environment;
    environment.insert("PATH", "/usr/bin:/bin");
    const auto lines = runChild(
        {"strace",
         {"-f", "-z", "-qq", "-e", "signal=none", "-o", folder.path("trace"), companionPath("mitibench-workload"), test,
          "1", QString::number(seconds), folder.path("scratch"), "--lead-in=" + QString::number(leadInSeconds)},
         environment},
        [] { return true; });
    if (!lines) {
        qFatal("strace: %s", qPrintable(lines.error().texts().join(' ')));
    }
    // A copy reads how long it waited for a CPU before and after its work. Nothing else of it runs between those calls.
    static const QRegularExpression ofWaiting(
        u"^(\\d+) +openat\\(.*schedstat.*\\n((?:(?!\\1 ).*\\n)*)\\1 +read\\(.*\\n((?:(?!\\1 ).*\\n)*)\\1 +close\\(.*\\n"_s,
        QRegularExpression::MultilineOption);
    const QString whole = QString(readFile(folder.path("trace"))).replace(ofWaiting, uR"(\2\3)"_s);
    const qsizetype start =
        whole.indexOf('\n', std::max(whole.lastIndexOf("pread64(21,"), whole.lastIndexOf("setitimer(")));
    Trace trace{lines->last().second.section(' ', 0, 0).toDouble(),
                whole.mid(start, whole.lastIndexOf("write(22,") - start)};
    trace.before = whole.first(start);
    // The supervisor's own calls have its pid, which is on the first line.
    const QRegularExpression call(uR"(^(?!%1 )\d+ +(\w+)\()"_s.arg(whole.section(' ', 0, 0)),
                                  QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch &match : call.globalMatch(trace.text)) {
        ++trace.calls[plainName(match.captured(1))];
    }
    for (const char *ofTheSample : {"rt_sigreturn", "clock_gettime", "getrusage", "writev"}) {
        trace.calls.remove(ofTheSample);
    }
    return trace;
}

QByteArrayList librariesOf(const QString &program)
{
    QProcess readelf;
    readelf.start("readelf", {"-d", companionPath(program)});
    readelf.waitForFinished();
    QByteArrayList entries;
    for (const QByteArray &line : readelf.readAllStandardOutput().split('\n')) {
        if ((line.contains("(NEEDED)") || line.contains("PATH)")) && !line.contains("[ld-")) {
            entries << line.split('[').last().split('.').first();
        }
    }
    return entries;
}

}

class WorkTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anOperationMakesExactlyTheseCalls_data()
    {
        QTest::addColumn<Calls>("expected");
        QTest::newRow("dhry2reg") << Calls();
        QTest::newRow("whetstone-double") << Calls();
        QTest::newRow("syscall") << Calls{{"dup", 1}, {"close", 1}, {"getpid", 1}, {"getuid", 1}, {"umask", 1}};
        QTest::newRow("pipe") << Calls{{"write", 1}, {"read", 1}};
        QTest::newRow("kernel.syscall") << Calls{{"getpid", 1}};
        QTest::newRow("kernel.page-fault") << Calls{{"madvise", 1.0 / 256}};
        QTest::newRow("kernel.mmap") << Calls{{"mmap", 1}, {"munmap", 1}};
        QTest::newRow("kernel.signal") << Calls{{"kill", 1}};
        QTest::newRow("kernel.epoll") << Calls{{"write", 1}, {"epoll_wait", 1}};
        QTest::newRow("kernel.read") << Calls{{"pread64", 1}};
        QTest::newRow("kernel.store-forwarding") << Calls();
        QTest::newRow("sweep.large.64") << Calls{{"getpid", 1}};
        QTest::newRow("kernel.registers") << Calls();
    }

    void anOperationMakesExactlyTheseCalls()
    {
        QFETCH(Calls, expected);
        const Trace trace = traceOf(QTest::currentDataTag());
        for (double &count : expected) {
            count *= trace.work;
        }
        QCOMPARE(trace.calls, expected);
    }

    void pipesCarryTheSpecifiedBytes()
    {
        const Trace pipe = traceOf("pipe");
        QCOMPARE(pipe.text.count(QRegularExpression(R"(, 512\) += 512\n)")), 2 * pipe.work);
        const Trace roundTrips = traceOf("context1");
        QCOMPARE(roundTrips.calls["read"], 2 * roundTrips.work);
        // The partner's write can return late, at either end.
        QVERIFY(isNear(roundTrips.calls["write"], 2 * roundTrips.work, 1));
        QVERIFY(isNear(roundTrips.text.count(QRegularExpression(R"(, 8\) += 8\n)")), 4 * roundTrips.work, 3));
    }

    void contextSwitchingDoesNotPauseBesideASpareCpu()
    {
        if (QThread::idealThreadCount() == 1) {
            QSKIP("There is no spare CPU.");
        }
        const QString text = traceOf("context1").text;
        // The marks of its start and its end.
        QCOMPARE(text.count("writev("), 1);
        QVERIFY(text.contains(u"iov_len=%1}"_s.arg(2 * sizeof(protocol::Mark))));
    }

    void execsLeadInAndAreNotCounted()
    {
        const Trace trace = traceOf("execl", 0.05, 1);
        QVERIFY(trace.before.mid(trace.before.indexOf("pread64(21,")).contains("execve("));
        QCOMPARE(trace.calls["execve"], trace.work);
    }

    void fileCopyCountsEachByteOnce()
    {
        for (const auto &[test, bytes] :
             {std::pair{"fsbuffer", 256}, std::pair{"fstime", 1024}, std::pair{"fsdisk", 4096}}) {
            Trace trace = traceOf(test, 0.5);
            const double buffers = trace.work * 1024 / bytes;
            const double rewinds = std::floor((buffers - 1) / 2000);
            QCOMPARE(trace.calls.take("lseek"), 2 * rewinds);
            QCOMPARE(trace.calls, (Calls{{"read", buffers + rewinds}, {"write", buffers}}));
            QCOMPARE(trace.text.count(QRegularExpression(uR"(, %1\) += %1\n)"_s.arg(bytes))), 2 * buffers);
        }
    }

    void processTestsStartTheSpecifiedPrograms()
    {
        Trace spawn = traceOf("spawn");
        // The C library's own, within fork.
        spawn.calls.remove("set_robust_list");
        spawn.calls.remove("rt_sigprocmask");
        QCOMPARE(spawn.calls, (Calls{{"fork", spawn.work}, {"wait4", spawn.work}}));
        const Trace exec = traceOf("execl");
        QCOMPARE(exec.calls["execve"], exec.work);
        QVERIFY(!exec.calls.contains("fork"));
        for (const int jobs : {1, 8}) {
            const Trace shell = traceOf("shell" + QString::number(jobs));
            QCOMPARE(shell.calls["execve"], (1 + 8 * jobs) * shell.work);
        }
    }

    void kernelTestsCountWhatTheirNamesSay()
    {
        for (const auto &[test, call, each] :
             {std::tuple{"kernel.switch-pinned", "read", 1}, std::tuple{"kernel.socket", "read", 2},
              std::tuple{"kernel.thread", "fork", 1}, std::tuple{"kernel.fsync", "fsync", 1}}) {
            const Trace trace = traceOf(test);
            QCOMPARE(trace.calls[call], each * trace.work);
        }
        const Trace futex = traceOf("kernel.futex");
        QVERIFY(isNear(futex.text.count("FUTEX_WAKE"), futex.work, 1));
    }

    void execAndSpawnLoadOnlyLibc()
    {
        QCOMPARE(librariesOf("mitibench-exec"), {"libc"});
        QCOMPARE(librariesOf("mitibench-spawn"), {"libc"});
    }
};

QTEST_GUILESS_MAIN(WorkTest)
#include "worktest.moc"
