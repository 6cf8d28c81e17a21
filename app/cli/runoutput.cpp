// SPDX-License-Identifier: GPL-3.0-or-later
#include "runoutput.h"

#include "engine/documents/runlist.h"
#include "engine/formats/machineoutput.h"
#include "engine/formats/plaintext.h"
#include "engine/formats/runreport.h"
#include "engine/model/parallel.h"
#include "terminal.h"

namespace mitibench::cli {

void printRunArray(qsizetype count, const std::function<Result<Run>(qsizetype)> &load, Secrets secrets)
{
    constexpr qsizetype runsAtOnce = 64;
    const auto textOf = [&](qsizetype place) -> Result<QString> {
        const Result<Run> run = load(place);
        return run ? Result(runOutput(withSecrets(secrets, *run)).trimmed()) : run.error();
    };
    QString separator = u"\n"_s;
    print(u"["_s);
    for (qsizetype first = 0; first < count; first += runsAtOnce) {
        QList<qsizetype> places(std::min(runsAtOnce, count - first));
        std::iota(places.begin(), places.end(), first);
        for (const Result<QString> &text : mapInParallel(places, textOf)) {
            text ? print(std::exchange(separator, u",\n"_s) + *text) : warn({text.error()});
        }
    }
    print(u"\n]\n"_s);
}

void printRunList(const QList<Run> &runs, const Arguments &arguments)
{
    if (arguments.wantsJson()) {
        printRunArray(
            runs.size(), [&](qsizetype i) { return Result(runs[i]); }, arguments.secrets());
    } else if (!runs.isEmpty()) {
        QList<RunSummary> summaries;
        std::ranges::transform(runs, std::back_inserter(summaries), summaryOf);
        print(toPlainText(runListTable(summaries)));
    }
}

void printRunReports(const QList<Run> &runs, const Arguments &arguments)
{
    if (arguments.wantsJson()) {
        return printRunList(runs, arguments);
    }
    for (const Run &run : runs) {
        print(runReport(withSecrets(arguments.secrets(), run)));
    }
}

}
