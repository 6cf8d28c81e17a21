// SPDX-License-Identifier: GPL-3.0-or-later
#include "headline.h"

#include "comparison.h"

#include <set>

namespace mitibench {
namespace {

/// The test of a row, whatever its copy count.
RowKey testOf(const ComparisonRow &row)
{
    return {row.key.test, std::nullopt, row.key.size};
}

/// Keeps the first row of each test, unless the test is among those `seen`.
void keepEachTestOnce(QList<qsizetype> &places, const Comparison &comparison, std::set<RowKey> seen = {})
{
    QList<qsizetype> kept;
    for (const qsizetype place : std::as_const(places)) {
        if (seen.insert(testOf(comparison.rows[place])).second) {
            kept << place;
        }
    }
    places = kept;
}

/// A confirmed overall row speaks for its tests. Else the test that moved most does.
std::optional<qsizetype> leadOf(const Headline &headline, const Comparison &comparison, Verdict direction)
{
    for (const qsizetype place : headline.overall) {
        const ComparisonRow &row = comparison.rows[place];
        if (row.cells[headline.side].change->verdict == direction && !row.key.hasSizes()) {
            return place;
        }
    }
    const QList<qsizetype> &tests = direction == Verdict::Slower ? headline.slower : headline.faster;
    if (!tests.isEmpty()) {
        return tests.first();
    }
    const auto overall = std::ranges::find(headline.overall, direction, [&](qsizetype place) {
        return comparison.rows[place].cells[headline.side].change->verdict;
    });
    return overall == headline.overall.end() ? std::nullopt : std::optional(*overall);
}

/// Most of what was measured closely is the same, and no row hints at more than the band.
bool isUnchanged(const Comparison &comparison, qsizetype side)
{
    int close = 0;
    int same = 0;
    for (const ComparisonRow &row : comparison.rowsOf(side)) {
        const Change &change = *row.cells[side].change;
        const Interval interval = change.interval.value_or(Interval{0, HUGE_VAL});
        if (row.cells[side].doubt != Estimate::Doubt::None || interval.high < 1 - sameBand
            || interval.low > 1 + sameBand) {
            return false;
        }
        close += change.halfWidth() <= closeHalfWidth ? 1 : 0;
        same += change.verdict == Verdict::Same ? 1 : 0;
    }
    return same > 0 && 2 * same >= close;
}

void chooseFinding(Headline &headline, const Comparison &comparison)
{
    using enum Headline::Finding;
    const qsizetype side = headline.side;
    if (!headline.hasRows) {
        return;
    }
    const auto slower = leadOf(headline, comparison, Verdict::Slower);
    const auto faster = leadOf(headline, comparison, Verdict::Faster);
    if (!headline.isJudged) {
        const auto first = std::ranges::find_if(
            comparison.rows, [side](const ComparisonRow &row) { return row.cells[side].change.has_value(); });
        headline.finding = OfUnknownNoise;
        headline.leadRow = headline.overall.value(0, slower.value_or(faster.value_or(first - comparison.rows.begin())));
    } else if (slower) {
        headline.finding = Slower;
        headline.leadRow = slower;
    } else if (std::ranges::any_of(comparison.hosts, [side](const HostChange &host) {
                   return host.side == side && host.change.verdict == Verdict::Slower;
               })) {
        headline.finding = SlowerHost;
    } else if (comparison.clocks.contains(side)) {
        headline.finding = Clock;
    } else if (faster) {
        headline.finding = Faster;
        headline.leadRow = faster;
    } else {
        headline.finding = isUnchanged(comparison, side) ? Same : Unresolved;
    }
}

void restOnCloseRows(Headline &headline, const Comparison &comparison)
{
    QList<double> ratios;
    QList<double> halfWidths;
    bool hasSteadyRow = false;
    for (qsizetype place = 0; place < comparison.rows.size(); ++place) {
        const std::optional<Change> &change = comparison.rows[place].cells[headline.side].change;
        if (!change || comparison.rows[place].key.isOverall()) {
            continue;
        }
        const bool isUnclear = change->verdict == Verdict::Unclear;
        if (change->halfWidth() <= closeHalfWidth) {
            ratios << change->ratio;
            halfWidths << change->halfWidth();
            hasSteadyRow = hasSteadyRow || change->basis == Basis::Steady;
        } else if (isUnclear) {
            ++headline.looseRows;
        }
        if (isUnclear && change->interval && change->interval->high < 1) {
            headline.maybeSlower << place;
        }
    }
    if (hasSteadyRow) {
        headline.typical = {static_cast<int>(ratios.size()), geometricMean(ratios), median(halfWidths)};
    }
}

}

Headline headlineOf(const Comparison &comparison, qsizetype side)
{
    Headline headline{side};
    std::set<RowKey> notSame;
    std::set<std::optional<int>> copyCounts;
    for (qsizetype place = 0; place < comparison.rows.size(); ++place) {
        const ComparisonRow &row = comparison.rows[place];
        const std::optional<Change> &change = row.cells[side].change;
        if (!change) {
            continue;
        }
        headline.hasRows = true;
        headline.isJudged |= change->verdict.has_value();
        headline.isProvisional |= change->isProvisional;
        headline.hasConfirmedChange |= change->isConfirmed();
        if (row.key.isOverall()) {
            headline.overall << place;
            continue;
        }
        copyCounts.insert(row.key.copies);
        if (change->goes(Verdict::Slower) || change->goes(Verdict::Faster)) {
            (change->ratio < 1 ? headline.slower : headline.faster) << place;
        }
        if (change->goes(Verdict::Same)) {
            headline.unmoved << place;
        } else {
            notSame.insert(testOf(row));
        }
    }
    headline.hasSeveralCopyCounts = copyCounts.size() > 1;
    const auto ratioAt = [&](qsizetype place) { return comparison.rows[place].cells[side].change->ratio; };
    std::ranges::stable_sort(headline.slower, std::less(), ratioAt);
    std::ranges::stable_sort(headline.faster, std::greater(), ratioAt);
    restOnCloseRows(headline, comparison);
    std::ranges::stable_sort(headline.maybeSlower, std::less(), ratioAt);
    keepEachTestOnce(headline.maybeSlower, comparison);
    keepEachTestOnce(headline.slower, comparison);
    keepEachTestOnce(headline.faster, comparison);
    keepEachTestOnce(headline.unmoved, comparison, notSame);
    chooseFinding(headline, comparison);
    return headline;
}

const Headline &leadingHeadline(const Comparison &comparison)
{
    return *std::ranges::min_element(comparison.headlines, {}, [&](const Headline &headline) {
        return std::pair(headline.finding,
                         headline.leadRow ? comparison.rows[*headline.leadRow].cells[headline.side].change->ratio : 1);
    });
}

}
