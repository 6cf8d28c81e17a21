// SPDX-License-Identifier: GPL-3.0-or-later
#include "figures.h"

#include "engine/model/secrets.h"

namespace mitibench {

constexpr qsizetype longestToolLabel = 200;

TestResult resultOf(LogFormat tool, const ToolFigure &figure)
{
    constexpr qsizetype longestName = 300;
    const QString printedUnit = figure.unit.left(longestName).simplified();
    const Unit unit = figure.better == Better::Lower ? Unit::forCost(printedUnit) : Unit{printedUnit};
    QString name = withoutSecrets(figure.name).simplified();
    // Long commands often differ only at their end.
    name = name.size() > longestName ? name.first(longestName / 2) + u'…' + name.last(longestName / 2) : name;
    TestResult result{.key = {u"%1%2.%3 [%4]"_s.arg(toolTestPrefix, idOf(tool), name, unit.ofRate), figure.copies},
                      .name = name,
                      .unit = unit.ofRate,
                      .costUnit = unit.ofCost};
    QList<double> rates;
    std::ranges::transform(figure.values, std::back_inserter(rates),
                           [&](double value) { return unit.converted(value); });
    if (std::ranges::all_of(rates, isPlausibleRate) && figure.copies.value_or(1) <= mostCopies) {
        result.value = valueOfSamples(rates, std::nullopt);
        // A lone figure tells nothing of the noise.
        result.samples = rates.size() > 1 ? rates : QList<double>();
    }
    return result;
}

void addFigure(Run &run, const ToolFigure &figure, std::optional<int> line)
{
    const TestResult result = resultOf(run.source.value_or(Source()).format, figure);
    const auto earlier = std::ranges::find(run.results, result.key, &TestResult::key);
    const auto samplesOf = [](const TestResult &some) {
        return some.samples.isEmpty() ? QList{some.value.value_or(1)} : some.samples;
    };
    if (!figure.better) {
        addWarning(run, notices::unknownDirection(result.name).at(line));
    } else if (!result.value || (earlier == run.results.end() && run.results.size() >= mostToolTests)) {
        addWarning(run,
                   result.value ? notices::skippedLine(result.name).at(line) : notices::noFigure(result.name).at(line));
    } else if (earlier == run.results.end()) {
        run.results << result;
    } else {
        if (earlier->samples.isEmpty()) {
            if (std::ranges::count(run.warnings, notices::takenAsSamples.code, &Notice::code) == 0) {
                run.warnings << notices::takenAsSamples(result.name).at(line);
            }
            earlier->samples = samplesOf(*earlier);
        }
        // A running mean, since a log may have very many.
        const QList<double> added = samplesOf(result);
        earlier->samples << added;
        const double share = static_cast<double>(added.size()) / static_cast<double>(earlier->samples.size());
        earlier->value = earlier->value.value_or(1) * std::pow(*result.value / earlier->value.value_or(1), share);
    }
}

Run emptyRunOf(LogFormat tool, const QString &label)
{
    return {.label = label.left(longestToolLabel), .complete = true, .source = Source{tool}};
}

FoundRun &runLabelled(QList<FoundRun> &runs, LogFormat tool, const QString &label, qsizetype offset)
{
    const QString cut = label.left(longestToolLabel);
    const auto isLabelled = [&](const FoundRun &some) { return some.run.label == cut; };
    const auto found = runs.size() > mostRuns ? runs.end() - 1 : std::ranges::find_if(runs, isLabelled);
    return found != runs.end() ? *found : runs.emplace_back(FoundRun{emptyRunOf(tool, label), offset});
}

bool addUnixBenchResult(Run &run, const RowKey &key, double rate)
{
    if (key.test.isEmpty() || !isPlausibleRate(rate) || run.find(key) != nullptr) {
        return false;
    }
    run.results.emplace_back(TestResult::emptyFor(key)).value = rate;
    return true;
}

std::optional<Better> directionOf(const QString &unit)
{
    static const QRegularExpression rate(
        uR"(/ ?(?:s|sec|second|min|minute|h)\b|per[ _](?:s|sec|second|min|minute|day|process|thread)(?![a-z])|(?<![a-z])(?:[fiq]ps|tps|iops|ops|mips|[mg]flops|[kmg]bps|throughput|score|workload)(?![a-z]))"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression cost(
        uR"((?<![a-z])(?:latency|time|duration|seconds|[num]s|[num]secs?|clocks|cycles)(?![a-z]))"_s,
        QRegularExpression::CaseInsensitiveOption);
    // Simulations count the time that they cover in a day.
    static const QRegularExpression perDay(uR"((?:/ ?|per[ _])day\b)"_s, QRegularExpression::CaseInsensitiveOption);
    if (isUnitOfTime(unit)) {
        return unit.contains(perDay) ? Better::Higher : Better::Lower;
    }
    if (unit.contains(rate) != unit.contains(cost)) {
        return unit.contains(rate) ? Better::Higher : Better::Lower;
    }
    return std::nullopt;
}

Notice otherRowsLeftOut(QStringList names, int line)
{
    constexpr qsizetype mostNamed = 8;
    const qsizetype count = names.size();
    names.removeDuplicates();
    return notices::otherRows(count,
                              names.mid(0, mostNamed).join(", "_L1) + (names.size() > mostNamed ? u", …"_s : QString()))
        .at(line);
}

}
