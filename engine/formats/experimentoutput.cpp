// SPDX-License-Identifier: GPL-3.0-or-later
#include "experimentoutput.h"

#include "engine/documents/experimentreport.h"
#include "engine/experiment/experimentfields.h"
#include "engine/experiment/planning.h"
#include "engine/model/bootparameters.h"
#include "engine/wording/text.h"
#include "machineoutput.h"

namespace mitibench {
namespace {

QJsonObject experimentOutput(const Experiment &experiment)
{
    QJsonArray boots;
    for (int boot = 0; boot < experiment.bootCount(); ++boot) {
        QJsonObject object = json::write(experiment.sideOf(boot)).toObject();
        object["run"_L1] = boot < experiment.measured.size() ? experiment.measured[boot].run : QJsonValue();
        boots << object;
    }
    return {{u"question"_s, json::write(experiment.question)}, {u"way"_s, idOf(experiment.way)}, {u"boots"_s, boots}};
}

}

QJsonObject planOutput(const Experiment &experiment, const BootSetup &setup, const Capacity &capacity)
{
    const Status usable = checkWayOf(experiment, setup, capacity);
    QJsonObject object = experimentOutput(experiment);
    object["seconds"_L1] = std::round(totalTimeOf(experiment, capacity).count());
    object["risks"_L1] = json::write(risksOf(experiment, setup));
    object["obstacle"_L1] = usable ? QJsonValue() : noticeOutput(usable.error());
    return object;
}

QJsonObject standingOutput(const std::optional<Standing> &standing, const SystemInfo &system)
{
    QJsonObject object = standing ? experimentOutput(standing->experiment) : QJsonObject();
    object["phase"_L1] = standing ? idOf(standing->phase) : u"none"_s;
    object["parametersOff"_L1] = json::write(parametersSwitchingOff(system));
    if (standing) {
        const std::optional<Notice> &reason = standing->experiment.stopReason;
        const ExperimentNews news = newsOf(*standing);
        object["stopReason"_L1] = reason ? noticeOutput(*reason) : QJsonValue();
        object["secondsUntilReboot"_L1] = json::write(standing->untilReboot);
        object["message"_L1] = (QStringList{news.heading} + news.paragraphs).join(u'\n');
    }
    return object;
}

}
