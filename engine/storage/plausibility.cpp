// SPDX-License-Identifier: GPL-3.0-or-later
#include "plausibility.h"

#include "engine/model/plan.h"

#include <QRegularExpression>

#include <set>

namespace mitibench {
namespace {

constexpr qsizetype longestText = 10'000;
constexpr qsizetype mostEntries = 1000;
/// Comparing takes the square of the rows.
constexpr qsizetype mostCopyCounts = 256;
constexpr double largestReading = 1e9;

bool isPlausibleReference(const ReferenceReading &reading)
{
    const QuietSlices quiet = reading.quiet.value_or(QuietSlices{1, 1, {1}, {1}});
    return !quiet.cycles.isEmpty() && quiet.cycles.size() == quiet.meanCycles.size()
        && std::ranges::all_of(QList{reading.megahertz, reading.sharing, quiet.megahertz, quiet.sharing} + quiet.cycles
                                   + quiet.meanCycles,
                               isPlausibleRate)
        && isPlausibleRate(reading.memoryNanoseconds.value_or(1))
        && std::abs(reading.stalled.value_or(Seconds()).count()) <= largestReading
        && std::abs(reading.queued.value_or(Seconds()).count()) <= largestReading;
}

bool isPlausibleReading(const Conditions &conditions)
{
    const std::array readings{conditions.length.count(),
                              conditions.watched.count(),
                              conditions.foreignCpuTime.value_or(Seconds()).count(),
                              conditions.stealTime.value_or(Seconds()).count(),
                              conditions.clockMegahertz.value_or(0),
                              conditions.temperatureCelsius.value_or(0),
                              conditions.joules.value_or(0),
                              conditions.userTime.value_or(Seconds()).count(),
                              conditions.systemTime.value_or(Seconds()).count()};
    return std::ranges::all_of(readings, [](double reading) { return std::abs(reading) <= largestReading; })
        && (!conditions.references || isPlausibleReference(*conditions.references));
}

}

bool isPlausible(const RunPlan &plan)
{
    const auto allUpTo = [](const QList<int> &numbers, int highest) {
        return std::ranges::all_of(numbers, [highest](int number) { return number >= 1 && number <= highest; });
    };
    const Seconds length = plan.sampleLength.value_or(Seconds(1));
    return allUpTo(plan.copies, mostCopies) && allUpTo(plan.sizes, largestSize)
        && allUpTo({plan.samples.value_or(1)}, mostSamples) && length > Seconds(0) && length <= longestCommand
        && plan.switchCommands.has_value() == (plan.toggle == Switch::Commands);
}

bool isPlausible(const TestResult &result)
{
    const RowKey &key = result.key;
    return key.test != indexId && key.copies.value_or(1) > 0 && key.copies.value_or(1) <= mostCopies
        && key.size.value_or(1) > 0 && key.size.value_or(1) <= largestSize
        && key.test.size() + result.name.size() + result.unit.size() + result.costUnit.value_or(QString()).size()
        <= longestText
        && key.hasSizes() == key.size.has_value() && isPlausibleRate(result.value.value_or(1))
        && isPlausibleRate(result.baseline.value_or(1)) && std::ranges::all_of(result.samples, isPlausibleRate)
        && std::ranges::all_of(result.conditions, isPlausibleReading);
}

std::optional<QString> implausiblePartOf(const Run &run)
{
    if (!isValidRunId(run.id)) {
        return u"id"_s;
    }
    const std::array<std::pair<const char *, bool>, 8> excesses{{
        {"plan", run.plan && !isPlausible(*run.plan)},
        {"label", run.label.size() > longestText},
        {"comment", run.comment.value_or(QString()).size() > longestText},
        {"notes", run.notes.size() > mostEntries},
        {"system.vulnerabilities", run.system.vulnerabilities.size() > mostEntries},
        {"system.guestOf", run.system.guestOf.value_or(GuestHost()).vulnerabilities.size() > mostEntries},
        {"system.loadAverage", std::abs(run.system.loadAverage.value_or(0)) > largestReading},
        {"results", run.results.size() > 10 * mostEntries},
    }};
    if (const auto *excess = std::ranges::find(excesses, true, &std::pair<const char *, bool>::second);
        excess != excesses.end()) {
        return QString::fromLatin1(excess->first);
    }
    std::set<RowKey> seen;
    std::set<std::optional<int>> copyCounts;
    for (const TestResult &result : run.results) {
        if (!isPlausible(result) || !seen.insert(result.key).second) {
            return u"results[%1]"_s.arg(seen.size());
        }
        copyCounts.insert(result.key.copies);
    }
    return std::ssize(copyCounts) > mostCopyCounts ? std::optional(u"copies"_s) : std::nullopt;
}

bool isValidRunId(const QString &id)
{
    static const QRegularExpression valid(u"\\A[A-Za-z0-9][A-Za-z0-9-]{0,99}\\z"_s);
    return valid.match(id).hasMatch();
}

}
