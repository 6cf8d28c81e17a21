// SPDX-License-Identifier: GPL-3.0-or-later
#include "fleetchart.h"

#include "changecharts.h"
#include "engine/documents/fleettables.h"
#include "engine/wording/summary.h"
#include "engine/wording/text.h"

namespace mitibench {

ChartSpec::Panel fleetPanel(const Comparison &comparison, const Fleet &fleet)
{
    constexpr qsizetype mostNamed = 5;
    const QString &baseline = comparison.configurations.first().name;
    ChartSpec::Panel panel{
        .name = Text::tr("Machines"),
        .title =
            Text::tr("“%1” against “%2” on each machine").arg(comparison.configurations[fleet.side].name, baseline),
        .subtitle = Text::tr("%1. Each dot is one machine.").arg(labelOf(fleet.line, comparison)),
        .baseline = baseline,
        .series = {{}},
        .showsChange = true};
    for (const ModelChange &model : fleet.models) {
        panel.rows << ChartSpec::Row{Text::tr("%1 (%2)").arg(nameOf(model), QString::number(model.ratios.size())),
                                     false,
                                     {changeBar(model.change)}};
        panel.rows.last().bars.first().marks = model.ratios;
    }
    if (fleet.models.size() > 1) {
        panel.rows << ChartSpec::Row{
            Text::tr("All %n machine(s)", nullptr, fleet.hostCount()), true, {changeBar(fleet.line.change)}};
    }
    int standingOut = 0;
    for (const HostChange &host : comparison.hosts) {
        if (host.side == fleet.side && (host.standsOut || fleet.hostCount() <= mostHostsToldSingly)
            && ++standingOut <= mostNamed) {
            const QString name = host.line.name.key == fleet.line.name.key
                ? host.host
                : Text::tr("%1 (%2)").arg(host.host, labelOf(host.line, comparison));
            panel.rows << ChartSpec::Row{name, false, {changeBar(host.line.change)}};
        }
    }
    QStringList notes = missingHostsNotes(comparison, fleet);
    if (standingOut > mostNamed) {
        notes.prepend(Text::tr("%n more machine(s) stand out.", nullptr, static_cast<int>(standingOut - mostNamed)));
    }
    panel.note = joinSentences(notes);
    return panel;
}

}
