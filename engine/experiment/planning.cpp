// SPDX-License-Identifier: GPL-3.0-or-later
#include "planning.h"

#include "engine/model/bootparameters.h"
#include "engine/model/mechanism.h"
#include "engine/run/schedule.h"
#include "notices.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace mitibench {
namespace {

QString stateLabel(const QString &mitigation, bool isOn)
{
    if (mitigation == allMitigations) {
        return isOn ? QCoreApplication::translate("Text", "Mitigations on")
                    : QCoreApplication::translate("Text", "Mitigations off");
    }
    return (isOn ? QCoreApplication::translate("Text", "%1 mitigation on")
                 : QCoreApplication::translate("Text", "%1 mitigation off"))
        .arg(shortNameOf(mitigation));
}

Result<QString> kernelFor(const QString &wanted, const QString &running, const BootSetup &setup)
{
    if (wanted == previousKernel) {
        const auto older =
            std::ranges::find_if(setup.kernels, [&](const QString &kernel) { return isOlderKernel(kernel, running); });
        return older == setup.kernels.end() ? Result<QString>(notices::noOlderKernel()) : *older;
    }
    if (!setup.kernels.isEmpty() && !setup.kernels.contains(wanted)) {
        return notices::kernelNotInstalled(wanted, setup.kernels.join(", "_L1));
    }
    return isKernelRelease(wanted) && wanted != running ? Result(wanted) : notices::notAnotherKernel(wanted);
}

/// In a guest the host's microcode decides these.
bool isBeyondGuests(const QString &file, const SystemInfo &system)
{
    return system.isVirtual() && (file == "gather_data_sampling"_L1 || file == "srbds"_L1);
}

/// Whether the file's own parameter would leave the machine running as it does.
bool isFixed(const QString &file, const SystemInfo &system)
{
    static const QHash<QString, QRegularExpression> fixedStates{
        // Spectre v2's mitigation brings it along.
        {u"retbleed"_s, QRegularExpression(u"Enhanced IBRS"_s)},
        {u"tsx_async_abort"_s, QRegularExpression(u"TSX disabled"_s)},
        // Page tables are always inverted. Only the flushes for guests can be turned off.
        {u"l1tf"_s, QRegularExpression(u"PTE Inversion(?!.*cache flushes)"_s)},
        {u"itlb_multihit"_s, QRegularExpression(u"VMX (?:disabled|unsupported)"_s)},
    };
    return fixedStates.contains(file)
        && system.vulnerabilities.value(file).text.value_or(QString()).contains(fixedStates[file]);
}

QStringList parametersForAll(const SystemInfo &system)
{
    QStringList parameters{allMitigationsOff};
    // From Linux 6.17 a mitigation's own option outranks the general one.
    parameters << parametersUndoingOptions(system);
    // On arm64, address randomisation keeps page-table isolation on by itself.
    if (system.cpu.family() == CpuFamily::Arm64 && !protectedFiles(u"meltdown"_s, system).isEmpty()) {
        parameters << u"kpti=0"_s;
    }
    parameters.removeDuplicates();
    return parameters;
}

}

QString shortNameOf(const QString &mitigation)
{
    return mitigation == branchHistoryFile ? u"BHI"_s : commonNameOf(mitigation).section(" ("_L1, 0, 0);
}

