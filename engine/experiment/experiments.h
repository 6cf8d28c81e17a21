// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/boot/privileged.h"
#include "engine/run/way.h"
#include "engine/storage/runstore.h"
#include "experiment.h"

namespace mitibench {

/// What becomes of a boot that an experiment made with mitigations off.
enum class AfterCancel { Return, Stay };
constexpr auto idsOf(AfterCancel /*overload*/)
{
    return std::array{"return", "stay"};
}

/// A user's one experiment on this machine. It is kept in a file beside the store, until it is cancelled or replaced.
class Experiments
{
public:
    explicit Experiments(RunStore store, SystemRoot root = SystemRoot(),
                         std::shared_ptr<const Privileged> privileged = std::make_shared<Privileged>());

    /// With what else keeps this installation from the automatic ways.
    [[nodiscard]] BootSetup bootSetup() const;
    /// Changes nothing.
    Result<std::optional<Standing>> look() const;
    /// The same, and remembers a reason to stop that this boot gives.
    Result<std::optional<Standing>> review() const;
    [[nodiscard]] bool exists() const;
    /// Within one boot, it stands as before for as long as this is the same. It costs next to nothing.
    [[nodiscard]] QByteArray stamp() const;

    /// Takes a planned one. An automatic one then reboots the machine, after its countdown.
    Status start(Experiment experiment, Prompt prompt) const;
    /// In any state, also of somebody else's experiment if that is allowed. The runs stay.
    Status cancel(Prompt prompt, AfterCancel after = AfterCancel::Return) const;

    /// Null unless that is the plan of the boot that is due.
    [[nodiscard]] std::unique_ptr<Way> wayOf(const RunPlan &plan, Executor &executor) const;
    /// Takes a finished run as that of this boot, if it is the one that was due.
    Status record(const Run &run) const;
    Status stop(const Notice &reason) const;
    Status announceReboot(const QDateTime &time) const;
    Status checkCanStart(const Experiment &experiment) const;

private:
    [[nodiscard]] QString folder() const;
    [[nodiscard]] QString path() const;
    [[nodiscard]] bool isServiceInstalled() const;
    /// An experiment holds commands, which root must not take from others.
    Status checkTrusted() const;
    [[nodiscard]] bool isSettled(const Experiment &experiment) const;
    Result<std::optional<Experiment>> load() const;
    Status save(const Experiment &experiment) const;
    /// Does nothing once it has been cancelled.
    Status change(const std::function<void(Experiment &)> &edit) const;

    RunStore m_store;
    SystemRoot m_root;
    std::shared_ptr<const Privileged> m_privileged;
};

/// Whether its numbers are within the limits, as those from a file or another machine may not be.
bool isPlausible(const Experiment &experiment);

}
