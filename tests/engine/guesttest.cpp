// SPDX-License-Identifier: GPL-3.0-or-later
// Throw-away guests, without booting one. tests/reboot/guests.sh has the real boots.
#include "engine/analysis/auditrun.h"
#include "engine/analysis/settled.h"
#include "engine/charts/comparisoncharts.h"
#include "engine/documents/answer.h"
#include "engine/experiment/bootways.h"
#include "engine/experiment/experiments.h"
#include "engine/experiment/planning.h"
#include "engine/model/runsummary.h"
#include "engine/system/snapshot.h"
#include "engine/wording/text.h"
#include "tests/support/fixtures.h"
#include "tests/support/kernelimage.h"

#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

Run inGuest(Run run, const SystemInfo &host = typicalSystem(), bool isEmulated = false)
{
    run.system.guestOf = {host.kernel, host.cpu.microcode, host.bios, host.vulnerabilities, isEmulated};
    return run;
}

template<typename T>
QString codeOf(const Result<T> &result)
{
    return result ? QString() : result.error().code;
}

}

class GuestTest : public QObject
{
    Q_OBJECT

    RunFactory m_factory;
    Folder m_home;

    [[nodiscard]] QString image(const QByteArray &release) const
    {
        return m_home.write("vmlinuz-" + release, imageOfKernel(release));
    }

    /// Returns the sides as they are when it stops.
    QList<Configuration> untilSettled(double speed)
    {
        QList<Configuration> sides{{"off"}, {"on"}};
        while (sides.first().runs.size() < mostGuestsPerSide && !isSettled(sides)) {
            for (qsizetype place = 0, round = sides.first().runs.size(); place < 2; ++place) {
                const qsizetype side = sideInRound(round, place, 2);
                Run run = m_factory.make(sides[side].name, {{"*", side == 0 ? 1 : speed}});
                run.results.resize(12);
                sides[side].runs << inGuest(run);
            }
        }
        return sides;
    }

private Q_SLOTS:
    void init() { m_factory = {}; }

    void anImageTellsItsRelease()
    {
        QCOMPARE(readKernelImage(image("6.12.1+deb13"))->release, "6.12.1+deb13");
        for (const QString &path :
             {m_home.write("text", "HdrS"), m_home.path(), m_home.path("none"), image("$(x)"), u"/dev/zero"_s}) {
            QCOMPARE(codeOf(readKernelImage(path)), "not-a-kernel-image");
        }
    }

    void whatKeepsGuestsFromWorkingIsNamed()
    {
        const Folder machine;
        machine.write("proc/sys/kernel/osrelease", "6.1.1");
        QCOMPARE(codeOf(lookIntoGuest({.way = BootWay::Guest}, machine.root(), {})),
                 QSysInfo::buildCpuArchitecture() == "x86_64" ? "kvm-missing" : "guests-not-here");
        QCOMPARE(codeOf(imageFor("6.1.1", readSystem(machine.root()), {})), "image-missing");
        machine.write(".flatpak-info", "[Application]\n");
        QCOMPARE(codeOf(lookIntoGuest({.way = BootWay::Guest}, machine.root(), {})), "guests-not-here");
    }

    void anUpdateThatIsNotBootedYetIsHeldAgainstTheRunningKernel()
    {
        const SystemInfo guest = inGuest(m_factory.make({})).system;
        const BootSetup setup{.images = {{"6.1.0-17-amd64", image("6.1.0-17-amd64")}}};
        const auto planned = [&](const Question &question, const RunPlan &plan = {Preset::Quick}) {
            return planExperiment({.question = question, .way = BootWay::Guest, .plan = plan, .stopsWhenSettled = true},
                                  guest, setup);
        };
        const Experiment experiment = *planned({.kernel = image("6.1.0-18-amd64")});
        QCOMPARE(experiment.sides.first().label, "Guest, 6.1.0-17-amd64");
        QCOMPARE(experiment.sides.last().image, image("6.1.0-18-amd64"));
        QCOMPARE(experiment.plan.tests, briefTests());
        QVERIFY(isPlausible(experiment));
        QCOMPARE(codeOf(planned({.kernel = image("6.1.0-17-amd64")})), "not-another-kernel");
        for (const char *parameter : {"a b", "init=/bin/sh", "--", ""}) {
            QCOMPARE(codeOf(planned({.parameters = {parameter}})), "not-a-parameter");
        }
        QCOMPARE(codeOf(planned({.parameters = {"psi=0"}}, {.commands = {{.name = "shop", .uses = {"postgresql"}}}})),
                 "service-not-in-guest");
    }

