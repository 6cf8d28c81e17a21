// SPDX-License-Identifier: GPL-3.0-or-later
#include "selection.h"

#include "engine/model/logging.h"
#include "notices.h"

#include <set>

namespace mitibench {
namespace {

bool isToggle(const QList<Configuration> &configurations)
{
    const Run &base = configurations.first().runs.first();
    const Run &other = configurations.last().runs.first();
    return configurations.size() == 2 && base.pairing && other.pairing && base.pairing->partner == other.id
        && other.pairing->partner == base.id;
}

/// Every matchup finds what is wrong with the baseline.
QList<Exclusion> eachOnce(const QMap<qsizetype, Matchup> &matchups)
{
    QList<Exclusion> excluded;
    std::set<std::pair<std::optional<QString>, RowKey>> ofBaseline;
    for (const Matchup &matchup : matchups) {
        for (const Exclusion &exclusion : matchup.excluded) {
            if (exclusion.side > 0 || ofBaseline.emplace(exclusion.runId, exclusion.test->key).second) {
                excluded << exclusion;
            }
        }
    }
    return excluded;
}

}

Result<Selection> select(QList<Configuration> configurations, Layout layout)
{
    if (configurations.size() < 2) {
        return notices::needsTwo();
    }
    if (layout == Layout::TwoByTwo && configurations.size() != 4) {
        return notices::needsFour(configurations.size());
    }
    makeNamesDistinct(configurations);
    // The facts, the rows, the references and the audits all ask for it.
    for (Configuration &side : configurations) {
        for (Run &run : side.runs) {
            run.digest = digestOf(run);
        }
    }
    Selection selection{
        .configurations = configurations, .facts = compareFacts(configurations), .isToggle = isToggle(configurations)};
    for (qsizetype side = 1; side < configurations.size(); ++side) {
        const Matchup &matchup = selection.matchups[side] = matchUp(configurations.first(), configurations[side], side);
        qCDebug(compareLog) << configurations[side].name << "has" << configurations[side].runs.size() << "runs,"
                            << matchup.rows.size() << "rows and" << matchup.excluded.size() << "exclusions";
    }
    selection.excluded = eachOnce(selection.matchups);
    if (std::ranges::all_of(selection.matchups, &QList<Series>::isEmpty, &Matchup::rows)
        && std::ranges::none_of(selection.excluded, &Exclusion::isNewFailure)) {
        QList<Exclusion> changed = selection.excluded;
        changed.removeIf(
            [](const Exclusion &exclusion) { return exclusion.reason != Exclusion::Reason::OtherVersion; });
        return changed.isEmpty() ? notices::nothingInCommon() : noticeOf(changed);
    }
    if (configurations.size() == 4) {
        selection.factors = layout == Layout::TwoByTwo ? Factors() : findFactors(configurations, selection.facts);
    }
    return selection;
}

}
