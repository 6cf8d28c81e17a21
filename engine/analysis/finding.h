// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "causes.h"
#include "verdicts.h"

namespace mitibench {

struct Comparison;

/// What would settle an answer.
struct NextStep {
    Remedy remedy = Remedy::None;
    int boots = 3; ///< For MoreBoots: how many a side would do. Fewer hardly show how boots differ.
};

/// What a comparison found of one configuration.
struct Finding {
    /// The gravest first.
    enum class Kind { Failed, Slower, Faster, UnknownNoise, Bounded, Unresolved };

    qsizetype side = 1;
    Kind kind = Kind::Unresolved;
    QList<Line> areas;
    QList<Line> slower; ///< The largest change first. Overall rows come last.
    QList<Line> faster;
    TestNames failed; ///< They ran on the baseline.
    std::optional<Change> clock; ///< Where the machine's own clock is confirmed to have changed.
    std::optional<NextStep> nextStep;
    std::optional<Tradeoff> tradeoff;

    [[nodiscard]] bool isJudged() const { return !areas.isEmpty() && areas.first().change.verdict; }
    [[nodiscard]] bool isProvisional() const { return !areas.isEmpty() && areas.first().change.isProvisional; }
};

constexpr auto idsOf(Finding::Kind /*overload*/)
{
    return std::array{"failed", "slower", "faster", "unknown-noise", "bounded", "unresolved"};
}

/// The side's hosts and exclusions must be in the comparison, and its gate, if it has one.
Finding findingOf(const Comparison &comparison, qsizetype side, const Judged &judged, std::optional<Change> clock);
/// The gravest.
const Finding &leadingFinding(const Comparison &comparison);

}
