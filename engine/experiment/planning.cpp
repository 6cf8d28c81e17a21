// SPDX-License-Identifier: GPL-3.0-or-later
#include "planning.h"

#include "engine/guest/notices.h"
#include "engine/model/bootparameters.h"
#include "engine/model/cheapermodes.h"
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

/// A side's part of its label, and what makes it.
struct Variant {
    QString name;
    QStringList parameters;
};

/// Each mitigation that the plan's tests could pay for and that can go off alone, and the modes in between.
QList<Variant> itemsOf(const SystemInfo &system, const RunPlan &plan)
{
    const bool runsGuests = plan.chosenTests().contains(testsUnder(Stress::GuestExits).constFirst());
    QStringList files = protectedFiles(allMitigations, system);
    files.removeIf([&](const QString &file) {
        const Payment payment = costOf(file, system).payment;
        return payment != Payment::Yes && (payment != Payment::OnlyGuests || !runsGuests);
    });
    if (!(usersOf(Mechanism::HistoryClearing, system) + usersOf(Mechanism::HistoryDisabling, system)).isEmpty()) {
        files << branchHistoryFile;
    }
    QList<Variant> items;
    for (const QString &file : std::as_const(files)) {
        if (const Result<QStringList> parameters = parametersFor(file, system);
            parameters && std::ranges::count(items, *parameters, &Variant::parameters) == 0) {
            items << Variant{stateLabel(file, false), *parameters};
        }
    }
    for (const CheaperMode &mode : cheaperModes()) {
        if (mode.isOffered(system)) {
            items << Variant{QCoreApplication::translate("Text", mode.name), mode.parameters};
        }
    }
    return items;
}

/// The baseline first.
Result<QList<Variant>> variantsOf(const Experiment &draft, const SystemInfo &system)
{
    static const QRegularExpression oneWord(uR"(\A(?!(?:rd)?init=|console=|panic=)[\w.][\w.,:=+-]{0,199}\z)"_s);
    const Question &question = draft.question;
    QList<Variant> variants;
    if (!question.mitigation) {
        variants << Variant{question.parameters.isEmpty() ? QString()
                                                          : QCoreApplication::translate("Text", "as it is")};
    }
    for (const QString &parameter : question.parameters) {
        if (!parameter.contains(oneWord) || !draft.isInGuests() || question.parameters.count(parameter) > 1
            || variants.size() == mostSides) {
            return notices::notAParameter(parameter.left(200));
        }
        variants << Variant{parameter, {parameter}};
    }
    if (!question.mitigation) {
        return variants;
    }
    const QString mitigation = question.isItemised() ? allMitigations : *question.mitigation;
    const Result<QStringList> parameters = parametersFor(mitigation, system);
    if (!parameters) {
        return parameters.error();
    }
    variants << Variant{stateLabel(mitigation, false), *parameters};
    return variants << (question.isItemised() ? itemsOf(system, draft.plan) : QList<Variant>())
                    << Variant{stateLabel(mitigation, true)};
}

/// Each with its part of a label. The running one is last, but guests take the older for their baseline.
Result<QList<ExperimentSide>> kernelsOf(const Experiment &draft, const SystemInfo &system, const BootSetup &setup)
{
    const std::optional<QString> &other = draft.question.kernel;
    const QString running = system.kernel.release.value_or(QString());
    if (!draft.isInGuests()) {
        const Result<QString> release = other ? kernelFor(*other, running, setup) : QString();
        if (!release) {
            return release.error();
        }
        return other ? QList<ExperimentSide>{{*release, {*release}}, {running, {running}}}
                     : QList<ExperimentSide>{{{}, {running}}};
    }
    const SystemInfo host{.kernel = system.guestOf.value_or(GuestHost()).kernel};
    QList<ExperimentSide> kernels;
    const QString own = draft.ownKernel.value_or(host.kernel.release.value_or(QString()));
    for (const QString &name : other ? QStringList{*other, own} : QStringList{own}) {
        const Result<KernelImage> image = imageFor(name, host, setup);
        if (!image || std::ranges::count(kernels, image->path, &ExperimentSide::image) > 0) {
            return image ? notices::notAnotherKernel(*other) : image.error();
        }
        kernels << ExperimentSide{other ? image->release : QString(), {image->release}, image->path};
    }
    std::ranges::stable_sort(kernels, isOlderKernel, [](const ExperimentSide &side) { return side.boot.kernel; });
    return kernels;
}

