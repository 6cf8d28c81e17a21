// SPDX-License-Identifier: GPL-3.0-or-later
#include "way.h"

namespace mitibench {
namespace {

/// Each measuring program sets the control, and reads it back.
class ProcessWay : public Way
{
public:
    ProcessWay(Switch mitigation, Executor &executor)
        : Way(executor)
        , m_setting{mitigation}
    {
    }

    Status enter(qsizetype side, const KeepGoing & /*keepGoing*/) override
    {
        m_setting.isOn = side == 1;
        return {};
    }

    Result<Setting> prove(const RunPlan &plan) override
    {
        Result<Setting> setting = Way::prove(plan);
        const SwitchCheck switchable = setting
            ? checkSwitch(m_setting.mitigation, m_executor.controlBits(m_setting.mitigation), setting->system)
            : setting.error();
        if (!switchable) {
            return switchable.error();
        }
        setting->warnings << *switchable;
        return setting;
    }

    Result<Measurement> measure(const Step &step, const KeepGoing &keepGoing) override
    {
        Step own = step;
        own.setting = m_setting;
        return Way::measure(own, keepGoing);
    }

private:
    SwitchSetting m_setting;
};

}

std::unique_ptr<Way> makeProcessWay(Switch mitigation, Executor &executor)
{
    return std::make_unique<ProcessWay>(mitigation, executor);
}

}
