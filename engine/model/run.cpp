// SPDX-License-Identifier: GPL-3.0-or-later
#include "run.h"

#include <QRegularExpression>

namespace mitibench {

Disturbance disturbanceOf(const QList<Conditions> &samples, Seconds shortestSpan)
{
    Seconds watched{};
    Seconds foreign{};
    Seconds stolen{};
    for (const Conditions &conditions : samples) {
        watched += conditions.watched;
        foreign += conditions.foreignCpuTime.value_or(Seconds(0));
        stolen += conditions.stealTime.value_or(Seconds(0));
    }
    return watched <= shortestSpan ? Disturbance() : Disturbance{foreign / watched, stolen / watched};
}

bool isBusy(double busyCpus, int cpus)
{
    return busyCpus >= std::max(0.3, 0.05 * cpus);
}

bool wereBusy(const QList<Conditions> &samples)
{
    // The kernel counts CPU time in hundredths of a second, too coarse for less.
    return isBusy(disturbanceOf(samples, Seconds(0.5)).foreign, samples.value(0).watchedCpus.value_or(1));
}

TestResult TestResult::emptyFor(const RowKey &key)
{
    return {.key = key,
            .name = nameOfTest(key.test, Wording::English),
            .unit = key.spec().unit,
            .baseline = key.spec().baseline};
}

TestResult TestResult::ofPrintedScore(double score, std::optional<int> copies)
{
    // Against this baseline, the value is its own index.
    return {
        .key = {printedScoreId, copies}, .name = u"System Benchmarks Index Score"_s, .value = score, .baseline = 10};
}

std::optional<double> TestResult::index() const
{
    return value && baseline ? std::optional(indexOf(*value, *baseline)) : std::nullopt;
}

Unit TestResult::units() const
{
    return {unit, command && unit == runsPerSecond && key.copies == 1 ? u"s"_s : costUnit};
}

bool TestResult::countsInScore(bool isLegacy) const
{
    return index() && (isLegacy || findIndexTest(key.test) != nullptr || key.test == printedScoreId);
}

QString Source::programName() const
{
    constexpr std::array names{"UnixBench",
                               "Intel LINPACK",
                               "HPL",
                               "table",
                               "lmbench",
                               "sysbench",
                               "Phoronix Test Suite",
                               "stress-ng",
                               "hackbench",
                               "perf bench",
                               "hyperfine",
                               "Google Benchmark",
                               "mmtests",
                               "kernel test robot",
                               "pgbench",
                               "wrk",
                               "ab",
                               "redis-benchmark",
                               "memtier_benchmark",
                               "fio",
                               "iperf3",
                               "?"};
    const QString name = QString::fromLatin1(names[static_cast<std::size_t>(format)]);
    return version ? name + u' ' + *version : name;
}

bool Source::hasHeadings() const
{
    using enum LogFormat;
    return format == Table || format == Phoronix || format == Lmbench || format == Mmtests || format == TestRobot;
}

bool Source::isLegacy() const
{
    return format == LogFormat::UnixBench && version && version->section(u'.', 0, 0).toInt() < 5;
}

const TestResult *Run::find(const RowKey &key) const
{
    const auto found = std::ranges::find(results, key, &TestResult::key);
    return found == results.end() ? nullptr : &*found;
}

QList<std::optional<int>> Run::copyCounts(TestGroup group) const
{
    QList<std::optional<int>> counts;
    for (const TestResult &result : results) {
        if (result.key.group() == group && !counts.contains(result.key.copies)) {
            counts << result.key.copies;
        }
    }
    return counts;
}

QList<Score> Run::scores() const
{
    QMap<std::optional<int>, QList<double>> indicesByCopies;
    for (const TestResult &result : results) {
        if (result.countsInScore(isLegacy())) {
            indicesByCopies[result.key.copies] << *result.index();
        }
    }
    QList<Score> scores;
    for (const auto &[copies, indices] : indicesByCopies.asKeyValueRange()) {
        const bool isPrinted = indices.size() == 1 && find({printedScoreId, copies}) != nullptr;
        scores << Score{copies, geometricMean(indices),
                        static_cast<int>(isPrinted ? indexTests().size() : indices.size())};
    }
    return scores;
}

Seconds Run::timeSpent() const
{
    Seconds spent{};
    for (const TestResult &result : results) {
        for (const Conditions &conditions : result.conditions) {
            spent += result.isFurtherFigure() ? Seconds() : conditions.watched;
        }
    }
    return spent;
}

bool Run::hasFailure() const
{
    return std::ranges::any_of(results,
                               [](const TestResult &result) { return result.failure && !result.failure->isSkip(); });
}

bool Run::hasUnknownCopies() const
{
    return std::ranges::any_of(results, [](const TestResult &result) { return !result.key.copies; });
}

void Run::sortResults()
{
    std::ranges::sort(results, [](const TestResult &a, const TestResult &b) { return a.key < b.key; });
}

std::optional<double> Run::valueOf(const TestResult &result) const
{
    return result.failure ? std::nullopt : valueOfSamples(result.samples, method.preset);
}

QList<UserCommand> commandsIn(const Run &run)
{
    static const QRegularExpression invisible(uR"((?![\n\t])[\p{C}\p{Zl}\p{Zp}])"_s);
    static const QRegularExpression blankLines(uR"(\n\s*\n\s*\n)"_s);
    QList<UserCommand> all = run.plan ? run.plan->commands : QList<UserCommand>();
    for (const TestResult &result : run.results) {
        if (result.command) {
            all << *result.command;
        }
    }
    QList<UserCommand> commands;
    for (UserCommand &command : all) {
        const auto reveal = [](QString *text) { text->replace(invisible, u"\ufffd"_s).replace(blankLines, u"\n\n"_s); };
        std::ranges::for_each(std::array{&command.name, &command.folder}, reveal);
        std::ranges::for_each(command.shellTexts(), reveal);
        if (!commands.contains(command)) {
            commands << command;
        }
    }
    return commands;
}

qsizetype keptSampleCount(qsizetype taken, std::optional<Preset> preset)
{
    return preset == Preset::Classic ? taken - taken / 3 : taken;
}

std::optional<double> valueOfSamples(QList<double> samples, std::optional<Preset> preset)
{
    if (samples.isEmpty()) {
        return std::nullopt;
    }
    std::sort(samples.begin(), samples.end());
    return geometricMean(samples.last(keptSampleCount(samples.size(), preset)));
}

}
