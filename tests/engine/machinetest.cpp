// SPDX-License-Identifier: GPL-3.0-or-later
// What moves a benchmark besides mitigations, and the choice of cores, on copied trees.
#include "engine/storage/runjson.h"
#include "engine/system/cores.h"
#include "engine/system/sensors.h"
#include "engine/system/snapshot.h"
#include "tests/support/cputree.h"

#include <QJsonDocument>
#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

struct Knob {
    const char *fact;
    const char *path;
    const char *content;
    const char *value;
    const char *otherContent;
};

// clang-format off
const QList<Knob> settings{
    {"energyPreference", "sys/devices/system/cpu/cpufreq/policy0/energy_performance_preference", "power\n", "power", "64"},
    {"platformProfile", "sys/firmware/acpi/platform_profile", "low-power\n", "low-power", "performance"},
    {"frequencyDriver", "sys/devices/system/cpu/cpufreq/policy0/scaling_driver", "intel_pstate", "intel_pstate", "acpi"},
    {"lowestMegahertz", "sys/devices/system/cpu/cpufreq/policy0/scaling_min_freq", "400000", "400 MHz", "800000"},
    {"highestMegahertz", "sys/devices/system/cpu/cpufreq/policy0/scaling_max_freq", "4800000", "4800 MHz", "2400000"},
    {"hugePages", "sys/kernel/mm/transparent_hugepage/enabled", "always [madvise] never", "madvise", "[always] never"},
    {"clockSource", "sys/devices/system/clocksource/clocksource0/current_clocksource", "tsc\n", "tsc", "hpet"},
    {"clockSource", "sys/devices/system/clocksource/clocksource0/current_clocksource", "tsc-early\n", "tsc", "kvm-clock"},
    {"idleDriver", "sys/devices/system/cpu/cpuidle/current_driver", "intel_idle", "intel_idle", "none"},
    {"idleGovernor", "sys/devices/system/cpu/cpuidle/current_governor", "menu", "menu", "teo"},
    {"preemption", "sys/kernel/debug/sched/preempt", "none (voluntary) full", "voluntary", "none voluntary (full)"},
    {"bpfScheduler", "sys/kernel/sched_ext/state", "disabled", "none", "enabled"},
    {"seccompFilters", "proc/self/status", "Seccomp:\t2\nSeccomp_filters:\t2\n", "2", "Seccomp:\t0\n"},
    {"bootParameters", "proc/cmdline", "ro preempt=full idle=poll", "idle=poll preempt=full", "ro preempt=full"},
};
// clang-format on

std::optional<QString> factOf(const SystemInfo &system, const QString &key)
{
    const QList<Fact> facts = systemFacts(system);
    return facts.at(std::ranges::find(facts, key, &Fact::key) - facts.begin()).value;
}

QStringList differences(const Comparison &comparison)
{
    QStringList keys;
    for (const FactRow &row : comparison.facts) {
        keys << (row.differs ? QStringList{row.fact.key} : QStringList());
    }
    return keys;
}

Run reading(Run run, double megahertz, double celsius)
{
    for (TestResult &result : run.results) {
        result.conditions =
            QList<Conditions>(result.samples.size(), {.clockMegahertz = megahertz, .temperatureCelsius = celsius});
    }
    return run;
}

CpuChoice choiceOn(const Folder &machine)
{
    return chooseCpus(machine.root(), readCores(machine.root()));
}

/// Four performance cores with SMT, one of them favoured, and then four efficiency cores.
void makeIntelHybrid(CpuTree &tree)
{
    for (int core = 0; core < 4; ++core) {
        tree.addCore({2 * core, 2 * core + 1}, 0, core == 1 ? 5000 : 4800);
        tree.addCore({8 + core}, 0, 4500);
    }
    tree.write("sys/devices/cpu_core/cpus", "0-7\n");
    tree.write("sys/devices/cpu_atom/cpus", "8-11\n");
}

}

class MachineTest : public QObject
{
    Q_OBJECT

