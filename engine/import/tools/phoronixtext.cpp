// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/import/readers.h"
#include "toollog.h"

namespace mitibench {

QList<FoundRun> readPhoronixConsole(const CleanText &text)
{
    if (!text.mentionsAny({u"Average:"})) {
        return {};
    }
    ToolLog log(text, LogFormat::Phoronix, uR"(^Deviation|^Samples)"_s);
    QString title;
    QString options;
    Scanner scanner(Qt::CaseInsensitive);
    scanner.on(uR"(^(.{1,100}):\n[\w-]+/[\w.+-]+-\d+\.\d+\.\d+(?: \[([^\]]{1,400})\])?$)"_s, [&](const Record &record) {
        log.see(record);
        title = record.text(1);
        options = record.text(2);
    });
    scanner.on(
        uR"(^(.{1,400}):((?:\n\d+(?:\.\d+)?(?:E[-+]\d+)?$){0,200}+)\nAverage: ([\d.]+(?:E[-+]\d+)?)\x20(.{1,60}))"_s,
        [&](const Record &record) {
            QList<double> values;
            for (const QString &value : record.text(record.has(2) ? 2 : 3).split(u' ')) {
                values << value.toDouble();
            }
            // One test can give several results, each under a line of its own. A long line is wrapped.
            const bool isWhole = record.text(1).toLower() != "test results"_L1 && !options.endsWith(record.text(1));
            const QString description = isWhole ? record.text(1) : options;
            const QString name = title + (description.isEmpty() ? QString() : " - "_L1 + description);
            // Unlike its result files, the console does not say which way is better.
            if (!title.isEmpty()) {
                log.add(record, {name, record.text(4), directionOf(record.text(4)), values});
            }
        });
    scanner.scan(text);
    return log.finish();
}

QList<FoundRun> readPhoronixText(const CleanText &text)
{
    if (!text.mentionsAny({u"er Is Better"})) {
        return {};
    }
    static const QRegularExpression row(uR"(^(.{1,200}?) \.+(?: ([\d.]+))?(?: =*)?$)"_s,
                                        QRegularExpression::MultilineOption);
    QList<FoundRun> runs;
    Scanner scanner(Qt::CaseInsensitive);
    // A title, perhaps a description, the unit, and a row for each system.
    scanner.on(
        uR"(^((?:(?!.*\x20\.+(?:\x20|$))(?![\W]*$).{1,300}\n){1,2})(.{1,60})\x20[<>]\x20(Higher|Lower)\x20Is\x20Better((?:\n.{1,200}?\x20\.+(?:\x20[\d.]+)?(?:\x20=*)?$){1,500}))"_s,
        [&](const Record &record) {
            const QString name = record.match.captured(1).trimmed().replace(u'\n', " - "_L1);
            const Better better = record.text(3).toLower() == "lower"_L1 ? Better::Lower : Better::Higher;
            for (const auto &system : row.globalMatch(record.match.captured(4))) {
                FoundRun &found = runLabelled(runs, LogFormat::Phoronix, system.captured(1), record.offset());
                addFigure(found.run, {name, record.text(2), better, {system.captured(2).toDouble()}}, record.line);
                found.spans << record.span();
            }
        });
    scanner.scan(text);
    return runs;
}

}
