// SPDX-License-Identifier: GPL-3.0-or-later
#include "commands.h"
#include "engine/library/importing.h"
#include "engine/report/text.h"

namespace mitibench::cli {

ExitStatus importCommand(Arguments &arguments)
{
    arguments.defineOpenOptions();
    arguments.define({u"label"_s}, u"TEXT"_s, Text::tr("A name, such as “before”. Runs with one label are pooled."));
    arguments.defineNotes();
    arguments.parse(1);
    const ImportRequest request{
        arguments.operands(), {}, arguments.openOptions(), arguments.text(u"label"_s), arguments.notes()};
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }
    ExitStatus status = ExitStatus::Done;
    const ImportOutcome outcome = importInto(RunStore(), request);
    warn(outcome.warnings);
    for (const Notice &error : outcome.errors) {
        status = fail(error);
    }
    printRunList(outcome.runs, arguments.wantsJson());
    return status;
}

}
