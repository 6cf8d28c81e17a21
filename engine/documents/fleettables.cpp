// SPDX-License-Identifier: GPL-3.0-or-later
#include "fleettables.h"

#include "comparisontables.h"
#include "engine/wording/quantities.h"
#include "engine/wording/summary.h"
#include "engine/wording/text.h"

namespace mitibench {
namespace {

Table modelTable(const Comparison &comparison, const Fleet &fleet)
{
    Table table{Text::tr("Each CPU model of “%1”: %2")
                    .arg(comparison.configurations[fleet.side].name, labelOf(fleet.line, comparison)),
                {{Text::tr("CPU")}, {Text::tr("Machines"), true}}};
    addChangeColumns(table, Text::tr("Relative"), true);
    for (const ModelChange &model : fleet.models) {
        addChangeCells(table.rows.emplace_back(Table::Row{{nameOf(model), QString::number(model.ratios.size())}}),
                       model.change, true, nameOf);
    }
    return table;
}

QString hostSentence(const HostChange &host, const Comparison &comparison)
{
    const Change &change = host.line.change;
    if (!change.isConfirmed()) {
        return change.interval ? Text::tr("%1 lost at most %2.").arg(host.host, boundText(host.possibleLoss))
                               : Text::tr("%1 could not be judged.").arg(host.host);
    }
    return (change.ratio < 1 ? Text::tr("%1 is %2 slower in %3.") : Text::tr("%1 is %2 faster in %3."))
        .arg(host.host, sizeText(change), nameOf(host.line, comparison));
}

}

QString nameOf(const ModelChange &model)
{
    return model.cpu ? shortCpuName(*model.cpu) : Text::tr("Unknown CPU");
}

QStringList fleetSentences(const Comparison &comparison, qsizetype side)
{
    const auto fleet = std::ranges::find(comparison.fleets, side, &Fleet::side);
    if (fleet == comparison.fleets.end()) {
        return {};
    }
    const bool areFew = std::ranges::count(comparison.hosts, side, &HostChange::side) <= mostHostsToldSingly;
    QStringList sentences;
    QStringList names;
    for (const HostChange &host : comparison.hosts) {
        if (host.side == side && areFew) {
            sentences << hostSentence(host, comparison);
        }
        if (host.side == side && host.standsOut) {
            names << host.host + u' ' + changeText(host.line.change);
        }
    }
    if (areFew) {
        return sentences + missingHostsNotes(comparison, *fleet);
    }
    return QStringList{Text::tr("The typical one of %n machine(s) changed by %1 in %2.", nullptr, fleet->hostCount())
                           .arg(changeText(fleet->medianRatio), nameOf(fleet->line, comparison)),
                       names.isEmpty() ? Text::tr("None stands out.")
                                       : Text::tr("Standing out: %1.").arg(shortList(names))}
    + missingHostsNotes(comparison, *fleet);
}

QStringList missingHostsNotes(const Comparison &comparison, const Fleet &fleet)
{
    QStringList notes;
    for (const auto &[side, hosts] :
         {std::pair(qsizetype{0}, fleet.missingFromBaseline), {fleet.side, fleet.missingFromSide}}) {
        if (!hosts.isEmpty()) {
            notes << Text::tr("Missing from “%1”: %2.").arg(comparison.configurations[side].name, shortList(hosts));
        }
    }
    return notes;
}

QList<Table> fleetTables(const Comparison &comparison)
{
    QList<Table> tables;
    for (const Fleet &fleet : comparison.fleets) {
        tables << modelTable(comparison, fleet);
    }
    qsizetype side = 0;
    for (const HostChange &host : comparison.hosts) {
        if (std::exchange(side, host.side) != host.side) {
            tables << Table{Text::tr("Each machine of “%1”").arg(comparison.configurations[side].name),
                            {{Text::tr("Machine")}, {Text::tr("Test")}}};
            addChangeColumns(tables.last(), Text::tr("Relative"), true);
        }
        addChangeCells(
            tables.last().rows.emplace_back(Table::Row{{host.host, labelOf(host.line, comparison)}, host.standsOut}),
            host.line.change, true, nameOf);
    }
    return tables;
}

}
