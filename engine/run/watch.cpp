// SPDX-License-Identifier: GPL-3.0-or-later
#include "watch.h"

#include "engine/model/runsummary.h"
#include "engine/system/callcounter.h"
#include "engine/system/processes.h"
#include "engine/system/snapshot.h"
#include "notices.h"

#include <thread>

namespace mitibench {
namespace {

struct Counters {
    std::chrono::steady_clock::time_point time = std::chrono::steady_clock::now();
    QSet<int> pids;
    QString name;
    ProcessUsage usage;
    double readsAndWrites = 0;
    QHash<int, double> switches; ///< By thread, since those of one that has ended are lost.

    [[nodiscard]] Seconds cpuTime() const { return usage.user + usage.system; }
};

double countIn(const QString &path, const QStringList &names)
{
    double count = 0;
    for (const QString &name : names) {
        count += static_cast<double>(SystemRoot().numberField(path, name).value_or(0));
    }
    return count;
}

void readMachine(Counters &counters)
{
    enum Column { User, Nice, System, Interrupts = 5, SoftInterrupts };
    const QStringList columns = SystemRoot()
                                    .text(u"proc/stat"_s)
                                    .value_or(QString())
                                    .section(u'\n', 0, 0)
                                    .split(u' ', Qt::SkipEmptyParts)
                                    .mid(1);
    const auto timeOf = [&](Column column) { return clockTick() * columns.value(column).toDouble(); };
    counters.usage = {timeOf(User) + timeOf(Nice), timeOf(System) + timeOf(Interrupts) + timeOf(SoftInterrupts),
                      countIn(u"proc/vmstat"_s, {u"pgfault"_s})};
    counters.switches[0] = countIn(u"proc/stat"_s, {u"ctxt"_s});
}

Counters countersOf(const QString &pidOrUnit)
{
    const ProcessTable table;
    Counters counters{.pids = pidOrUnit.isEmpty() ? table.all() : table.membersOf(pidOrUnit)};
    counters.name = table.nameOf(pidOrUnit.toInt());
    counters.usage = table.usageOf(counters.pids);
    if (pidOrUnit.isEmpty()) {
        readMachine(counters);
    }
    for (const int pid : std::as_const(counters.pids)) {
        counters.readsAndWrites += countIn(u"proc/%1/io"_s.arg(pid), {u"syscr"_s, u"syscw"_s});
        for (const QString &thread :
             pidOrUnit.isEmpty() ? QStringList() : SystemRoot().entries(u"proc/%1/task"_s.arg(pid))) {
            counters.switches[thread.section(u'/', -1).toInt()] =
                countIn(thread + "/status"_L1, {u"voluntary_ctxt_switches"_s, u"nonvoluntary_ctxt_switches"_s});
        }
    }
    return counters;
}

/// For each second of CPU time. Counting slows the calls, so it is done for a small part of the time.
std::optional<double> countCalls(const QString &pidOrUnit, const Counters &start, Seconds length)
{
    const CallCounter counter(pidOrUnit.isEmpty() ? QList<int>() : start.switches.keys());
    const std::optional<double> first = counter.count();
    if (!first) {
        return std::nullopt;
    }
    const Seconds before = countersOf(pidOrUnit).cpuTime();
    std::this_thread::sleep_for(length);
    const Seconds used = countersOf(pidOrUnit).cpuTime() - before;
    return used >= 5 * clockTick() ? std::optional((*counter.count() - *first) / used.count()) : std::nullopt;
}

}

Result<WatchedProgram> watchProgram(const QString &pidOrUnit, Seconds length)
{
    const Counters start = countersOf(pidOrUnit);
    if (start.pids.isEmpty()) {
        return notices::noSuchService(pidOrUnit);
    }
    const std::optional<double> calls = countCalls(pidOrUnit, start, length / 10);
    std::this_thread::sleep_until(start.time + length);
    const Counters end = countersOf(pidOrUnit);
    if (end.pids.isEmpty()) {
        return notices::endedWhileWatched(pidOrUnit);
    }
    const Seconds used = end.cpuTime() - start.cpuTime();
    if (used < 10 * clockTick()) {
        return notices::idleWhileWatched();
    }
    const Seconds watched = end.time - start.time;
    double switches = 0;
    for (const auto &[thread, count] : end.switches.asKeyValueRange()) {
        switches += count - start.switches.value(thread);
    }
    const auto perSecond = [&](double count) { return std::max(count, 0.0) / watched.count(); };
    return WatchedProgram{
        .name = start.name.isEmpty() ? pidOrUnit : start.name,
        .machine = machineOf(readSystem()),
        .time = QDateTime::currentDateTimeUtc(),
        .length = watched,
        .busyCpus = used / watched,
        .kernelShare = std::clamp((end.usage.system - start.usage.system) / used, 0.0, 1.0),
        .systemCalls = perSecond(calls ? *calls * used.count() : end.readsAndWrites - start.readsAndWrites),
        .contextSwitches = perSecond(switches),
        .pageFaults = perSecond(end.usage.pageFaults - start.usage.pageFaults),
        .areCallsCounted = calls.has_value(),
    };
}

}
