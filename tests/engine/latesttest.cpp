// SPDX-License-Identifier: GPL-3.0-or-later
// Which runs answer for the latest update, and when the gate must not trust them.
#include "engine/selection/latest.h"
#include "engine/run/newruns.h"
#include "engine/storage/runindex.h"
#include "engine/workflow/workflow.h"
#include "tests/support/fixtures.h"
#include "tests/support/logwriter.h"

#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

using Sides = QList<QStringList>;

Sides idsOf(const QList<Configuration> &sides)
{
    Sides ids;
    std::ranges::transform(sides, std::back_inserter(ids),
                           [](const Configuration &side) { return idsOfRuns(side.runs); });
    return ids;
}

/// What a plain `compare` takes from a store with those runs.
Sides latestIn(const QList<Run> &runs, const SystemInfo &here = typicalSystem())
{
    const Folder folder;
    const RunStore store(folder.path());
    for (const Run &run : runs) {
        if (!store.prepare() || !store.save(run)) {
            return {};
        }
    }
    return idsOf(Workflow(store).latestUpdate(here, RunIndex(store).list().runs));
}

QList<Configuration> labelled(const QList<Run> &runs, const QStringList &labels = {"before", "after"})
{
    QList<RunGroup> groups;
    for (const QString &label : labels) {
        std::ranges::copy_if(runs, std::back_inserter(groups.emplace_back().runs),
                             [&](const Run &run) { return run.label == label; });
    }
    return latestPairOf(groups);
}

/// The outcome, and the codes of the reasons.
QString gateOn(const QList<Configuration> &sides, CompareOptions options = {})
{
    options.gateThreshold = 0.1;
    const Gate gate = compare(sides, options)->gate.value();
    return (QStringList{idOf(gate.outcome)} + codesOf(gate.reasons)).join(' ');
}

}

class LatestTest : public QObject
{
    Q_OBJECT

    RunFactory m_factory;

    Run on(const QString &kernel, const QString &label = {}, const QString &host = "bench")
    {
        Run run = m_factory.make(label);
        run.system.kernel.release = kernel;
        run.system.host = host;
        return label.isEmpty() ? unnamed(run) : run;
    }

private Q_SLOTS:
    void theLatestUpdateIsCompared()
    {
        const QList<Run> runs{on("1"), on("2"), on("2"), on("3"), on("3")};
        QCOMPARE(latestIn(runs), (Sides{{runs[1].id, runs[2].id}, {runs[3].id, runs[4].id}}));
        QCOMPARE(latestIn(runs.sliced(3)).size(), 1);
    }

    void aPresetPoolsAndABatteryHidesNothing()
    {
        QList<Run> runs{on("1"), on("2"), on("2"), on("2")};
        runs[2].method.preset = Preset::Standard;
        runs[3].system.power = PowerSource::Battery;
        QCOMPARE(latestIn(runs), (Sides{{runs[0].id}, {runs[1].id, runs[2].id}}));
    }

    void shortTrialsDoNotDisplaceTheBaseline()
    {
        QList<Run> runs{on("1")};
        while (runs.size() < 25) {
            Run &trial = runs.emplace_back(on("1"));
            trial.results.resize(1);
            trial.method.sampleLength = Seconds(0.1);
        }
        runs << on("2");
        QCOMPARE(latestIn(runs), (Sides{{runs.first().id}, {runs.last().id}}));
    }

    void itIsOfTheMachineThatWasMeasuredLast()
    {
        const QList<Run> runs{on("1"), on("7", {}, "web1"), on("2"), on("8", {}, "web1")};
        QCOMPARE(latestIn(runs), (Sides{{runs[1].id}, {runs[3].id}}));
        QCOMPARE(latestIn(runs.first(3)), (Sides{{runs[0].id}, {runs[2].id}}));
    }

    void aClockThatWasSetBackSwapsNothing()
    {
        const Folder folder;
        const RunStore store(folder.path());
        Run before = on("1");
        before.started = QDateTime::currentDateTime().addYears(3);
        QVERIFY(store.prepare());
        QVERIFY(store.save(before));
        Run after = newRuns({}, {{.system = on("2").system}}, store).first();
        after.results = before.results;
        QCOMPARE(latestIn({before, after}), (Sides{{before.id}, {after.id}}));

        // Without that note in the run, the boot that is running tells.
        after.notBefore.reset();
        QCOMPARE(latestIn({before, after}, after.system), (Sides{{before.id}, {after.id}}));
    }

    void aDamagedRunThatMayBeNewerLeavesTheGateUndecided()
    {
        const QList<Configuration> sides = unpooled({on("1"), on("2")});
        QCOMPARE(gateOn(sides, {.unreadable = {"a-run-of-long-ago"}}), "passed");
        QCOMPARE(gateOn(sides, {.unreadable = {"run-999"}}), "undecided gate-undecided");
    }

