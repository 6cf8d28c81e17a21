// SPDX-License-Identifier: GPL-3.0-or-later
// Experiments across reboots, on made-up machines. tests/experiment has the real boots.
#include "engine/boot/ownership.h"
#include "engine/documents/experimentreport.h"
#include "engine/experiment/notices.h"
#include "engine/experiment/planning.h"
#include "engine/storage/runindex.h"
#include "engine/workflow/workflow.h"
#include "tests/support/bootedmachine.h"

#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

/// Leaves the file that the real one leaves.
struct FakePrivileged : Privileged {
    explicit FakePrivileged(const Folder &folder)
        : root(folder)
    {
    }

    [[nodiscard]] bool isInstalled() const override { return true; }

    Status call(const QStringList &arguments, Prompt /*prompt*/) const override
    {
        calls << arguments.join(' ');
        if (answer) {
            root.write(bootStateFile, "{}");
        }
        if (arguments.first() != "begin") {
            QFile::remove(root.path(bootStateFile));
        }
        return answer;
    }

    Status scheduleReboot(const SystemRoot & /*root*/) const override
    {
        calls << "schedule";
        root.write("run/systemd/shutdown/scheduled", "USEC=1\nMODE=reboot\n");
        return answer;
    }

    Status withdrawReboot(const SystemRoot & /*root*/) const override
    {
        calls << "withdraw";
        return answer;
    }

    const Folder &root;
    Status answer;
    mutable QStringList calls;
};

template<typename T>
QString codeOf(const Result<T> &result)
{
    return result ? QString() : result.error().code;
}

}

class ExperimentTest : public QObject
{
    Q_OBJECT

    std::optional<Folder> m_home;
    std::optional<BootedMachine> m_machine;
    std::shared_ptr<FakePrivileged> m_privileged;

    [[nodiscard]] RunStore store() const { return RunStore(m_home->path("data/mitibench/runs")); }
    [[nodiscard]] Experiments experiments() const { return Experiments(store(), m_home->root(), m_privileged); }
    [[nodiscard]] Standing standing() const { return experiments().review()->value(); }
    [[nodiscard]] QString stopCode() const { return standing().experiment.stopReason.value_or(Notice()).code; }

    [[nodiscard]] Workflow workflow() const
    {
        return Workflow(store(), std::make_unique<BootedExecutor>(m_home->root()), m_home->root());
    }

    [[nodiscard]] Result<Experiment> planned(const Question &question, BootWay way = BootWay::Guided) const
    {
        return planExperiment({question, way, 3, {Preset::Quick, {"syscall", "dhry2reg"}, {1}}}, m_machine->system(),
                              experiments().bootSetup());
    }

    Status start(const Question &question = {allMitigations}, BootWay way = BootWay::Guided) const
    {
        return experiments().start(*planned(question, way), Prompt::Terminal);
    }

    void measure(const RunPlan &plan) const
    {
        QVERIFY(!workflow().carryOut({plan}, {}, false, [](const Progress &) {}).error);
    }

    [[nodiscard]] Baseline baseline() const { return baselineOf(m_machine->system(), RunIndex(store()).list().runs); }

private Q_SLOTS:
    void init()
    {
        m_machine.emplace(m_home.emplace());
        m_privileged = std::make_shared<FakePrivileged>(*m_home);
        qputenv("XDG_CACHE_HOME", m_home->path("cache").toUtf8());
    }

    void aWorkloadIsTriedBeforeTheFirstReboot()
    {
        const auto startWith = [&](const QString &text) {
            Experiment experiment = *planned({allMitigations});
            experiment.plan.commands = {{"shop", text, m_home->path()}};
            return codeOf(workflow().machine()->startExperiment(experiment, Prompt::Terminal));
        };
        QCOMPARE(startWith("false"), "command-failed");
        QCOMPARE(startWith("sleep 2"), "fixed-duration");
        QVERIFY(!experiments().exists());
        QCOMPARE(
            startWith("printf x >>tried; printf 'transaction type: x\\ntps = 5.0 (without initial connection time)'"),
            "");
        QCOMPARE(readFile(m_home->path("tried")), "x");
    }

