// SPDX-License-Identifier: GPL-3.0-or-later
#include "billchart.h"

#include "changecharts.h"
#include "chartcaptions.h"
#include "engine/documents/billtable.h"
#include "engine/wording/summary.h"
#include "engine/wording/text.h"

namespace mitibench {

ChartSpec::Panel billPanel(const Comparison &comparison)
{
    const Bill &bill = comparison.bill.value();
    ChartSpec::Panel panel{.name = Text::tr("The bill"),
                           .title = answerOf(comparison).title,
                           .subtitle =
                               subtitleOf(comparison, {labelOf(*findArea(bill.total.areas, bill.lead), comparison)}),
                           .baseline = comparison.configurations[bill.total.side].name,
                           .series = {{}},
                           .showsChange = true,
                           .note = billNote()};
    for (const BillLine &line : billLines(comparison)) {
        const Line *area = findArea(line.areas, bill.lead);
        const ChartSpec::Bar none{.valueText = line.areas.isEmpty() ? Text::tr("changes nothing here")
                                                                    : Text::tr("not measured")};
        panel.rows << ChartSpec::Row{line.name,
                                     line.kind == BillLine::Kind::Total,
                                     {area != nullptr ? changeBar(area->change, line.leavesOpen) : none}};
    }
    return panel;
}

}
