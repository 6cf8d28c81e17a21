// SPDX-License-Identifier: GPL-3.0-or-later
#include "commands.h"
#include "engine/documents/importpreview.h"
#include "engine/formats/plaintext.h"
#include "engine/library/importing.h"
#include "engine/wording/text.h"
#include "runoutput.h"
#include "terminal.h"

namespace mitibench::cli {

ExitStatus importCommand(Arguments &arguments)
{
    arguments.defineOpenOptions();
    arguments.defineLabelAndNotes();
    arguments.define({u"dry-run"_s}, {}, Text::tr("Print what would be saved, and save nothing."));
    arguments.defineKeepPrivate();
    arguments.parse(1);
    const ImportRequest request{arguments.operands(),    {},
                                arguments.openOptions(), arguments.label(),
                                arguments.notes(),       arguments.has(u"dry-run"_s)};
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }
    ExitStatus status = ExitStatus::Done;
    const ImportOutcome outcome = importInto(RunStore(), request);
    warn(outcome.warnings);
    for (const Notice &error : outcome.errors) {
        status = fail(error);
    }
    if (request.isDryRun && !arguments.wantsJson()) {
        print(toPlainText(importPreview(outcome)));
    } else if (!request.isDryRun && arguments.wantsJson()) {
        const RunStore store;
        printRunArray(
            outcome.runs.size(), [&](qsizetype i) { return store.load(outcome.runs[i].id); }, arguments.secrets());
    } else {
        printRunList(outcome.runs, arguments);
    }
    return status;
}

}
