// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/experiment/baseline.h"
#include "announcement.h"
#include "commands.h"
#include "engine/documents/answer.h"
#include "engine/storage/runindex.h"
#include "engine/system/snapshot.h"
#include "engine/system/startguard.h"
#include "engine/wording/text.h"
#include "measuring.h"

#include <QJsonObject>

namespace mitibench::cli {
namespace {

/// A short lull is not an idle machine.
bool isIdleOnMains()
{
    constexpr int looks = 4;
    for (int look = 0; look < looks; ++look) {
        if (const QList<Notice> objections = watchForObjections(std::chrono::seconds(5)); !objections.isEmpty()) {
            warn(objections);
            return false;
        }
    }
    return true;
}

/// One call of the timer.
ExitStatus keepBaseline()
{
    Workflow workflow;
    const SystemInfo system = readSystem();
    const auto baseline = [&] { return baselineOf(system, RunIndex(workflow.store()).list().runs); };
    // The boots of an experiment are no update, and must be left in peace.
    const ExperimentState standing = workflow.machine()->experiment(Look::Only);
    if (SystemRoot().exists(bootStateFile) || numberOfOneShotBoot(SystemRoot())
        || (standing && *standing && (!(*standing)->isOver() || !(*standing)->turnedOff.isEmpty()))) {
        return ExitStatus::Done;
    }
    if (baseline().wantsRun() && workflow.checkNobodyMeasures() && isIdleOnMains()) {
        if (const ExitStatus status = conclude(carryOut(workflow, {{.preset = Preset::Quick}}));
            status == ExitStatus::Interrupted) {
            return ExitStatus::Done;
        }
    }
    const Baseline latest = baseline();
    const std::optional<Comparison> cost = workflow.untoldCostOf(latest);
    // With no desktop to take it, it is tried again at the next call.
    if (cost && announce(Text::tr("An update has had a cost"), answerOf(*cost).text())) {
        const Status remembered = rememberTold(workflow.store(), latest);
        return remembered ? ExitStatus::Done : fail(remembered.error());
    }
    return ExitStatus::Done;
}

}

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
