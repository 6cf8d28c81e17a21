// SPDX-License-Identifier: GPL-3.0-or-later
#include "twobytwo.h"

namespace mitibench {
namespace {

/// Both changes, less each alone.
QList<Series> interactionsOf(const QList<Series> &firsts, const QList<Series> &seconds, const QList<Series> &boths)
{
    QList<Series> rows;
    for (Series both : boths) {
        const Contrast row = both.contrast;
        const auto isTwin = [&](const Series &one) {
            return one.contrast.key == row.key && one.parts == both.parts
                && logValueOf(one.contrast.base()) == logValueOf(row.base());
        };
        const auto first = std::ranges::find_if(firsts, isTwin);
        const auto second = std::ranges::find_if(seconds, isTwin);
        const bool hasParts = std::ranges::all_of(both.parts, [&](const RowKey &part) {
            return std::ranges::count(rows, part, [](const Series &one) { return one.contrast.key; }) > 0;
        });
        if (first != firsts.end() && second != seconds.end() && hasParts) {
            both.contrast = {
                row.key,
                {{1, row.base()}, {-1, first->contrast.other()}, {-1, second->contrast.other()}, {1, row.other()}}};
            rows << both;
        }
    }
    return rows;
}

/// They allow what all three pairs allow. Where a clock changed, only the means hold its cost.
ReferencePair commonReferences(const QList<ReferencePair> &pairs, bool hasClockChanged)
{
    const bool areAlike = std::ranges::count(pairs, ReferencePair::Fit::Alike, &ReferencePair::fit) == pairs.size();
    return {areAlike && !hasClockChanged ? ReferencePair::Fit::Alike : ReferencePair::Fit::NotRecorded, std::nullopt,
            pairs.first().isVirtual};
}

}

std::optional<TwoByTwo> analyseTwoByTwo(const Selection &selection, const Comparison &comparison, Basis sharpest)
{
    if (!selection.factors) {
        return std::nullopt;
    }
    TwoByTwo result{*selection.factors};
    const Matchup first = selection.matchups[result.factors.first];
    const Matchup second = selection.matchups[result.factors.second];
    const Matchup both = selection.matchups[result.factors.both];
    const bool hasClockChanged =
        std::ranges::any_of(comparison.findings, &std::optional<Change>::has_value, &Finding::clock);
    Matchup matchup{.rows = interactionsOf(first.rows, second.rows, both.rows),
                    .references =
                        commonReferences({first.references, second.references, both.references}, hasClockChanged)};
    for (const auto &[host, references] : both.referencesByHost.asKeyValueRange()) {
        matchup.rowsByHost[host] =
            interactionsOf(first.rowsByHost[host], second.rowsByHost[host], both.rowsByHost[host]);
        matchup.referencesByHost[host] = commonReferences(
            {first.referencesByHost[host], second.referencesByHost[host], references}, hasClockChanged);
    }
    const auto [lines, areas] = judge(infer(matchup, {.sharpest = sharpest}).rows);
    result.areas = areas;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const auto &values = lines[i].estimate.logValues;
        result.rows << TwoByTwo::Row{
            {.key = lines[i].estimate.key, .name = lines[i].name, .parts = matchup.rows[i].parts},
            std::exp(values[1] - values[0]),
            std::exp(values[2] - values[0]),
            lines[i].change};
    }
    return result.rows.isEmpty() ? std::nullopt : std::optional(result);
}

}
