// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/experiments.h"
#include "engine/model/switches.h"
#include "engine/run/runner.h"

namespace mitibench {

/// Something to measure, and what it is for.
struct Job {
    RunPlan plan;
    QStringList baselineIds; ///< The saved runs that it is to be compared with.
    std::optional<QString> resumedId; ///< The interrupted run that it finishes.
};

/// What the front ends show of a machine, and plan with.
struct MachineView {
    SystemInfo system;
    Capacity capacity;
    QList<int> controlBits; ///< For each Switch, as protocol::readControl gives them.
    BootSetup boots;
    QList<Notice> warnings; ///< Of reading it.

    [[nodiscard]] SwitchChecks switchChecks() const;
};

/// How to look at an experiment: changing nothing, or remembering a reason to stop that this boot gives.
enum class Look { Only, AndRemember };
constexpr auto idsOf(Look /*overload*/)
{
    return std::array{"only", "and-remember"};
}

using ExperimentState = Result<std::optional<Standing>>;

/// This machine, or another through ssh. Either way its runs end up in the store here. Every call may wait, and all
/// but `measure` may be made from several threads at once.
class Machine
{
public:
    virtual ~Machine() = default;

    /// Before closing, so that no thread goes on waiting for it.
    virtual void hangUp() { }

    [[nodiscard]] virtual bool isRemote() const = 0;
    virtual Result<MachineView> view() const = 0;
    /// `startWarnings` are saved with the run. Another machine adds its own.
    virtual RunOutcome measure(const Job &job, const QList<Notice> &startWarnings, const RunStore &store,
                               const std::atomic<bool> &cancelled, const Runner::Listener &listener) = 0;

    virtual ExperimentState experiment(Look look) const = 0;
    /// Returns once it has moved on from what is known, or is called off. It leaves the machine in peace meanwhile.
    virtual ExperimentState awaitExperiment(const Standing &known, const std::atomic<bool> &calledOff) const = 0;
    virtual Status startExperiment(const Experiment &experiment, Prompt prompt) const = 0;
    virtual Status cancelExperiment(Prompt prompt, AfterCancel after) const = 0;
};

class LocalMachine : public Machine
{
public:
    LocalMachine(const RunStore &store, std::unique_ptr<Executor> executor, const SystemRoot &root);

    [[nodiscard]] bool isRemote() const override { return false; }
    Result<MachineView> view() const override;
    RunOutcome measure(const Job &job, const QList<Notice> &startWarnings, const RunStore &store,
                       const std::atomic<bool> &cancelled, const Runner::Listener &listener) override;

    ExperimentState experiment(Look look) const override;
    ExperimentState awaitExperiment(const Standing &known, const std::atomic<bool> &calledOff) const override;
    Status startExperiment(const Experiment &experiment, Prompt prompt) const override;
    Status cancelExperiment(Prompt prompt, AfterCancel after) const override
    {
        return m_experiments.cancel(prompt, after);
    }

private:
    std::unique_ptr<Executor> m_executor;
    SystemRoot m_root;
    Experiments m_experiments;
};

}
