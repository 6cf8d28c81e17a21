// SPDX-License-Identifier: GPL-3.0-or-later
// Describing the machine: system and explain.
#include "commands.h"
#include "engine/report/explanation.h"
#include "engine/report/machineoutput.h"
#include "engine/report/runtables.h"
#include "engine/report/text.h"
#include "engine/storage/runjson.h"
#include "engine/system/snapshot.h"

namespace mitibench::cli {
namespace {

void defineRoot(Arguments &arguments)
{
    arguments.define({u"root"_s}, u"DIR"_s, Text::tr("Read a copy of proc and sys below this folder."));
}

Result<SystemInfo> readSystemBelow(const QString &folder)
{
    const SystemRoot root(folder.isEmpty() ? u"/"_s : folder);
    if (!root.exists(u"."_s)) {
        return Notice{NoticeCode::CannotRead, {folder, Text::tr("There is no such folder.")}};
    }
    return readSystem(root);
}

}

ExitStatus systemCommand(Arguments &arguments)
{
    defineRoot(arguments);
    arguments.parse(0, 0);
    const QString folder = arguments.text(u"root"_s);
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }
    const Result<SystemInfo> system = readSystemBelow(folder);
    if (!system) {
        return fail(system.error());
    }
    if (arguments.wantsJson()) {
        print(QJsonDocument(toJson(*system)));
        return ExitStatus::Done;
    }
    Document document{.tables = {factTable({}, systemFacts(*system))}, .footnotes = {mitigationSummary(*system)}};
    if (!system->vulnerabilities.isEmpty()) {
        document.tables << vulnerabilityTable(*system);
    }
    print(toPlainText(document));
    return ExitStatus::Done;
}

ExitStatus explainCommand(Arguments &arguments)
{
    defineRoot(arguments);
    arguments.parse(0);
    const QString folder = arguments.text(u"root"_s);
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }
    const Result<SystemInfo> system = readSystemBelow(folder);
    if (!system) {
        return fail(system.error());
    }
    QStringList known = knownVulnerabilityFiles() + system->vulnerabilities.keys();
    known.removeDuplicates();
    QList<Explanation> explanations;
    Document document{.footnotes = {system->vulnerabilities.isEmpty()
                                        ? mitigationSummary(*system)
                                        : Text::tr("Mitibench never changes boot settings.")}};
    for (const QString &name : arguments.operands().isEmpty() ? filesByUrgency(*system) : arguments.operands()) {
        const QString file = fileForCve(name);
        if (!known.contains(file)) {
            return failUsage(
                Text::tr("Unknown vulnerability “%1”. Give a CVE, or one of: %2.").arg(name, joinList(known)));
        }
        document.tables << explanationTable(explanations.emplace_back(explain(file, *system)));
    }
    arguments.wantsJson() ? print(QJsonDocument(explanationsOutput(explanations))) : print(toPlainText(document));
    return ExitStatus::Done;
}

}
