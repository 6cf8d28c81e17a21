// SPDX-License-Identifier: GPL-3.0-or-later
#include "switches.h"

#include "notices.h"
#include "statusline.h"

namespace mitibench {
namespace {

constexpr std::array switchedFiles{"spec_store_bypass", "spectre_v2"};

/// One control serves IBPB and STIBP, and is offered if either follows it.
SwitchCheck checkIndirectBranches(const SystemInfo &system)
{
    const QString text = system.vulnerabilities.value(u"spectre_v2"_s).text.value_or(QString());
    const QStringList fields = parseStatusLine(text, u"spectre_v2"_s).clauses;
    const bool isAlwaysOn = fields.contains("IBPB: always-on"_L1);
    if (!isAlwaysOn && !fields.contains("IBPB: disabled"_L1)) {
        return {};
    }
    if (fields.contains("STIBP: conditional"_L1)) {
        return QList{notices::onlyStibp()};
    }
    return (isAlwaysOn ? notices::switchAlwaysOn : notices::switchAlwaysOff)(nameOf(Switch::Ibpb),
                                                                             u"spectre_v2_user=prctl"_s);
}

}

QString nameOf(Switch mitigation)
{
    return mitigation == Switch::Commands ? u"Switch"_s : idOf(mitigation).toUpper();
}

QString nameOf(SwitchSetting setting)
{
    return nameOf(setting.mitigation) + (setting.isOn ? " on"_L1 : " off"_L1);
}

std::optional<Switch> switchFor(const QString &file)
{
    const auto *found =
        std::ranges::find_if(switchedFiles, [&](const char *name) { return file == QLatin1StringView(name); });
    return found == switchedFiles.end() ? std::nullopt
                                        : std::optional(static_cast<Switch>(found - switchedFiles.begin()));
}

SwitchCheck checkSwitch(Switch mitigation, int controlBits, const SystemInfo &system)
{
    const QString name = nameOf(mitigation);
    const QString parameter =
        mitigation == Switch::Ssbd ? u"spec_store_bypass_disable=prctl"_s : u"spectre_v2_user=prctl"_s;
    const auto has = [controlBits](unsigned long bit) { return (static_cast<unsigned long>(controlBits) & bit) != 0; };
    if (controlBits < 0) {
        return notices::switchAbsent(name);
    }
    if (controlBits == PR_SPEC_NOT_AFFECTED) {
        return notices::switchNotAffected(name);
    }
    if (has(PR_SPEC_FORCE_DISABLE)) {
        return notices::switchForced(name, parameter);
    }
    if (!has(PR_SPEC_PRCTL)) {
        return (has(PR_SPEC_ENABLE) ? notices::switchAlwaysOff : notices::switchAlwaysOn)(name, parameter);
    }
    return mitigation == Switch::Ibpb ? checkIndirectBranches(system) : QList<Notice>();
}

}
