// SPDX-License-Identifier: GPL-3.0-or-later
// Steady figures from measuring to verdict, on an invented machine whose core is often shared.
#include "engine/model/steady.h"
#include "engine/analysis/resolution.h"
#include "engine/formats/comparisonformats.h"
#include "engine/run/runner.h"
#include "tests/support/fixtures.h"
#include "tests/support/replay.h"

#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

const RowKey pipe1{"pipe", 1};

/// Its costs fall on the pipe test alone.
struct Machine {
    double work = 1;
    double tail = 1;
    double stalled = 0;
    double foreign = 0;
    double megahertz = 3000;
    double peak = 0.8;
    double peakScatter = 0.0005;
    double processScatter = 0.002;
    bool hasLoops = true;
    QString boot = "one boot";
    bool isGuest = false;
    std::optional<double> memory = 100;
    double sharing = 1.05;
};

Measurement measurementOn(const Machine &machine, const Step &step, double sharing,
                          const std::function<double(double)> &noise)
{
    const Machine costs = step.row.test == "pipe" ? machine : Machine();
    const double cycles = 2000 * costs.work * noise(costs.processScatter);
    Measurement measurement{1e6 * machine.megahertz / (cycles * costs.tail * sharing) * (1 - costs.stalled),
                            {.length = step.length,
                             .watched = step.length,
                             .foreignCpuTime = costs.foreign * step.length,
                             .stealTime = Seconds(),
                             .userTime = step.length,
                             .systemTime = Seconds()}};
    if (machine.hasLoops) {
        ReferenceReading &references =
            measurement.conditions.references.emplace(ReferenceReading{machine.megahertz, machine.peak * sharing});
        if (step.isGated) {
            references.memoryNanoseconds = machine.memory;
            references.stalled = costs.stalled * step.length;
            references.queued = costs.foreign * step.length;
            references.quiet = {
                machine.peak * noise(machine.peakScatter), machine.megahertz, {cycles}, {cycles * costs.tail}};
        }
    }
    return measurement;
}

RunOutcome outcomeOf(const Machine &machine, RunPlan plan, const Runner::IsEnough &isEnough = {})
{
    static unsigned int seed = 0;
    std::mt19937 random(++seed);
    const auto noise = [&](double scatter) { return std::exp(std::normal_distribution(0.0, scatter)(random)); };
    QMap<RowKey, double> sharing;
    FakeExecutor executor;
    executor.capacity.hasReferences = machine.hasLoops;
    executor.system.bootId = machine.boot;
    executor.system.hypervisor = machine.isGuest ? "KVM" : "none";
    executor.script = [&](const Step &step, qsizetype, Result<Measurement> &measurement) {
        measurement = measurementOn(machine, step, sharing.value(step.row, machine.sharing), noise);
        if (step.endsSample) {
            sharing[step.row] = machine.sharing * noise(0.15);
        }
    };
    const Folder folder;
    const RunStore store(folder.path());
    const std::atomic<bool> never = false;
    plan.label = QString("run %1").arg(seed);
    return Runner(
               executor, store, never, [](const Progress &) {}, isEnough)
        .run(plan);
}

Run measured(const Machine &machine,
             const RunPlan &plan = {.preset = Preset::Quick, .tests = {"pipe", "syscall", "execl"}, .copies = {1, 2}})
{
    return outcomeOf(machine, plan).run.value();
}

Comparison against(const Machine &machine)
{
    return compared({measured({}), measured(machine)});
}

Comparison fleetAgainst(const Machine &machine)
{
    QList<Run> runs;
    for (const bool isAfter : {false, true}) {
        for (int host = 0; host < 5; ++host) {
            Run &run = runs.emplace_back(measured(isAfter ? machine : Machine()));
            run.label = isAfter ? "after" : "before";
            run.system.host = QString("rack%1").arg(host);
        }
    }
    return compared(runs);
}

Cell cellOf(const Comparison &comparison, const RowKey &key)
{
    return comparison.rows.at(std::ranges::find(comparison.rows, key, &ComparisonRow::key) - comparison.rows.begin())
        .cells[1];
}

}

class SteadyTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void threePercentShowsWhereTheMeansCannotTell()
    {
        const Comparison comparison = against({.work = 1.03});
        const Cell cell = cellOf(comparison, pipe1);
        QCOMPARE(cell.change->verdict, Verdict::Slower);
        QVERIFY(cell.isInCycles);
        QVERIFY(isNear(cell.change->ratio, 1 / 1.03, 0.003));
        QCOMPARE(cell.averageChange->verdict, Verdict::Unclear);
        QCOMPARE(changeOf(comparison, {"syscall", 1}).verdict, Verdict::Same);
        QVERIFY(formatted(comparison, "excel").contains(",steady\r\n"));
    }

    void theAverageBasisCanBeAskedFor()
    {
        const Result<Comparison> comparison =
            compare(unpooled({measured({}), measured({.work = 1.03})}), {.sharpest = Basis::Average});
        QCOMPARE(changeOf(*comparison, pipe1).basis, Basis::Average);
    }

    void theScoreStaysTheMean()
    {
        const Run run = measured({.sharing = 1.4});
        const TestResult *result = run.find(pipe1);
        QVERIFY(isNear(*result->value / geometricMean(result->samples), 1, 1e-9));
        QVERIFY(referencesOf(run).figures[pipe1].value() > 1.1 * *result->value);
    }

    void aHiddenCostIsNeverTheSame_data()
    {
        QTest::addColumn<Machine>("machine");
        QTest::newRow("rare-cost") << Machine{.tail = 1.05};
        QTest::newRow("lost-time") << Machine{.stalled = 0.05};
        QTest::newRow("clock-changed") << Machine{.megahertz = 2900};
    }

    void aHiddenCostIsNeverTheSame()
    {
        QFETCH(Machine, machine);
        QCOMPARE(changeOf(against({}), pipe1).verdict, Verdict::Same);
        const Comparison comparison = against(machine);
        QVERIFY(changeOf(comparison, pipe1).verdict != Verdict::Same);
        QVERIFY(codesOf(comparison.warnings).contains(QTest::currentDataTag()));
    }

    void digestedRunsGiveTheSameComparison()
    {
        for (const Machine &machine :
             {Machine{.tail = 1.05}, {.stalled = 0.05, .foreign = 0.5}, {.megahertz = 2900}, {.hasLoops = false}}) {
            const QList<Run> runs{measured({}), measured(machine)};
            const QList<Run> small{digested(runs[0]), digested(runs[1])};
            QVERIFY(small[1].results.at(0).conditions.isEmpty());
            const auto write = findOutputFormat("json")->write;
            QCOMPARE(write(compared(small), Descriptions::Hidden), write(compared(runs), Descriptions::Hidden));
        }
    }

    void aFleetShowsAHiddenCostToo_data() { aHiddenCostIsNeverTheSame_data(); }

    void aFleetShowsAHiddenCostToo()
    {
        QFETCH(Machine, machine);
        QCOMPARE(changeOf(fleetAgainst({}), pipe1).verdict, Verdict::Same);
        const Comparison comparison = fleetAgainst(machine);
        QVERIFY(changeOf(comparison, pipe1).interval->low < 0.975);
        QVERIFY(codesOf(comparison.warnings).contains(QTest::currentDataTag()));
    }

    void aFleetThatWasBusyIsNotCalledSlower()
    {
        QVERIFY(changeOf(fleetAgainst({.work = 1.02, .foreign = 0.9}), pipe1).verdict != Verdict::Slower);
    }

    void timeThatOtherProgramsTookIsNoCost()
    {
        QCOMPARE(changeOf(against({.stalled = 0.05, .foreign = 0.05}), pipe1).verdict, Verdict::Same);
    }

    void aMeanThatOtherProgramsDisturbedConfirmsNothing()
    {
        const RunPlan plan{.preset = Preset::Quick, .tests = {"pipe", "dhry2reg"}, .copies = {2}};
        const Run idle = measured({}, plan);
        QCOMPARE(changeOf(compared({idle, measured({.work = 3}, plan)}), {"pipe", 2}).verdict, Verdict::Slower);
        const Comparison busy = compared({idle, measured({.work = 3, .foreign = 0.9}, plan)});
        QVERIFY(std::ranges::none_of(busy.allChanges(), &Change::isConfirmed));
        QCOMPARE(changeOf(busy, {"pipe", 2}).remedy, Remedy::IdleMachine);
        // As Context Switching beside a compiler.
        const Comparison crowded = compared({idle, measured({.work = 0.1, .foreign = 0.9}, plan)});
        QVERIFY(std::ranges::none_of(crowded.allChanges(), &Change::isConfirmed));
    }

    void aLowerClockShowsWithoutAnySteadyRow()
    {
        const RunPlan plan{.preset = Preset::Quick, .tests = {"pipe"}, .copies = {2}};
        const Comparison comparison = compared({measured({}, plan), measured({.megahertz = 2850}, plan)});
        QVERIFY(isNear(comparison.clocks.value(1).ratio, 0.95, 0.002));
        QVERIFY(changeOf(comparison, {"pipe", 2}).verdict != Verdict::Same);
    }

    void severalCopiesAreCorrectedByTheReferences()
    {
        const Cell cell = cellOf(against({}), {"pipe", 2});
        QCOMPARE(cell.change->basis, Basis::Steady);
        QVERIFY(!cell.isInCycles);
        QVERIFY(cell.change->halfWidth() < cell.averageChange->halfWidth() / 2);
    }

    void withoutLikeReferencesTheMeansJudge_data()
    {
        QTest::addColumn<Machine>("machine");
        QTest::newRow("peaks-differ") << Machine{.peak = 0.84};
        QTest::newRow("no-quiet-peak") << Machine{.peakScatter = 0.2};
        QTest::newRow("no-reference-loops") << Machine{.hasLoops = false};
    }

    void withoutLikeReferencesTheMeansJudge()
    {
        QFETCH(Machine, machine);
        const Comparison comparison = against(machine);
        QCOMPARE(std::ranges::count(comparison.allChanges(), Basis::Steady, &Change::basis), 0);
        QVERIFY(codesOf(comparison.warnings).contains(QTest::currentDataTag()));
    }

    void aCoreThatWasSharedThroughoutIsNoLoss_data()
    {
        QTest::addColumn<double>("peakScatter");
        QTest::newRow("corrected") << Machine().peakScatter;
        QTest::newRow("without a quiet peak") << 0.2;
    }

    void aCoreThatWasSharedThroughoutIsNoLoss()
    {
        QFETCH(double, peakScatter);
        const RowKey pipe2{"pipe", 2};
        QList<Run> runs{measured({}), measured({.peakScatter = peakScatter})};
        for (const bool isShared : {false, true}) {
            TestResult &result = *std::ranges::find(runs[isShared].results, pipe2, &TestResult::key);
            result.value = isShared ? 0.7e6 : 1e6;
            for (qsizetype i = 0; i < result.samples.size(); ++i) {
                result.samples[i] = *result.value * (1 + 0.002 * static_cast<double>(i % 2));
                result.conditions[i].references->sharing = isShared ? 1.05 : 0.8;
            }
        }
        QCOMPARE(changeOf(compared(runs), pipe2).verdict, Verdict::Unclear);
    }

    void aCrowdedHostMovesABootAsFarAsAReboot()
    {
        const Machine crowded{.work = 1.02, .sharing = 1.4};
        QCOMPARE(changeOf(against({.work = 1.02}), pipe1).verdict, Verdict::Slower);
        QCOMPARE(changeOf(against(crowded), pipe1).verdict, Verdict::Unclear);
        const Comparison ofGuest = compared({measured({.isGuest = true}), measured({.work = 1.02, .isGuest = true})});
        QCOMPARE(changeOf(ofGuest, pipe1).verdict, Verdict::Unclear);
        QCOMPARE(changeOf(against({.work = 1.1, .sharing = 1.4}), pipe1).verdict, Verdict::Slower);
    }

    void threeProcessesThatAgreeByChanceProveNothing()
    {
        Run few = measured({.work = 1.03});
        QList<Conditions> &samples = std::ranges::find(few.results, pipe1, &TestResult::key)->conditions;
        for (qsizetype i = 0; i < samples.size(); ++i) {
            QuietSlices &quiet = *samples[i].references->quiet;
            quiet.cycles.resize(i < 3 ? 1 : 0);
            quiet.meanCycles.resize(quiet.cycles.size());
        }
        QCOMPARE(changeOf(compared({measured({}), few}), pipe1).verdict, Verdict::Slower);
        QCOMPARE(changeOf(compared({measured({.processScatter = 0.04}), few}), pipe1).verdict, Verdict::Unclear);
    }

    void processesThatDifferWidenTheInterval()
    {
        QVERIFY(changeOf(against({.processScatter = 0.05}), pipe1).halfWidth()
                > 1.3 * changeOf(against({}), pipe1).halfWidth());
    }

    void theComparedBootsMoveThePriorsBothWays()
    {
        const auto widthWith = [](const QList<double> &works) {
            QList<Configuration> sides{{"before"}, {"after"}};
            for (int boot = 0; boot < 6; ++boot) {
                sides[boot % 2].runs << measured({.work = works[boot / 2], .boot = QString::number(boot)});
            }
            return changeOf(*compare(sides), pipe1).halfWidth();
        };
        const double assumed =
            changeOf(compared({measured({.boot = "a"}), measured({.boot = "b"})}), pipe1).halfWidth() / std::sqrt(3);
        QCOMPARE_LT(widthWith({1, 1, 1}), 0.9 * assumed);
        // Boots that differ by 4% must leave a change of 4% in doubt, which the priors alone do not.
        QCOMPARE_GT(widthWith({0.96, 1, 1.04}), 0.04);
        QCOMPARE_LT(assumed, 0.03);
    }

    void manyRunsOfOneBootSayNothingOfAnother()
    {
        QList<Configuration> sides{{"before"}, {"after"}};
        for (int day = 0; day < 12; ++day) {
            Run &run =
                sides[day / 6].runs.emplace_back(measured({.work = day < 6 ? 1 : 1.02, .boot = day < 6 ? "a" : "b"}));
            run.started = run.started->addDays(day);
        }
        const Change change = changeOf(*compare(sides), pipe1);
        QCOMPARE(change.verdict, Verdict::Unclear);
        QCOMPARE(change.remedy, Remedy::MoreBoots);
    }

    void aGuestsClockIsOnlyARemark()
    {
        const Comparison comparison =
            compared({measured({.isGuest = true}), measured({.megahertz = 2760, .isGuest = true})});
        QCOMPARE(comparison.findings.at(0).kind, Finding::Kind::Bounded);
        QVERIFY(isNear(changeOf(comparison, pipe1).ratio, 1, 0.003));
        QVERIFY(codesOf(comparison.warnings).contains("guest-clock-changed"));
        QVERIFY(std::ranges::none_of(comparison.warnings, &Notice::underminesAnswer));
    }

    void aPhysicalMachinesLowerClockIsALoss()
    {
        const QList<Run> runs{measured({.boot = "a"}), measured({.megahertz = 2760, .boot = "b"})};
        const Finding finding = compared(runs).findings.at(0);
        QCOMPARE(finding.kind, Finding::Kind::Slower);
        QVERIFY(isNear(finding.areas.at(0).change.ratio, 0.92, 0.005));
        QCOMPARE(gateOf(runs, 0.05), Gate::Outcome::Tripped);
    }

    void aRunHasOneIndex()
    {
        const QList<Run> runs{measured({}), measured({.work = 1.1})};
        const Comparison comparison = compared(runs);
        const ComparisonRow index = comparison.panels().at(0).last();
        for (const qsizetype side : {0, 1}) {
            QCOMPARE(index.cells[side].value.value(), runs[side].scores().at(0).index);
        }
    }

    void testsThatFollowTheirNeighboursAreDistrustedUntilTheMemoryIsSeenToBeCalm()
    {
        const auto widthOf = [](std::optional<double> before, std::optional<double> after) {
            const RunPlan plan{.preset = Preset::Quick, .tests = {"spawn"}, .copies = {1}};
            return changeOf(compared({measured({.memory = before}, plan), measured({.memory = after}, plan)}),
                            {"spawn", 1})
                .halfWidth();
        };
        QCOMPARE_LT(widthOf(100, 100), 0.05);
        QCOMPARE_GT(widthOf(100, 120), 0.15);
        QCOMPARE_GT(widthOf(100, std::nullopt), 0.12);
    }

    void runsOfOneBootHoursApartGetTheAllowanceOfAReboot()
    {
        QList<Run> runs{measured({}), measured({.work = 1.035})};
        QCOMPARE(changeOf(compared(runs), pipe1).verdict, Verdict::Slower);
        runs[1].started = runs[0].started->addSecs(5400);
        QCOMPARE(changeOf(compared(runs), pipe1).verdict, Verdict::Unclear);
    }

    void dataThatJustFitsACacheIsAllowedMoreScatter()
    {
        const RunPlan plan{.preset = Preset::Quick, .tests = {"syscall", "fstime"}, .copies = {1}};
        const Comparison comparison = compared({measured({}, plan), measured({}, plan)});
        QVERIFY(changeOf(comparison, {"fstime", 1}).halfWidth() > 3 * changeOf(comparison, {"syscall", 1}).halfWidth());
    }

    void realBootsOfAnUnchangedMachineGetABound()
    {
        QMap<bool, Pairs> byDesign;
        for (const QList<Run> &runs : recordedRuns()) {
            for (const auto &pair : pairsOf(runs)) {
                byDesign[pair.first.system.bootId != pair.second.system.bootId] << pair;
            }
        }
        QCOMPARE(byDesign.size(), 2);
        for (const Pairs &pairs : std::as_const(byDesign)) {
            const Quality quality = qualityOf(pairs);
            QCOMPARE_LE(quality.falseAlarms, 0.05);
            QCOMPARE_GE(quality.bounded, 0.9);
            QCOMPARE_GE(quality.passed, 0.9);
            QCOMPARE_GE(quality.covered, 0.93);
            QCOMPARE_LE(quality.halfWidths[Area::Kernel], 0.025);
            QCOMPARE_LE(quality.halfWidths[Area::Applications], 0.03);
        }
        QCOMPARE_GE(detectionOf(byDesign[true], 0.96).found, 0.8);
        QCOMPARE(detectionOf(byDesign[true], 0.92).passed, 0);
    }

    void threeBootsThatAgreeShowASmallLossInOneTest()
    {
        std::mt19937 random(1);
        const Run run = recordedRuns().first().first();
        QList<Configuration> sides{{"before"}, {"after"}};
        for (int boot = 0; boot < 6; ++boot) {
            scale(sides[boot % 2].runs.emplace_back(inAnotherBoot(run, random, 0.1)), boot % 2 == 0 ? 1 : 0.975,
                  [](const RowKey &key) { return key.test == "kernel.signal"; });
        }
        const Finding finding = compare(sides)->findings.at(0);
        QCOMPARE(finding.kind, Finding::Kind::Slower);
        QCOMPARE(finding.slower.size(), 1);
        QCOMPARE(finding.slower.at(0).name.key.test, "kernel.signal");
    }

    void aLossOfTheSizeThatAMachineCanShowIsFoundNineTimesInTen()
    {
        std::mt19937 random(1);
        const Run run = recordedRuns().first().first();
        const Resolution resolution = resolutionOf(run).value();
        // These are a guest's runs. Only a physical machine stays put within a boot.
        QCOMPARE(resolution.withinBoot, resolution.acrossBoots);
        const Resolution physical = resolutionOf(measured({})).value();
        QCOMPARE_LT(physical.withinBoot, physical.acrossBoots);
        Pairs pairs;
        while (pairs.size() < 150) {
            pairs.emplace_back(inAnotherBoot(run, random), inAnotherBoot(run, random));
        }
        QVERIFY(isNear(detectionOf(pairs, 1 - resolution.acrossBoots).foundInKernel, 0.92, 0.05));
    }

    void aToggleUsesSteadyFigures()
    {
        const RunOutcome outcome = outcomeOf({}, {.tests = {"pipe", "syscall"}, .toggle = Switch{}});
        const Cell cell = cellOf(compared(outcome.runs()), pipe1);
        QVERIFY(cell.isInCycles);
        QVERIFY(cell.change->verdict == Verdict::Same);
    }

    void anUnclearToggleAsksForMorePairs()
    {
        const RunOutcome outcome =
            outcomeOf({.processScatter = 0.05}, {.tests = {"pipe"}, .copies = {2}, .samples = 10, .toggle = Switch{}});
        const Change change = changeOf(compared(outcome.runs()), {"pipe", 2});
        QCOMPARE(change.basis, Basis::Steady);
        QCOMPARE(change.remedy, Remedy::MorePairs);
    }

    void aStandardRunStopsOnceMoreSamplesCannotNarrowTheAnswer()
    {
        const RunPlan plan{.tests = {"pipe"}, .copies = {1}};
        const auto samplesOn = [&](const Machine &machine, const RunPlan &asked) {
            const Run run = outcomeOf(machine, asked, isAsSharpAsItGets).run.value();
            return run.complete ? run.results.first().samples.size() : 0;
        };
        QCOMPARE(samplesOn({}, plan), 5);
        QCOMPARE(samplesOn({.processScatter = 0.15}, plan), 15);
        QCOMPARE(samplesOn({}, {.tests = {"pipe"}, .copies = {1}, .samples = 9}), 9);
        QCOMPARE(samplesOn({}, {.preset = Preset::Quick, .tests = {"pipe"}, .copies = {1}}), 10);
    }
};

QTEST_GUILESS_MAIN(SteadyTest)
#include "steadytest.moc"
