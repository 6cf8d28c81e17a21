// SPDX-License-Identifier: GPL-3.0-or-later
#include "replay.h"

#include "fixtures.h"

#include <QUuid>

namespace mitibench::testing {
namespace {

bool entersKernel(const RowKey &key)
{
    return key.spec().area != Area::Compute;
}

Comparison gated(const Run &before, const Run &after)
{
    return *compare(unpooled({before, after}), {.gateThreshold = 0.05});
}

/// Thirty processes, whose trimmed mean and its error are those.
TestResult recordedResult(const QString &test, double cycles, double error)
{
    constexpr qsizetype samples = 10;
    constexpr double megahertz = 3000;
    QList<double> offsets(3 * samples);
    std::iota(offsets.begin(), offsets.end(), 0);
    const double centre = arithmeticMean(lowerMiddleOf(offsets));
    const double step = error / std::sqrt(statistics::varianceOfLowerMiddle(offsets).value);
    QList<double> rates;
    QList<Conditions> conditions;
    for (qsizetype sample = 0; sample < samples; ++sample) {
        QuietSlices quiet{0.8, megahertz};
        for (const double offset : offsets.mid(3 * sample, 3)) {
            quiet.cycles << cycles * std::exp(step * (offset - centre));
        }
        quiet.meanCycles = quiet.cycles;
        rates << 1e6 * megahertz / cycles * (sample % 2 == 0 ? 0.6 : 1);
        conditions << Conditions{.length = Seconds(0.1),
                                 .userTime = Seconds(0.1),
                                 .systemTime = Seconds(),
                                 .references = ReferenceReading{megahertz, 0.9, Seconds(), Seconds(), quiet}};
    }
    TestResult result = resultWith({test, 1}, rates);
    result.conditions = conditions;
    return result;
}

}

Pairs pairsOf(const QList<Run> &runs)
{
    Pairs pairs;
    for (qsizetype second = 0; second < runs.size(); ++second) {
        for (const Run &first : runs.first(second)) {
            pairs.emplace_back(first, runs[second]);
        }
    }
    return pairs;
}

Run inAnotherBoot(Run run, std::mt19937 &random, double drift)
{
    // About what public data of physical machines shows.
    std::normal_distribution<double> normal(0, drift);
    const double common = 0.007 * normal(random);
    for (const QString &test : allTests()) {
        const double shift = entersKernel({test}) ? common + 0.007 * normal(random) : 0.002 * normal(random);
        scale(run, std::exp(shift), [&](const RowKey &key) { return key.test == test; });
    }
    run.id = QUuid::createUuid().toString(QUuid::Id128);
    run.system.bootId = run.id;
    run.finished.reset();
    return run;
}

Run slowedInKernel(Run run, double speed)
{
    scale(run, speed, entersKernel);
    return run;
}

QString figureLinesOf(const Run &run)
{
    const SystemInfo &system = run.system;
    const QString machine =
        u"%1 %2 %3"_s.arg(*system.cpu.model, system.cpu.microcode.value_or(""), *system.kernel.release);
    QString text;
    for (const auto &[row, figure] : referencesOf(run).figures.toStdMap()) {
        const double error = std::sqrt(figure.error.value);
        text += QStringList{machine,  system.bootId->first(8),        run.id.last(4),
                            row.test, QString::number(figure.cycles), QString::number(error, 'f', 5)}
                    .join(',')
            + '\n';
    }
    return text;
}

QMap<QString, QList<Run>> recordedRuns()
{
    enum Column { Machine, Boot, RunId, Test, Cycles, Error };
    QMap<QString, QList<Run>> machines;
    for (const QString &line :
         QString(readFile(dataPath("steady-figures.csv"))).split('\n', Qt::SkipEmptyParts).sliced(1)) {
        const QStringList field = line.split(',');
        QList<Run> &runs = machines[field[Machine]];
        if (const QString id = field[Boot] + field[RunId]; runs.isEmpty() || runs.last().id != id) {
            runs << Run{.id = id, .label = id, .complete = true, .started = QDateTime::fromSecsSinceEpoch(0)};
            runs.last().system = {.hypervisor = "KVM", .bootId = field[Boot]};
        }
        runs.last().results << recordedResult(field[Test], field[Cycles].toDouble(), field[Error].toDouble());
    }
    return machines;
}

Quality qualityOf(const Pairs &pairs)
{
    Quality quality;
    const double share = 1 / static_cast<double>(pairs.size());
    QMap<Area, QList<double>> halfWidths;
    QList<double> ofCore;
    QList<double> covered;
    for (const auto &[before, after] : pairs) {
        const Comparison comparison = gated(before, after);
        const Finding &finding = comparison.findings.first();
        quality.falseAlarms +=
            finding.kind == Finding::Kind::Slower || finding.kind == Finding::Kind::Faster ? share : 0;
        quality.bounded += finding.kind == Finding::Kind::Bounded ? share : 0;
        quality.passed += comparison.gate->outcome == Gate::Outcome::Passed ? share : 0;
        for (const Line &area : finding.areas) {
            halfWidths[*area.area] << area.change.halfWidth();
            covered << (area.change.interval->low <= 1 && area.change.interval->high >= 1 ? 1 : 0);
        }
        for (const ComparisonRow &row : comparison.rows) {
            if (row.cells[1].isInCycles && row.key.spec().bound <= Bound::Mixture) {
                ofCore << row.cells[1].change->halfWidth();
            }
        }
    }
    for (const auto &[area, widths] : halfWidths.asKeyValueRange()) {
        quality.halfWidths[area] = median(widths);
    }
    quality.covered = arithmeticMean(covered);
    quality.coreHalfWidth = ofCore.isEmpty() ? std::nan("") : median(ofCore);
    return quality;
}

Detection detectionOf(const Pairs &pairs, double speed)
{
    Detection detection;
    const double share = 0.5 / static_cast<double>(pairs.size());
    for (const auto &[first, second] : pairs) {
        for (const Comparison &comparison :
             {gated(first, slowedInKernel(second, speed)), gated(second, slowedInKernel(first, speed))}) {
            const Finding &finding = comparison.findings.first();
            detection.found += finding.kind == Finding::Kind::Slower ? share : 0;
            detection.foundInKernel += finding.areas.first().change.verdict == Verdict::Slower ? share : 0;
            detection.passed += comparison.gate->outcome == Gate::Outcome::Passed ? share : 0;
        }
    }
    return detection;
}

}
