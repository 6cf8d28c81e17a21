// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/import/readers.h"
#include "toollog.h"

namespace mitibench {

QList<FoundRun> readHackbench(const CleanText &text)
{
    if (!text.mentionsAny({u"hackbench", u") tasks", u" tasks)"})) {
        return {};
    }
    ToolLog log(text, LogFormat::Hackbench, uR"(hackbench(?: -| \d|;|$)|Performance counter)"_s);
    std::optional<QString> setting;
    QString transport;
    Scanner scanner(Qt::CaseInsensitive);
    // Whether it uses pipes shows only in the command.
    scanner.on(uR"(^(?:.{0,80}[$#/]\x20?)?hackbench((?:\x20(?:-{1,2}\w+|\d+|process|thread)){0,12})$)"_s,
               [&](const Record &record) {
                   static const QRegularExpression pipe(uR"(-p\b|-pipe)"_s);
                   log.see(record);
                   setting = record.text(1);
                   transport = record.text(1).contains(pipe) ? u", pipes"_s : QString();
               });
    scanner.on(
        uR"(Running in (process|threaded) mode with (\d+) groups using (\d+) file descriptors each \(== \d+ tasks\)(?: Each sender will pass (\d+) messages of (\d+) bytes)?)"_s,
        [&](const Record &record) {
            log.see(record);
            setting = u"%1, %2 groups of %3"_s.arg(record.text(1), record.text(2), record.text(3))
                + (record.has(4) ? u", %1 messages of %2 bytes"_s.arg(record.text(4), record.text(5)) : QString())
                + transport;
        });
    scanner.on(uR"(Running with (\d+)\*(\d+) \(== \d+\) tasks\.?)"_s, [&](const Record &record) {
        log.see(record);
        setting = u"%1 groups of %2"_s.arg(record.text(1), record.text(2)) + transport;
    });
    scanner.on(uR"(^Time: ?(\d+[.,]\d+)$)"_s, [&](const Record &record) {
        if (setting) {
            log.see(record);
            log.add(record, {"hackbench "_L1 + *setting, u"s"_s, Better::Lower, {record.number(1)}});
        }
    });
    scanner.scan(text);
    return log.finish();
}

}
