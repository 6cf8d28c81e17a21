// SPDX-License-Identifier: GPL-3.0-or-later
// Changing saved runs: edit and delete.
#include "commands.h"
#include "engine/library/importing.h"
#include "engine/library/references.h"
#include "engine/model/plan.h"
#include "engine/report/text.h"
#include "runoutput.h"

namespace mitibench::cli {
namespace {

struct Edits {
    QString label;
    QMap<QString, QString> notes;
    QStringList removedNotes;
    std::optional<int> copies;
    QStringList evidenceFiles;
    std::optional<QString> comment; ///< An empty one removes it.
};

Status applyEdits(Run &run, const Edits &edits)
{
    run.label = edits.label.isEmpty() ? run.label : edits.label;
    if (edits.comment) {
        run.comment = edits.comment->isEmpty() ? std::nullopt : edits.comment;
    }
    run.notes.insert(edits.notes);
    for (const QString &key : edits.removedNotes) {
        run.notes.remove(key);
    }
    if (Status attached = attachFiles(run, edits.evidenceFiles); !attached) {
        return attached;
    }
    if (edits.copies && !run.hasUnknownCopies()) {
        return Notice{.code = NoticeCode::CopiesKnown, .subject = run.label};
    }
    return edits.copies ? setUnknownCopies(run, *edits.copies) : Status();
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
    arguments.parse(1, 1);
    const QStringList comments = arguments.texts(u"comment"_s);
    const Edits edits{arguments.label(),
                      arguments.notes(),
                      arguments.texts(u"remove-note"_s),
                      arguments.count(u"copies"_s, mostCopies),
                      arguments.texts(u"attach"_s),
                      comments.isEmpty() ? std::nullopt : std::optional(comments.last().trimmed())};
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }
    const RunStore store;
    References references(store);
    auto runs = references.savedRuns(arguments.operands().constFirst());
    warn(references.unreadable());
    if (!runs) {
        return fail(runs.error());
    }
    // All edits first, so that a refused one leaves every run as it was.
    for (Run &run : *runs) {
        const Result<Run> latest = store.loadToChange(run.id);
        if (!latest) {
            return fail(latest.error());
        }
        run = *latest;
        if (const Status edited = applyEdits(run, edits); !edited) {
            return fail(edited.error());
        }
    }
    for (const Run &run : std::as_const(*runs)) {
        if (const Status saved = store.save(run); !saved) {
            return fail(saved.error());
        }
    }
    printRunList(*runs, arguments.wantsJson());
    return ExitStatus::Done;
}

ExitStatus deleteCommand(Arguments &arguments)
{
    arguments.parse(1);
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }
    const RunStore store;
    References references(store);
    QMap<QString, Run> doomed;
    for (const QString &reference : arguments.operands()) {
        const auto runs = references.savedRuns(reference);
        if (!runs) {
            return fail(runs.error());
        }
        for (const Run &run : *runs) {
            doomed[run.id] = run;
        }
    }
    warn(references.unreadable());
    for (const Run &run : std::as_const(doomed)) {
        if (const Status removed = store.remove(run.id); !removed) {
            return fail(removed.error());
        }
    }
    printRunList(doomed.values(), arguments.wantsJson());
    return ExitStatus::Done;
}

}
