// SPDX-License-Identifier: GPL-3.0-or-later
// The itemised bill: its sides, its figures and its words.
#include "engine/charts/comparisoncharts.h"
#include "engine/documents/billtable.h"
#include "engine/experiment/planning.h"
#include "engine/formats/machineoutput.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

using Lines = QMap<QString, QString>;

SystemInfo skylake(const QString &release = "6.12.1")
{
    SystemInfo system = typicalSystem();
    system.kernel.release = release;
    const Lines lines{{"meltdown", "Mitigation: PTI"},
                      {"mds", "Mitigation: Clear CPU buffers; SMT disabled"},
                      {"mmio_stale_data", "Mitigation: Clear CPU buffers; SMT disabled"},
                      {"tsx_async_abort", "Not affected"},
                      {"retbleed", "Mitigation: IBRS"},
                      {"spec_store_bypass", "Mitigation: Speculative Store Bypass disabled via prctl"},
                      {"vmscape", "Mitigation: IBPB before exit to userspace"}};
    for (const auto &[file, text] : lines.asKeyValueRange()) {
        system.vulnerabilities[file] = Vulnerability::fromKernelText(text);
    }
    return system;
}

QStringList parametersOfSides(const SystemInfo &system, const QStringList &tests = {})
{
    QStringList sides;
    const Result<Experiment> experiment =
        planExperiment({.question = {eachMitigation}, .plan = {.tests = tests}}, system, {});
    for (const ExperimentSide &side : experiment->sides) {
        sides << side.boot.parameters.join(' ');
    }
    return sides;
}

}

class BillTest : public QObject
{
    Q_OBJECT

    RunFactory m_factory;

    /// `speed` is that of all that enters the kernel.
    Configuration side(const QString &parameters, double speed, const QString &opened,
                       const QString &text = "Vulnerable")
    {
        Configuration boots = m_factory.boots(parameters.isEmpty() ? "on" : parameters, 4);
        for (Run &run : boots.runs) {
            const auto bootId = run.system.bootId;
            run.system = skylake();
            run.system.bootId = bootId;
            run.system.kernel.bootParameters = parameters;
            if (!opened.isEmpty()) {
                run.system.vulnerabilities[opened] = Vulnerability::fromKernelText(text);
            }
            scale(run, speed, [](const RowKey &key) { return key.spec().area == Area::Kernel; });
        }
        return boots;
    }

    Comparison bill(double ofPti, double ofMds)
    {
        return *compare(
            {side("mitigations=off", 1, "meltdown"), side("pti=off", 0.6 / ofPti, "meltdown"),
             side("mds=off tsx_async_abort=off mmio_stale_data=off", 0.6 / ofMds, "mds"), side("retbleed=off", 0.6, {}),
             side("spectre_v2=retpoline retbleed=stuff", 0.66, "retbleed", "Mitigation: Stuffing"), side({}, 0.6, {})});
    }

    static Change kernelChangeOf(const BillLine &line) { return findArea(line.areas, {"kernel"})->change; }

private Q_SLOTS:
    void eachThatIsPaidForGetsOneSide()
    {
        const QString buffers = "mds=off tsx_async_abort=off mmio_stale_data=off reg_file_data_sampling=off";
        QCOMPARE(parametersOfSides(skylake("6.1.0"), {"syscall"}),
                 QStringList({"mitigations=off", buffers, "pti=off", "retbleed=off", ""}));
        QVERIFY(parametersOfSides(skylake("6.1.0")).contains("vmscape=off"));
        QVERIFY(parametersOfSides(skylake()).contains("spectre_v2=retpoline retbleed=stuff"));
        QCOMPARE(parametersOfSides(skylake()).filter("mitigations=auto").size(), 0);
        QCOMPARE(parametersOfSides(skylake("6.17.2")).filter("mitigations=auto,no_").size(), 2);
    }

    void sharesAndTheRestMakeTheTotal()
    {
        const QList<BillLine> lines = billLines(bill(0.8, 0.9));
        QStringList names;
        std::ranges::transform(lines, std::back_inserter(names), &BillLine::name);
        QCOMPARE(
            names.join('|'),
            "All mitigations|Meltdown|MDS, MMIO Stale Data|Retbleed|Not additive|Call depth tracking in place of IBRS");
        for (const auto &[line, ratio] : {std::pair(0, 0.6), {1, 0.8}, {2, 0.9}, {4, 0.6 / 0.72}, {5, 1.1}}) {
            QVERIFY(isNear(kernelChangeOf(lines[line]).ratio, ratio, 0.005));
            QVERIFY(kernelChangeOf(lines[line]).isConfirmed());
        }
        QVERIFY(lines[3].areas.isEmpty());
        QVERIFY(kernelChangeOf(lines[4]).halfWidth() > kernelChangeOf(lines[1]).halfWidth());
        QCOMPARE(std::ranges::count(lines, QString(), &BillLine::leavesOpen), 1);
    }

    void sharesThatAddUpLeaveNoRest()
    {
        m_factory.bootNoise = 0.01;
        m_factory.sharedBootNoise = 0.007;
        int confirmed = 0;
        for (int trial = 0; trial < 40; ++trial) {
            confirmed += kernelChangeOf(billLines(bill(0.8, 0.75))[4]).isConfirmed() ? 1 : 0;
        }
        QVERIFY2(confirmed <= 2, qPrintable(QString::number(confirmed)));
        m_factory = {};
    }

    void everyOutputLeadsWithIt()
    {
        const Comparison comparison = bill(0.8, 0.9);
        const QString text = answerOf(comparison).text();
        QVERIFY2(
            text.contains(QRegularExpression(
                R"(^All mitigations together cost (40|39)\.\d% in kernel work .*The shares are Meltdown \((19|20))")),
            qPrintable(text));
        QVERIFY(text.contains("not known to stop all"));
        QCOMPARE(chartOf(comparison).panels.size(), 1);
        QCOMPARE(chartOf(comparison).panels.first().rows.size(), 6);
        QCOMPARE(comparisonOutput(comparison)["bill"][4]["kind"], "not-additive");
        QCOMPARE(comparisonDocument(comparison).tables.first().title, "The bill");
    }

    void otherSidesAreNoBill()
    {
        Configuration updated = side("pti=off", 0.7, "meltdown");
        QVERIFY(!compare({side("mitigations=off", 1, "meltdown"), side({}, 0.6, {})})->bill);
        QVERIFY(compare({side("mitigations=off", 1, "meltdown"), updated, side({}, 0.6, {})})->bill);
        for (Run &run : updated.runs) {
            run.system.cpu.microcode = "0x11";
        }
        QVERIFY(!compare({side("mitigations=off", 1, "meltdown"), updated, side({}, 0.6, {})})->bill);
    }
};

QTEST_GUILESS_MAIN(BillTest)
#include "billtest.moc"
