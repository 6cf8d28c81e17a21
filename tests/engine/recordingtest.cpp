// SPDX-License-Identifier: GPL-3.0-or-later
// Saving a run while it is measured, and finishing one that was interrupted.
#include "engine/run/notices.h"
#include "engine/storage/files.h"
#include "engine/storage/runjson.h"
#include "engine/workflow/workflow.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

class RecordingTest : public QObject
{
    Q_OBJECT

    std::optional<Folder> m_folder;
    std::optional<Workflow> m_workflow;
    FakeExecutor *m_executor = nullptr;
    std::atomic<bool> m_cancelled = false;

    [[nodiscard]] RunStore store() const { return RunStore(m_folder->path("runs")); }

    RunOutcome carryOut(const Job &job)
    {
        return m_workflow->carryOut(job, {}, m_cancelled, [](const Progress &) {});
    }

    RunOutcome interrupt(const RunPlan &plan, qsizetype steps)
    {
        m_executor->script = [&](const Step &, qsizetype before, Result<Measurement> &) {
            m_cancelled = before == steps;
        };
        const RunOutcome outcome = carryOut({plan});
        m_executor->script = {};
        m_cancelled = false;
        return outcome;
    }

    /// A copy of the store as a kill would have left it.
    RunStore killedAfter(qsizetype steps, const RunPlan &plan)
    {
        m_executor->script = [&](const Step &, qsizetype before, Result<Measurement> &) {
            for (const QFileInfo &file :
                 before == steps ? QDir(store().folder()).entryInfoList(QDir::Files) : QFileInfoList()) {
                m_folder->write("killed/" + file.fileName(), readFile(file.filePath()));
            }
        };
        carryOut({plan});
        return RunStore(m_folder->path("killed"));
    }

private Q_SLOTS:
    void init()
    {
        m_folder.emplace();
        m_cancelled = false;
        auto executor = std::make_unique<FakeExecutor>();
        m_executor = executor.get();
        m_executor->system.bootId = "this boot";
        m_workflow.emplace(store(), std::move(executor));
    }

    void theFileIsWrittenTwiceHoweverManySamples()
    {
        QSet<QByteArray> versions;
        m_executor->script = [&](const Step &, qsizetype before, Result<Measurement> &) {
            if (before > 0) {
                versions << readFile(store().pathOf(store().ids().at(0)));
            }
        };
        const Run run = *carryOut({{.tests = {"pipe"}, .copies = {1}, .samples = 50}}).run;
        QCOMPARE(versions.size(), 1);
        QCOMPARE(QDir(store().folder()).entryList(QDir::Files | QDir::Hidden), {run.id + ".json"});
        QCOMPARE(store().load(run.id)->results.at(0).samples.size(), 50);
    }

    void aKilledRunIsWholeEverywhere()
    {
        const RunStore killed = killedAfter(7, {.tests = {"pipe", "syscall"}, .copies = {1}});
        const QString id = killed.ids().at(0);
        const QString journal = journalPathOf(killed.pathOf(id));
        QVERIFY(appendDurably(journal, "{\"position\":7,\"add"));
        const QByteArray entries = readFile(journal);
        const Run run = *killed.load(id);
        QCOMPARE(stepCount(run), 7);
        QCOMPARE(run.results.at(0).value, geometricMean({1000, 1002, 1004, 1006}));
        QCOMPARE(stepCount(openInput(*readInput(killed.pathOf(id)))->runs.at(0)), 7);

        QVERIFY(killed.remove({id}));
        QVERIFY(killed.restore({id}));
        killed.tidy();
        QVERIFY(!QFile::exists(journal));
        QCOMPARE(toJson(*killed.load(id)), toJson(run));
        // As after a kill between writing the file and removing the journal.
        QVERIFY(appendDurably(journal, entries));
        QCOMPARE(toJson(*killed.load(id)), toJson(run));
        QVERIFY(appendDurably(journal, "\n"));
        QCOMPARE(killed.load(id).error().code, "damaged-run");
    }

    void anInterruptedRunIsFinished_data()
    {
        QTest::addColumn<bool>("isToggle");
        QTest::newRow("run") << false;
        QTest::newRow("toggle") << true;
    }

    void anInterruptedRunIsFinished()
    {
        QFETCH(bool, isToggle);
        const RunPlan plan{.tests = {"pipe", "syscall", linpackId},
                           .copies = {1},
                           .samples = 4,
                           .sizes = {100},
                           .label = "x",
                           .toggle = isToggle ? std::optional(Switch::Ssbd) : std::nullopt};
        const RunOutcome first = interrupt(plan, 7);
        const RunOutcome second = carryOut(*m_workflow->resuming({first.runs().last().id}));
        QCOMPARE(idsOfRuns(second.runs()), idsOfRuns(first.runs()));
        // One step more than the plan's: the one that was cancelled, and in a toggle its first half.
        QCOMPARE(m_executor->steps.size(), isToggle ? 26 : 13);
        for (const Run &run : loadAll(store()).runs) {
            QVERIFY(run.complete);
            for (const TestResult &result : run.results) {
                QCOMPARE(result.samples.size(), 4);
            }
        }
        QCOMPARE(second.run->results.at(0).samples.first(), first.run->results.at(0).samples.first());
        QCOMPARE(m_workflow->resuming({first.run->id}).error().code, "nothing-to-resume");
    }

    void aRunIsFinishedOnlyOnTheMachineAsItWas()
    {
        const Run run = *interrupt({.tests = {"pipe"}}, 3).run;
        const QByteArray saved = readFile(store().pathOf(run.id));
        const Job job = *m_workflow->resuming({run.id});
        m_executor->system.cpu.governor = "powersave";
        QCOMPARE(carryOut(job).error, notices::changedSinceStart(run.label, {{"cpu.governor"}}));
        m_executor->system.bootId = "next boot";
        QCOMPARE(carryOut(job).error, notices::resumedInOtherBoot(run.label));
        QCOMPARE(readFile(store().pathOf(run.id)), saved);
    }

    void measuringAgainKeepsTheWholePlan()
    {
        const RunPlan plan{.preset = Preset::Quick, .tests = {"pipe"}, .samples = 2, .scratchFolder = "/mnt/fast"};
        const Run saved = *store().load(carryOut({plan}).run->id);
        const Job job = m_workflow->repeating(saved, {summaryOf(saved)});
        QCOMPARE(job.plan.scratchFolder, "/mnt/fast");
        QCOMPARE(job.plan.samples, 2);
        const RunOutcome again = carryOut(job);
        QCOMPARE(again.comparisonIds, (QStringList{saved.id, again.run->id}));
    }
};

QTEST_GUILESS_MAIN(RecordingTest)
#include "recordingtest.moc"
