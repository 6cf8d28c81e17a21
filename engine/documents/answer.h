// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "document.h"
#include "engine/analysis/comparison.h"

namespace mitibench {

/// A comparison in one glance, in plain words. Every output shows this, and sums up nothing by itself.
struct Answer {
    QString figure; ///< A change only where that is confirmed, or of unknown noise and marked so.
    QString caption; ///< What the figure is of.
    Tone tone = Tone::Muted;
    QString title; ///< The finding, without a full stop.
    QString detail; ///< The other areas, single tests, the cause, what changed, and the other sides' findings.
    QString evidence; ///< What it rests on, and the mitigation that it fits.

    /// The title and the detail.
    [[nodiscard]] QString text() const;
};

/// That of the side with the gravest finding.
Answer answerOf(const Comparison &comparison);
/// Its text, then its evidence.
QStringList answerParagraphs(const Comparison &comparison);
/// Each warning that undermines the answer, in full.
QStringList underminingWarnings(const Comparison &comparison);

}
