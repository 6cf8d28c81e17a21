// SPDX-License-Identifier: GPL-3.0-or-later
#include "bootways.h"
#include "engine/guest/guest.h"
#include "engine/model/bootparameters.h"
#include "engine/system/snapshot.h"
#include "planning.h"

namespace mitibench {
namespace {

Accelerator acceleratorOf(const Experiment &experiment)
{
    return experiment.isEmulated ? Accelerator::Emulation : Accelerator::Kvm;
}

QStringList mitigationWordsOf(const SystemInfo &system)
{
    return system.kernel.bootParameters.value_or(QString()).split(u' ', Qt::SkipEmptyParts);
}

class GuestWay : public Way
{
public:
    GuestWay(Standing standing, Executor &executor)
        : Way(executor)
        , m_standing(std::move(standing))
    {
    }

    Status enter(qsizetype /*side*/, const KeepGoing &keepGoing) override
    {
        if (m_guest) {
            return m_guest->fault() ? *m_guest->fault() : Status();
        }
        const Experiment &experiment = m_standing.experiment;
        const ExperimentSide &side = m_standing.nextSide();
        const Result<KernelImage> kernel = readKernelImage(side.image);
        if (!kernel) {
            return kernel.error();
        }
        m_keepGoing = keepGoing;
        return m_guest.emplace().boot(
            {*kernel, mitigationWordsOf(experiment.normal) + side.boot.parameters, acceleratorOf(experiment)},
            experiment.plan, keepGoing);
    }

    Result<Setting> prove(const RunPlan &plan) override
    {
        const Result<Setting> setting = m_guest->prepare(plan, m_keepGoing);
        const auto fault =
            setting ? faultOfBoot(m_standing.experiment, m_standing.nextSide().boot, setting->system) : std::nullopt;
        return fault ? *fault : setting;
    }

    Result<Measurement> measure(const Step &step, const KeepGoing &keepGoing) override
    {
        return m_guest->measure(step, keepGoing);
    }

    /// No cleanup is needed where nothing outlasts the guest.
    Result<QList<Notice>> leave() override
    {
        m_guest.reset();
        return QList<Notice>();
    }

private:
    Standing m_standing;
    KeepGoing m_keepGoing;
    std::optional<Guest> m_guest;
};

}

std::unique_ptr<Way> makeGuestWay(const Standing &standing, Executor &executor)
{
    return std::make_unique<GuestWay>(standing, executor);
}

Result<SystemInfo> lookIntoGuest(const Experiment &draft, const SystemRoot &root, const KeepGoing &keepGoing)
{
    if (const Status possible = checkGuestsPossible(acceleratorOf(draft), root); !possible) {
        return possible.error();
    }
    const SystemInfo host = readSystem(root);
    const Result<KernelImage> kernel =
        imageFor(draft.ownKernel.value_or(host.kernel.release.value_or(QString())), host, readBootSetup(root));
    if (!kernel) {
        return kernel.error();
    }
    // So it also tells a machine that runs unprotected what protection would cost.
    QStringList parameters = mitigationWordsOf(host);
    parameters.removeIf([off = parametersSwitchingOff(host)](const QString &word) { return off.contains(word); });
    Guest guest;
    const Status booted = guest.boot({*kernel, parameters, acceleratorOf(draft)}, draft.plan, keepGoing);
    const Result<Setting> setting = booted ? guest.prepare(draft.plan, keepGoing) : booted.error();
    return setting ? Result(setting->system) : setting.error();
}

}
