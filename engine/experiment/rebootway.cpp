// SPDX-License-Identifier: GPL-3.0-or-later
#include "bootways.h"
#include "notices.h"

namespace mitibench {
namespace {

class RebootWay : public Way
{
public:
    RebootWay(Standing standing, Executor &executor)
        : Way(executor)
        , m_standing(std::move(standing))
    {
    }

    Result<Setting> prove(const RunPlan &plan) override
    {
        const Result<Setting> setting = Way::prove(plan);
        if (!setting) {
            return setting;
        }
        const Standing now = standingOf(m_standing.experiment, setting->system, m_standing.mayReboot);
        return now.phase == Phase::Measuring ? setting : now.experiment.stopReason.value_or(notices::bootNotDue());
    }

private:
    Standing m_standing;
};

}

std::unique_ptr<Way> makeRebootWay(const Standing &standing, Executor &executor)
{
    return std::make_unique<RebootWay>(standing, executor);
}

}
