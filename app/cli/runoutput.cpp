// SPDX-License-Identifier: GPL-3.0-or-later
#include "runoutput.h"

#include "engine/report/machineoutput.h"
#include "engine/report/plaintext.h"
#include "engine/report/runlist.h"
#include "engine/report/runreport.h"
#include "terminal.h"

#include <QJsonDocument>

namespace mitibench::cli {

void printRunList(const QList<Run> &runs, bool asJson)
{
    if (asJson) {
        print(QJsonDocument(runsOutput(runs)));
    } else if (!runs.isEmpty()) {
        QList<RunSummary> summaries;
        std::ranges::transform(runs, std::back_inserter(summaries), summaryOf);
        print(toPlainText(runListTable(summaries)));
    }
}

void printRunReports(const QList<Run> &runs, bool asJson)
{
    if (asJson) {
        return printRunList(runs, true);
    }
    for (const Run &run : runs) {
        print(runReport(run));
    }
}

}