Result<QStringList> parametersFor(const QString &mitigation, const SystemInfo &system)
{
    const bool isAll = mitigation == allMitigations;
    const QStringList files = protectedFiles(mitigation, system);
    if (files.isEmpty()) {
        return isAll ? notices::nothingToTurnOff() : notices::notMitigated(shortNameOf(mitigation));
    }
    if (parametersSwitchingOff(system).contains(allMitigationsOff) && parametersUndoingOptions(system).isEmpty()) {
        return notices::alreadyOff(allMitigationsOff);
    }
    if (std::ranges::all_of(files, [&](const QString &file) { return isFixed(file, system); })) {
        return notices::cannotDiffer(system.vulnerabilities[files.first()].text.value_or(QString()));
    }
    if (isAll) {
        return parametersForAll(system);
    }
    // One clearing of buffers serves several flaws, and stays on until all of them are off.
    const bool isShared = costOf(mitigation, system).mechanisms.contains(Mechanism::BufferClearing);
    const QStringList sharing{u"mds"_s, u"tsx_async_abort"_s, u"mmio_stale_data"_s, u"reg_file_data_sampling"_s};
    QStringList parameters;
    for (const QString &file : isShared &&sharing.contains(mitigation) ? sharing : QStringList{mitigation}) {
        const QString parameter = parameterTurningOff(file, system).value_or(allMitigationsOff);
        if (parameter == allMitigationsOff || isBeyondGuests(file, system)) {
            return notices::noOwnParameter(shortNameOf(mitigation));
        }
        parameters << parameter;
    }
    const bool addsNothing =
        std::ranges::all_of(parameters, [off = parametersSwitchingOff(system)](const QString &parameter) {
            return off.contains(parameter);
        });
    return addsNothing ? notices::alreadyOff(parameters.join(u' ')) : Result(parameters);
}

Result<Experiment> planExperiment(Experiment draft, const SystemInfo &system, const BootSetup &setup)
{
    Question &question = draft.question;
    if (!question.mitigation && !question.kernel) {
        return notices::noQuestion();
    }
    if (const auto command = std::ranges::find_if(draft.plan.commands, &UserCommand::usesAPid);
        command != draft.plan.commands.end()) {
        return notices::pidDoesNotLast(command->name);
    }
    const QString running = system.kernel.release.value_or(QString());
    QStringList kernels{running};
    if (question.kernel) {
        const Result<QString> other = kernelFor(*question.kernel, running, setup);
        if (!other) {
            return other.error();
        }
        question.kernel = *other;
        kernels.prepend(*other);
    }
    QList<QStringList> settings{{}};
    if (question.mitigation) {
        const Result<QStringList> parameters = parametersFor(*question.mitigation, system);
        if (!parameters) {
            return parameters.error();
        }
        settings.prepend(*parameters);
    }
    draft.normal = system;
    draft.sides.clear();
    for (const QStringList &parameters : std::as_const(settings)) {
        for (const QString &kernel : std::as_const(kernels)) {
            QStringList words{draft.plan.label, question.kernel ? kernel : QString()};
            words.removeAll(QString());
            if (question.mitigation) {
                words << stateLabel(*question.mitigation, parameters.isEmpty());
            }
            draft.sides << ExperimentSide{words.join(", "_L1), {kernel, parameters}};
        }
    }
    return draft;
}

Seconds measuringTimeOf(const Experiment &experiment, const Capacity &capacity)
{
    return Schedule(experiment.plan, capacity).remaining({});
}

Seconds totalTimeOf(const Experiment &experiment, const Capacity &capacity)
{
    const Seconds reboot = std::chrono::minutes(1);
    const Seconds ofOne = reboot + experiment.pause + measuringTimeOf(experiment, capacity);
    const int boots = experiment.bootCount();
    return boots * ofOne + (experiment.isAutomatic() ? (boots + 1) * experiment.pause + reboot : Seconds());
}

Status checkWayOf(const Experiment &experiment, const BootSetup &setup, const Capacity &capacity)
{
    if (experiment.isAutomatic() && measuringTimeOf(experiment, capacity) > longestBoot / 2) {
        return notices::bootTooLong();
    }
    if (!experiment.isAutomatic() && experiment.question.mitigation && setup.fixedCommandLine) {
        return *setup.fixedCommandLine;
    }
    if (const QString kernel = experiment.question.kernel.value_or(QString());
        experiment.way != BootWay::Kexec && setup.kernelsOutsideMenu.contains(kernel)) {
        return notices::notInBootMenu(kernel);
    }
    return setup.check(experiment.way);
}

}
