// SPDX-License-Identifier: GPL-3.0-or-later
#include "outline.h"

#include "billtable.h"
#include "engine/wording/quantities.h"
#include "engine/wording/summary.h"
#include "engine/wording/text.h"
#include "ownwork.h"
#include "plaintables.h"

namespace mitibench {
namespace {

QString onSide(const QString &label, const Comparison &comparison, qsizetype side)
{
    return comparison.findings.size() > 1 ? label + u" · "_s + comparison.configurations[side].name : label;
}

bool isPartOf(const RowKey &row, const Line &area)
{
    const QString &id = area.name.key.test;
    return area.area == Area::Command ? row.test == id || row.test.startsWith(id + u'.')
                                      : !row.isOverall() && row.spec().area == area.area;
}

QList<OutlineEntry> entriesOf(QList<ComparisonRow> rows, const Comparison &comparison, qsizetype side)
{
    std::ranges::stable_sort(rows, {}, [side](const ComparisonRow &row) {
        const Change &change = *row.cells[side].change;
        return std::tuple(row.key.group() != TestGroup::Command, !row.key.isOverall(), !change.isConfirmed(),
                          change.ratio);
    });
    QList<OutlineEntry> entries;
    for (const ComparisonRow &row : std::as_const(rows)) {
        entries << OutlineEntry{distinctNameOf(row, comparison), row.cells[side].change, {}, descriptionOf(row)};
    }
    return entries;
}

OutlineBranch branchOf(OutlineEntry head, const QList<ComparisonRow> &rows, const Comparison &comparison,
                       qsizetype side)
{
    const auto count = [&](Verdict verdict) {
        return static_cast<int>(std::ranges::count_if(rows, [&](const ComparisonRow &row) {
            return !row.key.isOverall() && row.cells[side].change->verdict == verdict;
        }));
    };
    const int slower = count(Verdict::Slower);
    const int faster = count(Verdict::Faster);
    if (rows.size() == 1 && head.change) {
        return {head};
    }
    QStringList counts{Text::tr("%n test(s)", nullptr, static_cast<int>(rows.size()))};
    if (slower > 0) {
        counts << Text::tr("%n slower", nullptr, slower);
    }
    if (faster > 0) {
        counts << Text::tr("%n faster", nullptr, faster);
    }
    head.remark = head.remark.isEmpty() ? joinList(counts) : head.remark;
    return {head, entriesOf(rows, comparison, side),
            slower + faster > 0
                && std::ranges::none_of(comparison.findings[side - 1].areas, &Change::isConfirmed, &Line::change)};
}

QList<OutlineBranch> branchesOf(const Comparison &comparison, const Finding &finding)
{
    const qsizetype side = finding.side;
    QList<ComparisonRow> rest = comparison.rowsOf(side);
    const bool areFew = rest.size() < indexTests().size();
    QList<OutlineBranch> branches;
    for (const Line &area : finding.isJudged() ? finding.areas : QList<Line>()) {
        if (area.area == Area::None || (areFew && area.area != Area::Command)) {
            continue;
        }
        const auto own = std::stable_partition(rest.begin(), rest.end(),
                                               [&](const ComparisonRow &row) { return !isPartOf(row.key, area); });
        const auto values = valuesOf(area);
        branches << branchOf({labelOf(area, comparison), area.change,
                              values ? u"%1 → %2"_s.arg(values->front(), values->back()) : QString(),
                              descriptionOf(*area.area)},
                             {own, rest.end()}, comparison, side);
        rest.resize(own - rest.begin());
    }
    if (areFew || branches.isEmpty()) {
        for (const OutlineEntry &entry : entriesOf(rest, comparison, side)) {
            branches << OutlineBranch{entry};
        }
    } else if (!rest.isEmpty()) {
        branches << branchOf({Text::tr("Scores and other tests")}, rest, comparison, side);
    }
    OutlineBranch machines{{Text::tr("Machines")}};
    for (const HostChange &host : comparison.hosts) {
        if (host.side == side) {
            machines.tests << OutlineEntry{host.host, host.line.change, labelOf(host.line, comparison)};
        }
    }
    if (machines.tests.size() > 1) {
        machines.remark = Text::tr("%n machine(s)", nullptr, static_cast<int>(machines.tests.size()));
        machines.isOpen = machines.tests.size() <= mostHostsToldSingly;
        branches << machines;
    }
    return branches;
}

}

QList<OutlineBranch> outlineOf(const Comparison &comparison)
{
    QList<OutlineBranch> branches;
    if (comparison.bill) {
        for (const BillLine &line : billLines(comparison)) {
            const Line *area = findArea(line.areas, comparison.bill->lead);
            branches << OutlineBranch{{line.name, area != nullptr ? std::optional(area->change) : std::nullopt,
                                       line.areas.isEmpty() ? Text::tr("changes nothing here") : line.leavesOpen,
                                       line.leavesOpen}};
        }
        return branches;
    }
    // The sides of one area stand together.
    QStringList order;
    QHash<QString, QList<OutlineBranch>> byLabel;
    for (const Finding &finding : comparison.findings) {
        for (OutlineBranch branch : branchesOf(comparison, finding)) {
            order << branch.label;
            branch.label = onSide(branch.label, comparison, finding.side);
            byLabel[order.last()] << branch;
        }
    }
    order.removeDuplicates();
    for (const QString &label : std::as_const(order)) {
        branches << byLabel[label];
    }
    return branches;
}

Table outlineTable(const QString &heading, const QList<OutlineEntry> &entries)
{
    const bool isJudged =
        std::ranges::any_of(entries, [](const OutlineEntry &entry) { return entry.change && entry.change->verdict; });
    Table table{{}, QList<Table::Column>{{heading}} + plainChangeColumns(isJudged)};
    for (const OutlineEntry &entry : entries) {
        table.rows << Table::Row{QList<TableCell>{entry.label} + plainChangeCells(entry.change, isJudged)};
    }
    return table;
}

}
