// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "protocol.h"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <string>

#include <sys/prctl.h>

namespace mitibench {

/// What is switched without a reboot: by each process for itself, or by two commands of the user's.
enum class Switch { Ssbd, Ibpb, Commands };
/// The second switches STIBP too.
inline constexpr std::array processSwitches{Switch::Ssbd, Switch::Ibpb};

constexpr auto idsOf(Switch /*overload*/)
{
    return std::array{"ssbd", "ibpb", "commands"};
}

struct SwitchSetting {
    Switch mitigation = Switch::Ssbd;
    bool isOn = false;

    bool operator==(const SwitchSetting &) const = default;
};

}

namespace mitibench::protocol {

/// "ssbd=on". After two dashes, it is an option that the measuring programs take as their first argument.
inline std::string textOf(SwitchSetting setting)
{
    return std::string(idsOf(setting.mitigation)[static_cast<std::size_t>(setting.mitigation)])
        + (setting.isOn ? "=on" : "=off");
}

constexpr int controlOf(Switch mitigation)
{
    return mitigation == Switch::Ssbd ? PR_SPEC_STORE_BYPASS : PR_SPEC_INDIRECT_BRANCH;
}

/// The PR_SPEC_ bits of the calling thread, or -1.
inline int readControl(Switch mitigation)
{
    return prctl(PR_GET_SPECULATION_CTRL, controlOf(mitigation), 0, 0, 0);
}

/// Reads the control back, since the kernel can report success having changed nothing. Prints why if it did not take.
inline bool applySwitch(SwitchSetting setting)
{
    // The control is of the speculation, so disabling turns the mitigation on.
    const int wanted = setting.isOn ? PR_SPEC_DISABLE : PR_SPEC_ENABLE;
    if (prctl(PR_SET_SPECULATION_CTRL, controlOf(setting.mitigation), wanted, 0, 0) != 0) {
        const int cause = errno;
        std::printf("%s %s: %s\n", notSwitchedLine, textOf(setting).c_str(), std::strerror(cause));
        return false;
    }
    if (const int bits = readControl(setting.mitigation); bits != static_cast<int>(PR_SPEC_PRCTL | wanted)) {
        std::printf("%s %s: PR_GET_SPECULATION_CTRL = %d\n", notSwitchedLine, textOf(setting).c_str(), bits);
        return false;
    }
    return true;
}

/// Applies and removes that option, if it is there.
inline bool applySwitchOption(int &argc, char **&argv)
{
    for (const SwitchSetting setting : {SwitchSetting{Switch::Ssbd, false}, SwitchSetting{Switch::Ssbd, true},
                                        SwitchSetting{Switch::Ibpb, false}, SwitchSetting{Switch::Ibpb, true}}) {
        if (argc > 1 && argv[1] == "--" + textOf(setting)) {
            --argc;
            ++argv;
            return applySwitch(setting);
        }
    }
    return true;
}

}
