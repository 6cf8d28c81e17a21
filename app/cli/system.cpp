// SPDX-License-Identifier: GPL-3.0-or-later
// Describing the machine: system and explain.
#include "commands.h"
#include "engine/documents/glances.h"
#include "engine/documents/systemtables.h"
#include "engine/formats/machineoutput.h"
#include "engine/formats/plaintext.h"
#include "engine/model/notices.h"
#include "engine/storage/runjson.h"
#include "engine/system/snapshot.h"
#include "engine/wording/explanation.h"
#include "engine/wording/summary.h"
#include "engine/wording/text.h"
#include "engine/wording/topics.h"
#include "engine/workflow/workflow.h"
#include "hostoption.h"

namespace mitibench::cli {
namespace {

/// Parses the arguments and reads the machine that they name; or else gives the status to exit with.
std::variant<SystemInfo, ExitStatus> chosenSystem(Arguments &arguments, qsizetype mostOperands)
{
    arguments.define({u"root"_s}, u"DIR"_s, Text::tr("Read a copy of proc and sys below this folder."));
    defineHost(arguments);
    arguments.parse(0, mostOperands);
    const QString folder = arguments.text(u"root"_s);
    const Workflow workflow = workflowFor(arguments);
    if (arguments.has(u"root"_s) && arguments.has(u"host"_s)) {
        arguments.reject(Text::tr("--root and --host contradict each other."));
    }
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }
    if (folder.isEmpty()) {
        const Result<MachineView> view = viewOf(workflow);
        return view ? std::variant<SystemInfo, ExitStatus>(view->system) : fail(view.error());
    }
    const SystemRoot root(folder);
    if (!root.exists(u"."_s)) {
        return fail(notices::cannotRead(folder, Text::tr("There is no such folder.")));
    }
    return readSystem(root);
}

}

ExitStatus systemCommand(Arguments &arguments)
{
    arguments.defineAll();
    const auto chosen = chosenSystem(arguments, 0);
    const SystemInfo *system = std::get_if<SystemInfo>(&chosen);
    if (system == nullptr) {
        return std::get<ExitStatus>(chosen);
    }
    if (arguments.wantsJson()) {
        print(QJsonDocument(systemOutput(*system)));
        return ExitStatus::Done;
    }
    if (const std::optional<Screen> screen = arguments.screen()) {
        print(toScreen(glanceAt(*system), *screen));
        return ExitStatus::Done;
    }
    Document document{.tables = {factTable({}, systemFacts(*system))}, .footnotes = {mitigationSummary(*system)}};
    if (!system->vulnerabilities.isEmpty()) {
        document.tables << vulnerabilityTable(*system);
    }
    if (const Table advice = adviceTable(*system); !advice.rows.isEmpty()) {
        document.tables << advice;
    }
    if (const auto resolution = arguments.has(u"root"_s) ? std::nullopt : Workflow().resolutionOf(*system)) {
        document.footnotes << describe(*resolution);
    }
    print(toPlainText(document));
    return ExitStatus::Done;
}

ExitStatus explainCommand(Arguments &arguments)
{
    const auto chosen = chosenSystem(arguments, std::numeric_limits<qsizetype>::max());
    const SystemInfo *system = std::get_if<SystemInfo>(&chosen);
    if (system == nullptr) {
        return std::get<ExitStatus>(chosen);
    }
    QStringList known = knownVulnerabilityFiles() + system->vulnerabilities.keys();
    known.removeDuplicates();
    QList<Explanation> explanations;
    Document document{.footnotes = {system->vulnerabilities.isEmpty()
                                        ? mitigationSummary(*system)
                                        : Text::tr("“mitibench-cli experiment” measures these costs across reboots. "
                                                   "Your default boot never changes.")}};
    for (const QString &name : arguments.operands().isEmpty() ? filesByUrgency(*system) : arguments.operands()) {
        const std::optional<Explanation> explanation = explainTopic(name, *system);
        if (!explanation) {
            return failUsage(
                Text::tr("Unknown vulnerability “%1”. Give a CVE, or one of: %2.").arg(name, joinList(known)));
        }
        document.tables << explanationTable(explanations.emplace_back(*explanation));
    }
    arguments.wantsJson() ? print(QJsonDocument(explanationsOutput(explanations))) : print(toPlainText(document));
    return ExitStatus::Done;
}

}
