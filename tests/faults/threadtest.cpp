// SPDX-License-Identifier: GPL-3.0-or-later
// The worker threads. tests/slow/sanitizers.sh runs this under ThreadSanitizer.
#include "engine/storage/runjson.h"
#include "engine/wording/language.h"
#include "engine/workflow/runcontroller.h"
#include "tests/support/fixtures.h"
#include "ui/models/runlibrary.h"

#include <QTest>
#include <QThread>

using namespace mitibench;
using namespace mitibench::testing;

class ThreadTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    // As both programs do. Later, the catalogues would reach a worker under a lock that ThreadSanitizer cannot see.
    void initTestCase() { setLanguage(Language::English); }

    void progressAndOutcomeArriveOnTheOwnersThread()
    {
        const Folder folder;
        Workflow workflow{RunStore(folder.path()), std::make_unique<FakeExecutor>()};
        RunController controller(workflow);
        std::optional<RunOutcome> outcome;
        int reports = 0;
        connect(&controller, &RunController::progressed, [&](const Progress &progress) {
            QCOMPARE(QThread::currentThread(), thread());
            QCOMPARE(progress.rows.size(), 2);
            setLanguage(++reports % 2 == 0 ? Language::English : Language::Japanese);
        });
        connect(&controller, &RunController::finished, [&](const RunOutcome &ended) { outcome = ended; });
        for (int round = 0; round < 2; ++round) {
            outcome.reset();
            controller.start({{.preset = Preset::Quick, .tests = {"pipe", "kernel.mmap"}, .copies = {1}}}, {});
            QTRY_VERIFY_WITH_TIMEOUT(outcome.has_value(), 60000);
            QVERIFY(outcome->run->complete);
            QVERIFY(!controller.isRunning());
        }
        QVERIFY(reports > 0);
    }

    void cancellingAndDestroyingEndTheThread()
    {
        const Folder folder;
        const RunStore store(folder.path());
        const RunPlan endless{.tests = {"pipe"}, .copies = {1}, .samples = mostSamples};
        {
            Workflow workflow(store, std::make_unique<FakeExecutor>());
            RunController controller(workflow);
            controller.start({endless}, {});
            QTRY_COMPARE_WITH_TIMEOUT(store.ids().size(), 1, 60000);
            controller.cancel();
            QTRY_VERIFY_WITH_TIMEOUT(!controller.isRunning(), 60000);
            controller.start({endless}, {});
            QTRY_COMPARE_WITH_TIMEOUT(store.ids().size(), 2, 60000);
        }
        QCOMPARE(std::ranges::count(loadAll(store).runs, false, &Run::complete), 2);
    }

    void aWorkerKeepsOrderAndFinishesItsJobs()
    {
        QList<int> done;
        QList<int> replied;
        {
            Worker worker;
            const auto startFifty = [&] {
                for (int number = 0; number < 50; ++number) {
                    worker.start([&, number] {
                        done << number;
                        worker.reply([&, number] { replied << number; });
                    });
                }
            };
            startFifty();
            QTRY_COMPARE_WITH_TIMEOUT(replied.size(), 50, 60000);
            QVERIFY(std::ranges::is_sorted(replied));
            startFifty();
        }
        QCoreApplication::processEvents();
        QCOMPARE(done, replied + replied);
    }

    void aSlowReloadTakesNoRunOffTheList()
    {
        const Folder folder;
        qputenv("XDG_CACHE_HOME", folder.path("cache").toLocal8Bit());
        const RunStore store(folder.path());
        RunFactory factory;
        // Enough that reading them is reported in parts.
        constexpr qsizetype count = 200;
        for (qsizetype i = 0; i < count; ++i) {
            QVERIFY(store.save(factory.make("before")));
        }
        RunLibrary library(store);
        library.reload();
        QTRY_COMPARE_WITH_TIMEOUT(library.runs().size(), count, 120000);
        qsizetype fewest = count;
        connect(&library, &RunLibrary::changed, [&] { fewest = std::min(fewest, library.runs().size()); });
        library.edit(store.ids(), {.label = "after"});
        QTRY_COMPARE_WITH_TIMEOUT(std::ranges::count(library.runs(), "after", &RunSummary::label), count, 120000);
        QCOMPARE(fewest, count);
    }

    void theLibraryWorksBesideARun()
    {
        const Folder folder;
        qputenv("XDG_CACHE_HOME", folder.path("cache").toLocal8Bit());
        const RunStore store(folder.path());
        Workflow workflow(store, std::make_unique<FakeExecutor>());
        RunController controller(workflow);
        RunLibrary library(store);
        const auto labelled = [&](const QString &label) {
            QList<RunSummary> runs = library.runs();
            runs.removeIf([&](const RunSummary &run) { return run.label != label; });
            return idsOfRuns(runs);
        };
        const Run earlier = RunFactory().make("before");
        library.import({.inputs = {{"run", runFileOf({earlier}).toJson()}}});
        controller.start({{.tests = {"pipe"}, .copies = {1}, .samples = mostSamples}}, {});
        for (int round = 0; round < 5; ++round) {
            const QString label = QString::number(round);
            library.edit({earlier.id}, {.label = label});
            QTRY_COMPARE_WITH_TIMEOUT(labelled(label), QStringList{earlier.id}, 60000);
            library.remove({summaryOf(earlier)});
            QTRY_VERIFY_WITH_TIMEOUT(labelled(label).isEmpty(), 60000);
            library.undoRemoval();
        }
        QTRY_COMPARE_WITH_TIMEOUT(labelled("4"), QStringList{earlier.id}, 60000);
    }
};

QTEST_GUILESS_MAIN(ThreadTest)
#include "threadtest.moc"
