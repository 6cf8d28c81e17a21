// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/import/readers.h"
#include "toollog.h"

namespace mitibench {

QList<FoundRun> readStressNg(const CleanText &text)
{
    if (!text.mentionsAny({u"bogo ops"})) {
        return {};
    }
    ToolLog log(text, LogFormat::StressNg, uR"(stress-ng(?::| -)|\(secs\))"_s);
    QHash<QString, int> instances;
    QString command;
    bool hasHeading = false;
    Scanner scanner(Qt::CaseInsensitive);
    scanner.on(uR"(stress-ng\x20-.*)"_s, [&](const Record &record) { command = record.text(0); });
    scanner.on(uR"(dispatching hogs: (.*))"_s, [&](const Record &record) {
        log.see(record);
        instances.clear();
        for (const QString &hog : record.text(1).toLower().split(", "_L1)) {
            instances[hog.section(u' ', 1)] += hog.section(u' ', 0, 0).toInt();
        }
    });
    scanner.on(uR"(stressor bogo ops real time)"_s, [&](const Record &record) {
        log.see(record);
        hasHeading = true;
    });
    // Operations, three times, and then the rate by the real time.
    scanner.on(uR"((?:^|\]\x20)([a-z][\w-]{0,30}) \d+(?: \d+\.\d\d){3} (\d+\.\d\d) \d+\.\d\d\b.*)"_s,
               [&](const Record &record) {
                   const int count = instances.value(record.text(1).toLower());
                   if (hasHeading) {
                       log.see(record);
                       // Such options change its work, and show only in the command.
                       QString name = "stress-ng "_L1 + record.text(1);
                       for (const auto &option :
                            QRegularExpression(u" --%1-(?!ops)[\\w-]+(?:[ =][^-\\s]\\S*)?"_s.arg(record.text(1)))
                                .globalMatch(command)) {
                           name += option.captured();
                       }
                       log.add(record,
                               {name,
                                u"bogo ops/s"_s,
                                Better::Higher,
                                {record.number(2)},
                                count > 0 ? std::optional(count) : std::nullopt});
                   }
               });
    scanner.scan(text);
    return log.finish();
}

}