    void sidesTakeTurnsAndEndOnTheNormalOne()
    {
        QVERIFY(start({"meltdown", previousKernel}, BootWay::Grub));
        const QString round = " 6.1.0-9-amd64 pti=off 6.1.0-10-amd64 pti=off 6.1.0-9-amd64 6.1.0-10-amd64";
        const QString back = " 6.1.0-10-amd64 6.1.0-9-amd64 6.1.0-10-amd64 pti=off 6.1.0-9-amd64 pti=off";
        QCOMPARE(m_privileged->calls, QStringList{"begin grub " + m_home->path("data") + round + back + round});
    }

    void oneOfTheLastReleaseKeepsItsOrder()
    {
        QVERIFY(start());
        const QString file = "data/mitibench/experiment.json";
        QCOMPARE(standing().experiment.sideIndexOf(2), 1);
        m_home->write(file, readFile(m_home->path(file)).replace("\"balanced\": true,", ""));
        QCOMPARE(standing().experiment.sideIndexOf(2), 0);
    }

    void aBootThatIsNotDueIsNotMeasuredUnderItsLabel()
    {
        QVERIFY(start());
        QCOMPARE(workflow().carryOut({standing().nextPlan()}, {}, false, [](const Progress &) {}).error->code,
                 "boot-not-due");
        QVERIFY(store().ids().isEmpty());
    }

    void anItemThatChangesNothingDoesNotStopABill()
    {
        QVERIFY(start({eachMitigation}));
        m_machine->boot("mitigations=off");
        measure(standing().nextPlan());
        m_machine->boot("pti=off");
        m_machine->report("meltdown", "Mitigation: PTI");
        QCOMPARE(standing().phase, Phase::Measuring);
    }

