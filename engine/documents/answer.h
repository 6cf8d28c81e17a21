// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "document.h"
#include "engine/analysis/comparison.h"

namespace mitibench {

/// A comparison in plain words. Every output shows this, and sums up nothing by itself.
struct Answer {
    /// What fits a card beside the figure: 50 words in all. Each is empty or a sentence, but for the heading.
    struct Gist {
        QString heading;
        QString ownWork;
        QString others; ///< The rest of the machine.
        QString cause;
        QString step; ///< The one thing to do next.
    };

    QString figure; ///< A change only where that is confirmed, or of unknown noise and marked so.
    QString caption; ///< What the figure is of.
    Tone tone = Tone::Muted;
    QString title; ///< The finding with its figures, without a full stop.
    QString detail; ///< The other areas, single tests, the cause, what changed, and the other sides' findings.
    QString evidence; ///< What it rests on, and the mitigation that it fits.
    Gist gist;

    /// The title and the detail.
    [[nodiscard]] QString text() const;
};

/// That of the side with the gravest finding.
Answer answerOf(const Comparison &comparison);
/// Its text, then its evidence.
QStringList answerParagraphs(const Comparison &comparison);
QString withFullStop(const QString &title);

}
