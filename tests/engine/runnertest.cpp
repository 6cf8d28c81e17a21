// SPDX-License-Identifier: GPL-3.0-or-later
// Scheduling and saving, on the fake executor's clock.
#include "engine/run/runner.h"
#include "engine/run/notices.h"
#include "engine/run/repeat.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

struct Bench {
    Folder folder;
    RunStore store{folder.path("runs")};
    FakeExecutor executor;
    std::atomic<bool> cancelled = false;
    QList<Progress> reports;

    RunOutcome run(const RunPlan &plan)
    {
        return Runner(executor, store, cancelled, [this](const Progress &progress) { reports << progress; }).run(plan);
    }
};

}

class RunnerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void presetsKeepTheirTimeLimits_data()
    {
        QTest::addColumn<QList<int>>("copies");
        QTest::addColumn<double>("overhead");
        QTest::addColumn<double>("gflops");
        QTest::addColumn<int>("quick");
        QTest::newRow("usual") << QList<int>() << 0.01 << 100.0 << 60;
        // There the starts alone take a minute, and fewer samples would give no answer.
        QTest::newRow("slow set-up") << QList<int>() << 0.1 << 100.0 << 75;
        QTest::newRow("slow CPU") << QList<int>() << 0.05 << 1.0 << 60;
        QTest::newRow("every copy count") << QList{1, 2, 3, 4} << 0.03 << 50.0 << 60;
    }

    void presetsKeepTheirTimeLimits()
    {
        QFETCH(QList<int>, copies);
        QFETCH(double, overhead);
        QFETCH(double, gflops);
        QFETCH(int, quick);
        for (const auto &[preset, limit] : {std::pair{Preset::Quick, quick}, std::pair{Preset::Standard, 300}}) {
            FakeExecutor executor;
            executor.overhead = Seconds(overhead);
            executor.gflops = gflops;
            executor.capacity.hasReferences = true;
            Schedule schedule({.preset = preset, .copies = copies}, executor.capacity);
            while (!schedule.isDone()) {
                const Seconds start = executor.now();
                const Step step = schedule.next(start);
                const auto measurement = executor.measure(step, [] { return true; });
                schedule.complete(step, executor.now() - start,
                                  measurement->trial ? std::optional(gflops) : std::nullopt);
            }
            QVERIFY2(executor.now() <= Seconds(limit), qPrintable(QString::number(executor.now().count())));
            const int fewest = preset == Preset::Quick ? 5 : 15;
            QCOMPARE(std::ranges::count(executor.steps, RowKey{"shell8", 4}, &Step::row), fewest);
            const auto endsPipe = [](const Step &step) { return step.endsSample && step.row == RowKey{"pipe", 1}; };
            QCOMPARE(std::ranges::count_if(executor.steps, endsPipe), preset == Preset::Quick ? 10 : 15);
            QCOMPARE(std::ranges::count(executor.steps, RowKey{linpackId, 4, 1000}, &Step::row), fewest);
        }
    }

    void theDefaultTestsAreAllButTheSweep()
    {
        const QList<RowKey> rows = Schedule({}, {2}).rows();
        QVERIFY(rows.contains({"pipe", 2}));
        QVERIFY(rows.contains({"app.web", 1}));
        QVERIFY(rows.contains({linpackId, 2, 1000}));
        QVERIFY(rows.contains({"kernel.futex", 1}));
        QVERIFY(!rows.contains({"kernel.futex", 2}));
    }

    void aSteadySampleIsSpreadOverManyProcesses()
    {
        Bench bench;
        bench.executor.capacity.hasReferences = true;
        const Run run = bench.run({.preset = Preset::Quick, .tests = {"syscall", "pipe"}, .copies = {1}}).run.value();
        QCOMPARE(run.results.at(0).samples.size(), 10);
        QVERIFY(std::ranges::count(bench.executor.steps, RowKey{"pipe", 1}, &Step::row) >= 50);
        QVERIFY(bench.executor.steps[0].row != bench.executor.steps[1].row);
    }

    void addedWorkDoesNotShortenTheSamples()
    {
        const Capacity capacity{2};
        QCOMPARE(Schedule({.sizes = {30000}}, capacity).next({}).length.count(), 0.3);
        QCOMPARE(Schedule({.copies = {1, 256}}, capacity).next(Seconds(1000)).length.count(), 0.3);
        Bench bench;
        bench.executor.overhead = Seconds(10);
        QCOMPARE(codesOf(bench.run({.preset = Preset::Quick, .tests = {"pipe"}}).run->warnings), {"samples-shortened"});
    }

    void quickInterleavesAndSavesAfterEverySample()
    {
        Bench bench;
        qsizetype unsaved = 0;
        bench.executor.script = [&](const Step &, qsizetype before, Result<Measurement> &) {
            qsizetype saved = 0;
            for (const TestResult &result : loadAll(bench.store).runs.value(0).results) {
                saved += result.samples.size();
            }
            unsaved += before - saved;
        };
        const Run run = bench.run({.preset = Preset::Quick, .tests = {"syscall", "pipe"}}).run.value();
        QCOMPARE(unsaved, 0);
        QCOMPARE(bench.executor.steps.size(), 40);
        for (qsizetype i = 0; i < 40; ++i) {
            QCOMPARE(bench.executor.steps[i].row, (RowKey{i % 2 == 0 ? "pipe" : "syscall", i % 4 < 2 ? 1 : 4}));
        }
        QVERIFY(run.complete);
        QCOMPARE(toJson(*bench.store.load(run.id)), toJson(run));
        QVERIFY(run.label.startsWith("6.1.0-17-amd64 20"));
        QVERIFY(isNear(bench.reports.first().remaining.count(), bench.executor.now().count(), 0.5));
        QCOMPARE(bench.reports.last().percent(), 100);
    }

    void classicFollowsUnixBench()
    {
        Bench bench;
        bench.executor.capacity.freeBytes = qint64{1} << 30;
        const Run run =
            bench.run({.preset = Preset::Classic, .tests = {"pipe", "shell1", linpackId}, .copies = {1}}).run.value();
        QStringList steps;
        for (const Step &step : bench.executor.steps) {
            steps << QString::number(step.row.size.value_or(static_cast<int>(step.length.count())));
        }
        QCOMPARE(steps.join(' '),
                 "10 10 10 10 10 10 10 10 10 10 60 60 60 1000 1000 1000 1000 2000 2000 5000 5000 10000 10000");
        QCOMPARE(run.find({"shell1", 1})->samples.size(), 3);
        QCOMPARE(run.find({"shell1", 1})->value.value(), std::sqrt(1011.0 * 1012));
    }

    void aRunsPlanCanBeRepeated()
    {
        const QList<RunPlan> plans{
            {.preset = Preset::Quick, .tests = expandTests("all")},
            {.preset = Preset::Quick, .tests = {"pipe", "kernel.mmap", "linpack"}, .copies = {1, 4}},
            {.tests = {"pipe", "linpack"}, .copies = {8}, .samples = 2, .sampleLength = Seconds(3), .sizes = {700}},
            {.preset = Preset::Classic, .tests = {"pipe", "execl"}},
        };
        for (const RunPlan &plan : plans) {
            const auto measure = [](const RunPlan &chosen, Run &run) {
                const Folder folder;
                FakeExecutor executor;
                const std::atomic<bool> never = false;
                run = *Runner(executor, RunStore(folder.path()), never, [](const Progress &) {}).run(chosen).run;
                return executor.steps;
            };
            Run run;
            const QList<Step> first = measure(plan, run);
            const QList<Step> second = measure(planRepeating(run), run);
            QVERIFY(std::ranges::equal(
                first, second, [](const Step &a, const Step &b) { return a.row == b.row && a.length == b.length; }));
        }
    }

    void defaultLabelsAreUnique()
    {
        Bench bench;
        const RunPlan plan{.tests = {"pipe"}, .samples = 1};
        QVERIFY(bench.run(plan).run->label != bench.run(plan).run->label);
    }

    void aFailedTestDoesNotStopTheOthers()
    {
        Bench bench;
        bench.executor.script = [](const Step &step, qsizetype before, Result<Measurement> &measurement) {
            if (step.row.test == "pipe" && before > 0) {
                measurement = notices::workloadFailed("write");
            } else if (step.row.size == 200) {
                measurement->trial->passed = false;
            }
        };
        const Run run =
            bench.run({.tests = {"pipe", "syscall", linpackId}, .copies = {1}, .samples = 3, .sizes = {100, 200}})
                .run.value();
        QCOMPARE(run.find({"pipe", 1})->failure->texts(), {"write"});
        QCOMPARE(run.find({"pipe", 1})->value, std::nullopt);
        QCOMPARE(run.find({linpackId, 1, 200})->value, std::nullopt);
        QCOMPARE(run.find({linpackId, 1, 200})->trials.size(), 1);
        QCOMPARE(run.find({linpackId, 1, 100})->samples.size(), 3);
        QCOMPARE(run.find({"syscall", 1})->samples.size(), 3);
        QCOMPARE(run.scores().at(0).tests, 1);
        QCOMPARE(toJson(*bench.store.load(run.id)), toJson(run));
    }

    void cancellingKeepsWhatIsFinished()
    {
        Bench bench;
        bench.executor.script = [&](const Step &, qsizetype before, Result<Measurement> &) {
            bench.cancelled = before == 3;
        };
        QVERIFY(bench.run({}).wasCancelled);
        const Run saved = loadAll(bench.store).runs.at(0);
        QCOMPARE(saved.results.size(), 3);
        QVERIFY(!saved.complete);
        QVERIFY(!saved.hasFailure());
    }

    void aSampleHitBySuspendIsTakenAgain()
    {
        Bench bench;
        bench.executor.script = [](const Step &, qsizetype before, Result<Measurement> &measurement) {
            measurement->wasSuspended = before == 1;
        };
        const Run run = bench.run({.tests = {"pipe"}, .copies = {1}, .samples = 3}).run.value();
        QCOMPARE(run.results.at(0).samples, (QList<double>{1000, 1002, 1003}));
        QCOMPARE(codesOf(run.warnings), {"suspend-discarded"});
    }

    void aFailedSaveEndsTheRunWithItsResults()
    {
        Bench bench;
        bench.executor.script = [&](const Step &, qsizetype before, Result<Measurement> &) {
            if (before == 2) {
                QDir(bench.folder.path("runs")).removeRecursively();
            }
        };
        const RunOutcome outcome = bench.run({});
        QCOMPARE(outcome.error->code, "cannot-write");
        QCOMPARE(outcome.run->results.size(), 3);
    }
};

QTEST_GUILESS_MAIN(RunnerTest)
#include "runnertest.moc"
