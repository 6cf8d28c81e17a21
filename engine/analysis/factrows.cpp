// SPDX-License-Identifier: GPL-3.0-or-later
#include "factrows.h"

#include <QSet>

namespace mitibench {
namespace {

/// lscpu changes the kernel's punctuation, and logs lose their spacing.
QString comparableText(const Fact &fact)
{
    QString text = fact.value.value_or(QString()).simplified().remove(u' ');
    return fact.state ? text.remove(u':').remove(u';').remove(u',') + idOf(*fact.state) : text;
}

/// A missing note was not made, and a missing vulnerability file is one that the kernel lacks.
bool absenceIsKnown(const QString &key, const Run &run)
{
    return key.startsWith(notePrefix)
        || (key.startsWith(vulnerabilityPrefix) && (!run.source || !run.system.vulnerabilities.isEmpty()));
}

QMap<QString, Fact> factsByKey(const Configuration &configuration)
{
    QMap<QString, Fact> facts;
    for (const Run &run : configuration.runs) {
        for (const Fact &fact : allFacts(run)) {
            if (!facts.value(fact.key).value) {
                facts[fact.key] = fact;
            }
        }
    }
    return facts;
}

}

bool FactRow::isAlike(qsizetype first, qsizetype second) const
{
    return comparableText(sides[first]) == comparableText(sides[second]);
}

QList<FactRow> compareFacts(const QList<Configuration> &sides)
{
    QList<QMap<QString, Fact>> known;
    Run everyKey;
    for (const Configuration &side : sides) {
        known << factsByKey(side);
        for (const Run &run : side.runs) {
            everyKey.system.vulnerabilities.insert(run.system.vulnerabilities);
            everyKey.notes.insert(run.notes);
        }
    }
    QList<FactRow> rows;
    for (const Fact &fact : allFacts(everyKey)) {
        FactRow row{fact};
        QSet<QString> values;
        bool isKnown = false;
        for (qsizetype side = 0; side < sides.size(); ++side) {
            const Fact &own = row.sides.emplace_back(known[side].value(fact.key, {fact.key}));
            isKnown = isKnown || own.value || own.state;
            if (own.value || absenceIsKnown(fact.key, sides[side].runs.first())) {
                values << comparableText(own);
            }
        }
        row.differs = values.size() > 1;
        if (isKnown) {
            rows << row;
        }
    }
    return rows;
}

QList<FactRow> updatesSince(const Run &run, const SystemInfo &now)
{
    Run current = run;
    current.system = now;
    QList<FactRow> changes = compareFacts(unpooled({run, current}));
    const bool hasNewRelease = run.system.kernel.release != now.kernel.release;
    changes.removeIf([&](const FactRow &row) {
        return !row.differs || row.fact.role != FactRole::Subject
            || (hasNewRelease && row.fact.key == "kernel.version"_L1);
    });
    // The causes before their effects.
    std::stable_partition(changes.begin(), changes.end(),
                          [](const FactRow &row) { return !row.fact.key.startsWith(vulnerabilityPrefix); });
    return changes;
}

}
