// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/boot/bootrequest.h"
#include "engine/model/plan.h"
#include "engine/model/systeminfo.h"

#include <QDateTime>

namespace mitibench {

/// Stand in a question for every mitigation, and for the newest kernel that is older than the running one.
inline constexpr QLatin1StringView allMitigations{"all"};
inline constexpr QLatin1StringView previousKernel{"previous"};

/// With both, it is a 2 × 2.
struct Question {
    std::optional<QString> mitigation; ///< A vulnerability's file.
    std::optional<QString> kernel; ///< The release to hold against the running one.
};

struct ExperimentSide {
    QString label; ///< Of its runs.
    Boot boot;
};

struct MeasuredBoot {
    QString run;
    std::optional<QString> bootId;
    QStringList statusLines; ///< Of the mitigations in question.
};

/// A question and a plan of boots, in which the sides take turns.
struct Experiment {
    Question question;
    BootWay way = BootWay::Guided;
    int bootsPerSide = 3;
    RunPlan plan{.preset = Preset::Quick};
    Seconds pause = usualCountdown; ///< For settling after a boot, and for the countdown before the next.

    SystemInfo normal; ///< The boot that it began in.
    QList<ExperimentSide> sides; ///< The baseline first, and the normal one last.

    QList<MeasuredBoot> measured;
    std::optional<Notice> stopReason;
    std::optional<QDateTime> rebootTime;

    [[nodiscard]] bool isAutomatic() const { return way != BootWay::Guided; }
    [[nodiscard]] int bootCount() const { return bootsPerSide * static_cast<int>(sides.size()); }
    /// Boots count from 0.
    [[nodiscard]] const ExperimentSide &sideOf(qsizetype boot) const { return sides[boot % sides.size()]; }
    /// The ids of what was measured, for each side.
    [[nodiscard]] QList<QStringList> runsBySide() const;
};

enum class Phase {
    Rebooting, ///< The next boot is due.
    Measuring, ///< This boot is the planned one, and has no run yet.
    Returning, ///< All are measured, and the normal boot is due.
    Finished,
    Stopped,
};
constexpr auto idsOf(Phase /*overload*/)
{
    return std::array{"rebooting", "measuring", "returning", "finished", "stopped"};
}

/// Where an experiment stands in one boot.
struct Standing {
    Experiment experiment; ///< With the reason to stop, if this boot gives one.
    Phase phase = Phase::Rebooting;
    std::optional<int> side; ///< That this boot is on.
    bool isNewBoot = false; ///< Neither the one that it began in, nor a measured one.
    QStringList turnedOff; ///< The files of all vulnerabilities whose status this boot's parameters changed.
    std::optional<QString> bootId;
    std::optional<Notice> unprotected;
    bool mayReboot = false; ///< The service is still at work, also after a stop.
    std::optional<Seconds> untilReboot;

    [[nodiscard]] bool isOver() const { return phase == Phase::Finished || phase == Phase::Stopped; }
    /// Whether this boot has mitigations off for the experiment's sake, so that cancelling leaves it.
    [[nodiscard]] bool isUnprotectedBoot() const
    {
        return unprotected && side && !experiment.sides[*side].boot.parameters.isEmpty();
    }
    /// For the boot that is due or being measured.
    [[nodiscard]] const ExperimentSide &nextSide() const { return experiment.sideOf(experiment.measured.size()); }
    [[nodiscard]] RunPlan nextPlan() const;
};

/// Verifies from the kernel's own words that the planned side is in effect.
Standing standingOf(const Experiment &experiment, const SystemInfo &now, bool isServiceInstalled);
/// The vulnerabilities' files whose mitigation is on, of those that the question is about.
QStringList protectedFiles(const QString &mitigation, const SystemInfo &system);
QStringList statusLinesOf(const Experiment &experiment, const SystemInfo &system);
/// Present where a boot parameter has turned mitigations off.
std::optional<Notice> unprotectedWarning(const SystemInfo &system);

}
