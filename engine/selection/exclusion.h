// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/notice.h"

namespace mitibench {

/// Something that was measured, or asked for, and is not in a comparison.
struct Exclusion {
    enum class Reason {
        OtherVersion,
        OtherFigure, ///< A command is scored by its time on one side, or by another of its figures.
        FailedInPool,
        Fragment, ///< Of a run that was cancelled early.
        MissingTest,
        MissingSize, ///< Of a test that is compared at other sizes, as between two presets.
        MissingCopies,
        UnpairedHost,
        SkippedOnBothSides,
    };

    Reason reason = Reason::MissingTest;
    qsizetype side = 0; ///< The configuration with the run, or else the one that is compared with the baseline.
    std::optional<TestName> test;
    std::optional<QString> runId;
    std::optional<QString> host;
    bool isNewFailure = false; ///< The test failed on that side, and never on the baseline.

    /// Whether a loss could hide in it.
    [[nodiscard]] bool mayHideLoss() const
    {
        return reason != Reason::Fragment && reason != Reason::SkippedOnBothSides && reason != Reason::MissingSize;
    }
};

/// One notice for exclusions of one reason.
Notice noticeOf(const QList<Exclusion> &alike);

}
