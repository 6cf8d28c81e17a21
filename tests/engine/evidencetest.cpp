// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/library/importing.h"
#include "engine/model/mechanism.h"
#include "tests/support/fixtures.h"
#include "tests/support/logwriter.h"

#include <QJsonDocument>
#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

/// "file=state ..." for all that the text says.
QString statesIn(const QByteArray &text)
{
    Run run;
    const Result<Imported> imported = openBytes(text);
    if (!imported || !attachEvidence(run, imported->evidence)) {
        return "refused";
    }
    QStringList states;
    for (const auto &[file, vulnerability] : run.system.vulnerabilities.asKeyValueRange()) {
        states << file + '=' + idOf(vulnerability.state);
    }
    return states.join(' ');
}

QString meltdownLine(const QString &status)
{
    return "/sys/devices/system/cpu/vulnerabilities/meltdown:" + status + '\n';
}

}

class EvidenceTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsTheCheckersObjectHoweverItIsSaved()
    {
        const QByteArray pretty = readFile(dataPath("checker-2026.json"));
        // Qt sorts the keys, as `jq -S` does.
        const QByteArray compact = QJsonDocument::fromJson(pretty).toJson(QJsonDocument::Compact);
        for (const QByteArray &text :
             {pretty, compact, QByteArray("$ チェック --batch json\n" + compact + "\n$ exit\n")}) {
            QCOMPARE(statesIn(text), "CVE-2023-20593=not-affected meltdown=vulnerable spectre_v2=mitigated");
            Run run;
            QVERIFY(attachEvidence(run, openBytes(text)->evidence));
            const SystemInfo &system = run.system;
            QCOMPARE(costOf("spectre_v2", system).mechanisms, {Mechanism::PlainIbrs});
            QCOMPARE(std::tuple(system.kernel.release, system.kernel.version, system.kernel.bootParameters),
                     std::tuple("6.12.1", "#1 SMP", "nopti"));
            QCOMPARE(std::tuple(system.cpu.model, system.cpu.microcode, system.cpu.threads, system.cpu.smt),
                     std::tuple("Example Chip", "0xf4", 8, "on"));
        }
        const QByteArray cut = pretty.left(pretty.indexOf("2023-20593"));
        QCOMPARE(statesIn(cut), "meltdown=vulnerable spectre_v2=mitigated");
        QCOMPARE(openBytes(cut)->evidence.at(0).system.vulnerabilities["spectre_v2"].text,
                 "Mitigation: IBRS; IBPB: conditional");
        QCOMPARE(openBytes(cut)->evidence.at(0).system.kernel.bootParameters, "nopti");
        QCOMPARE(statesIn(pretty + pretty), "refused");
    }

    void aReportThatIsNotOfARunningMachineIsRefused()
    {
        const auto changed = [](const char *from, const char *to) {
            return readFile(dataPath("checker-2026.json")).replace(from, to);
        };
        const auto refusalOf = [](const QByteArray &text) {
            Run run;
            const Status attached = attachEvidence(run, openBytes(text)->evidence);
            return attached ? QString() : attached.error().code;
        };
        const QByteArray mocked = changed("\"mocked\": false", "\"mocked\": true");
        QCOMPARE(refusalOf(mocked), "checker-not-live");
        QCOMPARE(refusalOf(mocked.chopped(20)), "checker-not-live");
        QCOMPARE(refusalOf(changed("live", "hw-only")), "checker-not-live");
        QCOMPARE(refusalOf(changed("live", "no-runtime")), "checker-not-live");
        QCOMPARE(refusalOf(changed("\"format_version\": 1", "\"format_version\": 2")), "checker-too-new");
        QVERIFY(statesIn(changed("live", "no-hw")).startsWith("CVE-2023-20593=mitigated"));
    }

    void readsEachTool_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("states");
        QTest::newRow("checker") << readFile(dataPath("checker.txt"))
                                 << "CVE-2018-3640=not-affected l1tf=unknown meltdown=mitigated spectre_v1=vulnerable";
        QTest::newRow("old checker")
            << "CVE-2017-5754 [rogue data cache load] aka 'Meltdown'\n> STATUS: \x1b[41m VULNERABLE \x1b[0m (PTI is needed)\n"_ba
            << "meltdown=vulnerable";
        QTest::newRow("batch")
            << "CVE-2017-5754: OK (Not affected)\nCVE-2018-12126: OK (done)\nCVE-2018-12130: VULN (no microcode)\n"_ba
            << "mds=vulnerable meltdown=not-affected";
        QTest::newRow("JSON, unescaped and cut")
            << R"([{"NAME":"M","CVE":"CVE-2017-5754","VULNERABLE":false,"INFOS":"the "pti" flag"},
            {"NAME":"S","CVE":"CVE-2017-5715","VULNERABLE":null,"INFOS":"?"},{"NAME":"S","CVE":"CVE-2017-5753","VULNERABLE":fal)"_ba
            << "meltdown=mitigated spectre_v2=unknown";
        QTest::newRow("JSON object")
            << R"({"meta":{"script_version":"26.1"},"system":{"kernel_release":"6.19.1"},"cpu":null,"vulnerabilities":[
            {"cve":"CVE-2017-5754","cpu_affected":false,"status":"OK","vulnerable":false,"info":"immune"},
            {"cve":"CVE-2017-5715","cpu_affected":true,"status":"VULN","vulnerable":true,"info":"no"},
            {"cve":"CVE-0000-0001","cpu_affected":true,"status":"OK","vulnerable":false,"info":"placeholder"}]})"_ba
            << "meltdown=not-affected spectre_v2=vulnerable";
        QTest::newRow("grep")
            << readFile(dataPath("sysfs.txt"))
            << "future_flaw=mitigated mds=partial meltdown=mitigated spec_store_bypass=opt-in spectre_v2=partial";
        QTest::newRow("grep in the folder") << "meltdown:Vulnerable\nspectre_v1:Not affected\n"_ba
                                            << "meltdown=vulnerable spectre_v1=not-affected";
        QTest::newRow("lscpu on a terminal")
            << readFile(dataPath("lscpu.txt")) << "meltdown=not-affected spec_store_bypass=opt-in spectre_v2=partial";
        QTest::newRow("lscpu in a pipe")
            << "CPU(s): 2\nVulnerability Itlb multihit: KVM: Mitigation: VMX disabled\nFlags: fpu ibrs\n"_ba
            << "itlb_multihit=mitigated";
        QTest::newRow("two states") << (meltdownLine("Vulnerable") + meltdownLine("Mitigation: PTI")).toUtf8()
                                    << "refused";
    }

    void readsEachTool()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, states);
        QCOMPARE(statesIn(text), states);
    }

    void fillsInTheMachine()
    {
        const Run run =
            runsIn("$ uname -a\nLinux hako 6.8.0-31-generic #31-Ubuntu SMP Sat Apr 20 2024 aarch64 GNU/Linux\n"
                   + readFile(dataPath("lscpu.txt")) + indexTable(ratesAt(500)))
                .at(0);
        QCOMPARE(run.system.kernel.release, "6.8.0-31-generic");
        QCOMPARE(run.system.host, "hako");
        QCOMPARE(run.system.cpu.model, "Neoverse-V1");
        QCOMPARE(run.system.cpu.cores, 8);
    }

    void goesToTheRunBesideIt()
    {
        const QString before = indexTable(ratesAt(500));
        const QString after = indexTable(ratesAt(400));
        const QString open = meltdownLine("Vulnerable");
        const QString closed = meltdownLine("Mitigation: PTI");
        for (const QString &text : {open + before + closed + after, before + open + after + closed,
                                    "Linux box 4.9.0 #1 SMP x86_64\n" + before + open + after + closed}) {
            const QList<Run> runs = runsIn(text);
            QCOMPARE(runs.at(0).system.vulnerabilities["meltdown"].state, MitigationState::Vulnerable);
            QCOMPARE(runs.at(1).system.vulnerabilities["meltdown"].state, MitigationState::Mitigated);
        }
        for (const QString &text : {open + closed + before + after, before + closed + after}) {
            const QList<Run> runs = runsIn(text);
            QVERIFY(runs.at(0).system.vulnerabilities.isEmpty());
            QVERIFY(runs.at(1).system.vulnerabilities.isEmpty());
            QVERIFY(codesOf(runs[0].warnings).contains("evidence-left-out"));
        }
    }

    void goesByKernelWhereItNamesOne()
    {
        const QList<Run> runs =
            runsIn(readFile(dataPath("checker.txt")) + unixBenchReport({{1, ratesAt(400)}}, {.kernel = "4.9.0-5-amd64"})
                   + unixBenchReport({{1, ratesAt(500)}}));
        QVERIFY(runs.at(0).system.vulnerabilities.isEmpty());
        QCOMPARE(runs.at(1).system.vulnerabilities.size(), 4);
    }

    void isAttachedOnlyToItsOwnKernel()
    {
        Run other = runsIn(unixBenchReport({{1, ratesAt(500)}}, {.kernel = "5.0.0"})).at(0);
        QCOMPARE(attachEvidence(other, openBytes(readFile(dataPath("checker.txt")))->evidence).error().code,
                 "other-kernel");
        QVERIFY(other.system.vulnerabilities.isEmpty());

        const Folder folder;
        const RunStore store(folder.path());
        QCOMPARE(codesOf(importInto(store, {{dataPath("checker.txt")}}).errors), {"only-evidence"});
        const ImportOutcome together =
            importInto(store, {{dataPath("checker.txt")}, {{"log", unixBenchReport({{1, ratesAt(500)}}).toUtf8()}}});
        QCOMPARE(together.runs.at(0).system.vulnerabilities.size(), 4);
    }

    void aKernelLineThatTheCheckerDoesNotKnowKeepsItsState()
    {
        const Run run = runsIn("CVE-2018-12207 aka 'iTLB Multihit'\n> STATUS: UNKNOWN (Processor vulnerable)\n"
                               + resultLines(ratesAt(500)))
                            .at(0);
        QCOMPARE(run.system.vulnerabilities["itlb_multihit"].state, MitigationState::Vulnerable);
    }
};

QTEST_GUILESS_MAIN(EvidenceTest)
#include "evidencetest.moc"
