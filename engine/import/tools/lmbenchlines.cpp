// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/import/readers.h"
#include "toollog.h"

namespace mitibench {

QList<FoundRun> readLmbenchLines(const CleanText &text)
{
    if (!text.mentionsAny({u" microseconds", u"ovr=", u"bandwidth:"})) {
        return {};
    }
    const QString name =
        uR"(^((?:Simple|Select on|Signal handler|Protection fault|Pipe|Fifo|AF_UNIX|UNIX connection|Process fork|Pagefaults|UDP|TCP|RPC|Fcntl|Semaphore)[^:\n]{0,60}):)"_s;
    ToolLog log(text, LogFormat::Lmbench, uR"(lat_|bw_|^\[|^["\d]|: [\d.]+ nanoseconds)"_s);
    Scanner scanner(Qt::CaseInsensitive);
    scanner.on(
        name + uR"( (\d+\.?\d*) (microseconds|MB/sec)(.*\d.*(?:microseconds|MB/sec))?)"_s, [&](const Record &record) {
            log.see(record);
            if (record.has(4)) {
                return log.warn(skippedLine(record.text(0), record.line));
            }
            log.add(record,
                    {"lmbench "_L1 + record.text(1), record.text(3), directionOf(record.text(3)), {record.number(2)}});
        });
    scanner.on(uR"(^"?size=(\d+k) ovr=[\d.]+((?:\n\d+\x20\d+\.\d+$){1,64}))"_s, [&](const Record &record) {
        log.see(record);
        for (const QString &row : record.match.captured(2).split(u'\n', Qt::SkipEmptyParts)) {
            log.add(record,
                    {u"lmbench lat_ctx, %1 processes of %2"_s.arg(row.section(u' ', 0, 0), record.text(1)),
                     u"microseconds"_s,
                     Better::Lower,
                     {row.section(u' ', 1).toDouble()}});
        }
    });
    // Curves over a size, of the memory and the file system.
    scanner.on(uR"(^"([a-z][^\n"]{3,60})\n(?=\d+(?:k|\.\d+)\x20\d))"_s,
               [&](const Record &record) { log.warn(skippedLine(record.text(1), record.line)); });
    scanner.scan(text);
    return log.finish();
}

}
