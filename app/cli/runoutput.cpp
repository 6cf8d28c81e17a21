// SPDX-License-Identifier: GPL-3.0-or-later
#include "runoutput.h"

#include "engine/documents/runlist.h"
#include "engine/formats/machineoutput.h"
#include "engine/formats/plaintext.h"
#include "engine/formats/runreport.h"
#include "terminal.h"

#include <QJsonDocument>

namespace mitibench::cli {

RunArrayPrinter::~RunArrayPrinter()
{
    print(m_isEmpty ? u"[\n]\n"_s : u"\n]\n"_s);
}

void RunArrayPrinter::add(const Run &run)
{
    // As an array of one, for the indentation.
    const QString text = jsonText(QJsonDocument(QJsonArray{runOutput(withSecrets(m_secrets, run))}));
    print((std::exchange(m_isEmpty, false) ? u'[' : u',') + text.sliced(1, text.lastIndexOf("\n]"_L1) - 1));
}

void printRunList(const QList<Run> &runs, const Arguments &arguments)
{
    if (arguments.wantsJson()) {
        RunArrayPrinter array(arguments.secrets());
        for (const Run &run : runs) {
            array.add(run);
        }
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
