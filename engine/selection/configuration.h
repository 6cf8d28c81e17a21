// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/run.h"

namespace mitibench {

/// One state of one machine, or of each machine of a fleet. It has at least one run, the oldest first.
struct Configuration {
    QString name;
    QList<Run> runs;
    bool isPartOfLabel = false; ///< Older runs have its label, but differ from it.
    bool isPartOfBaseline = false; ///< It was named together with the baseline, so it is no candidate.
    QList<Notice> caveats; ///< On how its runs were chosen.

    [[nodiscard]] int bootCount() const;
    [[nodiscard]] bool isVirtual() const;
    /// By host name. Runs that do not know theirs count as of one machine.
    [[nodiscard]] QMap<QString, QList<Run>> runsByHost() const;
    /// Those under which two boots were measured at the same time.
    [[nodiscard]] QStringList sharedHostNames() const;
};

/// The first few, for a notice.
QString hostList(const QStringList &hosts);

enum class Pooling { WhereAlike, Never };

/// The runs that one name stands for.
struct RunGroup {
    QList<Run> runs;
    Pooling pooling = Pooling::WhereAlike;
};

/// The first group is the baseline. A group gives several configurations where its runs differ in kernel,
/// mitigations, notes, machine or method. Machines that another group has too may differ from each other.
QList<Configuration> configurationsOf(const QList<RunGroup> &groups);
/// The runs of one machine that are alike, in the order of their first runs.
QList<Configuration> poolsOf(const QList<Run> &runs);
/// With a group for each PoolName, in order of appearance.
QList<Configuration> poolByLabel(const QList<Run> &runs);
QList<Configuration> unpooled(const QList<Run> &runs);
/// Numbers the later ones of a name.
void makeNamesDistinct(QList<Configuration> &configurations);

}
