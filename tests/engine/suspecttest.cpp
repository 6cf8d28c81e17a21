// SPDX-License-Identifier: GPL-3.0-or-later
// What else changed: a kernel's configuration, its sysctls and its new mitigations, held against the tests that moved.
#include "engine/documents/answer.h"
#include "engine/documents/suspecttables.h"
#include "engine/storage/kernelconfigurations.h"
#include "engine/system/kernelconfiguration.h"
#include "engine/system/snapshot.h"
#include "engine/wording/text.h"
#include "engine/workflow/workflow.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QProcess>
#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

class SuspectTest : public QObject
{
    Q_OBJECT

    RunFactory m_factory;
    const QHash<QString, double> m_slowerMemory{{"spawn", 0.7}, {"execl", 0.7}, {"shell1", 0.7}, {"shell8", 0.7}};

    Run built(const QString &release, const QByteArray &configuration, const QHash<QString, double> &speeds = {})
    {
        Run run = m_factory.make(release, speeds);
        run.system.kernel.release = release;
        run.system.tuning = {.bootParameters = ""};
        noteConfiguration(run.system.kernel, configuration);
        return run;
    }

    static QStringList idsOf(const Comparison &comparison)
    {
        QStringList ids;
        for (const Suspect &suspect : comparison.suspects) {
            ids << (suspect.cause != nullptr ? suspect.cause->id : suspect.files.first());
        }
        return ids;
    }

private Q_SLOTS:
    void theOneThatFitsComesFirst()
    {
        const Comparison comparison = compared(
            {built("6.1.1", "CONFIG_HZ=250\n# CONFIG_INIT_ON_ALLOC_DEFAULT_ON is not set\nCONFIG_MEMCG=y\n"),
             built("6.1.2", "CONFIG_HZ=1000\nCONFIG_KASAN=y\nCONFIG_INIT_ON_ALLOC_DEFAULT_ON=y\n", m_slowerMemory)});
        QCOMPARE(idsOf(comparison).first(), "zero-on-alloc");
        // It would move the same tests, but the other way.
        QCOMPARE(idsOf(comparison).last(), "memcg");
        QVERIFY(comparison.suspects.last().movedTests.isEmpty());
        QCOMPARE(commandProving(comparison.suspects.first(), comparison),
                 "mitibench-cli experiment start --way guest --kernel 6.1.2 --parameter init_on_alloc=0");
        QVERIFY(answerOf(comparison).evidence.contains("fits best is zeroing memory when it is handed out"));
    }

    void aRenamedOrUnknownOptionIsNoChange()
    {
        QCOMPARE(idsOf(compared(
                     {built("6.8.1", "CONFIG_RETPOLINE=y\n"), built("6.9.1", "CONFIG_MITIGATION_RETPOLINE=y\n")})),
                 {});
        QCOMPARE(idsOf(compared({built("6.8.1", {}), built("6.9.1", "CONFIG_KASAN=y\n")})), {});
    }

    void aBootParameterOutranksItsOption()
    {
        QList<Run> runs{built("6.1.1", "CONFIG_HZ=250"),
                        built("6.1.2", "CONFIG_HZ=250\nCONFIG_INIT_ON_FREE_DEFAULT_ON=y")};
        runs[0].system.tuning->bootParameters = "init_on_free=1";
        runs[1].system.tuning->bootParameters = "init_on_free=1";
        QCOMPARE(idsOf(compared(runs)), {});
        runs[1].system.tuning->bootParameters = "init_on_free=0";
        QCOMPARE(compared(runs).suspects.at(0).expected, Verdict::Faster);
    }

    void aSysctlIsProvedByAToggle()
    {
        const Folder machine;
        QList<Run> runs{built("6.1.1", {}), built("6.1.1", {})};
        for (int side = 0; side < 2; ++side) {
            machine.write("proc/sys/kernel/sched_schedstats", QByteArray::number(side) + '\n');
            runs[side].system.tuning = readSystem(machine.root()).tuning;
        }
        const Comparison comparison = compared(runs);
        QCOMPARE(commandProving(comparison.suspects.at(0), comparison),
                 "mitibench-cli toggle --off 'sudo sysctl kernel.sched_schedstats=0' --on 'sudo sysctl "
                 "kernel.sched_schedstats=1'");
        QVERIFY(describe(comparison.warnings).join(' ').contains("differ in: kernel.sched_schedstats"));
    }

    void aFileThatOnlyTheNewKernelHasIsASuspect()
    {
        QList<Run> runs{built("6.1.1", {}), built("6.1.2", {}, {{"syscall", 0.7}})};
        for (Run &run : runs) {
            run.system.vulnerabilities["mds"] =
                Vulnerability::fromKernelText("Mitigation: Clear CPU buffers; SMT disabled");
        }
        for (const auto &[file, text] : {std::pair("vmscape", "Mitigation: IBPB before exit to userspace"),
                                         {"srbds", "Not affected"},
                                         {"tsa", "Mitigation: Clear CPU buffers"},
                                         {"x; rm", "Mitigation: Something new"}}) {
            runs[1].system.vulnerabilities[file] = Vulnerability::fromKernelText(text);
        }
        const Comparison comparison = compared(runs);
        QCOMPARE(idsOf(comparison), QStringList({"tsa", "x; rm", "vmscape"}));
        QCOMPARE(comparison.suspects[0].movedTests, {"syscall"});
        QCOMPARE(commandProving(comparison.suspects[0], comparison), "mitibench-cli experiment start --mitigation tsa");
        QCOMPARE(commandProving(comparison.suspects[1], comparison), "");
        QCOMPARE(comparison.suspects[2].tests, {"kernel.vm-exit"});
    }

    void tenLinesAtMostAndNothingLeftOut()
    {
        QByteArray all = "CONFIG_OTHER=y\n";
        for (const KnownCause &cause : knownCauses()) {
            all += "CONFIG_" + cause.settings.first().section('|', 0, 0).toUtf8() + "=y\n";
        }
        const Folder home;
        const RunStore store(home.path("runs"));
        for (const QByteArray &text : {all, all, QByteArray("CONFIG_X=m\n")}) {
            QVERIFY(saveKernelConfiguration(store, text));
        }
        QCOMPARE(QDir(home.path("runs/kernels")).entryList(QDir::Files).size(), 2);
        const Document document =
            suspectDocument(*compareIn(store, unpooled({built("6.1.1", "CONFIG_X=m\n"), built("6.1.2", all)})));
        QCOMPARE(document.tables.at(0).rows.size(), 10);
        QVERIFY(document.footnotes.at(0).contains("the kernel's compiler"));
        QVERIFY(document.footnotes.at(1).contains("more option"));
    }

    void aConfigurationReadsTheSameHoweverItIsSaved()
    {
        const Folder folder;
        const QByteArray text = "CONFIG_HZ=250\nCONFIG_LSM=\"yama,bpf\"\n";
        QCOMPARE(QProcess::execute("gzip", {"-k", folder.write("config", text)}), 0);
        QCOMPARE(readKernelConfiguration({folder.path("none"), folder.path("config.gz")}), text);
        QCOMPARE(readKernelConfiguration({folder.write("cut.gz", readFile(folder.path("config.gz")).chopped(12))}), "");
        QCOMPARE(optionsIn(QByteArray(text).replace("\n", "\r\n")), optionsIn(text));
        QCOMPARE(optionsIn(text)["LSM"], "yama,bpf");
    }
};

QTEST_GUILESS_MAIN(SuspectTest)
#include "suspecttest.moc"
