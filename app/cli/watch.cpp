// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/run/watch.h"
#include "commands.h"
#include "engine/documents/ownwork.h"
#include "engine/formats/plaintext.h"
#include "engine/wording/text.h"
#include "engine/workflow/savedlistfields.h"
#include "engine/workflow/savedlists.h"

namespace mitibench::cli {

ExitStatus watchCommand(Arguments &arguments)
{
    arguments.define({u"name"_s}, u"TEXT"_s,
                     Text::tr("What comparisons call it. It replaces an earlier one of that name."));
    arguments.define({u"seconds"_s}, u"S"_s, Text::tr("How long to watch; by default 5."));
    arguments.define({u"forget"_s}, u"NAME"_s, Text::tr("Watch nothing, and drop that program's forecasts."));
    arguments.parse(0, 1);
    const QString name = arguments.text(u"name"_s, 100);
    const QString forgotten = arguments.text(u"forget"_s);
    const Seconds length(arguments.number(u"seconds"_s, 0.2, 3600).value_or(5));
    arguments.rejectOperandsAfter(forgotten.isEmpty() ? 1 : 0);
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }
    if (!forgotten.isEmpty()) {
        const Status removed = removeWatched(RunStore(), forgotten);
        return removed ? ExitStatus::Done : fail(removed.error());
    }
    Result<WatchedProgram> program = watchProgram(arguments.operands().value(0), length);
    if (!program) {
        return fail(program.error());
    }
    program->name = !name.isEmpty() ? name : program->name.isEmpty() ? Text::tr("whole machine") : program->name;
    if (const Status saved = saveWatched(RunStore(), *program); !saved) {
        return fail(saved.error());
    }
    arguments.wantsJson() ? print(QJsonDocument(json::write(*program).toObject()))
                          : print(toPlainText({.summary = {describe(*program)}}));
    tell(Text::tr("Saved. Every comparison of this machine now says what the change would cost it."));
    return ExitStatus::Done;
}

}
