// SPDX-License-Identifier: GPL-3.0-or-later
#include "updates.h"

#include "text.h"

namespace mitibench {

QStringList describeChanges(const QList<FactRow> &changes)
{
    QStringList lines;
    for (const FactRow &row : changes) {
        const Fact &before = row.sides.first();
        const Fact &after = row.sides.last();
        const bool stateTells = before.state && after.state && before.state != after.state;
        lines << u"%1: %2 → %3"_s.arg(titleOf(row.fact), stateTells ? nameOf(*before.state) : valueOf(before),
                                      stateTells ? nameOf(*after.state) : valueOf(after));
    }
    return lines;
}

QString courseOf(const FactRow &row)
{
    QStringList values;
    for (const Fact &side : row.sides) {
        values << (side.state ? nameOf(*side.state) : valueOf(side));
    }
    values.removeDuplicates();
    // Many would fill a picture. The table of what changed has them all.
    constexpr qsizetype mostShown = 3;
    return (values.size() > mostShown ? QStringList{values.first(), u"…"_s, values.last()} : values).join(u" → "_s);
}

QStringList updateTexts(const QList<FactRow> &facts, Kernels kernels)
{
    QStringList mitigations;
    QStringList others;
    bool isKernelTold = kernels == Kernels::LeftOut;
    for (const FactRow &row : facts) {
        const FactKind kind = row.fact.kind;
        if (!row.differs || row.fact.role != FactRole::Subject || kind == FactKind::Pairing) {
            continue;
        }
        if (kind == FactKind::Vulnerability) {
            mitigations << titleOf(row.fact);
        } else if ((kind != FactKind::Kernel && kind != FactKind::KernelBuild) || !std::exchange(isKernelTold, true)) {
            others << titleOf(row.fact) + u' ' + courseOf(row);
        }
    }
    return mitigations.isEmpty() ? others : others << Text::tr("mitigations changed: %1").arg(shortList(mitigations));
}

}
