// SPDX-License-Identifier: GPL-3.0-or-later
#include "run.h"

#include "testtexts.h"

#include <QRegularExpression>

namespace mitibench {

bool isBusy(double busyCpus, int cpus)
{
    return busyCpus >= std::max(0.3, 0.05 * cpus);
}

bool RowKey::operator<(const RowKey &other) const
{
    const auto panel = std::pair(group(), copies);
    // Spares the look-ups below where the panel decides.
    if (const auto otherPanel = std::pair(other.group(), other.copies); panel != otherPanel) {
        return panel < otherPanel;
    }
    const auto rank = [&](const RowKey &key) {
        // Unsigned, so that a test that is not listed comes last.
        const IndexTest *known = findIndexTest(key.test);
        const auto position = static_cast<std::size_t>(known != nullptr ? known - indexTests().constData()
                                                                        : testsOf(panel.first).indexOf(key.test));
        return std::tuple(key.isOverall(), position, key.size, QStringView(key.test));
    };
    return rank(*this) < rank(other);
}

std::optional<Seconds> RowKey::timePerOperation(std::optional<double> rate) const
{
    const bool countsOperations = group() != TestGroup::UnixBench && !isLinpack();
    return rate && countsOperations ? std::optional(Seconds(copies.value_or(1) / *rate)) : std::nullopt;
}

TestResult TestResult::emptyFor(const RowKey &key)
{
    if (const IndexTest *test = findIndexTest(key.test)) {
        return {.key = key, .name = test->name, .unit = test->unit, .baseline = test->baseline};
    }
    constexpr std::array units{"", "ops/s", "runs/s", "calls/s", "GFLOPS"};
    return {.key = key,
            .name = nameOfTest(key.test, Wording::English),
            .unit = QString::fromLatin1(units[static_cast<std::size_t>(key.group())])};
}

std::optional<double> TestResult::index() const
{
    return value && baseline ? std::optional(indexOf(*value, *baseline)) : std::nullopt;
}

bool TestResult::countsInScore(bool isLegacy) const
{
    return index() && (isLegacy || findIndexTest(key.test) != nullptr);
}

QString TestResult::displayName() const
{
    const QString translated = key.group() == TestGroup::UnixBench ? QString() : nameOfTest(key.test);
    const QString shown = translated.isEmpty() ? name : translated;
    return key.size ? shown + " N = "_L1 + QString::number(*key.size) : shown;
}

QString Source::programName() const
{
    constexpr std::array names{"UnixBench", "Intel LINPACK", "HPL", "table"};
    const QString name = QString::fromLatin1(names[static_cast<std::size_t>(format)]);
    return version ? name + u' ' + *version : name;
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
        scores << Score{copies, geometricMean(indices), static_cast<int>(indices.size())};
    }
    return scores;
}

bool Run::hasFailure() const
{
    return std::ranges::any_of(
        results, [](const TestResult &result) { return result.failure && !isSkip(result.failure->code); });
}

bool Run::hasUnknownCopies() const
{
    return std::ranges::any_of(results, [](const TestResult &result) { return !result.key.copies; });
}

void Run::sortResults()
{
    std::ranges::sort(results, [](const TestResult &a, const TestResult &b) { return a.key < b.key; });
}

QList<UserCommand> commandsIn(const QList<Run> &runs)
{
    static const QRegularExpression invisible(uR"((?![\n\t])[\p{C}\p{Zl}\p{Zp}])"_s);
    static const QRegularExpression blankLines(uR"(\n\s*\n\s*\n)"_s);
    QList<UserCommand> commands;
    for (const Run &run : runs) {
        for (const TestResult &result : run.results) {
            UserCommand command = result.command.value_or(UserCommand());
            for (QString *text : {&command.name, &command.text, &command.folder}) {
                text->replace(invisible, u"\ufffd"_s).replace(blankLines, u"\n\n"_s);
            }
            if (result.command && !commands.contains(command)) {
                commands << command;
            }
        }
    }
    return commands;
}

QList<Notice> unlikeTests(const Run &first, const Run &second)
{
    const auto whatRuns = [](const std::optional<UserCommand> &command) {
        return command ? QStringList{command->text, command->folder} : QStringList();
    };
    QList<Notice> notices;
    for (const TestResult &result : first.results) {
        const TestResult *twin = result.workloadVersion ? second.find(result.key) : nullptr;
        if (twin != nullptr && twin->workloadVersion && twin->workloadVersion != result.workloadVersion) {
            notices << Notice{NoticeCode::VersionsDiffer, {result.displayName()}};
        } else if (twin != nullptr && whatRuns(twin->command) != whatRuns(result.command)) {
            notices << Notice{NoticeCode::CommandsDiffer, {result.displayName()}};
        }
    }
    return notices;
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
