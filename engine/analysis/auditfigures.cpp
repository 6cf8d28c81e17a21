// SPDX-License-Identifier: GPL-3.0-or-later
#include "audit.h"
#include "notices.h"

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
    notice.copies = row.hasSizes() ? std::nullopt : row.copies;
    return notice;
}

std::optional<Notice> auditRow(const ComparisonRow &row, const ComparisonRow &overall, qsizetype side)
{
    constexpr double erraticSpread = 5;
    const std::optional<Leverage> leverage = leverageOf(row, overall, side);
    const double spread = spreadOf(row, side);
    if (spread >= erraticSpread && !row.key.isOverall()) {
        const Decimal fold{spread, 0};
        return leverage ? notices::erraticSamples({row.name}, fold, {leverage->with}, {leverage->without})
                        : notices::erraticSamplesAlone({row.name}, fold);
    }
    const Change change = row.cells[side].change.value_or(Change());
    if (leverage && overall.parts.size() >= 4 && !change.isConfirmed() && std::abs(std::log(change.ratio)) > 0.2
        && std::abs(leverage->with - 1) > sameBand && (leverage->without - 1) / (leverage->with - 1) < 1.0 / 3) {
        return notices::oneRowDominates({row.name}, {leverage->with}, {leverage->without});
    }
    return std::nullopt;
}

std::optional<Notice> movedControl(const Comparison &comparison, qsizetype side)
{
    std::optional<Notice> notice;
    double largest = 0.03;
    for (const ComparisonRow &row : comparison.rows) {
        const double ratio = row.cells[side].change.value_or(Change()).ratio;
        // On the steady basis, drift is taken out, and a control is judged like any test.
        const bool isByMean = row.cells[side].change.value_or(Change()).basis == Basis::Average;
        if (isByMean && row.key.spec().role == TestRole::Control && std::abs(std::log(ratio)) > largest) {
            largest = std::abs(std::log(ratio));
            notice = notices::controlsMoved({row.name}, {ratio});
        }
    }
    return notice;
}

/// What a steady figure is blind to.
QList<Notice> blindSpots(const Comparison &comparison, qsizetype side)
{
    using enum Estimate::Doubt;
    QList<Notice> notices;
    if (comparison.clocks.contains(side)) {
        notices << (comparison.findings[side - 1].clock ? notices::clockChanged
                                                        : notices::guestClockChanged)({comparison.clocks[side].ratio});
    }
    for (const auto &[doubt, kind] : {std::pair(RareCost, &notices::rareCost),
                                      {LostTime, &notices::lostTime},
                                      {MeanDisagrees, &notices::meanDisagrees},
                                      {FixedDuration, &notices::fixedDuration}}) {
        TestNames tests;
        for (const ComparisonRow &row : comparison.rows) {
            if (row.cells[side].doubt == doubt && !row.key.isOverall()) {
                tests << row.name;
            }
        }
        if (!tests.isEmpty()) {
            notices << (*kind)(tests);
        }
    }
    return notices;
}

QList<Notice> auditAgainstBaseline(const Comparison &comparison, qsizetype side)
{
    QList<Notice> notices = blindSpots(comparison, side);
    for (const QList<ComparisonRow> &panel : panelsOf(comparison.rowsOf(side), &ComparisonRow::key)) {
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
    if (const auto notice = comparison.isPaired ? std::nullopt : movedControl(comparison, side)) {
        notices << *notice;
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
        if (row.source.key.isOverall()
            && (interaction.verdict ? interaction.isConfirmed() : std::abs(interaction.ratio - 1) > clearChange)) {
            notices << inPanel(notices::interaction({row.expected()}, {row.measured()}), row.source.key);
        }
    }
    return notices;
}

}
