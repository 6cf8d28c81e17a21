// SPDX-License-Identifier: GPL-3.0-or-later
#include "machine.h"

#include "engine/analysis/notices.h"
#include "engine/analysis/resolution.h"
#include "engine/experiment/notices.h"
#include "engine/run/processexecutor.h"
#include "engine/run/trial.h"
#include "engine/system/capacity.h"
#include "engine/system/snapshot.h"

#include <thread>

namespace mitibench {
namespace {

/// What would fail, or never be judged, must not cost a reboot.
Status tryWorkloadsOf(const Experiment &experiment)
{
    constexpr int mostExecutions = 3;
    ProcessExecutor executor;
    Seconds ofABoot{};
    for (const UserCommand &command : experiment.plan.commands) {
        const Result<Trial> trial = tryCommand(
            executor, command, [] { return true; }, mostExecutions);
        if (!trial || trial->seemsOfFixedDuration) {
            return trial ? notices::fixedDuration({{{command.id()}}}) : trial.error();
        }
        ofABoot += executionsOf(experiment.plan, command) * trial->timeWithPreparation;
    }
    return experiment.isAutomatic() && ofABoot > longestBoot / 2 ? notices::bootTooLong() : Status();
}

auto markOf(const Standing &standing)
{
    return std::tuple(standing.phase, standing.mayReboot, standing.isNewBoot, standing.experiment.measured.size(),
                      standing.experiment.rebootTime);
}

}

SwitchChecks MachineView::switchChecks() const
{
    SwitchChecks checks;
    for (const Switch mitigation : processSwitches) {
        checks.insert(mitigation, checkSwitch(mitigation, controlBits.value(static_cast<int>(mitigation), -1), system));
    }
    return checks;
}

LocalMachine::LocalMachine(const RunStore &store, std::unique_ptr<Executor> executor, const SystemRoot &root)
    : m_executor(std::move(executor))
    , m_root(root)
    , m_experiments(store, root)
{
}

Result<MachineView> LocalMachine::view() const
{
    MachineView view{.system = readSystem(m_root), .boots = m_experiments.bootSetup()};
    view.capacity = readCapacity(view.system, m_root);
    for (const Switch mitigation : processSwitches) {
        view.controlBits << m_executor->controlBits(mitigation);
    }
    return view;
}

RunOutcome LocalMachine::measure(const Job &job, const QList<Notice> &startWarnings, const RunStore &store,
                                 const std::atomic<bool> &cancelled, const Runner::Listener &listener)
{
    Runner runner(*m_executor, store, cancelled, listener, isAsSharpAsItGets);
    RunOutcome outcome = job.resumedId
        ? runner.resume(*job.resumedId, job.plan, startWarnings)
        : runner.run(job.plan, startWarnings, m_experiments.wayOf(job.plan, *m_executor));
    const Status recorded = outcome.run && !outcome.error ? m_experiments.record(*outcome.run) : Status();
    if (!recorded && !recorded.error().is(notices::damagedExperiment)) {
        outcome.error = recorded.error();
    }
    return outcome;
}

ExperimentState LocalMachine::experiment(Look look) const
{
    return look == Look::Only ? m_experiments.look() : m_experiments.review();
}

ExperimentState LocalMachine::awaitExperiment(const Standing &known, const std::atomic<bool> &calledOff) const
{
    for (;;) {
        const QByteArray stamp = m_experiments.stamp();
        const ExperimentState state = m_experiments.look();
        if (calledOff || !state || !*state || markOf(**state) != markOf(known)) {
            return state;
        }
        while (!calledOff && m_experiments.stamp() == stamp) {
            std::this_thread::sleep_for(std::chrono::milliseconds(250));
        }
    }
}

Status LocalMachine::startExperiment(const Experiment &experiment, Prompt prompt) const
{
    Status status = m_experiments.checkCanStart(experiment);
    // Guests try them in their first boot, since nothing of theirs is to run here.
    status = status && !experiment.isInGuests() ? tryWorkloadsOf(experiment) : status;
    return status ? m_experiments.start(experiment, prompt) : status;
}

}
