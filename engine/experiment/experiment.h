// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/boot/bootrequest.h"
#include "engine/model/plan.h"
#include "engine/model/systeminfo.h"

#include <QDateTime>

namespace mitibench {

/// Stand in a question for all mitigations together, for each by itself too, and for the newest kernel that is older
/// than the running one.
inline constexpr QLatin1StringView allMitigations{"all"};
inline constexpr QLatin1StringView eachMitigation{"each"};
inline constexpr QLatin1StringView previousKernel{"previous"};

/// With both, it is a 2 × 2.
struct Question {
    std::optional<QString> mitigation; ///< A vulnerability's file.
    std::optional<QString> kernel; ///< The release to hold against the running one. Guests also take an image.
    QStringList parameters; ///< In guests, and by themselves: each is a side.

    [[nodiscard]] bool isItemised() const { return mitigation == eachMitigation; }
};

struct ExperimentSide {
    QString label; ///< Of its runs.
    Boot boot;
    QString image; ///< For a guest.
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
    std::optional<QString> ownKernel; ///< What guests boot in place of the running kernel, named as in a question.
    bool isEmulated = false;
    bool stopsWhenSettled = false; ///< Guests then take fewer boots if those answer the question.

    SystemInfo normal; ///< The boot that it began in, or a guest with nothing added.
    QList<ExperimentSide> sides; ///< The baseline first. Across reboots the normal one is last.
    bool isBalanced = false; ///< The first release took every round in the same order.

    QList<MeasuredBoot> measured;
    std::optional<Notice> stopReason;
    std::optional<QDateTime> rebootTime;

    [[nodiscard]] bool isAutomatic() const { return way != BootWay::Guided && !isInGuests(); }
    [[nodiscard]] bool isInGuests() const { return way == BootWay::Guest; }
    [[nodiscard]] int bootCount() const { return bootsPerSide * static_cast<int>(sides.size()); }
    /// Boots count from 0.
    [[nodiscard]] qsizetype sideIndexOf(qsizetype boot) const;
    [[nodiscard]] const ExperimentSide &sideOf(qsizetype boot) const { return sides[sideIndexOf(boot)]; }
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
    [[nodiscard]] bool isUnprotectedBoot() const { return side && !experiment.sides[*side].boot.parameters.isEmpty(); }
    /// For the boot that is due or being measured.
    [[nodiscard]] const ExperimentSide &nextSide() const { return experiment.sideOf(experiment.measured.size()); }
    [[nodiscard]] RunPlan nextPlan() const;
};

/// Verifies from the kernel's own words that the planned side is in effect.
Standing standingOf(const Experiment &experiment, const SystemInfo &now, bool isServiceInstalled);
/// Why that machine, real or guest, is not as that boot should have made it.
std::optional<Notice> faultOfBoot(const Experiment &experiment, const Boot &boot, const SystemInfo &now);
/// The vulnerabilities' files whose mitigation is on, of those that the question is about.
QStringList protectedFiles(const QString &mitigation, const SystemInfo &system);
QStringList statusLinesOf(const Experiment &experiment, const SystemInfo &system);
/// Present where a boot parameter has turned mitigations off.
std::optional<Notice> unprotectedWarning(const SystemInfo &system);

}
