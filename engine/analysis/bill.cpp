// SPDX-License-Identifier: GPL-3.0-or-later
#include "bill.h"

#include "engine/model/bootparameters.h"
#include "engine/model/runsummary.h"
#include "inference.h"

namespace mitibench {
namespace {

QStringList bootWordsOf(const Configuration &side)
{
    return side.runs.first().system.kernel.bootParameters.value_or(QString()).split(u' ', Qt::SkipEmptyParts);
}

/// Absent unless that side is the normal one with more parameters.
std::optional<Bill::Item> itemFor(const Configuration &side, const Configuration &normal)
{
    const SystemInfo &own = side.runs.first().system;
    const SystemInfo &usual = normal.runs.first().system;
    const QStringList words = bootWordsOf(side);
    const qsizetype shared = bootWordsOf(normal).size();
    if (words.size() <= shared || words.first(shared) != bootWordsOf(normal)
        || own.kernel.release != usual.kernel.release || own.kernel.version != usual.kernel.version
        || own.cpu.microcode != usual.cpu.microcode || machineOf(own) != machineOf(usual)) {
        return std::nullopt;
    }
    Bill::Item item{.parameters = words.sliced(shared), .mode = cheaperModeWith(words.sliced(shared))};
    item.isInEffect = std::ranges::any_of(own.vulnerabilities.keys(), [&](const QString &file) {
        return own.vulnerabilities[file].text != usual.vulnerabilities.value(file).text;
    });
    for (const QString &parameter : std::as_const(item.parameters)) {
        // Several flaws share a parameter's mitigation, and a CPU has only some of them.
        if (const auto file = fileWeakenedBy(parameter);
            file && usual.vulnerabilities.value(*file).state != MitigationState::NotAffected) {
            item.files << *file;
        }
    }
    return item.mode != nullptr || !item.files.isEmpty() || item.parameters.contains(allMitigationsOff)
        ? std::optional(item)
        : std::nullopt;
}

/// Half of each part's noise is that of the normal side, which all of them have in common.
std::optional<Line> restOf(Line total, const QList<Bill::Item> &shares)
{
    QList<Estimate> parts{total.estimate};
    double logRatio = total.estimate.logRatio;
    for (const Bill::Item &share : shares) {
        const Line *area = findArea(share.areas, total.name.key);
        if (area == nullptr) {
            return std::nullopt;
        }
        if (share.isInEffect) {
            parts << area->estimate;
            logRatio -= area->estimate.logRatio;
        }
    }
    const auto count = static_cast<double>(parts.size());
    const double factor = std::sqrt((1 + std::pow(count - 2, 2) / count) / 2);
    Weighted weighted;
    for (Estimate &part : parts) {
        if (part.uncertainty && !weighted.isEmpty()) {
            Interval &stretch = part.uncertainty->stretch;
            stretch = {-stretch.high, -stretch.low};
        }
        weighted.emplace_back(factor, part);
    }
    total.estimate = sumOf(weighted, Common::ToNone);
    total.estimate.logRatio = logRatio;
    total.change = judge(total.estimate);
    return total;
}

}

const Line *findArea(const QList<Line> &areas, const RowKey &area)
{
    const auto found = std::ranges::find(areas, area, [](const Line &line) { return line.name.key; });
    return found == areas.end() ? nullptr : &*found;
}

std::optional<Bill> billOf(const QList<Configuration> &sides, Basis sharpest)
{
    const auto normal =
        std::ranges::min_element(sides, {}, [](const Configuration &side) { return bootWordsOf(side).size(); });
    Bill bill{normal - sides.begin()};
    QList<Bill::Item> items;
    for (qsizetype side = 0; side < sides.size(); ++side) {
        if (const std::optional<Bill::Item> item = itemFor(sides[side], *normal)) {
            items.emplace_back(*item).side = side;
        }
    }
    const auto isTotal = [](const Bill::Item &item) { return item.parameters.contains(allMitigationsOff); };
    if (items.size() < 2 || items.size() != sides.size() - 1 || std::ranges::count_if(items, isTotal) != 1) {
        return std::nullopt;
    }
    const Bar bar{static_cast<int>(items.size())};
    for (Bill::Item &item : items) {
        item.areas = judge(infer(matchUp(sides[item.side], *normal, 1), {bar, sharpest}).rows, bar).areas;
        (isTotal(item) ? bill.total : (item.mode != nullptr ? bill.modes : bill.shares).emplace_back()) = item;
    }
    if (bill.total.areas.isEmpty() || !bill.total.areas.first().change.verdict) {
        return std::nullopt;
    }
    bill.lead = std::ranges::min(bill.total.areas, {}, [](const Line &area) {
                    return std::tuple(!area.change.interval, area.area != Area::Command,
                                      area.change.verdict != Verdict::Slower, area.change.ratio);
                }).name.key;
    std::ranges::stable_sort(bill.shares, {}, [&](const Bill::Item &share) {
        const Line *area = findArea(share.areas, bill.lead);
        return area != nullptr && share.isInEffect ? area->change.ratio : HUGE_VAL;
    });
    for (const Line &area : std::as_const(bill.total.areas)) {
        if (const std::optional<Line> rest = restOf(area, bill.shares)) {
            bill.rest << *rest;
        }
    }
    return bill;
}

}
