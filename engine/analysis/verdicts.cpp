// SPDX-License-Identifier: GPL-3.0-or-later
#include "verdicts.h"

#include <cmath>

namespace mitibench {
namespace {

/// Areas and rows that are judged together, each with its share of the chance of a false alarm.
using Family = QList<std::pair<double, Line *>>;

/// Without "slower" and "faster".
Change changeOf(const Estimate &estimate)
{
    const bool hasSamples = estimate.design != Design::Summaries;
    Change change{.ratio = std::exp(estimate.logRatio),
                  .verdict = hasSamples ? std::optional(Verdict::Unclear) : std::nullopt,
                  .isProvisional = !hasSamples || estimate.design == Design::OneBoot,
                  .basis = estimate.kind == FigureKind::Mean ? Basis::Average : Basis::Steady};
    if (estimate.uncertainty) {
        // Beyond a factor of e^100 a bound says nothing more, and would overflow.
        const Interval bounds = estimate.bounds();
        change.interval = {std::exp(std::max(bounds.low, -100.0)), std::exp(std::min(bounds.high, 100.0))};
    }
    return change;
}

/// Holm's procedure with weights (1979, "A simple sequentially rejective multiple test procedure"): what a confirmed
/// line leaves of the chance goes to the rest.
void confirmChanges(Family open, int families)
{
    open.removeIf([](const auto &member) { return !member.second->estimate.uncertainty; });
    for (qsizetype before = 0; before != open.size();) {
        before = open.size();
        double shares = 0;
        for (const auto &[share, line] : std::as_const(open)) {
            shares += share;
        }
        open.removeIf([&](const auto &member) {
            const double alpha = falseAlarmRate / families * member.first / shares;
            // What moves all rows together is not a new chance for each.
            const double commonAlpha =
                member.second->area ? alpha : std::max(alpha, falseAlarmRate / families * (1 - shareOfAreas));
            const Interval bounds = member.second->estimate.bounds(alpha, commonAlpha);
            if (bounds.high < 0 || bounds.low > 0) {
                member.second->change.verdict = bounds.high < 0 ? Verdict::Slower : Verdict::Faster;
            }
            return member.second->change.isConfirmed();
        });
    }
}

void judgeFamily(const Family &family, const Bar &bar)
{
    for (const auto &[share, line] : family) {
        line->change = changeOf(line->estimate);
    }
    confirmChanges(family, bar.families);
    for (const auto &[share, line] : family) {
        Change &change = line->change;
        const Estimate &estimate = line->estimate;
        // In logarithms, so that swapping the sides keeps the verdict.
        const bool counts = change.isConfirmed() && std::abs(estimate.logRatio) >= -std::log(1 - bar.smallestChange);
        if (!counts && change.interval && estimate.doubt == Estimate::Doubt::None
            && std::max(1 / change.interval->low, change.interval->high) <= 1 + sameBand) {
            change.verdict = Verdict::Same;
        }
        change.remedy = change.verdict == Verdict::Unclear ? estimate.remedy : Remedy::None;
    }
}

double detectableLossOf(const Estimate &estimate, double alpha)
{
    // Nine tenths of a normal distribution lie below this.
    constexpr double deviations = 1.2816;
    const Uncertainty &uncertainty = *estimate.uncertainty;
    return -std::expm1(-uncertainty.margin(alpha, alpha) - deviations * std::sqrt(uncertainty.variance()));
}

/// The places of each area's rows.
QList<QList<qsizetype>> membersOf(const QList<Line> &rows)
{
    QMap<std::pair<Area, QString>, QList<qsizetype>> byArea;
    QList<QList<qsizetype>> alone;
    for (qsizetype i = 0; i < rows.size(); ++i) {
        const RowKey &key = rows[i].estimate.key;
        // A command stands or falls by its rates. Its latencies scatter far more, and are judged as rows.
        const bool isFurtherLatency =
            key.group() == TestGroup::Command && key.isLatency() && key.test != rows[i].command;
        if (const Area area = isFurtherLatency ? Area::None : key.spec().area; !key.isOverall()) {
            (area == Area::None ? alone.emplace_back()
                                : byArea[{area, area == Area::Command ? rows[i].command : QString()}])
                << i;
        }
    }
    return byArea.isEmpty() ? alone : byArea.values();
}

Line areaOf(const QList<Line> &rows, QList<qsizetype> members)
{
    const auto lacksInterval = [&](qsizetype row) { return !rows[row].estimate.uncertainty; };
    if (!std::ranges::all_of(members, lacksInterval)) {
        members.removeIf(lacksInterval);
    }
    Weighted parts;
    for (const qsizetype row : std::as_const(members)) {
        parts.emplace_back(priorOf(rows[row].estimate.bound).weight, rows[row].estimate);
    }
    Line line{rows[members.first()].name, parts.first().second.key.spec().area, meanOf(parts)};
    line.unit = members.size() == 1 ? rows[members.first()].unit : std::nullopt;
    if (line.area != Area::None) {
        line.name = {{line.area == Area::Command ? rows[members.first()].command : idOf(*line.area)}};
    }
    return line;
}

/// Deals that share of the chance out among them.
Family familyOf(const QList<Line *> &lines, double share)
{
    const auto isOfCommand = [](const Line *line) { return line->name.key.group() == TestGroup::Command; };
    const auto commands = static_cast<double>(std::ranges::count_if(lines, isOfCommand));
    const auto all = static_cast<double>(lines.size());
    const double ofCommands = commands > 0 ? std::max(shareOfCommands, commands / all) : 0;
    Family family;
    for (Line *line : lines) {
        family.emplace_back(share * (isOfCommand(line) ? ofCommands / commands : (1 - ofCommands) / (all - commands)),
                            line);
    }
    return family;
}

}

bool Change::goes(Verdict direction) const
{
    if (verdict) {
        return verdict == direction;
    }
    return direction == Verdict::Same ? std::abs(ratio - 1) <= sameBand
                                      : (direction == Verdict::Slower ? 1 - ratio : ratio - 1) > clearChange;
}

Judged judge(QList<Line> lines, const Bar &bar)
{
    Judged judged{std::move(lines)};
    const QList<Line> &rows = judged.rows;
    // The only row of an area is that area, and is judged as it.
    QMap<qsizetype, qsizetype> soleRows;
    for (const QList<qsizetype> &members : membersOf(rows)) {
        if (members.size() == 1) {
            soleRows[members.first()] = judged.areas.size();
        }
        judged.areas << areaOf(rows, members);
    }
    QList<Line *> areas;
    std::ranges::transform(judged.areas, std::back_inserter(areas), [](Line &area) { return &area; });
    const Family ofAreas = familyOf(areas, shareOfAreas);
    for (const auto &[share, area] : ofAreas) {
        if (area->estimate.uncertainty) {
            area->detectableLoss = detectableLossOf(area->estimate, falseAlarmRate / bar.families * share);
        }
    }
    QList<Line *> otherRows;
    for (qsizetype i = 0; i < rows.size(); ++i) {
        if (!soleRows.contains(i)) {
            otherRows << &judged.rows[i];
        }
    }
    judgeFamily(ofAreas + familyOf(otherRows, 1 - shareOfAreas), bar);
    for (const auto &[row, area] : soleRows.asKeyValueRange()) {
        judged.rows[row].change = judged.areas[area].change;
    }
    return judged;
}

double confirmedLossOf(const QList<Line> &lines)
{
    double loss = -1;
    for (const Line &line : lines) {
        loss = line.change.verdict == Verdict::Slower ? std::max(loss, 1 - line.change.ratio) : loss;
    }
    return loss;
}

Change judge(const Estimate &estimate, const Bar &bar)
{
    Line line{.estimate = estimate};
    judgeFamily({{1, &line}}, bar);
    return line.change;
}

}
