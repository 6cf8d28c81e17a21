// SPDX-License-Identifier: GPL-3.0-or-later
#include "commands.h"
#include "engine/report/runtables.h"
#include "engine/report/text.h"
#include "engine/storage/runjson.h"
#include "engine/system/snapshot.h"

namespace mitibench::cli {

ExitStatus systemCommand(Arguments &arguments)
{
    arguments.define({u"root"_s}, u"DIR"_s, Text::tr("Read a copy of proc and sys below this folder."));
    arguments.parse(0, 0);
    const QString folder = arguments.text(u"root"_s);
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }
    const SystemRoot root(folder.isEmpty() ? u"/"_s : folder);
    if (!root.exists(u"."_s)) {
        return fail({NoticeCode::CannotRead, {folder, Text::tr("There is no such folder.")}});
    }
    const SystemInfo system = readSystem(root);
    if (arguments.wantsJson()) {
        print(QJsonDocument(toJson(system)));
        return ExitStatus::Done;
    }
    Document document{.tables = {factTable({}, systemFacts(system))}, .footnotes = {mitigationSummary(system)}};
    if (!system.vulnerabilities.isEmpty()) {
        document.tables << vulnerabilityTable(system);
    }
    print(toPlainText(document));
    return ExitStatus::Done;
}

}
