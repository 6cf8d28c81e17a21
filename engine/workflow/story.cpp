// SPDX-License-Identifier: GPL-3.0-or-later
#include "story.h"

#include "engine/model/bootparameters.h"
#include "engine/selection/latest.h"

namespace mitibench {

QList<Chapter> storyOf(const QString &machine, QList<RunSummary> saved, const RunStore &store)
{
    constexpr qsizetype mostChapters = 13;
    saved.removeIf([](const RunSummary &run) { return run.kind != RunKind::Measured || !run.complete; });
    const bool isKnown = saved.isEmpty() || std::ranges::count(saved, machine, &RunSummary::machine) > 0;
    saved.removeIf(
        [told = isKnown ? machine : saved.last().machine](const RunSummary &run) { return run.machine != told; });

    QList<Chapter> story;
    QSet<QString> states;
    QList<Run> later;
    for (auto last = saved.crbegin(); last != saved.crend() && story.size() < mostChapters; ++last) {
        if (states.contains(last->updateState)) {
            continue;
        }
        states << last->updateState;
        const QList<Run> runs = runsLike(*last, saved, store);
        // A boot with other mitigations off was an experiment. The next update must not be charged with it.
        if (runs.isEmpty()
            || (!later.isEmpty()
                && parametersSwitchingOff(runs.first().system) != parametersSwitchingOff(later.first().system))) {
            continue;
        }
        if (const Result<Comparison> update = compareIn(store, bestPairOf(runs, later))) {
            story.first().update = *update;
        }
        story.prepend({*std::ranges::find(saved, last->updateState, &RunSummary::updateState)});
        later = runs;
    }
    return story;
}

}
