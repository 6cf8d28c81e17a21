// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/experiment/baseline.h"
#include "commands.h"
#include "engine/storage/runindex.h"
#include "engine/system/snapshot.h"
#include "engine/wording/text.h"
#include "unattended.h"

#include <QJsonObject>

namespace mitibench::cli {

ExitStatus baselineCommand(Arguments &arguments)
{
    arguments.parse(1, 1);
    const QString action = arguments.action({"on", "off", "status", "keep"});
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }
    if (action == "keep"_L1) {
        return keepBaseline();
    }
    if (const Status switched = action == "status"_L1 ? Status() : switchBaselineTimer(action == "on"_L1); !switched) {
        return fail(switched.error());
    }
    const int boots = baselineOf(readSystem(), RunIndex(RunStore()).list().runs).boots;
    if (arguments.wantsJson()) {
        print(QJsonDocument(QJsonObject{{u"on"_s, isBaselineTimerOn()}, {u"boots"_s, boots}}));
    } else {
        print(joinSentences({isBaselineTimerOn() ? Text::tr("The baseline's timer is on.")
                                                 : Text::tr("The baseline's timer is off."),
                             Text::tr("Boots measured of this configuration: %1 of %2.").arg(boots).arg(baselineBoots)})
              + u'\n');
    }
    return ExitStatus::Done;
}

}
