// SPDX-License-Identifier: GPL-3.0-or-later
// Changing saved runs: edit, delete and restore.
#include "commands.h"
#include "engine/library/editing.h"
#include "engine/library/importing.h"
#include "engine/library/notices.h"
#include "engine/library/references.h"
#include "engine/model/plan.h"
#include "engine/wording/text.h"
#include "runoutput.h"

namespace mitibench::cli {
namespace {

/// By id.
Result<QMap<QString, Run>> namedRuns(const RunStore &store, const QStringList &names, const NoticeOf<QString> &missing)
{
    References references(store);
    QMap<QString, Run> runs;
    for (const QString &name : names) {
        const Result<RunGroup> found = references.savedIds(name) ? references.group(name) : missing(name);
        if (!found) {
            return found.error();
        }
        for (const Run &run : found->runs) {
            runs[run.id] = run;
        }
    }
    warn(references.unreadable());
    return runs;
}

}

ExitStatus editCommand(Arguments &arguments)
{
    arguments.defineLabelAndNotes();
    arguments.define({u"remove-note"_s}, u"KEY"_s, Text::tr("Remove a note. Repeatable."));
    arguments.defineUnknownCopies();
    arguments.define({u"attach"_s}, u"FILE"_s,
                     Text::tr("Output of spectre-meltdown-checker, lscpu, uname -a or grep. Repeatable."));
    arguments.define({u"comment"_s}, u"TEXT"_s,
                     Text::tr("A comment, which comparisons ignore. An empty one removes it."));
    arguments.defineKeepPrivate();
    arguments.parse(1, 1);
    const QStringList comments = arguments.texts(u"comment"_s);
    const RunEdit edit{
        .label = arguments.label(),
        .comment = comments.isEmpty() ? std::nullopt : std::optional(comments.last().trimmed()),
        .notes = arguments.notes(),
        .removedNotes = arguments.texts(u"remove-note"_s),
        .copies = arguments.count(u"copies"_s, mostCopies),
        .evidenceFiles = arguments.texts(u"attach"_s),
    };
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }
    const RunStore store;
    References references(store);
    const Result<QStringList> ids = references.savedIds(arguments.operands().constFirst());
    warn(references.unreadable());
    const Result<QList<Run>> runs = ids ? editRuns(store, *ids, edit) : ids.error();
    if (!runs) {
        return fail(runs.error());
    }
    printRunList(*runs, arguments);
    return ExitStatus::Done;
}

ExitStatus deleteCommand(Arguments &arguments)
{
    arguments.defineKeepPrivate();
    arguments.parse(1);
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }
    const RunStore store;
    const auto runs = namedRuns(store, arguments.operands(), notices::noSuchSavedRun);
    if (const Status removed = runs ? store.remove(runs->keys()) : runs.error(); !removed) {
        return fail(removed.error());
    }
    printRunList(runs->values(), arguments);
    tell(Text::tr("For 30 days, “mitibench-cli restore RUN” brings a deleted run back."));
    return ExitStatus::Done;
}

ExitStatus restoreCommand(Arguments &arguments)
{
    arguments.defineKeepPrivate();
    arguments.parse(1);
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }
    const RunStore store;
    const auto runs = namedRuns(store.bin(), arguments.operands(), notices::notInBin);
    if (const Status restored = runs ? store.restore(runs->keys()) : runs.error(); !restored) {
        return fail(restored.error());
    }
    printRunList(runs->values(), arguments);
    return ExitStatus::Done;
}

}
