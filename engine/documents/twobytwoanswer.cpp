// SPDX-License-Identifier: GPL-3.0-or-later
#include "twobytwoanswer.h"

#include "engine/wording/quantities.h"
#include "engine/wording/summary.h"
#include "engine/wording/text.h"
#include "sideanswer.h"

namespace mitibench {
namespace {

/// The area or score that speaks for a 2 x 2.
struct Effects {
    QString subject;
    Change first;
    Change second;
    Change both;
    Change interaction;

    [[nodiscard]] double size() const
    {
        const auto sizeOf = [](const Change &change) {
            return change.verdict && !change.isConfirmed() ? 0 : std::abs(std::log(change.ratio));
        };
        return std::max({sizeOf(first), sizeOf(second), sizeOf(both)});
    }
};

std::optional<Effects> leadingEffects(const Comparison &comparison)
{
    const TwoByTwo &design = comparison.twoByTwo.value();
    QList<std::pair<bool, Effects>> candidates;
    for (const Line &area : design.areas) {
        const auto on = [&](qsizetype side) { return findArea(comparison.findings[side - 1].areas, area.name.key); };
        const std::array lines{on(design.factors.first), on(design.factors.second), on(design.factors.both)};
        if (std::ranges::all_of(lines, [](const Line *line) { return line != nullptr && line->change.interval; })) {
            candidates.emplace_back(
                area.area == Area::Command,
                Effects{labelOf(area, comparison), lines[0]->change, lines[1]->change, lines[2]->change, area.change});
        }
    }
    for (const TwoByTwo::Row &row : design.rows) {
        // A log's readers know its score.
        if (!row.interaction.verdict) {
            candidates.emplace_back(row.source.key.isOverall(),
                                    Effects{distinctNameOf(row.source, comparison),
                                            {row.first},
                                            {row.second},
                                            {row.measured()},
                                            row.interaction});
        }
    }
    candidates.removeIf([](const auto &candidate) { return candidate.second.size() == 0; });
    if (candidates.isEmpty()) {
        return std::nullopt;
    }
    return std::ranges::max(candidates, {}, [](const auto &one) { return std::pair(one.first, one.second.size()); })
        .second;
}

/// What that side alone has changed, or else its name.
QString factorName(const Comparison &comparison, qsizetype side, qsizetype other)
{
    const QList<std::pair<QLatin1StringView, QString>> names{
        {"kernel.release"_L1, Text::tr("The kernel")},
        {"bios"_L1, Text::tr("The BIOS")},
        {"cpu.microcode"_L1, Text::tr("The microcode")},
        {"guestOf.kernel.release"_L1, Text::tr("The host's kernel")},
        {"kernel.bootParameters"_L1, Text::tr("The change of mitigations")}};
    for (const auto &[key, name] : names) {
        for (const FactRow &row : comparison.facts) {
            if (row.fact.key == key && !row.isAlike(0, side) && row.isAlike(0, other)) {
                return name;
            }
        }
    }
    return Text::tr("“%1”").arg(comparison.configurations[side].name);
}

QString effectSentence(const QString &name, const Change &change)
{
    if (change.verdict && !change.isConfirmed()) {
        return Text::tr("%1 cost at most %2").arg(name, mostLostBy(change));
    }
    return (change.ratio < 1 ? Text::tr("%1 cost %2") : Text::tr("%1 gained %2")).arg(name, sizeText(change));
}

QString togetherSentence(const Change &interaction)
{
    if (interaction.goes(Verdict::Slower) || interaction.goes(Verdict::Faster)) {
        return (interaction.ratio < 1 ? Text::tr("Together they cost %1 more than their sum")
                                      : Text::tr("Together they cost %1 less than their sum"))
            .arg(sizeText(interaction));
    }
    return interaction.verdict == Verdict::Unclear && interaction.interval
        ? Text::tr("Together they cost at most %1 more than their sum").arg(mostLostBy(interaction))
        : Text::tr("Together they cost about their sum");
}

}

std::optional<Answer> answerOfTwoByTwo(const Comparison &comparison)
{
    const std::optional<Effects> effects = comparison.twoByTwo ? leadingEffects(comparison) : std::nullopt;
    if (!effects || leadingFinding(comparison).kind == Finding::Kind::Failed) {
        return std::nullopt;
    }
    const auto [first, second, both] = comparison.twoByTwo->factors;
    QStringList sentences{effectSentence(factorName(comparison, first, second), effects->first),
                          effectSentence(factorName(comparison, second, first), effects->second)};
    if (effects->second.ratio < effects->first.ratio) {
        std::ranges::reverse(sentences);
    }
    const QString joined = Text::tr("%1. %2", "two sentences of a title");
    const QString each = joined.arg(sentences[0], sentences[1]);
    const QString together = togetherSentence(effects->interaction);
    const QString title = Text::tr("%1: %2").arg(effects->subject, joined.arg(each, together));
    const QString subject = Text::tr("%1, both changes").arg(effects->subject);
    Answer answer{Text::tr("Unclear"), subject, Tone::Muted, title};
    if (!effects->both.verdict) {
        answer = {changeText(effects->both), Text::tr("%1, noise unknown").arg(subject), Tone::Plain,
                  Text::tr("%1 (%2)").arg(title, Text::tr("noise unknown"))};
    } else if (effects->both.isConfirmed()) {
        answer = answerShowing(effects->both, subject, title);
    }
    answer.gist = {.heading = each, .others = withFullStop(together)};
    return answer;
}

}
