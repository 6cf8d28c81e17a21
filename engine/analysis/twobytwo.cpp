// SPDX-License-Identifier: GPL-3.0-or-later
#include "twobytwo.h"

namespace mitibench {
namespace {

struct Effect {
    Series series;
    Estimate best;
};

QMap<RowKey, Effect> effectsOf(const Matchup &matchup, const QList<Estimate> &estimates)
{
    QMap<RowKey, Effect> effects;
    for (qsizetype i = 0; i < estimates.size(); ++i) {
        effects.insert(matchup.rows[i].contrast.key, {matchup.rows[i], estimates[i]});
    }
    return effects;
}

/// Both changes less each alone, where all three are on the steady basis. Each has the baseline's error and its own,
/// and the interaction has the baseline's once, so it has about two thirds of their variances.
std::optional<Estimate> steadyInteraction(const Estimate &first, const Estimate &second, const Estimate &both,
                                          Estimate interaction)
{
    Uncertainty uncertainty;
    QList<statistics::Variance> terms;
    interaction.logRatio = 0;
    for (const auto &[effect, sign] : {std::pair(&first, -1), std::pair(&second, -1), std::pair(&both, 1)}) {
        if (effect->basis != Basis::Steady) {
            return std::nullopt;
        }
        const auto [lowest, highest] =
            std::minmax({sign * effect->uncertainty->lowestCentre, sign * effect->uncertainty->highestCentre});
        interaction.logRatio += sign * effect->logRatio;
        interaction.doubt = std::max(interaction.doubt, effect->doubt);
        uncertainty.lowestCentre += lowest;
        uncertainty.highestCentre += highest;
        terms << statistics::Variance{effect->uncertainty->own.value * 2 / 3,
                                      effect->uncertainty->own.degreesOfFreedom};
    }
    uncertainty.own = statistics::sumOf(terms);
    interaction.uncertainty = uncertainty;
    interaction.basis = Basis::Steady;
    return interaction;
}

}

std::optional<TwoByTwo> analyseTwoByTwo(const Selection &selection, const SideEstimates &estimates)
{
    if (!selection.factors) {
        return std::nullopt;
    }
    TwoByTwo result{*selection.factors};
    const auto effectsAt = [&](qsizetype side) { return effectsOf(selection.matchups[side], estimates[side]); };
    const QMap<RowKey, Effect> firsts = effectsAt(result.factors.first);
    const QMap<RowKey, Effect> seconds = effectsAt(result.factors.second);
    QList<std::array<Effect, 3>> shared;
    QList<Contrast> contrasts;
    for (const Effect &both : effectsAt(result.factors.both)) {
        const Contrast &row = both.series.contrast;
        const auto first = firsts.find(row.key);
        const auto second = seconds.find(row.key);
        const auto sharesBase = [&](const Series &one) {
            return one.parts == both.series.parts && logValueOf(one.contrast.base()) == logValueOf(row.base());
        };
        if (first != firsts.end() && second != seconds.end() && sharesBase(first->series)
            && sharesBase(second->series)) {
            shared << std::array{*first, *second, both};
            contrasts << Contrast{row.key,
                                  {{1, row.base()},
                                   {-1, first->series.contrast.other()},
                                   {-1, second->series.contrast.other()},
                                   {1, row.other()}}};
        }
    }
    QList<Estimate> interactions = averageEstimates(contrasts);
    for (qsizetype i = 0; i < shared.size(); ++i) {
        const auto &[first, second, both] = shared[i];
        const std::optional<Estimate> steady = steadyInteraction(first.best, second.best, both.best, interactions[i]);
        interactions[i] = steady.value_or(interactions[i]);
        const auto ratioOf = [&](const Effect &effect) {
            return std::exp(steady ? effect.best.logRatio : effect.series.contrast.logRatio);
        };
        result.rows << TwoByTwo::Row{{.key = contrasts[i].key, .name = both.series.name, .parts = both.series.parts},
                                     ratioOf(first),
                                     ratioOf(second)};
    }
    const QList<Change> changes = judge(interactions);
    for (qsizetype i = 0; i < changes.size(); ++i) {
        result.rows[i].interaction = changes[i];
    }
    return result.rows.isEmpty() ? std::nullopt : std::optional(result);
}

}
