// SPDX-License-Identifier: GPL-3.0-or-later
#include "experimentreport.h"

#include "engine/experiment/planning.h"
#include "engine/model/bootparameters.h"
#include "engine/wording/quantities.h"
#include "engine/wording/text.h"
#include "engine/wording/topics.h"

namespace mitibench {
namespace {

QStringList menuInstructions(const Boot &boot, const Experiment &experiment)
{
    // A loader that saves its default would start the older kernel again.
    if (boot.parameters.isEmpty() && !experiment.question.kernel) {
        return {Text::tr("Reboot as usual, into Linux %1.").arg(boot.kernel)};
    }
    QStringList sentences{
        Text::tr(
            "Reboot, and open the boot menu: hold Shift or tap Esc for GRUB, or hold Space for systemd-boot. If it "
            "stays hidden, reboot with “systemctl reboot --boot-loader-menu=60”; where that is refused, set "
            "GRUB_TIMEOUT=5 in /etc/default/grub and update GRUB."),
        Text::tr("Select the entry for Linux %1; GRUB may list it under “Advanced options”.").arg(boot.kernel)};
    if (!boot.parameters.isEmpty()) {
        sentences << Text::tr(
                         "Press E, and give GRUB's user name and password if it asks. Add a space and “%1”, without "
                         "the quotes, at the end of the line that starts with “linux”, or of systemd-boot's only "
                         "line.")
                         .arg(boot.parameters.join(u' '))
                  << Text::tr(
                         "Boot with Ctrl+X, or in systemd-boot with Enter. The keys are those of a US keyboard. The "
                         "parameters hold for one boot; install no kernel in it, which could inherit them.");
    }
    if (boot.kernel != experiment.normal.kernel.release) {
        sentences << Text::tr("Some menus remember this choice. If you stop early, select Linux %1 once more.")
                         .arg(experiment.normal.kernel.release.value_or(QString()));
    }
    return sentences;
}

QStringList trialNote(const Experiment &experiment)
{
    return experiment.plan.commands.isEmpty() || experiment.isInGuests()
        ? QStringList()
        : QStringList{Text::tr("The time of your workloads comes on top. Each is tried before the first reboot.")};
}

QString timeSentence(const Experiment &experiment, const Capacity &capacity)
{
    const QString boots = QString::number(experiment.bootCount());
    const QString each = durationText(measuringTimeOf(experiment, capacity));
    const Seconds total = totalTimeOf(experiment, capacity);
    if (experiment.isInGuests()) {
        return (experiment.stopsWhenSettled
                    ? Text::tr("Guests are measured for %2 each until the answer is sharp: at most %1, in about %3.")
                    : Text::tr("%1 guests are measured, for %2 each. It takes about %3."))
            .arg(boots, each, durationText(total));
    }
    return Text::tr("%1 boots are measured, for %2 each. With the reboots it takes about %3 minutes.")
        .arg(boots, each, QString::number(std::chrono::ceil<std::chrono::minutes>(total).count()));
}

QString countdownText(const Standing &standing)
{
    return standing.untilReboot
        ? Text::tr("The machine reboots in %1. Save your work.").arg(durationText(*standing.untilReboot))
        : Text::tr("The machine reboots by itself.");
}

QStringList nextBootNews(const Standing &standing)
{
    const Experiment &experiment = standing.experiment;
    if (experiment.isAutomatic()) {
        return {countdownText(standing)};
    }
    QStringList paragraphs;
    if (standing.isNewBoot) {
        paragraphs << (standing.side ? Text::tr("This boot is on the side “%1”, which is not the one that is due.")
                                           .arg(experiment.sides[*standing.side].label)
                                     : Text::tr("This boot has a kernel or parameters of neither side."));
    }
    QStringList steps = menuInstructions(standing.nextSide().boot, experiment);
    steps << Text::tr("After the boot, open Mitibench, or run “mitibench-cli experiment continue”.");
    for (qsizetype i = 0; i < steps.size(); ++i) {
        paragraphs << u"%1. %2"_s.arg(QString::number(i + 1), steps[i]);
    }
    return paragraphs;
}

QStringList measuringNews(const Standing &standing)
{
    QStringList names;
    for (const QString &file : standing.turnedOff) {
        names << commonNameOf(file);
    }
    const QString confirmed = names.isEmpty() ? Text::tr("The kernel confirms that this side is in effect.")
                                              : Text::tr("The kernel confirms what is off: %1.").arg(joinList(names));
    return {joinSentences({confirmed,
                           standing.experiment.isAutomatic()
                               ? Text::tr("It is measured once the machine has settled. Please leave it alone.")
                               : Text::tr("Close other programs, and measure it.")})};
}

}

QString nameOf(BootWay way)
{
    const std::array names{
        Text::tr("Guided: you choose each boot at the boot menu"), Text::tr("Automatic, through %1").arg("GRUB"_L1),
        Text::tr("Automatic, through %1").arg("systemd-boot"_L1), Text::tr("Automatic, through %1").arg("kexec"_L1),
        Text::tr("In throw-away guests, without a reboot")};
    return names[static_cast<std::size_t>(way)];
}

QString questionText(const Question &question)
{
    const QString mitigation = question.mitigation.value_or(QString());
    if (!question.parameters.isEmpty()) {
        return Text::tr("What does booting with %1 change?").arg(joinList(question.parameters));
    }
    if (question.isItemised()) {
        return Text::tr("What does each of my mitigations cost?");
    }
    if (question.kernel) {
        return (question.mitigation
                    ? Text::tr("What do the update from %1 and the mitigations cost, apart and together?")
                    : Text::tr("What did the update from %1 cost?"))
            .arg(*question.kernel);
    }
    return mitigation == allMitigations
        ? Text::tr("What do all my mitigations cost?")
        : Text::tr("What does the mitigation for %1 cost?").arg(shortNameOf(mitigation));
}

QStringList risksOf(const Experiment &experiment, const BootSetup &setup)
{
    if (experiment.isInGuests()) {
        return {
            Text::tr("This machine keeps its mitigations. The guests have no network, and cannot write to its files."),
            Text::tr("A guest shows the kernel's own costs, and not those of microcode, BIOS or devices.")};
    }
    QStringList risks;
    if (const auto &mitigation = experiment.question.mitigation) {
        const auto explanation =
            explainTopic(mitigation == allMitigations || mitigation == eachMitigation ? allMitigationsOff : *mitigation,
                         experiment.normal);
        risks << joinSentences(
            {experiment.question.isItemised() ? Text::tr("Most of the boots are unprotected.")
                                              : Text::tr("Half of the boots are unprotected."),
             explanation.value_or(Explanation()).risk,
             Text::tr("Run nothing in them that you do not trust: no browser, no guests, no other users.")});
    }
    if (experiment.question.kernel) {
        risks << Text::tr("An older kernel lacks later fixes and may lack your drivers. The result is the cost of the "
                          "whole update, not of its mitigations alone.");
    }
    if (!experiment.isAutomatic()) {
        return risks << Text::tr(
                   "Mitibench changes no setting. It reboots only if you cancel while mitigations are off.");
    }
    risks << Text::tr("The machine reboots %1 times without asking again, and unsaved work is lost. It needs an "
                      "administrator's password once.")
                 .arg(experiment.bootCount() + 1)
          << Text::tr("The default boot entry stays as it is, and a crash or a power cut leads back to it. A boot that "
                      "hangs needs someone to switch the machine off and on.");
    if (experiment.way == BootWay::Kexec) {
        risks << Text::tr("kexec skips the firmware, which some devices do not survive.");
    }
    if (setup.hasEncryptedDisk) {
        risks << Text::tr(
            "An encrypted disk may ask for its passphrase at every boot, also where a TPM usually unlocks it.");
    }
    return risks;
}

Table bootTable(const Experiment &experiment)
{
    Table table{
        {}, {{Text::tr("Boot"), true}, {Text::tr("Side")}, {Text::tr("Kernel")}, {Text::tr("Added parameters")}, {}}};
    // The rounds that may never come would only repeat these.
    const qsizetype rounds = experiment.stopsWhenSettled ? experiment.measured.size() / experiment.sides.size() + 1
                                                         : experiment.bootsPerSide;
    for (int boot = 0; boot < std::min<qsizetype>(experiment.bootCount(), rounds * experiment.sides.size()); ++boot) {
        const ExperimentSide &side = experiment.sideOf(boot);
        const bool isOff = !side.boot.parameters.isEmpty();
        table.rows << Table::Row{{QString::number(boot + 1),
                                  side.label,
                                  side.boot.kernel,
                                  isOff ? TableCell(side.boot.parameters.join(u' '), Tone::Caution) : TableCell(u"–"_s),
                                  {boot < experiment.measured.size() ? Text::tr("measured") : QString(), Tone::Good}}};
    }
    if (experiment.isAutomatic()) {
        table.rows << Table::Row{
            {QString::number(experiment.bootCount() + 1), Text::tr("Your normal boot"), {}, {}, {}}};
    }
    return table;
}

Document planDocument(const Experiment &experiment, const BootSetup &setup, const Capacity &capacity,
                      const KnownTimes &times)
{
    return {.summary = {questionText(experiment.question), timeSentence(experiment, capacity), nameOf(experiment.way)},
            .tables = {bootTable(experiment)},
            .footnotes = executionsTexts(experiment.plan, times, experiment.bootCount()) + trialNote(experiment)
                + risksOf(experiment, setup)};
}

ExperimentNews newsOf(const Standing &standing)
{
    const Experiment &experiment = standing.experiment;
    const auto ofBoot = [&](const QString &pattern) {
        return pattern.arg(QString::number(experiment.measured.size() + 1), QString::number(experiment.bootCount()),
                           standing.nextSide().label);
    };
    switch (standing.phase) {
    case Phase::Rebooting:
        return {ofBoot(Text::tr("Next is boot %1 of %2: %3")), nextBootNews(standing)};
    case Phase::Measuring:
        if (experiment.isInGuests()) {
            return {ofBoot(experiment.stopsWhenSettled ? Text::tr("Boot %1 of at most %2: %3")
                                                       : Text::tr("Boot %1 of %2: %3"))};
        }
        return {ofBoot(Text::tr("This is boot %1 of %2: %3")), measuringNews(standing)};
    case Phase::Returning:
        return {Text::tr("All boots are measured. Next is your normal boot"), {countdownText(standing)}};
    case Phase::Finished:
        return {Text::tr("The experiment has finished"), {questionText(experiment.question)}};
    case Phase::Stopped:
        break;
    }
    const QString kept = Text::tr("%1 of %2 boots were measured, and their runs are saved.")
                             .arg(experiment.measured.size())
                             .arg(experiment.bootCount());
    ExperimentNews news{Text::tr("The experiment has stopped"), {describe(experiment.stopReason.value_or(Notice()))}};
    news.paragraphs << (experiment.measured.isEmpty() ? QStringList() : QStringList{kept})
                    << (standing.untilReboot ? QStringList{countdownText(standing)} : QStringList());
    return news;
}

}