    void reusedLabelsMeanTheirLatestPair()
    {
        QList<Run> runs{on("1", "before"), on("2", "after"), on("2", "before")};
        QCOMPARE(idsOf(labelled(runs)), (Sides{{runs[0].id}, {runs[1].id}}));
        QCOMPARE(gateOn(labelled(runs)), "undecided gate-undecided");
        runs << on("3", "after");
        QCOMPARE(idsOf(labelled(runs)), (Sides{{runs[2].id}, {runs[3].id}}));
        QCOMPARE(gateOn(labelled(runs)), "passed");
        QVERIFY(codesOf(compare(labelled(runs))->warnings).contains("label-reused"));
    }

    void soDoLabelsThatWereReusedForASetting()
    {
        QList<Run> runs{on("1", "before"), on("1", "after"), on("1", "before"), on("1", "after")};
        runs[1].system.cpu.governor = runs[2].system.cpu.governor = "powersave";
        QCOMPARE(idsOf(labelled(runs)), (Sides{{runs[2].id}, {runs[3].id}}));
    }

    void theColumnsOfTwoTablesAreNotPooled()
    {
        QList<Run> runs;
        for (const double index : {500, 4500}) {
            for (Run run :
                 runsIn(typedTable({{"after", ratesAt(0.8 * index)}, {"before", ratesAt(index)}}), {.copies = 1})) {
                run.source->fileName = QString::number(index);
                run.source->order = runs.size();
                runs << run;
            }
        }
        QCOMPARE(idsOf(labelled(runs)), (Sides{{runs[3].id}, {runs[2].id}}));
    }

    void everyCanaryMustBeOnTheNewKernel()
    {
        const auto fleet = [&](const QString &label, const QStringList &kernels) {
            QList<Run> runs;
            for (const QString &kernel : kernels) {
                runs << on(kernel, label, u"web%1"_s.arg(runs.size()));
            }
            return runs;
        };
        const QList<Run> before = fleet("before", {"1", "1", "5"});
        QCOMPARE(gateOn(labelled(before + fleet("after", {"2", "2", "6"})), {.gateNeedsNewKernel = true}), "passed");
        const QString behind = "undecided not-on-new-kernel gate-undecided";
        QCOMPARE(gateOn(labelled(before + fleet("after", {"2", "1", "6"}))), behind);
        QCOMPARE(gateOn(labelled(before + fleet("after", {"2", "2", "5"}))), behind);
        QCOMPARE(gateOn(labelled(before + fleet("after", {"1", "1", "5"}))), "passed");
        QCOMPARE(gateOn(labelled(before + fleet("after", {"1", "1", "5"})), {.gateNeedsNewKernel = true}), behind);

        // One was down for all of the second update, so its latest pair is of the first.
        QList<Run> twice = fleet("before", {"1", "1"});
        for (const auto &[label, kernels] :
             {std::pair("after", QStringList{"2", "2"}), {"before", {"2"}}, {"after", {"3"}}}) {
            twice << fleet(label, kernels);
        }
        QCOMPARE(gateOn(labelled(twice)), behind);
    }

    void machinesOfOneNameAreNotBoots()
    {
        QList<Run> runs{on("1", "before"), on("1", "before"), on("2", "after")};
        runs[0].finished = runs[1].started->addSecs(-1);
        QCOMPARE(gateOn(labelled(runs)), "passed");
        runs[0].finished = runs[1].started->addSecs(1);
        QCOMPARE(gateOn(labelled(runs)), "undecided gate-undecided");
        QVERIFY(codesOf(compare(labelled(runs))->warnings).contains("shared-host-name"));
    }

    void twoMachinesAreSaidToBeTwo()
    {
        const QList<Configuration> sides = unpooled({on("1", "a", "laptop"), on("2", "b", "server")});
        QVERIFY(codesOf(compare(sides)->warnings).contains("different-machines"));
        QCOMPARE(gateOn(sides), "undecided gate-undecided");
    }

    void aRunningKernelOnNeitherSideIsMentioned()
    {
        const QList<Configuration> sides = unpooled({on("1"), on("2")});
        QCOMPARE(codesOf(compare(sides, {.running = on("3").system})->asides), {"running-kernel-not-compared"});
        QCOMPARE(codesOf(compare(sides, {.running = on("2").system})->asides), {});
        QCOMPARE(codesOf(compare(sides, {.running = on("3", {}, "desk").system})->asides), {});
    }

    void aSizeThatOnlyOnePresetHasLeavesTheGateDecided()
    {
        QList<Run> runs{on("1"), on("2")};
        for (Run &run : runs) {
            run.results << resultWith({linpackId, 4, 1000}, {80, 80.1, 79.9});
        }
        runs[1].results << resultWith({linpackId, 4, 5000}, {90, 90.1, 89.9});
        QCOMPARE(gateOn(unpooled(runs)), "passed");
    }

    void aGateThatPassesListsWhatItCouldNotJudge()
    {
        QList<Run> runs{on("1"), on("2")};
        for (Run &run : runs) {
            run.results << resultWith({"kernel.fsync", 1}, {900, 1100, 1000, 1200, 800});
        }
        const Gate gate = compare(unpooled(runs), {.gateThreshold = 0.1})->gate.value();
        QCOMPARE(gate.outcome, Gate::Outcome::Passed);
        QCOMPARE(gate.reasons.at(0).texts().last(), "Small write with fsync");
    }
};

QTEST_GUILESS_MAIN(LatestTest)
#include "latesttest.moc"
