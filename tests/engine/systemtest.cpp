// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/system/capacity.h"
#include "engine/system/energy.h"
#include "engine/system/processes.h"
#include "engine/system/sensors.h"
#include "engine/system/snapshot.h"
#include "engine/system/startguard.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

class SystemTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:

    void namesCpusOfEachArchitecture()
    {
        const QMap<QByteArray, QString> models{
            {"processor\t: 0\nmodel\t\t: 85\nmodel name\t: Example  Chip\n", "Example Chip"},
            {"model name : ARMv7 Processor\nCPU implementer : 0x41\nCPU part : 0xd03\n\nCPU implementer : 0x41\nCPU "
             "part : 0xd08\n",
             "ARM Cortex-A53 + ARM Cortex-A72"},
            {"CPU implementer : 0x99\nCPU part : 0x123\n", "0x99 0x123"},
            {"processor : 0\ncpu : POWER9, altivec supported\nmodel : Box\n", "POWER9"},
            {"processor : 0\nisa : rv64gc\nuarch : thead,c910\n", "thead,c910"},
        };
        for (const auto &[cpuinfo, model] : models.asKeyValueRange()) {
            const Folder machine;
            machine.write("proc/cpuinfo", cpuinfo);
            QCOMPARE(readSystem(machine.root()).cpu.model.value(), model);
        }
    }

    void readsASnapshot()
    {
        const Folder machine;
        const QString cpu = "sys/devices/system/cpu/";
        machine.write("proc/cpuinfo", "processor : 0\nmicrocode : 0xf0\nflags : fpu hypervisor\n");
        machine.write("proc/cmdline",
                      "root=UUID=1234 nopti quiet spectre_v2=off future-flaw=off -- mitigations=init\n");
        machine.write("proc/meminfo", "MemTotal:       2048 kB\n");
        machine.write("proc/sys/kernel/osrelease", "6.1.0\n");
        machine.write("etc/os-release", "PRETTY_NAME=\"Runtime\"\n");
        machine.write("run/host/os-release", "NAME=x\nPRETTY_NAME=\"Host OS 1\"\n");
        machine.write(".flatpak-info",
                      "[Application]\nruntime=runtime/org.kde.Platform/x86_64/"
                      "6.10\n[Instance]\nruntime-commit=0123456789abcdef\n");
        machine.write("sys/class/dmi/id/sys_vendor", "VMware, Inc.\n");
        machine.write("sys/class/dmi/id/bios_version", "F4\n");
        machine.write(cpu + "online", "0-3\n");
        machine.write(cpu + "vulnerabilities/future_flaw", "Vulnerable\n");
        QDir().mkpath(machine.path(cpu + "vulnerabilities/meltdown"));
        for (int i = 0; i < 4; ++i) {
            machine.write(cpu + u"cpu%1/topology/thread_siblings_list"_s.arg(i), i < 2 ? "0-1" : "2-3");
            machine.write(cpu + u"cpu%1/topology/physical_package_id"_s.arg(i), "0");
        }
        const SystemInfo system = readSystem(machine.root());
        QCOMPARE(std::tuple(system.cpu.sockets, system.cpu.cores, system.cpu.threads), std::tuple(1, 2, 4));
        QCOMPARE(system.cpu.microcode, "0xf0");
        QCOMPARE(system.kernel.release, "6.1.0");
        QCOMPARE(system.kernel.bootParameters, "nopti spectre_v2=off future-flaw=off");
        QCOMPARE(system.memoryBytes, 2048 * 1024);
        QCOMPARE(system.distribution, "Host OS 1");
        QCOMPARE(system.sandbox, "Flatpak (org.kde.Platform/x86_64/6.10 0123456789ab)");
        QCOMPARE(system.hypervisor, "VMware");
        QCOMPARE(system.bios, "F4");
        QCOMPARE(system.vulnerabilities["future_flaw"].state, MitigationState::Vulnerable);
        QCOMPARE(system.vulnerabilities.keys(), (QStringList{"future_flaw", "meltdown"}));
        QCOMPARE(system.vulnerabilities["meltdown"].state, MitigationState::Unknown);
    }

    void anEmptyRootKnowsNothing()
    {
        for (const Fact &fact : systemFacts(readSystem(Folder().root()))) {
            QVERIFY2(!fact.value, qPrintable(fact.key));
        }
    }

    void capacityFollowsAffinityAndCgroups()
    {
        const Folder machine;
        machine.write("sys/devices/system/cpu/online", "0-15");
        machine.write("proc/self/status", "Cpus_allowed:\tff\nCpus_allowed_list:\t0-5,12,40-63\n");
        machine.write("proc/meminfo", "MemFree: 10 kB\nMemAvailable: 1000 kB\n");
        QCOMPARE(readUsableCpus(machine.root(), 16), 7);
        QCOMPARE(readFreeBytes(machine.root()), 1024000);

        machine.write("proc/self/cgroup", "0::/a/b\n");
        machine.write("sys/fs/cgroup/a/b/cpu.max", "max 100000");
        machine.write("sys/fs/cgroup/a/cpu.max", "250000 100000");
        machine.write("sys/fs/cgroup/a/memory.max", "9000");
        machine.write("sys/fs/cgroup/a/memory.current", "5000");
        machine.write("sys/fs/cgroup/a/memory.stat", "inactive_file 1000\n");
        QCOMPARE(readUsableCpus(machine.root(), 16), 3);
        QCOMPARE(readSystem(machine.root()).tuning->cpuQuota, 2.5);
        QCOMPARE(readFreeBytes(machine.root()), 5000);

        machine.write("proc/self/cgroup", "3:cpu,cpuacct:/docker/x\n");
        machine.write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "200000");
        machine.write("sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000");
        QCOMPARE(readUsableCpus(machine.root(), 16), 2);
    }

    void readsEnergy()
    {
        const Folder machine;
        machine.write("sys/class/power_supply/BAT0/status", "Discharging");
        machine.write("sys/class/power_supply/BAT0/current_now", "-500000");
        machine.write("sys/class/power_supply/BAT0/voltage_now", "12000000");
        QCOMPARE(EnergyMeter(machine.root()).joulesAfter(Seconds(2)), 12.0);
        machine.write("sys/class/power_supply/BAT0/status", "Full");
        QCOMPARE(EnergyMeter(machine.root()).joulesAfter(Seconds(2)), std::nullopt);

        const auto count = [&](const QByteArray &microjoules) {
            for (const auto &[zone, name] : {std::pair(u"0"_s, "package-0"), {"0:0", "core"}, {"1", "psys"}}) {
                machine.write("sys/class/powercap/intel-rapl:" + zone + "/name", name);
                machine.write("sys/class/powercap/intel-rapl:" + zone + "/energy_uj", microjoules);
                machine.write("sys/class/powercap/intel-rapl:" + zone + "/max_energy_range_uj", "10000000");
            }
        };
        count("9000000");
        EnergyMeter meter(machine.root());
        meter.start();
        count("2000000");
        QCOMPARE(meter.joulesAfter(Seconds(1)), 3.0);
    }

    void findsTheProcessesOfAService()
    {
        const Folder machine;
        const auto add = [&](int pid, int parent, const QByteArray &unit) {
            machine.write(u"proc/%1/stat"_s.arg(pid),
                          u"%1 (a) b) S %2 0 0 0 0 0 1 2 3 4 100 200 300 400 0"_s.arg(pid).arg(parent).toUtf8());
            machine.write(u"proc/%1/cgroup"_s.arg(pid), "0::/system.slice/" + unit);
        };
        add(9000010, 1, "postgresql@15-main.service");
        add(9000011, 9000010, "postgresql@15-main.service/workers");
        add(9000012, 1, "postgresql-exporter.service");
        const ProcessTable table(machine.root());
        for (const char *service : {"9000010", "postgresql", "postgresql.service", "postgresql@15-main"}) {
            QCOMPARE(table.membersOf(service), (QSet{9000010, 9000011}));
        }
        QCOMPARE(table.nameOf(9000010), "a) b");
        QCOMPARE(table.usageOf({9000010}).system, 600 * clockTick());
        QCOMPARE(table.usageOf({9000010, 9000011}).pageFaults, 20);
    }

    void readsSensors()
    {
        const Folder machine;
        machine.write("sys/devices/system/cpu/cpufreq/policy0/scaling_cur_freq", "800000");
        machine.write("sys/devices/system/cpu/cpufreq/policy1/scaling_cur_freq", "3400000");
        machine.write("sys/class/hwmon/hwmon0/name", "nvme");
        machine.write("sys/class/hwmon/hwmon0/temp1_input", "90000");
        machine.write("sys/class/hwmon/hwmon1/name", "k10temp");
        machine.write("sys/class/hwmon/hwmon1/temp1_input", "61500");
        machine.write("proc/stat", "cpu  9 9 9 9 9 9 9 9\ncpu0 100 50 50 7 7 7 7 300\ncpu1 900 0 0 0 0 0 0 0\n");
        machine.write("proc/self/status", "Cpus_allowed_list:\t0\n");
        QCOMPARE(readClockMegahertz(machine.root()), 3400);
        QCOMPARE(readCpuCelsius(machine.root()), 61.5);
        QCOMPARE(readCpuTimes(machine.root(), readAllowedCpus(machine.root()))->busy.count(), 2.0);
        QCOMPARE(readCpuTimes(machine.root(), readAllowedCpus(machine.root()))->steal.count(), 3.0);
    }

    void theGuardObjectsToLoadAndBattery()
    {
        const Folder machine;
        machine.write("proc/stat", "cpu0 0 0 0 0 0 0 0 0\n");
        machine.write("sys/class/power_supply/mouse/type", "Battery");
        machine.write("sys/class/power_supply/mouse/scope", "Device");
        machine.write("sys/class/power_supply/mouse/status", "Discharging");
        const StartGuard guard(machine.root());
        QCOMPARE(codesOf(guard.objections()), QStringList());

        machine.write("proc/stat", "cpu0 900000 0 0 0 0 0 0 0\n");
        machine.write("sys/class/power_supply/BAT0/type", "Battery");
        machine.write("sys/class/power_supply/BAT0/status", "Discharging");
        QCOMPARE(codesOf(guard.objections()), (QStringList{"busy-at-start", "on-battery"}));
    }
};

QTEST_GUILESS_MAIN(SystemTest)
#include "systemtest.moc"