    void eachMitigationGetsItsParameters_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("status");
        QTest::addColumn<QString>("expected");
        QTest::newRow("shared") << "mds" << QByteArray("Mitigation: Clear CPU buffers; SMT disabled")
                                << "mds=off tsx_async_abort=off mmio_stale_data=off reg_file_data_sampling=off";
        QTest::newRow("own") << "retbleed" << QByteArray("Mitigation: IBRS") << "retbleed=off";
        QTest::newRow("locked") << "gather_data_sampling" << QByteArray("Mitigation: Microcode (locked)")
                                << "no-own-parameter";
        QTest::newRow("unknown") << "future" << QByteArray("Mitigation: Something") << "no-own-parameter";
        QTest::newRow("unaffected") << "srbds" << QByteArray("Not affected") << "not-mitigated";
        QTest::newRow("off already") << "meltdown" << QByteArray("Vulnerable") << "not-mitigated";
    }

    void eachMitigationGetsItsParameters()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, status);
        m_machine->report(file, status);
        const Result<QStringList> parameters = parametersFor(file, m_machine->system());
        QTEST(parameters ? parameters->join(' ') : parameters.error().code, "expected");
    }

    void aKernelMustBeAnotherInstalledOne()
    {
        QCOMPARE(codeOf(planned({.kernel = "5.0"})), "kernel-not-installed");
        QCOMPARE(codeOf(planned({.kernel = BootedMachine::newer})), "not-another-kernel");
        m_machine->boot({}, BootedMachine::older);
        QCOMPARE(codeOf(planned({.kernel = previousKernel})), "no-older-kernel");
    }

    void aBootThatWouldNotRevertIsRefused_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("code");
        const QString mounts = "proc/self/mountinfo";
        const QByteArray btrfs = "20 1 0:30 /@ / rw - btrfs /dev/sda2 rw\n";
        QTest::newRow("btrfs") << mounts << btrfs << "grub-cannot-revert";
        QTest::newRow("own partition") << mounts << btrfs + "21 20 8:1 / /boot rw - ext4 /dev/sda1 rw"
                                       << "";
        QTest::newRow("like name") << mounts << btrfs + "21 20 8:1 / /bo rw - ext4 /dev/sda1 rw"
                                   << "grub-cannot-revert";
        QTest::newRow("LVM") << "sys/dev/block/8:2/dm/name" << QByteArray("root") << "grub-cannot-revert";
        QTest::newRow("RAID") << "sys/dev/block/8:2/md/level" << QByteArray("raid1") << "grub-cannot-revert";
        QTest::newRow("other loader") << "proc/cmdline" << QByteArray("root=/dev/sda2") << "other-loader";
        QTest::newRow("one-shot") << "proc/cmdline" << QByteArray("BOOT_IMAGE=x mitibench.boot=2")
                                  << "in-one-shot-boot";
        QTest::newRow("ostree") << "run/ostree-booted" << QByteArray() << "ostree-system";
        QTest::newRow("Flatpak") << ".flatpak-info" << QByteArray("[Application]\nname=x\n") << "needs-native-package";
    }

    void aBootThatWouldNotRevertIsRefused()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, content);
        QFETCH(QString, code);
        m_home->write(file, content);
        QCOMPARE(codeOf(start({allMitigations}, BootWay::Grub)), code);
        QCOMPARE(m_privileged->calls.isEmpty(), !code.isEmpty());
        QCOMPARE(codeOf(start()), code.isEmpty() ? "experiment-under-way" : "");
    }

    void distributionsAreKnownBeforeThePassword()
    {
        m_home->write("lib/modules/6.6.9-1-MANJARO/pkgbase", "linux66");
        m_home->write("lib/modules/6.6.9-1-MANJARO/kernelbase", "6.6-x86_64");
        m_home->write("boot/vmlinuz-6.6-x86_64", "x");
        QCOMPARE(readKernels(m_home->root()).first().image, "/boot/vmlinuz-6.6-x86_64");

        m_home->write("etc/os-release", "PLATFORM_ID=\"platform:el8\"");
        QCOMPARE(codeOf(experiments().bootSetup().check(BootWay::Grub)), "");
        m_home->write("sys/firmware/efi/fw_platform_size", "64");
        QCOMPARE(codeOf(experiments().bootSetup().check(BootWay::Grub)), "grub-on-efi-partition");

        m_home->write("sys/block/dm-0/dm/uuid", "LVM-a");
        QVERIFY(!experiments().bootSetup().hasEncryptedDisk);
        m_home->write("sys/block/dm-1/dm/uuid", "CRYPT-LUKS2-a-root");
        QVERIFY(experiments().bootSetup().hasEncryptedDisk);
    }

    void stepsThatCannotBeFollowedAreNotGiven()
    {
        const QString variables = "sys/firmware/efi/efivars/";
        const QString ofLoader = "-4a67b082-0a4c-41cf-b6c7-440b29bb8c4f";
        const QByteArray attributes("\x06\0\0\0", 4);
        m_home->write(variables + "LoaderInfo" + ofLoader, attributes + "systemd-boot 252");
        m_home->write("efi/loader/loader.conf", "timeout 3\neditor no\n");
        QCOMPARE(codeOf(start()), "editor-disabled");
        m_home->write(variables + "StubInfo" + ofLoader, attributes + "systemd-stub 252");
        m_home->write(variables + "SecureBoot-8be4df61-93ca-11d2-aa0d-00e098032b8c", attributes + '\x01');
        QCOMPARE(codeOf(start()), "sealed-command-line");

        // Another kernel needs no typing, but a saved default must be chosen back.
        QVERIFY(start({std::nullopt, previousKernel}));
        m_machine->boot({}, BootedMachine::older);
        measure(standing().nextPlan());
        QVERIFY(newsOf(standing()).paragraphs.join(' ').contains("Select the entry for Linux " + BootedMachine::newer));
    }

    void aGuidedOneIsRefusedWhereANewKernelWouldInherit()
    {
        m_home->write("boot/loader/entries/a.conf", {});
        QCOMPARE(codeOf(start()), "would-be-inherited");
        m_home->write("etc/kernel/cmdline", "root=/dev/sda2");
        QCOMPARE(codeOf(start()), "");
    }

    void cancellingAGuidedOneLeavesItsUnprotectedBoot()
    {
        QVERIFY(start());
        QVERIFY(experiments().cancel(Prompt::Terminal));
        QVERIFY(start());
        m_machine->boot("mitigations=off");
        QVERIFY(experiments().cancel(Prompt::Terminal));
        QCOMPARE(m_privileged->calls, {"schedule"});
        QVERIFY(experiments().cancel(Prompt::Terminal, AfterCancel::Stay));
        QCOMPARE(m_privileged->calls.last(), "withdraw");
        QCOMPARE(codeOf(Privileged().scheduleReboot(m_home->root())), "reboot-refused");
    }

    void popOsIsRefusedBeforeThePassword()
    {
        m_home->write("sys/firmware/efi/efivars/LoaderInfo-4a67b082-0a4c-41cf-b6c7-440b29bb8c4f",
                      "\x06systemd-boot 249");
        m_home->write("etc/kernelstub/configuration", "{}");
        m_home->write("lib/modules/5.0/vmlinuz", "x");
        QCOMPARE(codeOf(start({std::nullopt, "5.0"}, BootWay::SystemdBoot)), "not-in-boot-menu");
        m_home->write("lib/systemd/libsystemd-shared-249.so", "x");
        QCOMPARE(codeOf(start({allMitigations}, BootWay::SystemdBoot)), "old-systemd");
        QVERIFY(m_privileged->calls.isEmpty());
        QCOMPARE(codeOf(start()), "");
    }

    void sidesThatCannotDifferAreRefused()
    {
        for (const auto &[file, text] : {std::pair("retbleed", "Mitigation: Enhanced IBRS"),
                                         {"tsx_async_abort", "Mitigation: TSX disabled"},
                                         {"l1tf", "Mitigation: PTE Inversion; VMX: EPT disabled"},
                                         {"itlb_multihit", "KVM: Mitigation: VMX disabled"}}) {
            m_machine->report(file, text);
            QCOMPARE(codeOf(parametersFor(file, m_machine->system())), "cannot-differ");
        }
        m_machine->report("l1tf", "Mitigation: PTE Inversion; VMX: conditional cache flushes, SMT vulnerable");
        QCOMPARE(*parametersFor("l1tf", m_machine->system()), {"l1tf=off"});
        m_machine->boot("mitigations=off");
        QCOMPARE(codeOf(parametersFor(allMitigations, m_machine->system())), "already-off");
    }

    void anExplicitOptionIsTurnedOffToo()
    {
        m_machine->boot("spectre_v2=retpoline mds=full,nosmt nospectre_v1 mitigations=auto");
        QCOMPARE(parametersFor(allMitigations, m_machine->system())->join(' '),
                 "mitigations=off spectre_v2=off mds=off");
    }

    void stayingUnprotectedTakesAnAdministrator()
    {
        QVERIFY(start({allMitigations}, BootWay::Grub));
        m_machine->boot("mitigations=off mitibench.boot=1");
        m_privileged->answer = notices::notAuthorized({});
        QCOMPARE(codeOf(experiments().cancel(Prompt::Terminal, AfterCancel::Stay)), "not-authorized");
        QVERIFY(experiments().exists());
        m_privileged->answer = {};
        QVERIFY(experiments().cancel(Prompt::Terminal, AfterCancel::Stay));
        QCOMPARE(m_privileged->calls.last(), "stay");
        QVERIFY(experiments().cancel(Prompt::Terminal));
        QCOMPARE(m_privileged->calls.last(), "cancel");
    }

    void whatOthersCanChangeIsFound()
    {
        QCOMPARE(openToOthers("/bin/sh", Lasting::AcrossBoots), std::nullopt);
        QCOMPARE(openToOthers("/tmp/none/x", Lasting::ForNow), std::nullopt);
        QCOMPARE(openToOthers("/tmp/none/x", Lasting::AcrossBoots), "/tmp");
        m_home->write("open/file", {});
        QVERIFY(QFile::setPermissions(m_home->path("open"), QFile::Permissions(0x7777)));
        QVERIFY(QFile::link(m_home->path("open/file"), m_home->path("link")));
        QVERIFY(openToOthers(m_home->path("link"), Lasting::ForNow));
    }

    void nothingInABuildFolderCanReachTheBootLoader()
    {
        QCOMPARE(codeOf(Experiments(store(), m_home->root()).bootSetup().check(BootWay::Grub)), "needs-native-package");
    }

    void thePrivilegedProgramTakesOnlyItsList()
    {
        const auto refusal = [](const QString &boot) {
            return codeOf(parseBootRequest({"grub", "/data", boot}, {"6.1"}));
        };
        QCOMPARE(refusal("6.1 pti=off mds=off retbleed=stuff"), "");
        QCOMPARE(codeOf(parseBootRequest({"guest", "/data", "6.1"}, {"6.1"})), "refused-argument");
        for (const char *boot :
             {"6.1 init=/bin/sh", "6.1 pti=off,init=x", "6.1 ", "6.1 pti=off\n", "6.1 pti=off pti=off"}) {
            QCOMPARE(refusal(boot), "refused-argument");
        }
        QCOMPARE(refusal("../6.1"), "kernel-not-installed");
    }

    void parametersGoBeforeThoseOfInit()
    {
        QCOMPARE(
            commandLineFor({"6.1", {"pti=off"}}, 2, R"(BOOT_IMAGE=/v initrd=\i root=a x="b  c" -- single)").join('|'),
            R"(root=a|x="b  c"|pti=off|panic=10|rd.shell=0|rd.emergency=reboot|mitibench.boot=2|--|single)");
    }

    void aGuidedOneEndsInAComparison()
    {
        QVERIFY(start());
        QVERIFY(newsOf(standing()).paragraphs.at(2).contains("“mitigations=off”"));
        for (const bool isOff : {true, false, false, true, true, false}) {
            QCOMPARE(standing().phase, Phase::Rebooting);
            // The wrong side is recognised, and does not count.
            m_machine->boot(isOff ? "" : "mitigations=off");
            QCOMPARE(standing().side, isOff ? 1 : 0);
            QCOMPARE(standing().phase, Phase::Rebooting);
            m_machine->boot(isOff ? "mitigations=off" : "");
            QCOMPARE(unprotectedWarning(m_machine->system()).has_value(), isOff);
            measure({Preset::Quick, {"pipe"}});
            QCOMPARE(standing().phase, Phase::Measuring);
            measure(standing().nextPlan());
        }
        QCOMPARE(standing().phase, Phase::Finished);
        const Result<Comparison> comparison = workflow().compareSaved(standing().experiment.runsBySide());
        QCOMPARE(comparison->configurations.first().bootCount(), 3);
        QCOMPARE(changeOf(*comparison, {"syscall", 1}).verdict, Verdict::Slower);
        QVERIFY(m_privileged->calls.isEmpty());

        QVERIFY(start());
        QCOMPARE(standing().nextPlan().label, "Mitigations off (2)");
    }

    void aSideThatTakesNoEffectStopsItForGood()
    {
        QVERIFY(start());
        m_machine->boot("mitigations=off");
        m_machine->report("meltdown", "Mitigation: PTI");
        QCOMPARE(stopCode(), "not-in-effect");
        m_machine->boot("mitigations=off");
        QCOMPARE(stopCode(), "not-in-effect");
    }

    void anOlderKernelThatNeverHadTheMitigationStopsIt()
    {
        QVERIFY(start({"meltdown", previousKernel}));
        for (const QString &kernel : {BootedMachine::older, BootedMachine::newer}) {
            m_machine->boot("pti=off", kernel);
            measure(standing().nextPlan());
        }
        m_machine->boot({}, BootedMachine::older);
        QCOMPARE(experiments().look()->value().phase, Phase::Measuring);
        m_machine->report("meltdown", "Vulnerable");
        QCOMPARE(stopCode(), "not-in-effect");
    }

    void aRebuiltKernelStopsIt()
    {
        QVERIFY(start());
        m_machine->boot("mitigations=off");
        m_home->write("proc/sys/kernel/version", "#2 SMP");
        QCOMPARE(stopCode(), "changed-between-boots");
    }

    void anAutomaticOneTakesNoOtherBoot()
    {
        QVERIFY(start({allMitigations}, BootWay::Grub));
        m_machine->boot();
        QCOMPARE(stopCode(), "other-side-booted");
        QVERIFY(experiments().cancel(Prompt::Terminal));
        QCOMPARE(m_privileged->calls.last(), "cancel");
        QVERIFY(!experiments().exists());
    }

    void aRefusedPasswordLeavesNothing()
    {
        m_privileged->answer = notices::notAuthorized({});
        QCOMPARE(codeOf(start({allMitigations}, BootWay::Grub)), "not-authorized");
        QVERIFY(!experiments().exists());
    }

    void aDamagedFileCanBeCancelled()
    {
        QVERIFY(start());
        const QString file = "data/mitibench/experiment.json";
        m_home->write(file, readFile(m_home->path(file)).replace("\"bootsPerSide\": 3", "\"bootsPerSide\": 0"));
        QCOMPARE(codeOf(experiments().look()), "damaged-experiment");
        measure({Preset::Quick, {"pipe"}});
        QVERIFY(experiments().cancel(Prompt::Terminal));
        QVERIFY(start());
    }

    void aDeclinedPasswordKeepsTheExperimentBefore()
    {
        QVERIFY(start());
        QVERIFY(experiments().stop(notices::noQuestion()));
        const QByteArray before = experiments().stamp();
        m_privileged->answer = notices::needsNativePackage();
        QCOMPARE(start({allMitigations}, BootWay::Grub).error().code, notices::needsNativePackage.code);
        QCOMPARE(experiments().stamp(), before);
    }

    void theBaselineTakesThreeBootsAndTellsOfACostOnce()
    {
        const RunPlan quick{Preset::Quick, expandTests(indexId), {1}};
        for (int boot = 0; boot < 4; ++boot) {
            m_machine->boot({}, BootedMachine::older);
            m_machine->report("meltdown", "Vulnerable");
            QCOMPARE(baseline().wantsRun(), boot < 3);
            measure(quick);
            QVERIFY(!baseline().wantsRun());
        }
        QVERIFY(!workflow().untoldCostOf(baseline()));
        m_machine->boot();
        measure({Preset::Quick, {"syscall"}, {1}});
        QVERIFY(baseline().wantsRun());
        measure(quick);
        measure({.preset = Preset::Quick, .tests = quick.tests, .copies = {1}, .notes = {{"fan", "quiet"}}});
        QVERIFY(workflow().untoldCostOf(baseline()));
        QVERIFY(rememberTold(store(), baseline()));
        m_machine->boot();
        measure(quick);
        QVERIFY(!workflow().untoldCostOf(baseline()));

        // An update that costs nothing is not told of.
        m_machine->boot({}, "6.1.0-11-amd64");
        measure(quick);
        QCOMPARE(baseline().earlierRuns.size(), 2);
        QVERIFY(!workflow().untoldCostOf(baseline()));
    }
};

QTEST_GUILESS_MAIN(ExperimentTest)
#include "experimenttest.moc"
