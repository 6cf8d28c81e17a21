// SPDX-License-Identifier: GPL-3.0-or-later
#include "configuration.h"

#include "engine/model/annotations.h"
#include "engine/model/runsummary.h"
#include "series.h"
#include "state.h"

#include <QCoreApplication>
#include <QHash>

#include <algorithm>

namespace mitibench {
namespace {

/// Runs that are alike, and what another must agree with to join them.
class Pool
{
public:
    explicit Pool(const Run &first)
        : m_state(first)
    {
    }

    [[nodiscard]] bool accepts(const Run &run, const State &state) const
    {
        // A toggle's side is evidence only together with its partner, and two unknown copy counts may well differ.
        if (run.pairing || (m_hasUnknownCopies && run.hasUnknownCopies())) {
            return false;
        }
        // A table does not say which machine it is of, so two that both have a column "Before" are not one side.
        const bool isColumn = run.source && run.source->format == LogFormat::Table;
        const auto isAlike = [&](const TestResult &result) {
            const auto twin = m_work.find(result.key);
            return twin == m_work.end()
                || !(isColumn || twin->isOtherVersionOf(Work(result)) || twin->command != Work(result).command
                     || (result.value && twin->figure != Work(result).figure));
        };
        return m_state.conflictsWith(state).isEmpty() && std::ranges::all_of(run.results, isAlike);
    }

    void add(const Run &run, const State &state)
    {
        runs << run;
        m_state.add(state);
        m_hasUnknownCopies = m_hasUnknownCopies || run.hasUnknownCopies();
        for (const TestResult &result : run.results) {
            // One that failed at once does not know what it would have been scored by.
            if (result.value || !result.command) {
                m_work.insert(result.key, Work(result));
            }
        }
    }

