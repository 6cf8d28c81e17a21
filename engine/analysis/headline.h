// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "estimate.h"

#include <QList>

namespace mitibench {

struct Comparison;

/// What is said first of one configuration. The numbers are places in the comparison's rows.
struct Headline {
    qsizetype side = 1;

    /// The one thing to say, the gravest first. Only the first five have a change to show.
    enum class Finding { Slower, SlowerHost, Clock, Faster, OfUnknownNoise, Unresolved, Same, Nothing };
    Finding finding = Finding::Nothing;
    std::optional<qsizetype> leadRow; ///< Whose change stands for a finding of slower, faster or unknown noise.

    bool hasRows = false;
    bool isJudged = false; ///< Some row has a verdict.
    bool isProvisional = false;
    bool hasConfirmedChange = false;
    bool hasSeveralCopyCounts = false; ///< So that a test's name alone does not say which row is meant.
    /// Where a comparison has steady rows, it rests on those that were measured closely, so that no other blurs it.
    struct Typical {
        int rows = 0;
        double ratio = 1; ///< Their geometric mean.
        double halfWidth = 0; ///< Their median one.
    };

    std::optional<Typical> typical;
    QList<qsizetype> maybeSlower; ///< Not confirmed, but with the whole interval below the baseline.
    int looseRows = 0; ///< That cannot be told, and were not measured closely.
    QList<qsizetype> overall;
    QList<qsizetype> slower; ///< Each test once, by its worst row, the largest change first.
    QList<qsizetype> faster;
    QList<qsizetype> unmoved; ///< Each test once, if it is the same with every copy count.
};

/// A row with an interval this narrow was measured closely.
inline constexpr double closeHalfWidth = 0.03;

Headline headlineOf(const Comparison &comparison, qsizetype side);
/// That of the side with the gravest finding.
const Headline &leadingHeadline(const Comparison &comparison);

}
