// SPDX-License-Identifier: GPL-3.0-or-later
// The worker thread. tests/slow/sanitizers.sh runs this under ThreadSanitizer.
#include "engine/report/language.h"
#include "engine/run/runcontroller.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

class ControllerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void progressAndOutcomeArriveOnTheOwnersThread()
    {
        const Folder folder;
        RunController controller(std::make_unique<FakeExecutor>(), RunStore(folder.path()));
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
            controller.start({.preset = Preset::Quick, .tests = {"pipe", "kernel.mmap"}, .copies = {1}}, {});
            QTRY_VERIFY_WITH_TIMEOUT(outcome.has_value(), 60000);
            QVERIFY(outcome->run->complete && !controller.isRunning());
        }
        QVERIFY(reports > 0);
    }

    void cancellingAndDestroyingEndTheThread()
    {
        const Folder folder;
        const RunStore store(folder.path());
        const RunPlan endless{.tests = {"pipe"}, .copies = {1}, .samples = mostSamples};
        {
            RunController controller(std::make_unique<FakeExecutor>(), store);
            controller.start(endless, {});
            QTRY_COMPARE_WITH_TIMEOUT(store.ids().size(), 1, 60000);
            controller.cancel();
            QTRY_VERIFY_WITH_TIMEOUT(!controller.isRunning(), 60000);
            controller.start(endless, {});
            QTRY_COMPARE_WITH_TIMEOUT(store.ids().size(), 2, 60000);
        }
        QCOMPARE(std::ranges::count(store.loadAll().runs, false, &Run::complete), 2);
    }
};

QTEST_GUILESS_MAIN(ControllerTest)
#include "controllertest.moc"
