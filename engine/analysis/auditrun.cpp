// SPDX-License-Identifier: GPL-3.0-or-later
#include "auditrun.h"

#include "engine/model/bootparameters.h"
#include "engine/model/digest.h"
#include "engine/model/mechanism.h"
#include "notices.h"

#include <algorithm>
#include <cmath>

namespace mitibench {
namespace {

QList<Notice> auditConditions(const RunDigest &digest)
{
    QList<Notice> notices;
    if (isBusy(digest.worst.foreign, digest.watchedCpus)) {
        notices << notices::busyWhileMeasuring({digest.worst.foreign}, digest.watchedCpus);
    }
    if (const double share = digest.worst.stolen / digest.watchedCpus; share >= 0.05) {
        notices << notices::stealTime({share});
    }
    return notices;
}

/// By what runs for each flaw, since a guest words much the same state in its own way.
QList<Notice> auditGuest(const SystemInfo &guest)
{
    if (!guest.guestOf || guest.isEmulatedGuest()) {
        return guest.guestOf ? QList{notices::emulated()} : QList<Notice>();
    }
    SystemInfo host{
        .cpu = guest.cpu, .kernel = guest.guestOf->kernel, .vulnerabilities = guest.guestOf->vulnerabilities};
    QMap<QString, Vulnerability> either = host.vulnerabilities;
    either.insert(guest.vulnerabilities);
    QStringList names;
    for (const QString &file : either.keys()) {
        if (costOf(file, host).mechanisms != costOf(file, guest).mechanisms) {
            names << commonNameOf(file);
        }
    }
    // A side that was given more parameters differs on purpose.
    const bool hasMore = guest.kernel.bootParameters.value_or(QString()).split(u' ', Qt::SkipEmptyParts).size()
        > host.kernel.bootParameters.value_or(QString()).split(u' ', Qt::SkipEmptyParts).size()
            - parametersSwitchingOff(host).size();
    return names.isEmpty() || hasMore ? QList<Notice>() : QList{notices::guestDiffers(names.join(", "_L1))};
}

}

QList<Notice> auditRun(const Run &run)
{
    const auto digest = digestOf(run);
    QList<Notice> notices = auditGuest(run.system) + auditConditions(*digest);
    // A measured run has better evidence: its load average mostly shows the run before it.
    const double load = run.system.loadAverage.value_or(0);
    const int cpus = run.system.cpu.threads.value_or(1);
    if (run.source && load >= std::max(1.0, 0.25 * cpus)) {
        notices << notices::highLoad({load, 2}, run.system.cpu.threads ? QString::number(cpus) : u"?"_s);
    }
    if (!run.source && !run.complete) {
        notices << notices::incomplete();
    }
    TestNames altered;
    for (const TestResult &result : run.source ? QList<TestResult>() : run.results) {
        if (const auto value = run.valueOf(result); value && std::abs(result.value.value_or(0) / *value - 1) > 1e-6) {
            altered << result.testName();
        }
    }
    if (!altered.isEmpty()) {
        notices << notices::valueMismatch(altered);
    }
    for (qsizetype i = 0; i < run.results.size(); ++i) {
        // Told before the reboot, while this side can still be measured again.
        if (digest->rows[i].seemsOfFixedDuration) {
            notices << notices::seemsFixed({run.results[i].testName()});
        }
    }
    // A run that was read from `--json` output has these among its own already.
    for (const Notice &own : run.warnings) {
        notices.removeAll(own);
    }
    return run.warnings + notices;
}

}
