// SPDX-License-Identifier: GPL-3.0-or-later
#include "billtable.h"

#include "comparisontables.h"
#include "engine/experiment/planning.h"
#include "engine/model/bootparameters.h"
#include "engine/wording/quantities.h"
#include "engine/wording/summary.h"
#include "engine/wording/text.h"
#include "engine/wording/topics.h"

namespace mitibench {
namespace {

QString riskOf(const QStringList &topics, const SystemInfo &system)
{
    QStringList risks;
    for (const QString &topic : topics) {
        risks << explainTopic(topic, system).value_or(Explanation()).risk;
    }
    risks.removeDuplicates();
    return joinSentences(risks);
}

/// The other side's speed, relative to this one's.
Line turnedAround(Line line)
{
    Change &change = line.change;
    change.ratio = 1 / change.ratio;
    if (change.interval) {
        change.interval = {1 / change.interval->high, 1 / change.interval->low};
    }
    if (change.isConfirmed()) {
        change.verdict = change.ratio < 1 ? Verdict::Slower : Verdict::Faster;
    }
    return line;
}

}

QList<BillLine> billLines(const Comparison &comparison)
{
    using enum BillLine::Kind;
    const Bill &bill = comparison.bill.value();
    const SystemInfo &normal = comparison.configurations[bill.normalSide].runs.first().system;
    QList<BillLine> lines{{Total, Text::tr("All mitigations"), bill.total.parameters, bill.total.areas,
                           riskOf({allMitigationsOff}, normal)}};
    for (const Bill::Item &share : bill.shares) {
        QStringList names;
        std::ranges::transform(share.files, std::back_inserter(names), shortNameOf);
        lines << BillLine{Share, joinList(names), share.parameters, share.isInEffect ? share.areas : QList<Line>(),
                          riskOf(share.files, normal)};
    }
    lines << BillLine{Rest, Text::tr("Not additive"), {}, bill.rest};
    for (const Bill::Item &item : bill.modes) {
        BillLine &line = lines.emplace_back(
            BillLine{Mode, Text::tr(item.mode->name), item.parameters, {}, Text::tr(item.mode->leavesOpen)});
        std::ranges::transform(item.isInEffect ? item.areas : QList<Line>(), std::back_inserter(line.areas),
                               turnedAround);
    }
    return lines;
}

Answer billAnswer(const Comparison &comparison)
{
    const Bill &bill = comparison.bill.value();
    const Line &lead = *findArea(bill.total.areas, bill.lead);
    const QString area = nameOf(lead, comparison);
    Answer answer{Text::tr("Unclear"), Text::tr("no change is confirmed"), Tone::Muted,
                  Text::tr("These runs cannot tell what all mitigations cost in %1").arg(area)};
    if (const Change &total = lead.change; total.verdict == Verdict::Slower) {
        answer = {
            changeText(total), labelOf(lead, comparison), Tone::Bad,
            Text::tr("All mitigations together cost %1 in %2 (%3)").arg(sizeText(total), area, sizeRangeText(total))};
    } else if (total.rulesOut(clearChange)) {
        const QString bound = boundText(1 - total.interval->low);
        answer = {u"≤ "_s + bound, Text::tr("no cost found"), Tone::Good,
                  Text::tr("All mitigations together cost at most %1 in %2").arg(bound, area)};
    }
    QStringList shares;
    QStringList others;
    QStringList sentences;
    for (const BillLine &line : billLines(comparison)) {
        const Line *own = findArea(line.areas, bill.lead);
        const Change change = own != nullptr ? own->change : Change();
        if (line.kind == BillLine::Kind::Share && change.verdict == Verdict::Slower) {
            shares << Text::tr("%1 (%2)").arg(line.name, sizeText(change));
        } else if (line.kind == BillLine::Kind::Share && own != nullptr) {
            others << line.name;
        } else if (line.kind == BillLine::Kind::Rest && change.isConfirmed()) {
            sentences
                << (change.ratio < 1
                        ? Text::tr("Another %1 is not gained by turning off any single one.").arg(sizeText(change))
                        : Text::tr("The shares overlap, so they add up to more than the total."));
        } else if (line.kind == BillLine::Kind::Mode && change.verdict == Verdict::Faster) {
            sentences << Text::tr("“%1” is %2 faster.").arg(line.name, percentText(change.ratio - 1))
                      << line.leavesOpen;
        }
    }
    if (!others.isEmpty()) {
        sentences.prepend(Text::tr("No cost is confirmed for %1.").arg(joinList(others)));
    }
    if (!shares.isEmpty()) {
        sentences.prepend(Text::tr("The shares are %1.").arg(joinList(shares)));
        answer.gist.others = Text::tr("The shares are %1.").arg(shortList(shares));
    }
    answer.gist.heading = answer.title;
    answer.detail = joinSentences(sentences);
    answer.evidence = evidenceNote(comparison);
    return answer;
}

Table billTable(const Comparison &comparison)
{
    const QList<Line> &areas = comparison.bill.value().total.areas;
    Table table{Text::tr("The bill"), {{Text::tr("Item")}}};
    for (const Line &area : areas) {
        table.columns << Table::Column{labelOf(area, comparison), true};
    }
    table.columns << Table::Column{Text::tr("Boot parameter")} << Table::Column{Text::tr("What that leaves open")};
    for (const BillLine &line : billLines(comparison)) {
        Table::Row &row = table.rows.emplace_back(Table::Row{{line.name}, line.kind == BillLine::Kind::Total});
        for (const Line &area : areas) {
            const Line *own = findArea(line.areas, area.name.key);
            if (own == nullptr || !own->change.interval) {
                row.cells << TableCell(
                    line.areas.isEmpty() && !line.parameters.isEmpty() ? Text::tr("changes nothing here") : u"–"_s,
                    Tone::Muted);
                continue;
            }
            const Change &change = own->change;
            row.cells << TableCell(u"%1 %2"_s.arg(changeText(change), marginText(change)), toneOf(change.verdict));
            row.cells.last().toolTip = verdictText(change);
        }
        row.cells << line.parameters.join(u' ') << line.leavesOpen;
    }
    return table;
}

QString billNote()
{
    return Text::tr("Each share is what that mitigation costs while the others are on. A plus sign is what a cheaper "
                    "mode gives back.");
}

}