    QList<Run> runs;

private:
    State m_state;
    QMap<RowKey, Work> m_work;
    bool m_hasUnknownCopies = false;
};

QList<Pool> pooled(QList<Run> runs)
{
    sortByDate(runs);
    runs.erase(std::unique(runs.begin(), runs.end(), [](const Run &a, const Run &b) { return a.id == b.id; }),
               runs.end());
    QList<Pool> pools;
    for (const Run &run : std::as_const(runs)) {
        const State state(run);
        const auto home = std::ranges::find_if(pools, [&](const Pool &pool) { return pool.accepts(run, state); });
        (home != pools.end() ? *home : pools.emplace_back(run)).add(run, state);
    }
    return pools;
}

/// What tells a run from an earlier one with the same kernel, in a few words.
QString noveltyOf(const Run &run, const Run &earlier)
{
    const QStringList keys = State(earlier).conflictsWith(State(run));
    for (const Fact &fact : systemFacts(run.system) + methodFacts(run)) {
        if (keys.contains(fact.key) && fact.title != nullptr && !fact.value.value_or(QString()).isEmpty()) {
            const bool speaksForItself = fact.kind == FactKind::BootParameters || fact.kind == FactKind::Preset;
            return speaksForItself ? *fact.value : QCoreApplication::translate("Fact", fact.title) + u' ' + *fact.value;
        }
    }
    return run.started.value_or(QDateTime()).toString(u"yyyy-MM-dd HH:mm");
}

/// The first configuration has the first state of each machine, the second their second, and so on.
QList<Configuration> statesOf(const QList<QList<Run>> &machines)
{
    QList<Configuration> states;
    for (const QList<Run> &machine : machines) {
        const QList<Pool> pools = pooled(machine);
        states.resize(std::max(states.size(), pools.size()));
        for (qsizetype i = 0; i < pools.size(); ++i) {
            states[i].runs << pools[i].runs;
            states[i].name = pools[i].runs.first().label;
            states[i].isPartOfLabel = i > 0;
        }
    }
    for (Configuration &state : states) {
        sortByDate(state.runs);
    }
    return states;
}

}

int Configuration::bootCount() const
{
    QSet<QString> boots;
    for (const Run &run : runs) {
        boots << run.system.bootId.value_or(QString());
    }
    return static_cast<int>(boots.size());
}

bool Configuration::isVirtual() const
{
    return runs.first().system.isVirtual();
}

QMap<QString, QList<Run>> Configuration::runsByHost() const
{
    QMap<QString, QList<Run>> byHost;
    for (const Run &run : runs) {
        byHost[run.system.host.value_or(QString())] << run;
    }
    return byHost;
}

QStringList Configuration::sharedHostNames() const
{
    QStringList names;
    for (const auto &[host, ofHost] : runsByHost().toStdMap()) {
        const auto overlap = [](const Run &earlier, const Run &later) {
            return earlier.system.bootId != later.system.bootId && earlier.started && earlier.finished
                && earlier.started <= later.started && later.started < earlier.finished;
        };
        if (!host.isEmpty() && std::ranges::adjacent_find(ofHost, overlap) != ofHost.end()) {
            names << host;
        }
    }
    return names;
}

QString hostList(const QStringList &hosts)
{
    constexpr qsizetype mostNamed = 10;
    return (hosts.size() > mostNamed ? hosts.first(mostNamed) << u"…"_s : hosts).join(", "_L1);
}

QList<Configuration> poolsOf(const QList<Run> &runs)
{
    return statesOf({runs});
}

QList<Configuration> configurationsOf(const QList<RunGroup> &groups)
{
    QHash<QString, int> groupsWithHost;
    for (const RunGroup &group : groups) {
        for (const QString &host : Configuration{.runs = group.runs}.runsByHost().keys()) {
            ++groupsWithHost[host];
        }
    }
    QList<Configuration> configurations;
    for (const RunGroup &group : groups) {
        const QMap<QString, QList<Run>> machines = Configuration{.runs = group.runs}.runsByHost();
        const bool isFleet =
            std::ranges::any_of(machines.keys(), [&](const QString &host) { return groupsWithHost[host] > 1; });
        QList<Configuration> own = group.pooling == Pooling::Never
            ? unpooled(group.runs)
            : statesOf(isFleet ? machines.values() : QList<QList<Run>>{group.runs});
        for (qsizetype i = 1; configurations.isEmpty() && groups.size() > 1 && i < own.size(); ++i) {
            own[i].isPartOfBaseline = true;
        }
        configurations << own;
    }
    return configurations;
}

QList<Configuration> poolByLabel(const QList<Run> &runs)
{
    QList<RunGroup> groups;
    QMap<PoolName, qsizetype> places;
    for (const Run &run : runs) {
        const PoolName name = poolNameOf(run);
        if (!places.contains(name)) {
            places[name] = groups.size();
            groups.emplace_back();
        }
        groups[places[name]].runs << run;
    }
    QList<Configuration> configurations = configurationsOf(groups);
    QMap<PoolName, Run> earlier;
    for (Configuration &configuration : configurations) {
        const Run &first = configuration.runs.first();
        if (const PoolName name = poolNameOf(first); name.machine) {
            // Nobody asked for these to be one, so it is no fault that they are several.
            configuration.isPartOfLabel = false;
            configuration.isPartOfBaseline = false;
            configuration.name =
                earlier.contains(name) ? name.shown + ", "_L1 + noveltyOf(first, earlier[name]) : name.shown;
            earlier[name] = first;
        }
    }
    return configurations;
}

QList<Configuration> unpooled(const QList<Run> &runs)
{
    QList<Configuration> configurations;
    for (const Run &run : runs) {
        configurations << Configuration{run.label, {run}};
    }
    return configurations;
}

void makeNamesDistinct(QList<Configuration> &configurations)
{
    QSet<QString> taken;
    for (Configuration &configuration : configurations) {
        configuration.name = claimLabel(configuration.name, taken);
    }
}

}
