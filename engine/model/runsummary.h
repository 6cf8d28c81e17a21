// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "run.h"

namespace mitibench {

enum class RunKind { Measured, Toggle, Imported };

constexpr auto idsOf(RunKind /*overload*/)
{
    return std::array{"measured", "toggle", "imported"};
}

/// The first figure of one of the user's commands.
struct WorkloadFigure {
    QString name;
    Unit unit;
    double rate = 0;
    Seconds time{}; ///< Of one sample.
};

/// What lists need of a run: a small part of its size.
struct RunSummary {
    QString id;
    QString label;
    std::optional<QString> comment;
    RunKind kind = RunKind::Measured;
    bool complete = false;
    bool hasFailure = false;
    bool hasUnknownCopies = false;
    std::optional<QDateTime> started;
    std::optional<QDateTime> notBefore;
    std::optional<QString> kernel;
    std::optional<QString> microcode;
    std::optional<QString> host;
    std::optional<QString> bootId;
    QString updateState; ///< Equal for runs with the same kernel, firmware, mitigations and notes.
    std::optional<QString> fileName; ///< Of a log.
    std::optional<qint64> importOrder;
    QString machine;
    std::optional<QString> resumableIn; ///< The boot in which an interrupted run can be finished.
    std::optional<Preset> preset;
    QList<Score> scores;
    QMap<QString, QString> notes;
    QList<UserCommand> commands;
    QList<WorkloadFigure> workloads;

    [[nodiscard]] bool canBeResumedIn(const std::optional<QString> &boot) const { return boot && resumableIn == boot; }
    /// A log seldom tells its machine, so it may be of any.
    [[nodiscard]] bool mayBeOf(const QString &thatMachine) const
    {
        return kind == RunKind::Imported || machine == thatMachine;
    }
};

RunSummary summaryOf(const Run &run);
QString updateStateOf(const Run &run);

inline std::optional<qint64> importOrderOf(const RunSummary &run)
{
    return run.importOrder;
}

/// What a run's label makes it a part of. Runs that nobody named belong with the others of their machine and kernel.
struct PoolName {
    QString shown;
    std::optional<QString> machine; ///< Only where nobody named it.

    bool operator==(const PoolName &) const = default;
    bool operator<(const PoolName &other) const
    {
        return std::tie(shown, machine) < std::tie(other.shown, other.machine);
    }
};

/// For a run that is being measured. `earlier` runs began in the same second.
QString defaultLabelOf(const Run &run, qsizetype earlier);
PoolName poolNameOf(const RunSummary &run);
PoolName poolNameOf(const Run &run);
/// Equal for snapshots of one machine, whatever was updated between them. Its throw-away guests are another.
QString machineOf(const SystemInfo &system);

}
