// SPDX-License-Identifier: GPL-3.0-or-later
#include "configuration.h"

#include "engine/model/annotations.h"
#include "factrows.h"

#include <QSet>

namespace mitibench {
namespace {

bool mayPool(const Configuration &configuration, const Run &run)
{
    // Two unknown copy counts may well be different ones.
    if (run.hasUnknownCopies() && std::ranges::any_of(configuration.runs, &Run::hasUnknownCopies)) {
        return false;
    }
    // A toggle's side is evidence only together with its partner.
    if (run.pairing || std::ranges::any_of(configuration.runs, [&](const Run &member) {
            return !unlikeTests(member, run).isEmpty();
        })) {
        return false;
    }
    return std::ranges::none_of(compareFacts({configuration, {run.label, {run}}}),
                                [](const FactRow &row) { return row.differs && row.fact.role != FactRole::Detail; });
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

QList<Configuration> poolByLabel(const QList<Run> &runs)
{
    QList<Configuration> configurations;
    QSet<QString> seen;
    for (const Run &run : runs) {
        if (seen.contains(run.id)) {
            continue;
        }
        seen << run.id;
        const auto home = std::ranges::find_if(configurations, [&](const Configuration &candidate) {
            return candidate.name == run.label && mayPool(candidate, run);
        });
        if (home != configurations.end()) {
            home->runs << run;
            continue;
        }
        configurations << Configuration{run.label, {run}};
        configurations.last().isPartOfLabel = std::ranges::count(configurations, run.label, &Configuration::name) > 1;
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
