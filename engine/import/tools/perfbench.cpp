// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/import/readers.h"
#include "toollog.h"

namespace mitibench {

QList<FoundRun> readPerfBench(const CleanText &text)
{
    if (!text.mentionsAny({u"' benchmark", u"benchmark...", u"perf bench", u"[sec]"})) {
        return {};
    }
    ToolLog log(text, LogFormat::PerfBench,
                uR"(perf (?:bench|stat)|^# (?:Executed|Copying)|^\[(?:thread|Run) |^Run summary)"_s);
    QString benchmark;
    QString setting;
    QString size;
    const auto add = [&](const Record &record, const QString &unit, Better better, double value) {
        log.see(record);
        if (benchmark.isEmpty()) {
            log.warn(skippedLine(record.text(0), record.line));
        } else {
            log.add(record, {QStringList{benchmark, setting, size}.join(u' '), unit, better, {value}});
        }
    };
    const auto start = [&](const Record &record, const QString &name) {
        log.see(record);
        benchmark = name;
        setting.clear();
        size.clear();
    };
    // An excerpt may lack the line that names the benchmark.
    const auto describe = [&](const Record &record, const QString &name, const QString &detail) {
        log.see(record);
        benchmark = benchmark.section(u'/', 0, 0) == "syscall"_L1 && name.startsWith("syscall"_L1) ? benchmark : name;
        setting = detail;
    };
    Scanner scanner(Qt::CaseInsensitive);
    scanner.on(uR"(Running '?(\w+/[\w-]+)'? benchmark)"_s,
               [&](const Record &record) { start(record, record.text(1)); });
    scanner.on(uR"(perf bench (\w+) (\w[\w-]*).*)"_s,
               [&](const Record &record) { start(record, record.text(1) + u'/' + record.text(2)); });
    scanner.on(uR"(# \d+ sender and receiver (\w+) per group # (\d+) groups ==.*)"_s, [&](const Record &record) {
        describe(record, u"sched/messaging"_s, u"(%1 groups of %2)"_s.arg(record.text(2), record.text(1)));
    });
    scanner.on(uR"(# Executed [\d,]+ pipe operations between two (\w+))"_s, [&](const Record &record) {
        describe(record, u"sched/pipe"_s, record.text(1) == "threads"_L1 ? u"(threads)"_s : QString());
    });
    scanner.on(uR"(# Executed [\d,]+ getppid\(\) calls)"_s,
               [&](const Record &record) { describe(record, u"syscall/basic"_s, {}); });
    scanner.on(uR"(^# (?:function '([\w-]+)'|Routine ([\w-]+)).*)"_s,
               [&](const Record &record) { describe(record, benchmark, record.text(1) + record.text(2)); });
    scanner.on(uR"(^# Copying (\w+) bytes.*)"_s, [&](const Record &record) {
        log.see(record);
        size = record.text(1);
    });
    scanner.on(uR"(^Run summary \[PID \d+\]: (?:blocking on )?(\d+) threads.*)"_s,
               [&](const Record &record) { describe(record, benchmark, u"(%1 threads)"_s.arg(record.text(1))); });
    scanner.on(uR"((?:Total time: [\d.,]+ \[sec\] )?(?:[\d.,]+ usecs/op )?(?<![\d.,])(\d[\d,]*) ops/sec$)"_s,
               [&](const Record &record) {
                   add(record, u"ops/sec"_s, Better::Higher, record.text(1).remove(u',').toDouble());
               });
    scanner.on(uR"(Total time: ([\d.,]+) \[sec\])"_s,
               [&](const Record &record) { add(record, u"sec"_s, Better::Lower, record.number(1)); });
    scanner.on(uR"(^(\d+[.,]\d+) ([KMG])B/sec\b.*)"_s, [&](const Record &record) {
        // It picks the unit by the size of the figure, and two runs must agree on one.
        const auto steps = static_cast<double>(u"GMK"_s.indexOf(record.text(2), 0, Qt::CaseInsensitive));
        if (benchmark.startsWith("mem/"_L1, Qt::CaseInsensitive)) {
            add(record, u"GB/sec"_s, Better::Higher, record.number(1) / std::pow(1024, steps));
        }
    });
    scanner.on(uR"(^(\d+[.,]\d+) cycles/byte)"_s,
               [&](const Record &record) { add(record, u"cycles/byte"_s, Better::Lower, record.number(1)); });
    scanner.on(uR"(^Averaged (\d+) operations/sec.*)"_s,
               [&](const Record &record) { add(record, u"operations/sec"_s, Better::Higher, record.number(1)); });
    scanner.on(uR"(^(?:Wokeup|Requeued|Avg per-thread latency).{0,60} in (\d+[.,]\d+) ms.*)"_s,
               [&](const Record &record) { add(record, u"ms"_s, Better::Lower, record.number(1)); });
    scanner.scan(text);
    return log.finish();
}

}