/// Boots are cheap there, and show more than the samples of one.
void shortenForGuests(Experiment &draft)
{
    constexpr int samples = 3;
    constexpr int bootsInAll = 80;
    RunPlan &plan = draft.plan;
    plan.tests = plan.tests.isEmpty() && plan.commands.isEmpty() ? briefTests() : plan.tests;
    plan.copies = plan.copies.isEmpty() ? QList{1} : plan.copies;
    plan.samples = plan.preset == Preset::Quick ? plan.samples.value_or(samples) : plan.samples;
    if (draft.stopsWhenSettled) {
        draft.bootsPerSide =
            std::clamp(bootsInAll / static_cast<int>(draft.sides.size()), Experiment().bootsPerSide, mostGuestsPerSide);
    }
}

}

Result<KernelImage> imageFor(const QString &kernel, const SystemInfo &running, const BootSetup &setup)
{
    if (kernel == running.kernel.release) {
        return setup.images.contains(kernel) ? readKernelImage(setup.images[kernel]) : notices::imageMissing(kernel);
    }
    if (kernel != previousKernel && !isKernelRelease(kernel)) {
        return readKernelImage(kernel);
    }
    const Result<QString> release = kernelFor(kernel, running.kernel.release.value_or(QString()), setup);
    if (!release || !setup.images.contains(*release)) {
        return release ? notices::kernelNotInstalled(kernel, u"–"_s) : release.error();
    }
    return readKernelImage(setup.images[*release]);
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
    if (!question.mitigation && !question.kernel && question.parameters.isEmpty()) {
        return notices::noQuestion();
    }
    if ((question.isItemised() && question.kernel)
        || (!question.parameters.isEmpty() && (question.kernel || question.mitigation))) {
        return notices::tooManyQuestions();
    }
    if (const auto command = std::ranges::find_if(draft.plan.commands, &UserCommand::usesAPid);
        command != draft.plan.commands.end()) {
        return notices::pidDoesNotLast(command->name);
    }
    for (const UserCommand &command : std::as_const(draft.plan.commands)) {
        if (draft.isInGuests() && !command.uses.isEmpty()) {
            return notices::serviceNotInGuest(command.name);
        }
    }
    draft.isEmulated = system.isEmulatedGuest();
    const Result<QList<ExperimentSide>> kernels = kernelsOf(draft, system, setup);
    const Result<QList<Variant>> variants = kernels ? variantsOf(draft, system) : kernels.error();
    if (!variants) {
        return variants.error();
    }
    if (question.kernel) {
        question.kernel = kernels->first().boot.kernel;
    }
    draft.normal = system;
    draft.isBalanced = true;
    draft.sides.clear();
    const QString ofGuest = draft.isEmulated ? QCoreApplication::translate("Text", "Emulated guest")
                                             : QCoreApplication::translate("Text", "Guest");
    for (const Variant &variant : *variants) {
        for (const ExperimentSide &kernel : *kernels) {
            QStringList words{draft.plan.label, draft.isInGuests() ? ofGuest : QString(), kernel.label, variant.name};
            words.removeAll(QString());
            draft.sides << ExperimentSide{words.join(", "_L1), {kernel.boot.kernel, variant.parameters}, kernel.image};
        }
    }
    if (draft.isInGuests()) {
        shortenForGuests(draft);
    }
    return draft;
}

Seconds measuringTimeOf(const Experiment &experiment, const Capacity &capacity)
{
    return Schedule(experiment.plan, capacity).remaining({});
}

Seconds totalTimeOf(const Experiment &experiment, const Capacity &capacity)
{
    if (experiment.isInGuests()) {
        return experiment.bootCount() * (Seconds(3) + measuringTimeOf(experiment, capacity));
    }
    const Seconds reboot = std::chrono::minutes(1);
    const Seconds ofOne = reboot + experiment.pause + measuringTimeOf(experiment, capacity);
    const int boots = experiment.bootCount();
    return boots * ofOne + (experiment.isAutomatic() ? (boots + 1) * experiment.pause + reboot : Seconds());
}

Status checkWayOf(const Experiment &experiment, const BootSetup &setup, const Capacity &capacity)
{
    // It has booted by now.
    if (experiment.isInGuests()) {
        return {};
    }
    if (experiment.isAutomatic() && experiment.bootCount() > mostBoots) {
        return notices::tooManyBoots(mostBoots);
    }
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
