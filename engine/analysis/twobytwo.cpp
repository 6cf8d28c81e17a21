// SPDX-License-Identifier: GPL-3.0-or-later
#include "twobytwo.h"

#include <QRegularExpression>
#include <QSet>

namespace mitibench {
namespace {

/// Some fact changes with `one` alone, and in the same way in `both`.
bool hasFactor(const QList<FactRow> &facts, qsizetype one, qsizetype other, qsizetype both)
{
    return std::ranges::any_of(facts, [&](const FactRow &row) {
        return row.differs && row.fact.role == FactRole::Subject && !row.isAlike(0, one) && row.isAlike(0, other)
            && row.isAlike(one, both);
    });
}

/// Latin and Japanese runs of letters are separate words: "BIOSのみ" has the word "bios".
QSet<QString> wordsOf(const QString &name)
{
    static const QRegularExpression filler(u"のみ|だけ|\\b(?:only|and|with)\\b"_s);
    static const QRegularExpression word(u"[a-z0-9.]+|[\\p{Katakana}ー]+|\\p{Han}+"_s);
    QSet<QString> words;
    for (const auto &match : word.globalMatch(name.toLower().replace(filler, u" "_s))) {
        words << match.captured();
    }
    return words;
}

/// As in "kernel only", "BIOS only" and "BIOS + kernel".
bool namesCombine(const QList<Configuration> &sides, const TwoByTwo &roles)
{
    const QSet<QString> first = wordsOf(sides[roles.first].name);
    const QSet<QString> second = wordsOf(sides[roles.second].name);
    const QSet<QString> both = wordsOf(sides[roles.both].name);
    const QSet<QString> onlyFirst = first - second;
    const QSet<QString> onlySecond = second - first;
    const bool isBoth = both == QSet{u"both"_s} || both == QSet{u"両方"_s};
    return !onlyFirst.isEmpty() && !onlySecond.isEmpty() && (isBoth || both.contains(onlyFirst + onlySecond));
}

std::optional<TwoByTwo> findRoles(const Comparison &comparison)
{
    const std::array<TwoByTwo, 3> candidates{{{1, 2, 3}, {1, 3, 2}, {2, 3, 1}}};
    for (const TwoByTwo &roles : candidates) {
        if (hasFactor(comparison.facts, roles.first, roles.second, roles.both)
            && hasFactor(comparison.facts, roles.second, roles.first, roles.both)) {
            return roles;
        }
    }
    for (const TwoByTwo &roles : candidates) {
        if (namesCombine(comparison.configurations, roles)) {
            return roles;
        }
    }
    return std::nullopt;
}

}

std::optional<TwoByTwo> analyseTwoByTwo(const Comparison &comparison, Design design)
{
    if (comparison.configurations.size() != 4) {
        return std::nullopt;
    }
    std::optional<TwoByTwo> result = design == Design::TwoByTwo ? TwoByTwo() : findRoles(comparison);
    if (!result) {
        return std::nullopt;
    }
    QList<Contrast> contrasts;
    for (qsizetype i = 0; i < comparison.rows.size(); ++i) {
        const QList<Cell> &cells = comparison.rows[i].cells;
        const Cell &first = cells[result->first];
        const Cell &second = cells[result->second];
        const Cell &both = cells[result->both];
        if (first.change && second.change && both.change) {
            result->rows << TwoByTwo::Row{i, first.change->ratio * second.change->ratio};
            contrasts << Contrast{comparison.rows[i].key,
                                  {{1, cells[0].observations},
                                   {-1, first.observations},
                                   {-1, second.observations},
                                   {1, both.observations}}};
        }
    }
    const QList<Change> interactions = judge(contrasts);
    for (qsizetype i = 0; i < interactions.size(); ++i) {
        result->rows[i].interaction = interactions[i];
    }
    return result->rows.isEmpty() ? std::nullopt : result;
}

}
