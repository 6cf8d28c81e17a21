// SPDX-License-Identifier: GPL-3.0-or-later
// Printing runs: list, show and export.
#include "commands.h"
#include "engine/analysis/audit.h"
#include "engine/library/importing.h"
#include "engine/library/references.h"
#include "engine/report/text.h"
#include "engine/storage/files.h"
#include "engine/storage/runjson.h"
#include "runoutput.h"

namespace mitibench::cli {

ExitStatus listCommand(Arguments &arguments)
{
    arguments.parse(0, 0);
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }
    const SavedRuns saved = RunStore().loadAll();
    warn(saved.unreadable);
    if (saved.runs.isEmpty() && !arguments.wantsJson()) {
        tell(Text::tr("There are no saved runs yet. “mitibench-cli run” measures one."));
    }
    printRunList(saved.runs, arguments.wantsJson());
    return ExitStatus::Done;
}

ExitStatus showCommand(Arguments &arguments)
{
    arguments.defineOpenOptions();
    arguments.parse(1, 1);
    References references(RunStore(), arguments.openOptions());
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }
    const auto runs = references.runs(arguments.operands().constFirst());
    if (!runs) {
        return fail(runs.error());
    }
    printRunReports(*runs, arguments.wantsJson());
    QList<Notice> warnings = references.unreadable();
    QSet<QString> told;
    for (const Run &run : *runs) {
        for (Notice warning : auditRun(run)) {
            warning.subject = run.label;
            if (const QString text = describe(warning); !told.contains(text)) {
                told << text;
                warnings << warning;
            }
        }
    }
    warn(warnings);
    return ExitStatus::Done;
}

ExitStatus exportCommand(Arguments &arguments)
{
    arguments.define({u"o"_s, u"output"_s}, u"FILE"_s, Text::tr("Write to this file instead of standard output."));
    arguments.defineOpenOptions();
    arguments.parse(1);
    const QString path = arguments.text(u"output"_s);
    References references(RunStore(), arguments.openOptions());
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }
    QList<Run> all;
    for (const QString &reference : arguments.operands()) {
        const auto runs = references.runs(reference);
        if (!runs) {
            return fail(runs.error());
        }
        all << *runs;
    }
    warn(references.unreadable());
    const QByteArray bytes = runFileOf(all).toJson();
    if (const Status importable = checkImportable(bytes, RunStore()); !importable) {
        warn({importable.error()});
    }
    if (path.isEmpty()) {
        print(QString::fromUtf8(bytes));
        return ExitStatus::Done;
    }
    const Status written = writeAtomically(path, bytes);
    return written ? ExitStatus::Done : fail(written.error());
}

}
