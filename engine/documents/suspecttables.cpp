// SPDX-License-Identifier: GPL-3.0-or-later
#include "suspecttables.h"

#include "engine/experiment/planning.h"
#include "engine/wording/text.h"

namespace mitibench {
namespace {

QString differencesText(const Suspect &suspect)
{
    QStringList texts;
    for (const auto &[name, before, after] : suspect.differences) {
        const auto shown = [](const QString &value) { return value.isEmpty() ? u"–"_s : value; };
        // A list or a status line would fill the table. JSON has them all.
        constexpr qsizetype longestShown = 40;
        texts << (before.size() + after.size() > longestShown ? name
                                                              : u"%1 %2 → %3"_s.arg(name, shown(before), shown(after)));
    }
    return joinList(texts);
}

TableCell fitCell(const Suspect &suspect)
{
    QStringList names;
    std::ranges::transform(suspect.movedTests, std::back_inserter(names),
                           [](const QString &id) { return nameOfTest(id); });
    return names.isEmpty() ? TableCell(Text::tr("no test that moved"), Tone::Muted)
                           : TableCell(shortList(names), Tone::Caution);
}

}

QString nameOf(const Suspect &suspect)
{
    if (suspect.cause != nullptr) {
        return Text::tr(suspect.cause->name);
    }
    QStringList names;
    std::ranges::transform(suspect.files, std::back_inserter(names), commonNameOf);
    return Text::tr("the mitigation for %1").arg(joinList(names));
}

QString commandProving(const Suspect &suspect, const Comparison &comparison)
{
    // Only what is known to be plain words goes into a command, since a run may come from anyone's file.
    const SystemInfo &dearer =
        comparison.configurations[suspect.expected == Verdict::Faster ? 0 : suspect.side].runs.last().system;
    if (suspect.cause == nullptr) {
        const QString &file = suspect.files.first();
        return suspect.expected == Verdict::Slower && knownVulnerabilityFiles().contains(file)
                && parametersFor(file, dearer)
            ? "mitibench-cli experiment start --mitigation "_L1 + file
            : QString();
    }
    if (const Suspect::Difference &change = suspect.differences.first(); suspect.cause->isSysctl()) {
        return u"mitibench-cli toggle --off 'sudo sysctl %1=%2' --on 'sudo sysctl %1=%3'"_s.arg(
            change.name, change.before, change.after);
    }
    const QString release = dearer.kernel.release.value_or(QString());
    return suspect.cause->undoing != nullptr && isKernelRelease(release)
        ? u"mitibench-cli experiment start --way guest --kernel %1 --parameter %2"_s.arg(
            release, QLatin1StringView(suspect.cause->undoing))
        : QString();
}

QString suspectSentence(const Comparison &comparison, const Finding &finding)
{
    const auto best = std::ranges::find(comparison.suspects, finding.side, &Suspect::side);
    const bool hasMoved = finding.kind == Finding::Kind::Slower || finding.kind == Finding::Kind::Faster;
    // The answer names the mitigations that began or ended by itself.
    const bool isNamed =
        best != comparison.suspects.end() && std::ranges::count(comparison.causes, best->files, &Cause::files) > 0;
    return hasMoved && best != comparison.suspects.end() && best->fit > 0 && !isNamed
        ? Text::tr("The change that fits best is %1.").arg(nameOf(*best))
        : QString();
}

Document suspectDocument(const Comparison &comparison)
{
    constexpr qsizetype mostLines = 10;
    Document document;
    for (qsizetype side = 1; side < comparison.configurations.size(); ++side) {
        const QString &name = comparison.configurations[side].name;
        Table table{Text::tr("Suspects in “%1”, the best fit first").arg(name),
                    {{Text::tr("Suspect")}, {Text::tr("Changed")}, {Text::tr("Fits")}, {Text::tr("To prove it")}}};
        QStringList names;
        for (const Suspect &suspect : comparison.suspects) {
            if (const QString command = commandProving(suspect, comparison); suspect.side == side) {
                table.rows << Table::Row{{names.emplace_back(nameOf(suspect)), differencesText(suspect),
                                          fitCell(suspect), command.isEmpty() ? u"–"_s : command}};
                table.rows.last().cells.first().toolTip =
                    suspect.cause != nullptr ? QString::fromLatin1(suspect.cause->source) : QString();
            }
        }
        if (table.rows.size() > mostLines) {
            table.rows.resize(mostLines);
            document.footnotes << Text::tr("Also changed in “%1”: %2.").arg(name, joinList(names.sliced(mostLines)));
        }
        if (const auto others = static_cast<int>(comparison.otherOptions.value(side).size()); others > 0) {
            document.footnotes << Text::tr("The kernel of “%1” differs in %n more option(s), outside the known causes.",
                                           nullptr, others)
                                      .arg(name);
        }
        document.tables << (table.rows.isEmpty() ? QList<Table>() : QList{table});
    }
    return document;
}

}
