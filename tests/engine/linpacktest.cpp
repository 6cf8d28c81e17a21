// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/linpack/densesystem.h"
#include "engine/linpack/lutasks.h"
#include "engine/linpack/threads.h"
#include "engine/run/processexecutor.h"
#include "tests/support/fixtures.h"

#include <QTest>

#include <latch>

#include <sched.h>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

Result<Measurement> trialOf(int size, int threads)
{
    return ProcessExecutor().measure({{linpackId, threads, size}}, [] { return true; });
}

QSet<int> allowedCpus()
{
    cpu_set_t mask{};
    sched_getaffinity(0, sizeof mask, &mask);
    QSet<int> cpus;
    for (int cpu = 0; cpu < CPU_SETSIZE; ++cpu) {
        if (CPU_ISSET(cpu, &mask)) {
            cpus << cpu;
        }
    }
    return cpus;
}

}

class LinpackTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aTrialReportsItsFigures()
    {
        const LinpackTrial trial = trialOf(300, 1)->trial.value();
        QCOMPARE(trial.leadingDimension, 312);
        QVERIFY(trial.residual.value() > 0);
        QVERIFY(trial.normalizedResidual.value() < 1);
        QVERIFY(isNear(trial.gflops * trial.time.count() * 1e9, 18180000, 2000));
        QCOMPARE(trialOf(50'000'000, 1).error().code, "does-not-fit");
    }

    void everyShapeIsSolved()
    {
        for (const int size : {1, 2, 7, 15, 16, 17, 33, 47, 48, 49, 96, 97, 333, 1201}) {
            for (const int threads : {1, 2, 7, 8, 64}) {
                const Result<Measurement> measurement = trialOf(size, threads);
                QVERIFY2(measurement && measurement->trial->passed == true,
                         qPrintable(u"N = %1, %2 threads"_s.arg(size).arg(threads)));
            }
        }
    }

    void threadsShareACpuOnlyWhereThereAreTooFew()
    {
        const QSet<int> all = allowedCpus();
        for (const int threads : {1, 2, 3, static_cast<int>(2 * all.size())}) {
            std::vector<QSet<int>> shares(threads);
            std::latch placed(threads);
            onThreads(threads, [&](int thread) {
                placed.arrive_and_wait();
                shares[thread] = allowedCpus();
            });
            for (const int cpu : all) {
                const auto users = std::ranges::count_if(shares, [cpu](const auto &own) { return own.contains(cpu); });
                QVERIFY(users >= 1);
                QVERIFY(users <= (threads + all.size() - 1) / all.size());
            }
            QCOMPARE(allowedCpus(), all);
        }
    }

    void tasksKeepTheirOrderHoweverTheyFinish()
    {
        std::mt19937 random(1);
        for (int attempt = 0; attempt < 300; ++attempt) {
            const int blocks = 1 + attempt % 23;
            const int threads = 1 + attempt % 7;
            LuTasks tasks(blocks, threads);
            QList<int> applied(blocks);
            QList<LuTasks::Task> running;
            while (!tasks.isDone()) {
                if (const auto task = running.size() < threads ? tasks.take() : std::nullopt) {
                    QVERIFY(task->isFactorisation() || applied[task->panel] == task->panel + 1);
                    running << *task;
                    continue;
                }
                QVERIFY2(!running.isEmpty(), "all threads wait");
                const LuTasks::Task done = running.takeAt(static_cast<qsizetype>(random() % running.size()));
                for (int block = done.first; block < done.end; ++block) {
                    QCOMPARE(applied[block]++, done.panel);
                }
                tasks.finish(done);
            }
            QCOMPARE(applied.last(), blocks);
            QVERIFY(running.isEmpty());
        }
    }

    void theNextPanelGoesBeforeOlderUpdates()
    {
        LuTasks tasks(10, 2);
        tasks.finish(tasks.take().value());
        tasks.finish(tasks.take().value());
        const LuTasks::Task panel = tasks.take().value();
        QVERIFY(panel.isFactorisation());
        QVERIFY(panel.first == 1);
        QCOMPARE(tasks.take()->panel, 0);
    }

    void theResidualCheckRejectsWrongSolutions()
    {
        std::array<double, 4> a{};
        const std::vector<double> b = densesystem::generate(a.data(), 2, 2);
        const double determinant = a[0] * a[3] - a[2] * a[1];
        std::array x{(b[0] * a[3] - a[2] * b[1]) / determinant, (a[0] * b[1] - b[0] * a[1]) / determinant};
        QVERIFY(densesystem::check(x).passes());
        x[0] *= 1 + 1e-9;
        QVERIFY(!densesystem::check(x).passes());
        x[0] = std::nan("");
        QVERIFY(!densesystem::check(x).passes());
    }
};

QTEST_GUILESS_MAIN(LinpackTest)
#include "linpacktest.moc"
