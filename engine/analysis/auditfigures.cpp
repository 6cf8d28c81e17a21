// SPDX-License-Identifier: GPL-3.0-or-later
#include "audit.h"
#include "rowmatching.h"

#include <cmath>

namespace mitibench {
namespace {

/// The overall ratio with and without one of its parts.
struct Leverage {
    double with = 1;
    double without = 1;
};

std::optional<Leverage> leverageOf(const ComparisonRow &row, const ComparisonRow &overall, qsizetype side)
{
    const std::optional<Change> &part = row.cells[side].change;
    const std::optional<Change> &whole = overall.cells[side].change;
    const auto count = static_cast<double>(overall.parts.size());
    if (!part || !whole || count < 2 || !overall.parts.contains(row.key)) {
        return std::nullopt;
    }
    return Leverage{whole->ratio, std::exp((count * std::log(whole->ratio) - std::log(part->ratio)) / (count - 1))};
}

/// The fastest sample over the slowest, within one run.
double widestSpread(const Cell &cell)
{
    double widest = 1;
    for (const Observation &run : cell.observations) {
        if (!run.logSamples.isEmpty()) {
            widest = std::max(widest, std::exp(std::ranges::max(run.logSamples) - std::ranges::min(run.logSamples)));
        }
    }
    return widest;
}

double spreadOf(const ComparisonRow &row, qsizetype side)
{
    return std::max(widestSpread(row.cells[0]), widestSpread(row.cells[side]));
}

Notice inPanel(Notice notice, const RowKey &row)
{
    notice.copies = row.isLinpack() ? std::nullopt : row.copies;
    return notice;
}

std::optional<Notice> auditRow(const ComparisonRow &row, const ComparisonRow &overall, qsizetype side)
{
    constexpr double erraticSpread = 5;
    const std::optional<Leverage> leverage = leverageOf(row, overall, side);
    const double spread = spreadOf(row, side);
    if (spread >= erraticSpread && !row.key.isOverall()) {
        const QString fold = QString::number(spread, 'f', 0);
        return leverage ? Notice{NoticeCode::ErraticSamples,
                                 {row.name, fold, percentText(leverage->with), percentText(leverage->without)}}
                        : Notice{NoticeCode::ErraticSamplesAlone, {row.name, fold}};
    }
    const Change change = row.cells[side].change.value_or(Change());
    if (leverage && overall.parts.size() >= 4 && !change.isConfirmed() && std::abs(std::log(change.ratio)) > 0.2
        && std::abs(leverage->with - 1) > sameBand && (leverage->without - 1) / (leverage->with - 1) < 1.0 / 3) {
        return Notice{NoticeCode::OneRowDominates,
                      {row.name, percentText(leverage->with), percentText(leverage->without)}};
    }
    return std::nullopt;
}

std::optional<Notice> movedControl(const Comparison &comparison, qsizetype side)
{
    std::optional<Notice> notice;
    double largest = 0.03;
    for (const ComparisonRow &row : comparison.rows) {
        const double ratio = row.cells[side].change.value_or(Change()).ratio;
        if (isControlTest(row.key.test) && std::abs(std::log(ratio)) > largest) {
            largest = std::abs(std::log(ratio));
            notice = Notice{NoticeCode::ControlsMoved, {row.name, percentText(ratio)}};
        }
    }
    return notice;
}

bool isSkippedIn(const Configuration &configuration, const RowKey &key)
{
    const TestResult *result = configuration.runs.first().find(key);
    return result != nullptr && result->failure && isSkip(result->failure->code);
}

/// A whole group goes by its id, not by a dozen names.
QString nameOfMissing(const TestResult &result, bool hasSharedPanel)
{
    const TestGroup group = result.key.group();
    const bool isWholeGroup = !hasSharedPanel && (group == TestGroup::Kernel || group == TestGroup::Sweep);
    return isWholeGroup ? QString(result.key.test.section(u'.', 0, 0) + ".*"_L1) : result.displayName();
}

/// What only one of the two sides has a value for.
QList<Notice> unmatched(const Comparison &comparison, qsizetype side)
{
    const Configuration &baseline = comparison.configurations.first();
    const Configuration &other = comparison.configurations[side];
    QList<RowKey> shared;
    for (const ComparisonRow &row : comparison.rows) {
        if (row.cells[side].change) {
            shared << row.key;
        }
    }
    QStringList tests;
    QStringList copyCounts;
    const auto check = [&](const TestResult &result, const RowKey &key) {
        const bool hasSharedPanel =
            std::ranges::any_of(shared, [&](const RowKey &row) { return row.isInPanelOf(key); });
        if (key.group() == TestGroup::UnixBench && !hasSharedPanel) {
            copyCounts << (key.copies ? QString::number(*key.copies) : u"?"_s);
        } else if (!shared.contains(key) && !(isSkippedIn(baseline, key) && isSkippedIn(other, key))) {
            tests << nameOfMissing(result, hasSharedPanel);
        }
    };
    for (const Configuration *owner : {&baseline, &other}) {
        const KeyMatcher matched(baseline, *owner);
        for (const Run &run : owner->runs) {
            for (const TestResult &result : run.results) {
                check(result, matched(result.key));
            }
        }
    }
    QList<Notice> notices;
    for (auto [code, names] :
         {std::pair{NoticeCode::MissingTests, tests}, std::pair{NoticeCode::MissingCopies, copyCounts}}) {
        names.removeDuplicates();
        if (!names.isEmpty()) {
            notices << Notice{code, {names.join(", "_L1)}};
        }
    }
    return notices;
}

QList<Notice> auditAgainstBaseline(const Comparison &comparison, qsizetype side)
{
    QList<Notice> notices = unmatched(comparison, side);
    for (const QList<ComparisonRow> &panel : comparison.panels()) {
        // The most erratic first, since only the first of a kind is kept.
        QList<ComparisonRow> rows = panel;
        std::ranges::stable_sort(rows, std::greater(),
                                 [side](const ComparisonRow &row) { return spreadOf(row, side); });
        for (const ComparisonRow &row : std::as_const(rows)) {
            if (const auto notice = auditRow(row, panel.last(), side)) {
                notices << inPanel(*notice, row.key);
            }
        }
    }
    // Within a toggle nothing drifts, and a mitigation may well slow a control.
    if (const auto notice = comparison.isPaired() ? std::nullopt : movedControl(comparison, side)) {
        notices << *notice;
    }
    if (const auto threads =
            KeyMatcher(comparison.configurations.first(), comparison.configurations[side]).unlikeThreads()) {
        notices << Notice{NoticeCode::ThreadsDiffer,
                          {QString::number(threads->first), QString::number(threads->second)}};
    }
    for (Notice &notice : notices) {
        notice.subject =
            comparison.configurations.size() > 2 ? std::optional(comparison.configurations[side].name) : std::nullopt;
    }
    return notices;
}

}

QList<Notice> auditFigures(const Comparison &comparison)
{
    QList<Notice> notices;
    for (qsizetype side = 1; side < comparison.configurations.size(); ++side) {
        notices << auditAgainstBaseline(comparison, side);
    }
    for (const TwoByTwo::Row &row : comparison.twoByTwo.value_or(TwoByTwo()).rows) {
        const Change &interaction = row.interaction;
        if (comparison.rows[row.row].key.isOverall()
            && (interaction.verdict ? interaction.isConfirmed() : std::abs(interaction.ratio - 1) > 0.05)) {
            notices << inPanel(
                {NoticeCode::Interaction, {percentText(row.expected), percentText(row.expected * interaction.ratio)}},
                comparison.rows[row.row].key);
        }
    }
    return notices;
}

}
