// SPDX-License-Identifier: GPL-3.0-or-later
#include "gist.h"

#include "engine/wording/quantities.h"
#include "engine/wording/summary.h"
#include "engine/wording/text.h"
#include "fleettables.h"
#include "ownwork.h"

namespace mitibench {
namespace {

bool isOfOneUpdate(const Comparison &comparison)
{
    return comparison.findings.size() == 1 && std::ranges::any_of(comparison.facts, [](const FactRow &row) {
               const bool isFirmware = row.fact.key == "cpu.microcode"_L1 || row.fact.key == "bios"_L1;
               return row.differs && (row.fact.kind == FactKind::Kernel || isFirmware);
           });
}

QString headingOf(const Comparison &comparison, const Finding &finding, const Line &lead)
{
    const bool isSlower = lead.change.ratio < 1;
    const QString name = nameOf(lead, comparison);
    if (finding.tradeoff && finding.tradeoff->isBaselineOpen == isSlower) {
        return (isSlower ? Text::tr("The mitigations make %1 slower") : Text::tr("Without mitigations, %1 is faster"))
            .arg(name);
    }
    if (isOfOneUpdate(comparison)) {
        return (isSlower ? Text::tr("The update made %1 slower") : Text::tr("The update made %1 faster")).arg(name);
    }
    return (isSlower ? Text::tr("“%1” is slower in %2") : Text::tr("“%1” is faster in %2"))
        .arg(comparison.configurations[finding.side].name, name);
}

/// A confirmed change comes before the largest loss that is left open.
const Line &gravestOf(const QList<Line> &lines)
{
    return *std::ranges::min_element(lines, {}, [](const Line &line) {
        const Change &change = line.change;
        return std::pair(!change.isConfirmed(),
                         change.isConfirmed() ? change.ratio : change.interval.value_or(Interval{HUGE_VAL}).low);
    });
}

QString ownWorkSentence(const Line &command, const QString &name)
{
    const Change &change = command.change;
    if (!change.interval) {
        return Text::tr("Your %1 could not be judged.").arg(name);
    }
    if (!change.isConfirmed()) {
        return Text::tr("Your %1 lost at most %2.").arg(name, mostLostBy(change));
    }
    if (const std::optional<std::array<QString, 2>> values = valuesOf(command)) {
        return Text::tr("Your %1 went from %2 to %3.").arg(name, values->front(), values->back());
    }
    return (change.ratio < 1 ? Text::tr("Your %1 lost %2.") : Text::tr("Your %1 gained %2."))
        .arg(name, sizeText(change));
}

QString movedSentence(const Line &line, const Comparison &comparison)
{
    return (line.change.ratio < 1 ? Text::tr("%1 lost %2.") : Text::tr("%1 gained %2."))
        .arg(labelOf(line, comparison), sizeText(line.change));
}

QString othersSentence(const Comparison &comparison, const Finding &finding, QList<Line> areas, bool hasLead)
{
    areas.removeIf([](const Line &area) { return !area.change.interval; });
    const QList<Line> &tests = finding.kind == Finding::Kind::Faster ? finding.faster : finding.slower;
    if (!hasLead && !tests.isEmpty()) {
        return movedSentence(tests.first(), comparison);
    }
    if (areas.isEmpty()) {
        return {};
    }
    const Line &worst = gravestOf(areas);
    if (worst.change.isConfirmed()) {
        return movedSentence(worst, comparison);
    }
    if (finding.kind == Finding::Kind::Bounded && areas.size() == finding.areas.size()) {
        return Text::tr("Any loss is at most %1.").arg(mostLostBy(worst.change));
    }
    return worst.change.rulesOut(clearChange)
        ? Text::tr("The other areas lost at most %1.").arg(mostLostBy(worst.change))
        : Text::tr("%1 may have lost up to %2.").arg(labelOf(worst, comparison), mostLostBy(worst.change));
}

QString stepOf(const Finding &finding)
{
    if (finding.kind == Finding::Kind::Unresolved && finding.nextStep) {
        return adviceFor(*finding.nextStep);
    }
    const bool hasMoved = finding.kind == Finding::Kind::Slower || finding.kind == Finding::Kind::Faster;
    return hasMoved && finding.isProvisional() ? Text::tr("To confirm it, measure again after a reboot.") : QString();
}

}

Answer::Gist gistOf(const Comparison &comparison, const Finding &finding, const std::optional<Line> &lead,
                    QList<Line> untold, const QString &title)
{
    Answer::Gist gist{.heading = lead ? headingOf(comparison, finding, *lead) : title, .step = stepOf(finding)};
    if (finding.kind == Finding::Kind::Failed) {
        return gist;
    }
    if (finding.kind == Finding::Kind::Bounded) {
        untold = finding.areas;
        gist.heading = isOfOneUpdate(comparison)
            ? Text::tr("No cost was found in this update")
            : Text::tr("No cost was found in “%1”").arg(comparison.configurations[finding.side].name);
    }
    if (gist.others = decisionSentence(comparison, finding); !gist.others.isEmpty()) {
        return gist;
    }
    QList<Line> commands = finding.isJudged() ? finding.areas : QList<Line>();
    commands.removeIf([](const Line &area) { return area.area != Area::Command; });
    untold.removeIf([](const Line &area) { return area.area == Area::Command; });
    if (commands.isEmpty()) {
        gist.ownWork = forecastSentences(comparison, finding.side).value(0);
    } else {
        const Line &command = lead && lead->name.key.group() == TestGroup::Command ? *lead : gravestOf(commands);
        gist.ownWork = ownWorkSentence(command, nameOf(command, comparison));
    }
    gist.others = joinSentences(fleetSentences(comparison, finding.side));
    if (gist.others.isEmpty()) {
        gist.others = othersSentence(comparison, finding, untold, lead.has_value());
    }
    return gist;
}

}
