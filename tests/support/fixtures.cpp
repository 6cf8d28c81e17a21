// SPDX-License-Identifier: GPL-3.0-or-later
#include "fixtures.h"

#include "engine/formats/comparisonformats.h"
#include "engine/formats/runexport.h"
#include "engine/run/notices.h"
#include "engine/wording/text.h"

#include <QDir>
#include <QFile>

namespace mitibench::testing {

QByteArray readFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString dataPath(const QString &name)
{
    return MITIBENCH_SOURCE_DIR "/tests/data/" + name;
}

QStringList codesOf(const QList<Notice> &notices)
{
    QStringList codes;
    for (const Notice &notice : notices) {
        codes << notice.code;
    }
    return codes;
}

bool isNear(double value, double expected, double tolerance)
{
    const bool near = std::abs(value - expected) <= tolerance;
    if (!near) {
        qWarning("%.6f is not within %g of %.6f", value, tolerance, expected);
    }
    return near;
}

QString Folder::write(const QString &name, const QByteArray &content) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size()) {
        qFatal("cannot write %s", qPrintable(name));
    }
    return file.fileName();
}

QString Folder::writeProgram(const QString &name, const QByteArray &script) const
{
    QFile::setPermissions(write(name, "#!/bin/sh\n" + script + '\n'),
                          QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return path(name);
}

SavedRuns loadAll(const RunStore &store)
{
    SavedRuns saved;
    for (const QString &id : store.ids()) {
        if (const Result<Run> run = store.load(id)) {
            saved.runs << *run;
        } else {
            saved.unreadable << run.error();
        }
    }
    sortByDate(saved.runs);
    return saved;
}

QString formatted(const Comparison &comparison, const QString &format, Descriptions descriptions)
{
    return findOutputFormat(format)->write(comparison, descriptions);
}

SystemInfo typicalSystem()
{
    return {
        .cpu = {.model = "Example CPU 9000", .threads = 4, .usable = 4, .microcode = "0x10", .governor = "performance"},
        .kernel = {"6.1.0-17-amd64", "#1 SMP", ""},
        .vulnerabilities = {{"meltdown", Vulnerability::fromKernelText("Vulnerable")}},
        .host = "bench",
        .bios = "1.0",
        .hypervisor = "none",
        .sandbox = "none",
        .power = PowerSource::Mains};
}

TestResult resultWith(const RowKey &key, const QList<double> &samples)
{
    TestResult result = TestResult::emptyFor(key);
    result.samples = samples;
    result.value = valueOfSamples(samples, Preset::Quick);
    result.conditions = QList<Conditions>(samples.size(), {Seconds(0.25), Seconds(0.3)});
    return result;
}

Run RunFactory::make(const QString &label, const QHash<QString, double> &speeds)
{
    std::normal_distribution<double> normal;
    Run run{.id = u"run-%1"_s.arg(++made),
            .label = label,
            .complete = true,
            .started = QDateTime::fromString(u"2026-01-01T09:00:00+09:00"_s, Qt::ISODate).addSecs(600LL * made),
            .system = typicalSystem(),
            .method = {.preset = Preset::Quick,
                       .application = "Mitibench",
                       .variant = "avx2",
                       .libc = "glibc 2.36",
                       .shell = "dash",
                       .scratchFileSystem = "ext4"}};
    run.system.bootId = run.id;
    const double shared = sharedBootNoise * normal(random);
    for (const int copies : {1, 4}) {
        for (const TestSpec &test : indexTests()) {
            const double rate = 100 * *test.baseline * copies * speeds.value(test.id, 1) * speeds.value("*", 1)
                * std::exp(shared + bootNoise * normal(random));
            QList<double> samples(rounds);
            std::generate(samples.begin(), samples.end(),
                          [&] { return rate * std::exp(sampleNoise * normal(random)); });
            run.results << resultWith({test.id, copies}, samples);
        }
    }
    return run;
}

QList<Run> RunFactory::fleet(const QString &label, int hosts, const QHash<QString, double> &speeds)
{
    QList<Run> runs = boots(label, hosts, speeds).runs;
    for (int host = 0; host < hosts; ++host) {
        runs[host].system.host = u"rack%1"_s.arg(host);
        runs[host].system.cpu.model = u"Chip %1"_s.arg(host % 3);
        scale(runs[host], 1 + 0.3 * (host % 20), [](const RowKey &) { return true; });
    }
    return runs;
}

Run RunFactory::makeUpdated(const QString &label, const QHash<QString, double> &speeds)
{
    Run run = make(label, speeds);
    run.system.kernel.release = "6.1.0-18-amd64";
    run.system.vulnerabilities["meltdown"] = Vulnerability::fromKernelText("Mitigation: PTI");
    return run;
}

Configuration RunFactory::boots(const QString &label, int count, const QHash<QString, double> &speeds)
{
    Configuration configuration{label};
    for (int boot = 0; boot < count; ++boot) {
        configuration.runs << make(label, speeds);
    }
    return configuration;
}

Run unnamed(Run run)
{
    run.label = *run.system.kernel.release + run.started->toString(" yyyy-MM-dd HH:mm:ss");
    return run;
}

Comparison compared(const QList<Run> &runs)
{
    const Result<Comparison> comparison = compare(poolByLabel(runs));
    if (!comparison) {
        qFatal("%s", qPrintable(describe(comparison.error())));
    }
    return *comparison;
}

Change changeOf(const Comparison &comparison, const RowKey &key, qsizetype side)
{
    const QList<ComparisonRow> rows = comparison.rowsOf(side);
    const auto row = std::ranges::find(rows, key, &ComparisonRow::key);
    if (row == rows.end()) {
        qFatal("no row for %s", qPrintable(key.test));
    }
    return *row->cells[side].change;
}

Result<Imported> openBytes(const QByteArray &bytes, const OpenOptions &options)
{
    return openInput({"log.txt", bytes}, options);
}

QList<Run> runsIn(const QString &text, const OpenOptions &options)
{
    const Result<Imported> imported = openBytes(text.toUtf8(), options);
    return imported ? imported->runs : QList<Run>();
}

Result<Setting> FakeExecutor::prepare(const RunPlan & /*plan*/)
{
    return Setting{.system = system, .capacity = capacity};
}

Result<Measurement> FakeExecutor::measure(const Step &step, const KeepGoing &keepGoing)
{
    Result<Measurement> measurement = Measurement{1000.0 + static_cast<double>(steps.size()), {step.length}};
    m_clock += step.length + overhead;
    if (step.row.size) {
        const Seconds time(2 * std::pow(*step.row.size, 3) / 3e9 / gflops);
        m_clock += time;
        measurement = Measurement{gflops, {time}, LinpackTrial{.time = time, .gflops = gflops, .passed = true}};
    }
    if (script) {
        script(step, steps.size(), measurement);
    }
    steps << step;
    return keepGoing() ? measurement : notices::timedOut(0);
}

void scale(Run &run, double factor, const std::function<bool(const RowKey &)> &isChosen)
{
    for (TestResult &result : run.results) {
        if (!result.value || !isChosen(result.key)) {
            continue;
        }
        std::ranges::for_each(result.samples, [factor](double &rate) { rate *= factor; });
        *result.value *= factor;
        for (Conditions &sample : result.conditions) {
            if (sample.references && sample.references->quiet) {
                for (QList<double> *costs :
                     {&sample.references->quiet->cycles, &sample.references->quiet->meanCycles}) {
                    std::ranges::for_each(*costs, [factor](double &cycles) { cycles /= factor; });
                }
            }
        }
    }
}

QStringList exclusionsOf(const Comparison &comparison)
{
    QStringList codes;
    for (const Exclusion &exclusion : comparison.excluded) {
        codes << noticeOf({exclusion}).code;
    }
    codes.removeDuplicates();
    return codes;
}

Gate::Outcome gateOf(const QList<Run> &runs, double threshold)
{
    return compare(poolByLabel(runs), {.gateThreshold = threshold})->gate->outcome;
}

QJsonDocument runFileOf(const QList<Run> &runs)
{
    QByteArray bytes;
    const Status written = exportOf(
        runs.size(), [&](qsizetype i) { return Result(runs[i]); }, Secrets::Kept)([&](const QByteArray &part) {
        bytes += part;
        return Status();
    });
    return written ? QJsonDocument::fromJson(bytes) : QJsonDocument();
}

}
