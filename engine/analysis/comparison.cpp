// SPDX-License-Identifier: GPL-3.0-or-later
#include "comparison.h"

#include "audit.h"
#include "rowmatching.h"
#include "twobytwo.h"

#include <cmath>

namespace mitibench {
namespace {

void judgeSide(Comparison &comparison, qsizetype side)
{
    QList<Contrast> contrasts;
    QList<Cell *> cells;
    for (ComparisonRow &row : comparison.rows) {
        if (row.cells[side].value()) {
            contrasts << Contrast{row.key, {{-1, row.cells[0].observations}, {1, row.cells[side].observations}}};
            cells << &row.cells[side];
        }
    }
    for (const Change &change : judge(contrasts, static_cast<int>(comparison.configurations.size() - 1))) {
        cells.takeFirst()->change = change;
    }
}

}

std::optional<double> Cell::value() const
{
    return observations.isEmpty() ? std::nullopt : std::optional(std::exp(logValueOf(observations)));
}

std::optional<double> ComparisonRow::index(qsizetype side) const
{
    const std::optional<double> value = cells[side].value();
    return key.test == indexId ? value : TestResult{.value = value, .baseline = baseline}.index();
}

bool Comparison::isPaired() const
{
    if (configurations.size() != 2) {
        return false;
    }
    const Run &base = configurations.first().runs.first();
    const Run &other = configurations.last().runs.first();
    return base.pairing && other.pairing && base.pairing->partner == other.id && other.pairing->partner == base.id;
}

QList<QList<ComparisonRow>> Comparison::panels() const
{
    const auto follows = [this](const RowKey &key, const RowKey &previous) {
        return key.isInPanelOf(previous)
            || (isPaired() && key.copies == previous.copies && key.group() < TestGroup::Sweep && !previous.isOverall());
    };
    QList<QList<ComparisonRow>> panels;
    for (const ComparisonRow &row : rows) {
        if (panels.isEmpty() || !follows(row.key, panels.last().last().key)) {
            panels.emplace_back();
        }
        panels.last() << row;
    }
    return panels;
}

bool Comparison::hasConfirmedSlowdown(double share) const
{
    return std::ranges::any_of(allChanges(), [&](const Change &change) {
        return change.verdict == Verdict::Slower && change.ratio <= 1 - share;
    });
}

bool Comparison::mayHideSlowdown(double share) const
{
    const bool lacksRows = std::ranges::any_of(warnings, [](const Notice &warning) {
        return warning.code == NoticeCode::MissingTests || warning.code == NoticeCode::MissingCopies;
    });
    return lacksRows || std::ranges::any_of(allChanges(), [&](const Change &change) {
               return change.interval.value_or(Interval()).low <= 1 - share;
           });
}

QList<Change> Comparison::allChanges() const
{
    QList<Change> changes;
    for (qsizetype side = 1; side < configurations.size(); ++side) {
        changes << changesOf(side);
    }
    return changes;
}

QList<Change> Comparison::changesOf(qsizetype side) const
{
    QList<Change> changes;
    for (const ComparisonRow &row : rows) {
        if (const auto &change = row.cells[side].change) {
            changes << *change;
        }
    }
    return changes;
}

Result<Comparison> compare(QList<Configuration> configurations, Design design)
{
    if (configurations.size() < 2) {
        return Notice{NoticeCode::NeedsTwo};
    }
    if (design == Design::TwoByTwo && configurations.size() != 4) {
        return Notice{NoticeCode::NeedsFour, {QString::number(configurations.size())}};
    }
    makeNamesDistinct(configurations);
    Comparison comparison{configurations, matchRows(configurations), compareFacts(configurations)};
    for (qsizetype side = 1; side < configurations.size(); ++side) {
        judgeSide(comparison, side);
    }
    if (comparison.rows.isEmpty()) {
        return Notice{NoticeCode::NothingInCommon};
    }
    comparison.design = design;
    comparison.twoByTwo = analyseTwoByTwo(comparison, design);
    comparison.warnings = audit(comparison);
    return comparison;
}

}