    void aGuestIsNeverPooledWithItsHost()
    {
        const QList<Run> runs{m_factory.make("same"), inGuest(m_factory.make("same"))};
        QCOMPARE(poolByLabel(runs).size(), 2);
        QVERIFY(machineOf(runs[0].system) != machineOf(runs[1].system));
        QVERIFY(describe(compared(runs).warnings).join(' ').contains("also differ in: Throw-away guest"));
    }

    void itsResultSaysThatItIsOne()
    {
        const Comparison comparison =
            compared({inGuest(m_factory.make("a")), inGuest(m_factory.makeUpdated("b", {{"syscall", 0.5}}))});
        QVERIFY(answerOf(comparison).text().contains("A guest shows the kernel's own costs"));
        QVERIFY(chartOf(comparison).panels.first().subtitle.contains("Throw-away guest: KVM"));
        const QString warnings = describe(comparison.warnings).join(' ');
        QVERIFY(warnings.contains("b: The guest has other mitigations than its host for Meltdown"));
        QVERIFY(!warnings.contains("a: The guest has other"));
    }

    void emulationIsNoCost()
    {
        const QList<Run> runs{inGuest(m_factory.make("a"), typicalSystem(), true),
                              inGuest(m_factory.makeUpdated("b", {{"*", 0.5}}), typicalSystem(), true)};
        QCOMPARE(leadingFinding(compared(runs)).kind, Finding::Kind::Unresolved);
        QVERIFY(!answerOf(compared(runs)).text().contains('%'));
        QCOMPARE(gateOf(runs, 0.05), Gate::Outcome::Undecided);
        QCOMPARE(codesOf(auditRun(runs[0])), {"emulated"});
    }

    void hostAndGuestMakeATwoByTwoWithoutNotes()
    {
        const SystemInfo patched = m_factory.makeUpdated({}).system;
        const Comparison comparison =
            compared({inGuest(m_factory.make("a")), inGuest(m_factory.makeUpdated("b")),
                      inGuest(m_factory.make("c"), patched), inGuest(m_factory.makeUpdated("d"), patched)});
        QVERIFY(comparison.twoByTwo);
        QCOMPARE(comparison.twoByTwo->factors.both, 3);
    }

    void aLargeCostStopsSoon()
    {
        m_factory.bootNoise = 0.01;
        QCOMPARE(untilSettled(0.7).first().runs.size(), 3);
        QVERIFY(untilSettled(1).first().runs.size() > 3);
    }

    void stoppingEarlyRaisesNoFalseAlarms_data()
    {
        QTest::addColumn<double>("own");
        QTest::addColumn<double>("shared");
        QTest::newRow("calm") << 0.003 << 0.002;
        QTest::newRow("usual") << 0.01 << 0.007;
        QTest::newRow("noisy") << 0.03 << 0.02;
    }

    void stoppingEarlyRaisesNoFalseAlarms()
    {
        QFETCH(double, own);
        QFETCH(double, shared);
        const int trials = std::max(60, qEnvironmentVariableIntValue("MITIBENCH_TRIALS"));
        m_factory = {.random = std::mt19937(trials), .bootNoise = own, .sharedBootNoise = shared, .rounds = 3};
        int alarms = 0;
        qsizetype boots = 0;
        for (int trial = 0; trial < trials; ++trial) {
            const QList<Configuration> sides = untilSettled(1);
            alarms += leadingFinding(*compare(sides)).kind <= Finding::Kind::Faster ? 1 : 0;
            boots += sides.first().runs.size();
        }
        qInfo("%d false alarms in %d, after %.1f boots a side", alarms, trials, static_cast<double>(boots) / trials);
        QVERIFY(alarms <= trials / 20);
    }
};

QTEST_GUILESS_MAIN(GuestTest)
#include "guesttest.moc"