    RunFactory m_factory;

private Q_SLOTS:
    void eachSettingIsRecordedAndCompared_data()
    {
        QTest::addColumn<Knob>("setting");
        for (const Knob &setting : settings) {
            QTest::addRow("%s against %s", setting.fact, setting.otherContent) << setting;
        }
    }

    void eachSettingIsRecordedAndCompared()
    {
        QFETCH(Knob, setting);
        const QString key = "tuning."_L1 + setting.fact;
        const Folder machine;
        const Run older = m_factory.make("older");
        QList<Run> runs{m_factory.make("before"), m_factory.make("after")};
        machine.write(setting.path, setting.content);
        runs[0].system.tuning = readSystem(machine.root()).tuning;
        machine.write(setting.path, setting.otherContent);
        runs[1].system.tuning = readSystem(machine.root()).tuning;
        const Run saved = openBytes(QJsonDocument(toJson(runs[0])).toJson())->runs.at(0);
        QCOMPARE(factOf(saved.system, key), setting.value);
        QCOMPARE(differences(compared(runs)), {key});
        QCOMPARE(codesOf(compared(runs).warnings), {"confounded"});
        QCOMPARE(differences(compared({older, runs[1]})), {});
    }

    void absurdValuesAreUnknown_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("bytes") << "\xff\xfe<b>\x01"_ba;
        QTest::newRow("negative") << "-1 -1"_ba;
        QTest::newRow("huge") << QByteArray("9223372036854775807 kB");
        QTest::newRow("long") << QByteArray(5000, 'x');
    }

    void absurdValuesAreUnknown()
    {
        QFETCH(QByteArray, content);
        const Folder machine;
        for (const Knob &setting : settings.first(settings.size() - 1)) {
            machine.write(setting.path, content);
        }
        for (const char *file : {"online", "smt/control", "cpufreq/boost", "cpu0/cpufreq/scaling_governor",
                                 "cpu0/topology/thread_siblings_list", "cpufreq/policy0/scaling_cur_freq"}) {
            machine.write(cpuFolder + '/' + file, content);
        }
        machine.write("proc/meminfo", "MemTotal: " + content);
        machine.write("proc/loadavg", content);
        machine.write("sys/class/hwmon/hwmon0/name", "coretemp");
        machine.write("sys/class/hwmon/hwmon0/temp1_input", content);
        const SystemInfo system = readSystem(machine.root());
        for (const Fact &fact : systemFacts(system)) {
            QVERIFY2(!fact.value, qPrintable(fact.key));
        }
        QVERIFY(!system.loadAverage);
        QVERIFY(!readClockMegahertz(machine.root()));
        QVERIFY(!readCpuCelsius(machine.root()));
    }

    void privateParametersStayOut()
    {
        const Folder machine;
        machine.write("proc/cmdline",
                      "BOOT_IMAGE=/vmlinuz root=UUID=12 ip=10.0.0.1 ip=off hostname=kestrel rd.luks=0 loglevel=0 nopti "
                      "dyndbg=\"file secret=1 +p\" init-on-alloc=0 next_knob=off iommu=pt idle=/dev/sda "
                      "microcode=dis_ucode_ldr -- audit=0");
        const SystemInfo system = readSystem(machine.root());
        QCOMPARE(system.kernel.bootParameters, "nopti");
        QCOMPARE(system.tuning->bootParameters, "init-on-alloc=0 iommu=pt microcode=dis_ucode_ldr next_knob=off");
    }

    void clockAndTemperatureDifferButNeverSplitAPool()
    {
        const Run fast = reading(m_factory.make("same"), 4800, 50);
        const Run slow = reading(m_factory.make("same"), 2400, 90);
        QCOMPARE(poolByLabel({fast, slow}).size(), 1);
        const Comparison comparison = compared({fast, reading(m_factory.make("other"), 2400, 90)});
        QCOMPARE(differences(comparison), (QStringList{"readings.megahertz", "readings.celsius"}));
        QCOMPARE(codesOf(comparison.warnings), {"confounded"});
        QVERIFY(formatted(comparison, "text").contains("2400 MHz"));
        QCOMPARE(differences(compared({fast, reading(m_factory.make("other"), 4600, 58)})), {});
        QCOMPARE(differences(compared({fast, m_factory.make("without sensors")})), {});
    }

    void anIntelHybridUsesItsPerformanceCores()
    {
        CpuTree tree;
        makeIntelHybrid(tree);
        const CpuChoice choice = choiceOn(tree);
        QCOMPARE(choice.kind, CoreKind::Performance);
        QCOMPARE(choice.cpusFor(true, true), (QList{7, 5, 3, 1, 6, 4, 2, 0, 11, 10, 9, 8}));
        QCOMPARE(choice.cpusFor(false, true), choice.order.first(8));
        QCOMPARE(choice.cpusFor(false, false), {});
    }

    void aRestrictedCpusetGetsTheBestKindThatItHasTwoOf()
    {
        CpuTree tree;
        makeIntelHybrid(tree);
        tree.write("proc/self/status", "Cpus_allowed_list:\t2,9-10\n");
        QCOMPARE(choiceOn(tree).kind, CoreKind::Efficiency);
        QCOMPARE(choiceOn(tree).cpusFor(false, true), (QList{10, 9}));
        tree.write("proc/self/status", "Cpus_allowed_list:\t2,9\n");
        QCOMPARE(choiceOn(tree).cpusFor(false, true), {2});
    }

    void bigLittleGoesByCapacityWhereverTheBigCoresStand()
    {
        for (const int firstBig : {0, 4}) {
            CpuTree tree;
            for (int cpu = 0; cpu < 8; ++cpu) {
                tree.addCore({cpu}, 0, 2000, cpu / 4 == firstBig / 4 ? 1024 - 10 * (cpu % 2) : 400);
            }
            QCOMPARE(choiceOn(tree).cpusFor(false, true), (QList{firstBig + 3, firstBig + 2, firstBig + 1, firstBig}));
        }
    }

    void compactCoresShowByTheirClock()
    {
        CpuTree tree;
        for (int cpu = 0; cpu < 4; ++cpu) {
            tree.addCore({cpu}, 0, cpu < 2 ? 5100 : 3300);
        }
        QCOMPARE(choiceOn(tree).cpusFor(false, true), (QList{1, 0}));
    }

    void twoSocketsStayWithinOne()
    {
        CpuTree tree;
        for (int core = 0; core < 4; ++core) {
            tree.addCore({core, core + 4}, core % 2);
        }
        const CpuChoice choice = choiceOn(tree);
        QCOMPARE(choice.kind, CoreKind::Uniform);
        QCOMPARE(choice.order, (QList{7, 5, 6, 4, 3, 1, 2, 0}));
        QCOMPARE(choice.cpusFor(false, true), {});
    }

    void withSmtOffTheCpusThatAreOfflineAreLeftOut()
    {
        CpuTree tree;
        for (int core = 0; core < 3; ++core) {
            tree.addCore({core});
            tree.write(cpuFolder + u"/cpu%1/online"_s.arg(core + 3), "0");
        }
        tree.write("proc/self/status", "Cpus_allowed_list:\t0-5\n");
        QCOMPARE(choiceOn(tree).order, (QList{2, 1, 0}));
        QCOMPARE(choiceOn(tree).cpusFor(true, true), {});
    }

    void anotherKindOfCoreIsAWarningAndStillCompares()
    {
        CpuTree tree;
        makeIntelHybrid(tree);
        const RowKey pinned{"kernel.switch-pinned", 1};
        QList<Run> runs{m_factory.make("before"), m_factory.makeUpdated("after")};
        for (Run &run : runs) {
            run.results << resultWith(pinned, QList<double>(10, 1e5));
        }
        runs[1].system.tuning = readSystem(tree.root()).tuning;
        tree.write("proc/self/status", "Cpus_allowed_list:\t8-11\n");
        runs[0].system.tuning = readSystem(tree.root()).tuning;
        QCOMPARE(differences(compared(runs)).last(), "tuning.coreKind");
        QCOMPARE(codesOf(compared(runs).warnings), {"confounded"});
        QVERIFY(changeOf(compared(runs), pinned).verdict);
    }
};

QTEST_GUILESS_MAIN(MachineTest)
#include "machinetest.moc"
