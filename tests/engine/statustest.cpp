// SPDX-License-Identifier: GPL-3.0-or-later
// The kernel's status lines: what they mean, and what to do about them.
#include "engine/json/mapping.h"
#include "engine/model/statusclauses.h"
#include "engine/wording/advice.h"
#include "engine/wording/language.h"
#include "engine/wording/topics.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

SystemInfo reporting(const QString &file, const QString &text, const QString &parameters = {})
{
    return {.kernel = {.bootParameters = parameters}, .vulnerabilities = {{file, Vulnerability::fromKernelText(text)}}};
}

QList<QStringList> statusLines()
{
    QList<QStringList> rows;
    for (const QString &line : QString(readFile(dataPath("status-lines.txt"))).split('\n', Qt::SkipEmptyParts)) {
        if (!line.startsWith('#')) {
            rows << line.split(QRegularExpression(" ?\\| ?"));
        }
    }
    return rows;
}

QStringList meaningOf(const QString &file, const QString &text)
{
    const SystemInfo system = reporting(file, text);
    const Cost cost = costOf(file, system);
    return {idOf(system.vulnerabilities[file].state), idOf(cost.payment),
            json::write(cost.mechanisms).toVariant().toStringList().join(' ')};
}

}

class StatusTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { setLanguage(Language::English); }

    void eachLineHasItsStateAndMechanisms_data()
    {
        QTest::addColumn<QStringList>("row");
        for (const QStringList &row : statusLines()) {
            QTest::newRow(qPrintable(row[0] + ' ' + row[1])) << row;
        }
    }

    void eachLineHasItsStateAndMechanisms()
    {
        QFETCH(QStringList, row);
        const QString &file = row[0];
        QCOMPARE(meaningOf(file, row[1]), row.sliced(2));
        // As lscpu prints it, in a narrow terminal.
        QString wrapped = QString(row[1]).replace("Mitigation:", "Mitigation;").remove(':');
        QCOMPARE(meaningOf(file, wrapped.insert(wrapped.size() / 2, "\n  ")), row.sliced(2));

        const bool isOpen = row[2] == "vulnerable" || row[2] == "partial";
        const std::optional<QString> english = adviceOn(file, reporting(file, row[1]));
        QVERIFY(english.has_value() == isOpen || row[2] == "unknown");
        setLanguage(Language::Japanese);
        QVERIFY(!english || adviceOn(file, reporting(file, row[1])) != english);
    }

    void everyWordingHasARow()
    {
        QStringList seen;
        for (const QStringList &row : statusLines()) {
            seen << parseStatusLine(row[1], row[0]).clauses;
        }
        for (const Clause &clause : methodClauses() + fieldClauses()) {
            QVERIFY2(seen.contains(clause.words), clause.words);
        }
    }

    void adviceNamesWhatWouldMendIt_data()
    {
        QTest::addColumn<SystemInfo>("system");
        QTest::addColumn<QString>("words");
        const auto row = [](const SystemInfo &system, const char *words) {
            QTest::newRow(qPrintable(system.vulnerabilities.firstKey() + ": " + words)) << system << words;
        };
        const auto inGuest = [](SystemInfo system) {
            system.hypervisor = "KVM";
            return system;
        };
        const auto on = [](const char *architecture, SystemInfo system) {
            system.cpu.architecture = architecture;
            return system;
        };
        const char *noMicrocode = "Vulnerable: Clear CPU buffers attempted, no microcode; SMT vulnerable";
        row(reporting("mds", noMicrocode), "microcode package or the BIOS");
        row(reporting("mds", noMicrocode, "dis_ucode_ldr"), "Remove dis_ucode_ldr ");
        row(inGuest(reporting("mds", noMicrocode)), "operator to update the host's microcode");
        row(reporting("mds", "Mitigation: Clear CPU buffers; SMT vulnerable"), "mitigations=auto,nosmt");
        row(inGuest(reporting("mds", "Mitigation: Clear CPU buffers; SMT Host state unknown")),
            "only the host can tell");
        row(reporting("mds", "Vulnerable; SMT vulnerable", "nopti mds=off"), "Remove mds=off from");
        row(reporting("meltdown", "Vulnerable", "nopti mitigations=off"), "Remove nopti, mitigations=off from");
        row(reporting("meltdown", "Vulnerable", "mitigations=off mitigations=auto"), "built without it");
        row(reporting("meltdown", "Vulnerable", "mitigations=auto,no_user_kernel"),
            "Remove mitigations=auto,no_user_kernel");
        const char *withoutGuests = "mitigations=auto,no_guest_host,no_guest_guest";
        row(reporting("meltdown", "Vulnerable", withoutGuests), "No boot parameter turned it off");
        row(reporting("mds", "Vulnerable; SMT disabled", withoutGuests), "No boot parameter turned it off");
        row(reporting("spectre_v2", "Mitigation: IBRS; BHI: Vulnerable", withoutGuests), "Add spectre_bhi=on to");
        row(reporting("vmscape", "Vulnerable", withoutGuests), "Remove mitigations=auto,no_guest_host");
        row(reporting("next_years_bug", "Vulnerable", withoutGuests), "Remove mitigations=auto,no_guest_host");
        row(on("aarch64", reporting("spectre_v2", "Vulnerable")), "firmware");
        row(on("aarch64", reporting("spectre_v2", "Mitigation: CSV2, but not BHB", "nospectre_bhb")),
            "Remove nospectre_bhb");
        row(on("ppc64le", reporting("l1tf", "Vulnerable: L1D private per thread", "no_rfi_flush")),
            "Remove no_rfi_flush");
        row(reporting("spectre_v2", "Vulnerable: eIBRS with unprivileged eBPF", "mds=off"),
            "unprivileged_bpf_disabled=2");
        row(reporting("spectre_v2", "Vulnerable: LFENCE", "spectre_v2=retpoline,amd"),
            "Remove spectre_v2=retpoline,amd");
        row(reporting("spectre_v2", "Mitigation: IBRS; BHI: Vulnerable"), "Add spectre_bhi=on");
        row(reporting("spectre_v2", "Mitigation: IBRS; BHI: Vulnerable", "spectre-bhi=off"), "Remove spectre-bhi=off");
        row(reporting("spectre_v2", "Mitigation: Retpolines - vulnerable module loaded"), "Rebuild");
        row(reporting("spectre_v2", "Vulnerable: Minimal generic ASM retpoline"), "newer kernel");
        row(reporting("spec_rstack_overflow", "Vulnerable: Microcode, no safe RET"),
            "Add spec_rstack_overflow=safe-ret");
        row(reporting("old_microcode", "Vulnerable"), "microcode package");
        row(reporting("next_years_bug", "Vulnerable", "next_years_bug=off"), "Remove next_years_bug=off");
        row(reporting("next_years_bug", "Vulnerable: Somehow"), "does not know this wording");
    }

    void adviceNamesWhatWouldMendIt()
    {
        QFETCH(SystemInfo, system);
        QFETCH(QString, words);
        const QString advice = adviceOn(system.vulnerabilities.firstKey(), system).value();
        QVERIFY2(advice.contains(words), qPrintable(advice));
    }

    void aFileThatIsAbsentAsksForANewerKernel()
    {
        QVERIFY(adviceOn("tsa", reporting("meltdown", "Not affected")).value().contains("newer kernel"));
    }

    void lockedMicrocodeHasNoParameter()
    {
        const QString file = "gather_data_sampling";
        QVERIFY(!explain(file, reporting(file, "Mitigation: Microcode (locked)")).bootParameter);
        QCOMPARE(explain(file, reporting(file, "Mitigation: Microcode")).bootParameter, file + "=off");
    }

    void namesThatPeopleSearchForAreKnown()
    {
        const SystemInfo system =
            reporting("spectre_v2", "Mitigation: IBRS; IBPB: conditional; RSB filling; BHI: SW loop, KVM: SW loop");
        for (const char *name : {"KPTI", "pti", "nopti", "pti=off"}) {
            QCOMPARE(explainTopic(name, system).value().file, "meltdown");
        }
        for (const char *name : {"zenbleed", "Reptar", "CVE-2018-3615", "cve-2023-20593"}) {
            const Explanation flaw = explainTopic(name, system).value();
            QVERIFY(!flaw.file);
            QVERIFY(flaw.cost.payment == Payment::Unknown);
            QVERIFY(flaw.payment.contains("does not report"));
        }
        const Explanation bhi = explainTopic("bhi", system).value();
        QCOMPARE(bhi.cost.mechanisms, {Mechanism::HistoryClearing});
        QVERIFY(bhi.bootParameter == "spectre_bhi=off");
        QVERIFY(!bhi.advice);
        QCOMPARE(explainTopic("BHI", reporting("spectre_v2", "Mitigation: IBRS"))->cost.payment, Payment::Unknown);
        QCOMPARE(explainTopic("BHI", reporting("spectre_v2", "Mitigation: IBRS; BHI: Vulnerable"))->cost.payment,
                 Payment::No);
        QCOMPARE(explainTopic("mitigations=off", system).value().cost.mechanisms.size(), 3);
        QVERIFY(explainTopic("mitigations=off", reporting("mds", "Vulnerable", "mitigations=off"))->advice);
        QVERIFY(!explainTopic("spectre_v9", system));
        QVERIFY(!explainTopic("", system));
    }

    void aStateThatTheFirstReleaseSavedIsNoDifference()
    {
        RunFactory factory;
        QList<Run> runs{factory.make("before"), factory.make("after")};
        const QString line = "Mitigation: safe RET, no microcode";
        runs[0].system.vulnerabilities["spec_rstack_overflow"] = {line, MitigationState::Mitigated};
        runs[1].system.vulnerabilities["spec_rstack_overflow"] = Vulnerability::fromKernelText(line);
        QVERIFY(std::ranges::none_of(compared(runs).facts, &FactRow::differs));
    }
};

QTEST_GUILESS_MAIN(StatusTest)
#include "statustest.moc"
