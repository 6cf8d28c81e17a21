// SPDX-License-Identifier: GPL-3.0-or-later
#include "dates.h"
#include "linpacklog.h"
#include "readers.h"

#include <QHash>

#include <cmath>

namespace mitibench {

QList<FoundRun> readHpl(const CleanText &text)
{
    LinpackLog log(LogFormat::Hpl);
    QHash<int, QString> firstSettings;
    bool isSweep = false;
    bool hasBanner = false;
    const auto finishRun = [&] {
        log.finishRun();
        firstSettings.clear();
        isSweep = hasBanner = false;
    };
    Scanner scanner;
    scanner.on(uR"(HPLinpack (\d[\w.]{0,12}))"_s, [&](const Record &record) {
        if (log.hasResults()) {
            finishRun();
        }
        hasBanner = true;
        log.run(record).source = Source{LogFormat::Hpl, record.text(1)};
    });
    scanner.on(
        uR"(\b(W[RC]?\d\w{0,12}) (\d{1,9}) (\d{1,6} \d{1,6} \d{1,6}) (\d{1,9}\.\d{1,9}) (\d\.\d{1,9}[eE][-+]\d\d))"_s,
        [&](const Record &record) {
            const int size = record.count(2).value_or(0);
            const QString settings = record.text(1) + record.text(3);
            // Among pasted excerpts, the same problem again is another run.
            if (!hasBanner && firstSettings.value(size) == settings) {
                finishRun();
            }
            log.addTrial(record, size, {.time = Seconds(record.number(4)), .gflops = record.number(5)}, Seconds(0.006));
            if (firstSettings.value(size, settings) != settings && !std::exchange(isSweep, true)) {
                addWarning(log.run(record), notices::tuningSweep().at(record.line));
            }
            firstSettings[size] = firstSettings.value(size, settings);
        });
    scanner.on(uR"(^W[RC]\d\w{4,12} \d.{0,100})"_s, [&](const Record &record) { log.skip(record); });
    scanner.on(uR"(HPL_pdgesv\(\) start time (.{1,60}))"_s, [&](const Record &record) {
        std::optional<QDateTime> &started = log.run(record).started;
        started = started ? started : parseLogDate(record.text(1));
    });
    scanner.on(uR"(= ?(\S{1,30}) [.…・ ]{0,24}(PASSED|FAILED))"_s, [&](const Record &record) {
        log.checkLastTrial(record, record.text(2) == "PASSED"_L1, ifFinite(record.number(1)));
        log.markEnd();
    });
    scanner.on(uR"(End of Tests|Finished \d+ tests)"_s, [&](const Record & /*record*/) {
        log.markEnd();
        finishRun();
    });
    scanner.scan(text, log.found());
    return log.finish();
}

}
