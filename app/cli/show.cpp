// SPDX-License-Identifier: GPL-3.0-or-later
// Printing runs: list, show and export.
#include "commands.h"
#include "engine/analysis/auditrun.h"
#include "engine/documents/runlist.h"
#include "engine/formats/plaintext.h"
#include "engine/formats/runexport.h"
#include "engine/library/exporting.h"
#include "engine/library/references.h"
#include "engine/system/snapshot.h"
#include "engine/wording/text.h"
#include "runoutput.h"

namespace mitibench::cli {

ExitStatus listCommand(Arguments &arguments)
{
    arguments.define({u"label"_s}, u"TEXT"_s, Text::tr("Only the runs with this label."));
    arguments.define({u"this-boot"_s}, {}, Text::tr("Only the runs of this machine since it booted."));
    arguments.defineKeepPrivate();
    arguments.parse(0, 0);
    const QString label = arguments.label();
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }
    const RunStore store;
    store.tidy();
    RunList saved = label.isEmpty() ? RunIndex(store).list() : RunIndex(store).labelled(label);
    if (arguments.has(u"this-boot"_s)) {
        saved.runs.removeIf([now = readSystem()](const RunSummary &run) {
            return !now.bootId || run.bootId != now.bootId || run.machine != machineOf(now);
        });
    }
    warn(saved.unreadable);
    if (arguments.wantsJson()) {
        printRunArray(
            saved.runs.size(), [&](qsizetype i) { return store.load(saved.runs[i].id); }, arguments.secrets());
    } else if (saved.runs.isEmpty() && !store.ids().isEmpty()) {
        tell(Text::tr("No saved run matches."));
    } else if (saved.runs.isEmpty()) {
        tell(Text::tr("There are no saved runs yet. “mitibench-cli run” measures one."));
    } else {
        print(toPlainText(runListTable(saved.runs)));
    }
    return ExitStatus::Done;
}

ExitStatus showCommand(Arguments &arguments)
{
    arguments.defineOpenOptions();
    arguments.defineKeepPrivate();
    arguments.parse(1, 1);
    References references(RunStore(), arguments.openOptions());
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }
    const Result<RunGroup> found = references.group(arguments.operands().constFirst());
    if (!found) {
        return fail(found.error());
    }
    printRunReports(found->runs, arguments);
    QList<Notice> warnings = references.unreadable();
    QSet<QString> told;
    for (const Run &run : found->runs) {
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
    arguments.defineKeepPrivate();
    arguments.parse(1);
    const QString path = arguments.text(u"output"_s);
    References references(RunStore(), arguments.openOptions());
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }
    // Saved runs are loaded one at a time, since there may be thousands.
    QList<std::variant<QString, Run>> all;
    for (const QString &reference : arguments.operands()) {
        if (const Result<QStringList> ids = references.savedIds(reference)) {
            std::ranges::copy(*ids, std::back_inserter(all));
        } else if (const Result<RunGroup> found = references.group(reference)) {
            std::ranges::copy(found->runs, std::back_inserter(all));
        } else {
            return fail(found.error());
        }
    }
    warn(references.unreadable());
    const auto load = [&](qsizetype i) {
        const auto *id = std::get_if<QString>(&all[i]);
        return id != nullptr ? references.saved(*id) : Result(std::get<Run>(all[i]));
    };
    const Content file = exportOf(all.size(), load, arguments.secrets());
    const Sink toOutput = [](const QByteArray &bytes) {
        print(QString::fromUtf8(bytes));
        return Status();
    };
    const Status written = path.isEmpty() || path == "-"_L1 ? file(toOutput) : writeExport(path, file);
    return written ? ExitStatus::Done : fail(written.error());
}

}
