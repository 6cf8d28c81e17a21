// SPDX-License-Identifier: GPL-3.0-or-later
#include "factrows.h"

#include "state.h"

#include <QHash>
#include <QSet>

namespace mitibench {
namespace {

/// Runs of one machine agree in what they know. Where the machines of a fleet differ, the value lists all of theirs.
QMap<QString, Fact> factsByKey(const Configuration &configuration)
{
    QMap<QString, Fact> facts;
    QHash<QString, QMap<QString, QString>> values;
    for (const QList<Run> &runs : configuration.runsByHost()) {
        QSet<QString> known;
        for (const Run &run : runs) {
            for (const Fact &fact : allFacts(run)) {
                if (!facts.value(fact.key).value) {
                    facts[fact.key] = fact;
                }
                if (fact.value && !known.contains(fact.key)) {
                    known << fact.key;
                    values[fact.key][comparableText(fact)] = *fact.value;
                }
            }
        }
    }
    for (Fact &fact : facts) {
        fact.value = fact.value ? std::optional(values[fact.key].values().join(" / "_L1)) : std::nullopt;
    }
    return facts;
}

QList<FactRow> compareReadings(const QList<Configuration> &sides)
{
    QList<QList<Reading>> bySide;
    for (const Configuration &side : sides) {
        bySide << readingsOf(side.runs);
    }
    QList<FactRow> rows;
    for (qsizetype kind = 0; kind < bySide.value(0).size(); ++kind) {
        FactRow row{bySide.first()[kind].fact};
        QList<Reading> known;
        for (const QList<Reading> &readings : std::as_const(bySide)) {
            row.sides << readings[kind].fact;
            known << (readings[kind].median ? QList{readings[kind]} : QList<Reading>());
        }
        if (!known.isEmpty()) {
            const auto [lowest, highest] = std::ranges::minmax(known, {}, &Reading::median);
            row.differs = highest.median.value_or(0) - lowest.median.value_or(0) >= highest.smallestGap;
            rows << row;
        }
    }
    return rows;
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
    auto &sysctls = everyKey.system.tuning.emplace().sysctls;
    for (const Configuration &side : sides) {
        known << factsByKey(side);
        for (const Run &run : side.runs) {
            everyKey.system.vulnerabilities.insert(run.system.vulnerabilities);
            everyKey.notes.insert(run.notes);
            sysctls.insert(run.system.tuning.value_or(Tuning()).sysctls);
            everyKey.system.guestOf = run.system.guestOf ? run.system.guestOf : everyKey.system.guestOf;
        }
    }
    QList<FactRow> rows;
    for (const Fact &fact : allFacts(everyKey)) {
        FactRow row{fact};
        QSet<QString> values;
        bool isKnown = false;
        for (qsizetype side = 0; side < sides.size(); ++side) {
            const Fact &own = row.sides.emplace_back(known[side].value(fact.key, {.key = fact.key, .kind = fact.kind}));
            isKnown = isKnown || own.value || own.state;
            if (own.value || absenceIsKnown(fact.kind, listsVulnerabilities(sides[side].runs.first()))) {
                values << comparableText(own);
            }
        }
        row.differs = values.size() > 1;
        if (isKnown) {
            rows << row;
        }
    }
    return rows + compareReadings(sides);
}

QList<FactRow> updatesSince(const Run &run, const SystemInfo &now)
{
    Run current = run;
    current.system = now;
    QList<FactRow> changes = compareFacts(unpooled({run, current}));
    const bool hasNewRelease = run.system.kernel.release != now.kernel.release;
    changes.removeIf([&](const FactRow &row) {
        return !row.differs || row.fact.role != FactRole::Subject
            || (hasNewRelease && row.fact.kind == FactKind::KernelBuild);
    });
    // The causes before their effects.
    std::stable_partition(changes.begin(), changes.end(),
                          [](const FactRow &row) { return row.fact.kind != FactKind::Vulnerability; });
    return changes;
}

}
