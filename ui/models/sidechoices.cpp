// SPDX-License-Identifier: GPL-3.0-or-later
#include "sidechoices.h"

#include "engine/documents/document.h"
#include "engine/wording/quantities.h"
#include "engine/wording/text.h"
#include "engine/workflow/workflow.h"

namespace mitibench {

SideChoice sideChoiceOf(const QString &name, const QList<RunSummary> &runs)
{
    SideChoice choice{withoutControls(name)};
    QHash<QString, int> counts;
    QSet<QString> boots;
    for (const RunSummary &run : QList(runs.rbegin(), runs.rend())) {
        if (++counts[run.machine] <= mostRunsOfASide) {
            choice.ids.prepend(run.id);
            boots << run.bootId.value_or(QString());
        }
    }
    const RunSummary &last = runs.last();
    const QString kernel = last.kernel.value_or(QString());
    QStringList parts{name, name.contains(kernel) ? QString() : kernel,
                      last.started ? dateText(last.started) : QString()};
    if (counts.size() > 1) {
        parts << Text::tr("%n machine(s)", nullptr, static_cast<int>(counts.size()));
    } else {
        parts << (last.kind == RunKind::Imported ? Text::tr("imported")
                                                 : Text::tr("%n boot(s)", nullptr, static_cast<int>(boots.size())));
    }
    parts.removeAll(QString());
    choice.text = withoutControls(parts.join(u" · "_s));
    return choice;
}

QList<SideChoice> sideChoicesOf(const QList<RunSummary> &runs)
{
    QMap<PoolName, QSet<QString>> machines;
    for (const RunSummary &run : runs) {
        machines[poolNameOf(run)] << run.machine;
    }
    QList<QList<RunSummary>> groups;
    QMap<std::pair<PoolName, QString>, qsizetype> places;
    for (const RunSummary &run : QList(runs.rbegin(), runs.rend())) {
        // The machines of a fleet may differ from each other.
        const PoolName name = poolNameOf(run);
        const std::pair key(name, machines[name].size() > 1 ? QString() : run.updateState);
        if (!places.contains(key)) {
            places[key] = groups.size();
            groups.emplace_back();
        }
        groups[places[key]].prepend(run);
    }
    QList<SideChoice> choices;
    for (const QList<RunSummary> &group : std::as_const(groups)) {
        choices << sideChoiceOf(poolNameOf(group.first()).shown, group);
    }
    return choices;
}

}
