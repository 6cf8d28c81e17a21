// SPDX-License-Identifier: GPL-3.0-or-later
#include "baseline.h"

#include "engine/boot/bootsetup.h"
#include "engine/boot/systemtool.h"
#include "engine/storage/files.h"
#include "notices.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace mitibench {
namespace {

constexpr QLatin1StringView timerName{"mitibench-baseline.timer"};

QString toldPath(const RunStore &store)
{
    return store.parentFolder() + "/baseline-told"_L1;
}

}

Baseline baselineOf(const SystemInfo &system, QList<RunSummary> saved)
{
    const RunSummary now = summaryOf({.system = system});
    saved.removeIf([&](const RunSummary &run) {
        // One with a failed test counts, or the timer would measure again and again.
        const bool hasAllTests = run.hasFailure || run.scores.value(0).tests == testsOf(TestGroup::UnixBench).size();
        return poolNameOf(run).machine != now.machine || !run.complete || run.preset != Preset::Quick || !hasAllTests
            || !run.notes.isEmpty();
    });
    const auto earlier = std::find_if(saved.rbegin(), saved.rend(),
                                      [&](const RunSummary &run) { return run.updateState != now.updateState; });
    const QString earlierState = earlier == saved.rend() ? QString() : earlier->updateState;
    Baseline baseline{.update = earlierState + u' ' + now.updateState};
    QSet<QString> boots;
    for (const RunSummary &run : std::as_const(saved)) {
        if (run.updateState == now.updateState) {
            baseline.currentRuns << run.id;
            boots << run.bootId.value_or(QString());
        } else if (run.updateState == earlierState) {
            baseline.earlierRuns << run.id;
        }
    }
    baseline.boots = static_cast<int>(boots.size());
    baseline.hasThisBoot = boots.contains(system.bootId.value_or(QString()));
    return baseline;
}

bool wasTold(const RunStore &store, const Baseline &baseline)
{
    const Result<QByteArray> told = readRunBytes(toldPath(store));
    return told && *told == baseline.update.toUtf8();
}

Status rememberTold(const RunStore &store, const Baseline &baseline)
{
    return writeAtomically(toldPath(store), baseline.update.toUtf8());
}

Status checkBaselineTimer(const SystemRoot &root)
{
    const bool isInstalled = root.exists("usr/lib/systemd/user/"_L1 + timerName)
        || root.exists("usr/local/lib/systemd/user/"_L1 + timerName);
    return isInstalled ? checkRunsSystemd(root) : notices::needsNativePackage();
}

bool isBaselineTimerOn()
{
    // By the link that systemctl makes, which needs no running manager and no waiting.
    return QFileInfo::exists(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation)
                             + "/systemd/user/timers.target.wants/"_L1 + timerName);
}

Status switchBaselineTimer(bool isOn)
{
    const Status possible = checkBaselineTimer(SystemRoot());
    const QString verb = isOn ? u"enable"_s : u"disable"_s;
    const Status status =
        possible ? useSystemTool(u"systemctl"_s, {u"--user"_s, verb, u"--now"_s, timerName}) : possible;
    return status && !isOn ? useSystemTool(u"systemctl"_s, {u"--user"_s, u"stop"_s, u"mitibench-baseline.service"_s})
                           : status;
}

}
