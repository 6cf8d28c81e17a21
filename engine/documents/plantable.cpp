// SPDX-License-Identifier: GPL-3.0-or-later
#include "plantable.h"

#include "engine/model/secrets.h"
#include "engine/wording/quantities.h"
#include "engine/wording/summary.h"
#include "engine/wording/text.h"

namespace mitibench {

Table planTable(const RunPlan &plan, const Capacity &capacity)
{
    Table table{{},
                {{Text::tr("What is measured")},
                 {Text::tr("Tests"), true},
                 {Text::tr("Time"), true},
                 {Text::tr("What it measures")}}};
    for (const UserCommand &command : plan.commands) {
        table.rows << Table::Row{{command.name, u"1"_s, u"–"_s, withoutSecrets(command.text)}};
    }
    const Schedule schedule(plan, capacity);
    QMap<TestGroup, std::pair<QSet<QString>, Seconds>> groups;
    for (const RowKey &row : schedule.rows()) {
        auto &[tests, time] = groups[row.group()];
        tests << row.test;
        time += schedule.plannedTime(row);
    }
    groups.remove(TestGroup::Command);
    for (const auto &[group, share] : groups.asKeyValueRange()) {
        table.rows << Table::Row{{nameOf(group), QString::number(share.first.size()),
                                  durationText(std::max(share.second, Seconds(1))), descriptionOf(group)}};
    }
    return table;
}

}
