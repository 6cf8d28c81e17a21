// SPDX-License-Identifier: GPL-3.0-or-later
// Checks against the real samples in ../shared, which are not part of the project. Skipped where that folder is absent.
#include "engine/system/snapshot.h"
#include "tests/support/damage.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

QString samplePath(const QString &name)
{
    return MITIBENCH_SOURCE_DIR "/../shared/samples/" + name;
}

QList<Run> runsOfSample(const QString &name)
{
    const Result<Imported> imported = openInput({name, readFile(samplePath(name))});
    return imported ? imported->runs : QList<Run>();
}

Comparison article(const QString &name)
{
    return compared(name.endsWith(".md") ? runsOfSample("articles/" + name)
                                         : runsOfSample("articles/" + name + "-before.txt")
                            + runsOfSample("articles/" + name + "-after.txt"));
}

QJsonValue orNull(std::optional<double> value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

/// In the terms of expected.json, its optional extras included.
QJsonObject unixBenchSection(const Run &run, std::optional<int> copies)
{
    QJsonObject graphics;
    QJsonObject section{{"copies", orNull(copies)}, {"printed_score", QJsonValue()}};
    for (const PrintedScore &score : run.source->printedScores) {
        if (score.copies == copies) {
            (score.group == "system" ? section["printed_score"] : graphics[score.group.toUpper()]) = score.value;
        }
    }
    const TestResult *syscall = run.find({"syscall", copies});
    section["syscall_result"] = syscall != nullptr ? orNull(syscall->value) : QJsonValue();
    section["n_tests"] =
        std::ranges::count_if(run.results, [&](const TestResult &r) { return r.key.copies == copies; });
    section["n_indexed"] =
        std::ranges::count_if(run.results, [&](const TestResult &r) { return r.key.copies == copies && r.index(); });
    section["graphics_scores"] = graphics;
    return section;
}

QJsonObject linpackSummary(const Run &run)
{
    QList<double> rates;
    for (const TestResult &result : run.results) {
        for (const LinpackTrial &trial : result.trials) {
            rates << trial.gflops;
        }
    }
    return {{"n_rows", rates.size()},
            {"max_gflops", rates.isEmpty() ? QJsonValue() : std::ranges::max(rates)},
            {"residual_failed", run.hasFailure()}};
}

/// The trace, cut into runs of ten rounds.
QList<Run> traceWindows()
{
    QMap<QString, QList<double>> rates;
    for (const QByteArray &line : readFile(samplePath("noise-trace.csv")).trimmed().split('\n').mid(1)) {
        rates[line.split(',').at(1)] << line.split(',').at(2).toDouble();
    }
    QList<Run> windows;
    for (qsizetype start = 0; start + 10 <= rates.first().size(); start += 10) {
        Run &run =
            windows.emplace_back(Run{.id = QString::number(start), .label = QString::number(start), .complete = true});
        for (const auto &[test, samples] : rates.asKeyValueRange()) {
            run.results << resultWith({test, 1}, samples.mid(start, 10));
        }
    }
    return windows;
}

/// The share of tests that are called slower when each alone is slowed.
double shareFound(const Run &before, const Run &after, double speed)
{
    int found = 0;
    for (qsizetype i = 0; i < after.results.size(); ++i) {
        Run slowed = after;
        QList<double> samples = after.results[i].samples;
        std::ranges::transform(samples, samples.begin(), [&](double rate) { return rate * speed; });
        slowed.results[i] = resultWith(after.results[i].key, samples);
        found += changeOf(compared({before, slowed}), after.results[i].key).verdict == Verdict::Slower ? 1 : 0;
    }
    return found / static_cast<double>(after.results.size());
}

}

class SharedSamplesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        if (!QFile::exists(samplePath("expected.json"))) {
            QSKIP("There is no ../shared.");
        }
    }

    void logsGiveTheExpectedValues()
    {
        QJsonObject expected = QJsonDocument::fromJson(readFile(samplePath("expected.json"))).object();
        expected.remove("_notes");
        QVERIFY(expected.size() >= 24);
        for (const QString &name : expected.keys()) {
            QVERIFY(QFile::exists(samplePath(name)));
            const Run run = runsOfSample(name).value(0);
            QJsonArray found;
            for (const std::optional<int> copies : run.copyCounts()) {
                found << unixBenchSection(run, copies);
            }
            const bool isLinpack = expected[name].isObject();
            found = isLinpack ? QJsonArray{linpackSummary(run)} : found;
            const QJsonArray wanted = isLinpack ? QJsonArray{expected[name]} : expected[name].toArray();
            QVERIFY2(found.size() == wanted.size(), qPrintable(name));
            for (qsizetype i = 0; i < wanted.size(); ++i) {
                for (const QString &key : wanted[i].toObject().keys()) {
                    QVERIFY2(found.at(i)[key] == wanted[i][key], qPrintable(name + ' ' + key));
                }
            }
            QVERIFY2(!codesOf(run.warnings).join(' ').contains("mismatch"), qPrintable(name));
        }
    }

    void logsSurviveDamage()
    {
        for (const QString folder : {"unixbench/", "linpack/", "articles/"}) {
            for (const QString &name : QDir(samplePath(folder)).entryList({"*.txt", "*.md"})) {
                const QStringList ids = idsOfRuns(runsOfSample(folder + name));
                for (unsigned seed = 0; seed < 40; ++seed) {
                    std::mt19937 random(seed);
                    const Damaged damaged =
                        damage(readFile(samplePath(folder + name)), random, name.startsWith("bios"));
                    const Result<Imported> imported = openBytes(damaged.bytes);
                    QVERIFY2((imported ? idsOfRuns(imported->runs) : QStringList()) == ids,
                             qPrintable(name + ": " + damaged.steps.join(", ")));
                }
            }
        }
    }

    void evidenceIsRead()
    {
        const QMap<QString, QString> expected{
            {"checker/2018-batch-json-array.json", "3 spectre_v2 vulnerable"},
            {"checker/2018-json-lines-cut.txt", "2 spectre_v1 vulnerable"},
            {"checker/2019-batch-text.txt", "8 l1tf partial"},
            {"checker/2026-mmio-unknown-excerpt-cut.txt", "1 mmio_stale_data unknown"},
            {"checker/v0.27-haswell.txt", "3 meltdown mitigated"},
            {"checker/v0.45-arm-neoverse-indented.txt", "11 meltdown not-affected"},
            {"checker/v0.45-icelake-indented.txt", "11 spec_store_bypass opt-in"},
            {"checker/v26-zen3-header-only-cut.txt", "0 meltdown unknown"},
            {"sysfs/amd-zen1-epyc7451.lscpu.txt", "5 spectre_v2 mitigated"},
            {"sysfs/amd-zen5-strix-halo.lscpu.txt", "18 spec_store_bypass opt-in"},
            {"sysfs/arm-ampereone.lscpu.txt", "14 spectre_v1 mitigated"},
            {"sysfs/intel-skylake-kvm-guest.grep.txt", "19 mds partial"},
            {"sysfs/s390.lscpu.txt", "5 spectre_v2 mitigated"},
        };
        for (const auto &[name, finding] : expected.asKeyValueRange()) {
            Run run;
            QVERIFY2(attachEvidence(run, openBytes(readFile(samplePath(name)))->evidence), qPrintable(name));
            const QString file = finding.section(' ', 1, 1);
            const auto &states = run.system.vulnerabilities;
            QCOMPARE(u"%1 %2 %3 %4"_s.arg(name).arg(states.size()).arg(file, idOf(states.value(file).state)),
                     name + ' ' + finding);
        }
    }

    void cpusAreNamed()
    {
        const QMap<QString, QString> models{{"amd-epyc7451", "AMD EPYC 7451 24-Core Processor"},
                                            {"arm-biglittle-rk3588", "ARM Cortex-A55 + ARM Cortex-A76"},
                                            {"arm-graviton2", "ARM Neoverse-N1"},
                                            {"arm-raspberry-pi4", "ARM Cortex-A72"},
                                            {"intel-hybrid-i7-1370p", "13th Gen Intel(R) Core(TM) i7-1370P"},
                                            {"power7", "POWER7 (architected)"},
                                            {"riscv-jh7110", "sifive,u74-mc"},
                                            {"s390", "IBM/S390 2964"}};
        for (const auto &[name, model] : models.asKeyValueRange()) {
            const Folder machine;
            machine.write("proc/cpuinfo", readFile(samplePath("cpuinfo/" + name + ".txt")));
            QCOMPARE(readSystem(machine.root()).cpu.model.value(), model);
        }
    }

    void articlesGiveTheirRatios()
    {
        const auto percent = [](const QString &name, const RowKey &key, qsizetype side = 1) {
            return percentText(changeOf(article(name), key, side).ratio);
        };
        QCOMPARE(percent("celeron", {"syscall", 2}), "29.8%");
        QCOMPARE(percent("celeron", {"syscall", 1}), "25.3%");
        QCOMPARE(percent("celeron", {"pipe", 2}), "51.8%");
        QCOMPARE(percent("celeron", {"fsbuffer", 2}), "98.6%");
        QCOMPARE(percent("celeron", {"fsbuffer", 1}), "62.1%");
        QCOMPARE(percent("celeron", {"shell1", 2}), "93.7%");
        QCOMPARE(percent("celeron", {indexId, 2}), "78.7%");
        QCOMPARE(percent("celeron", {indexId, 1}), "74.6%");
        QCOMPARE(percent("guest", {indexId, 1}), "102.4%");
        QCOMPARE(percent("linpack-host", {linpackId, 32}), "97.5%");
        QCOMPARE(percent("linpack-guest", {linpackId, 32}), "91.3%");
        QCOMPARE(percent("bios-kernel-1-copy.md", {indexId}, 1), "78.1%");
        QCOMPARE(percent("bios-kernel-1-copy.md", {indexId}, 2), "97.2%");
        QCOMPARE(percent("bios-kernel-1-copy.md", {indexId}, 3), "51.2%");
    }

    void articlesGetTheirWarnings()
    {
        const auto warningsOf = [](const QString &name) {
            QStringList texts;
            for (const Notice &warning : article(name).warnings) {
                texts << warning.code + ' ' + warning.texts().join(' ');
            }
            return texts.join("; ");
        };
        QCOMPARE(warningsOf("celeron"), "high-load 1.91 2");
        QCOMPARE(warningsOf("guest"),
                 "nothing-differs-inside guest-before guest-after; empty-block 32; empty-block 32");
        QCOMPARE(warningsOf("linpack-guest"), "erratic-samples LINPACK N = 1000 115 91.3% 118.4%");
        QCOMPARE(warningsOf("bios-kernel-1-copy.md"),
                 "one-row-dominates Shell Scripts (1 concurrent) 97.2% 100.3%; interaction 75.9% 51.2%");
        QCOMPARE(warningsOf("bios-kernel-8-copies.md"), "interaction 83.1% 59.1%");
        for (const char *name : {"linpack-host", "linpack-guest"}) {
            QVERIFY(std::ranges::all_of(article(name).allChanges(), [](const Change &change) {
                return change.isProvisional && !change.isConfirmed();
            }));
        }
    }

    void noiseGivesNoVerdictButSlowdownsDo()
    {
        const QList<Run> windows = traceWindows();
        QList<double> alarms;
        QList<double> found30;
        QList<double> found40;
        for (const Run &before : windows) {
            for (const Run &after : windows) {
                if (before.id != after.id) {
                    alarms << (std::ranges::any_of(compared({before, after}).allChanges(), &Change::isConfirmed) ? 1
                                                                                                                 : 0);
                    found30 << shareFound(before, after, 0.7);
                    found40 << shareFound(before, after, 0.6);
                }
            }
        }
        qInfo("%lld pairs: false alarms %.1f%%, 30%% found %.1f%%, 40%% found %.1f%%", alarms.size(),
              100 * arithmeticMean(alarms), 100 * arithmeticMean(found30), 100 * arithmeticMean(found40));
        QCOMPARE(alarms.size(), 110);
        QVERIFY(arithmeticMean(alarms) <= 0.05);
        // Single rows have only a fifth of the chance of a false alarm, and the areas the rest.
        QCOMPARE_GE(arithmeticMean(found30), 2.0 / 3);
        QCOMPARE_GE(arithmeticMean(found40), 0.95);
    }
};

QTEST_GUILESS_MAIN(SharedSamplesTest)
#include "sharedsamplestest.moc"
